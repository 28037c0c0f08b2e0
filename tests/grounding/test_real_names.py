"""Names as owners type them, with no rooms or aliases configured."""

import pytest

from edged.grounding.naming import name_of
from edged.grounding.results import Question, Refusal
from mqtt_bridge.simulated import light, switch, thermostat
from tests.support.homes import ground, sent, situation_of

LIGHTS = (
    *("GuestRoomLed1", "GuestRoomLed2", "DR Pendant", "Hall spots", "Łukasz's lamp"),
    *("nina_lamp", "nina_strip", "Hue Bulb: Porch", "light_kitchen_1", "light_kitchen_2"),
    *("upstairs/study/Floorlamp", "MBR Lt L", "MBR Lt R", "Søren desk lamp", "Plug 5 lava lamp"),
    "Hue Bulb: Corner",
)
PLUGS = ("KettlePlug", "Landing lamp", "Attic fan relay", "Heat lamp", "Server fan", "Power strip")


def home(**facts):
    devices = [light(name, state="ON") for name in LIGHTS]
    return situation_of(*devices, *(switch(name, state="ON") for name in PLUGS), **facts)


@pytest.mark.parametrize(
    ("label", "meant"),
    [
        ("off=lights room='guest room'", {"GuestRoomLed1", "GuestRoomLed2"}),
        ("off='guest room lights'", {"GuestRoomLed1", "GuestRoomLed2"}),
        ("off='guest room led two'", {"GuestRoomLed2"}),
        ("off=kettle", {"KettlePlug"}),
        ("off='dining room pendant'", {"DR Pendant"}),
        ("off='hall spotlights'", {"Hall spots"}),
        ('off="lukasz\'s lamp"', {"Łukasz's lamp"}),
        ('off="soren\'s desk lamp"', {"Søren desk lamp"}),
        ('off=lights room="nina\'s room"', {"nina_lamp", "nina_strip"}),
        ("off='porch light'", {"Hue Bulb: Porch"}),
        ("off='kitchen lights'", {"light_kitchen_1", "light_kitchen_2"}),
        ("off='floor lamp' room=study", {"upstairs/study/Floorlamp"}),
        ("off='left light' room='master bedroom'", {"MBR Lt L"}),
        ("off=lights room=landing", {"Landing lamp"}),
        ("off=fans scope=all", {"Attic fan relay"}),
        ("off=lights scope=all", {*LIGHTS, "Landing lamp"}),
    ],
)
def test_finds_what_a_person_would(label, meant):
    assert set(sent(label, home())) == meant


@pytest.mark.parametrize(
    "label",
    [
        "off='pantry lights'",
        "off='guest room chandelier'",
        "off='guest room led three'",
        "off='drawing room pendant'",
        'off=lights room="tina\'s room"',
        "off='kitchen kettle light'",
    ],
)
def test_an_unknown_word_never_widens(label):
    assert isinstance(ground(label, home()), Refusal)


def test_a_plug_named_as_a_lamp_is_a_light_in_questions():
    assert sent("ask=light room=landing scope=any state=on", home()).startswith("Yes")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Hue Bulb: Porch", "the porch light"),
        ("Hue Bulb: Corner", "the corner light"),
        ("GuestRoomLed1", "the guest room LED 1"),
        ("DR Pendant", "the dining room pendant"),
        ("Plug 5 lava lamp", "the lava lamp"),
        ("light_kitchen_2", "the kitchen light 2"),
        ("upstairs/study/Floorlamp", "the study floor lamp"),
        ("Łukasz's lamp", "Łukasz's lamp"),
    ],
)
def test_replies_use_the_name_that_a_person_would(typed, said):
    situation = home()
    [device] = [each for each in situation.directory.by_id.values() if each.name == typed]
    assert str(name_of(device, situation)) == said


def heated(*more, **facts):
    return situation_of(thermostat("Hall thermostat"), thermostat("Loft TRV"), *more, **facts)


@pytest.mark.parametrize(
    ("room", "meant"),
    [("", "Hall thermostat"), ("Kitchen", "Hall thermostat"), ("Loft", "Loft TRV")],
)
def test_the_heating_is_the_thermostat_except_beside_a_valve(room, meant):
    assert set(sent("lower=heating", heated(room=room))) == {meant}


def test_a_taught_name_outranks_a_kind():
    second = thermostat("Annexe thermostat")
    assert isinstance(ground("off=heating", heated(second)), Question)

    config = {"devices": {"Hall thermostat": {"aliases": ["heating"]}}}
    assert set(sent("off=heating", heated(second, config=config, room="Loft"))) == {
        "Hall thermostat"
    }


def test_a_relay_that_became_a_gate_does_not_pass_its_name_to_another():
    config = {"devices": {"Socket": {"aliases": ["garden gate"]}}}
    situation = situation_of(switch("Socket"), switch("Heater"), config=config)
    assert isinstance(ground("on=socket", situation), Refusal)
