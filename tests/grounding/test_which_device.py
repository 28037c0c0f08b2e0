import pytest

from edged.english import say
from edged.grounding.guards import doors_opened
from edged.grounding.results import Question, Refusal
from mqtt_bridge.simulated import (
    appliance,
    cover,
    fan,
    garage,
    light,
    lock,
    scene,
    speaker,
    switch,
    thermostat,
    tv,
    vacuum,
    valve,
)
from tests.support.homes import ground, sent, situation_of

CONFIG = {
    "rooms": {
        "Kitchen": {"floor": "Ground"},
        "Living room": {"floor": "Ground", "aliases": ["snug"]},
        "Master bedroom": {"floor": "First floor"},
        "Guest bedroom": {"floor": "First floor"},
    },
    "devices": {
        "Floor lamp": {"near": ["sofa"], "aliases": ["big lamp"]},
        "Fairy lights plug": {"essential": False},
        "Night light": {"essential": True},
    },
}


def home(**facts):
    return situation_of(
        light("Kitchen ceiling", "Kitchen", state="ON"),
        light("Counter strip", "Kitchen", brightness=40, state="ON"),
        switch("Freezer", "Kitchen", state="ON"),
        appliance("Washer", "Kitchen"),
        speaker("Smart speaker", "Kitchen", status="playing"),
        light("Floor lamp", "Living room", state="ON"),
        light("TV backlight", "Living room"),
        tv("Samsung", "Living room"),
        thermostat("Lounge", "Living room"),
        cover("Curtain left", "Living room"),
        cover("Curtain right", "Living room"),
        switch("Fairy lights plug", "Living room"),
        light("Reading lamp", "Master bedroom"),
        fan("Ceiling fan", "Master bedroom"),
        cover("Blind", "Master bedroom"),
        light("Reading lamp 2", "Guest bedroom", label="Reading lamp"),
        light("Night light", "Guest bedroom", state="ON"),
        light("Den"),
        light("Den North"),
        switch("Socket 3"),
        switch("Socket 30"),
        light('Sam\'s "Big" Torch'),
        garage("Garage door", "Garage"),
        light("Opener", "Garage", label="Garage door"),
        lock("Smart lock", "Entry"),
        lock("Rear door", "Backyard"),
        valve("Irrigation valve", "Backyard"),
        vacuum("Roborock", "Entry"),
        scene("Film - Night"),
        config=CONFIG,
        **facts,
    )


KITCHEN = {"Kitchen ceiling", "Counter strip"}
LIVING = {"Floor lamp", "TV backlight", "Fairy lights plug"}


@pytest.mark.parametrize(
    ("label", "room", "devices"),
    [
        ('off="floor lamp"', "", {"Floor lamp"}),
        ('off="big lamp"', "", {"Floor lamp"}),
        ('off="flor lamp"', "", {"Floor lamp"}),
        ('off="kitchen lights"', "", KITCHEN),
        ('off="kitchen light"', "", KITCHEN),
        ("off=kitchen", "", KITCHEN),
        ("off=lights room=snug", "", LIVING),
        ('on="lounge lights"', "", LIVING),
        ("off=light", "Kitchen", KITCHEN),
        ("off=lights room=here", "Living room", LIVING),
        ("off=lamp", "Living room", {"Floor lamp"}),
        ("off=lamp near=couch", "", {"Floor lamp"}),
        ('off="downstairs lights"', "", KITCHEN | LIVING),
        ('off=lights room="ground floor" but=kitchen', "", LIVING),
        ('off=lights room=kitchen but="counter strip"', "", {"Kitchen ceiling"}),
        ("off=lights room=kitchen only=dim", "", {"Counter strip"}),
        ("off=den", "", {"Den"}),
        ('off="den north"', "", {"Den North"}),
        ('on="socket three"', "", {"Socket 3"}),
        ('on="plug thirty"', "", {"Socket 30"}),
        ('on="sams big torch"', "", {'Sam\'s "Big" Torch'}),
        ('on="reading lamp"', "Guest bedroom", {"Reading lamp 2"}),
        ('on="reading lamp" room="master bedroom"', "Guest bedroom", {"Reading lamp"}),
        ('on="bedroom fan"', "", {"Ceiling fan"}),
        ("on=telly", "", {"Samsung"}),
        ("pause=music", "", {"Smart speaker"}),
        ("raise prop=volume", "", {"Smart speaker"}),
        ('start="robot rock"', "", {"Roborock"}),
        ("start=vacuum room=kitchen", "", {"Roborock"}),
        ('start="washing machine"', "", {"Washer"}),
        ('start="film night"', "", {"Film - Night"}),
        ('start=sprinklers room="back yard"', "", {"Irrigation valve"}),
        ("raise=blind scope=all", "", {"Blind"}),
        ('open="living room blinds"', "", {"Curtain left", "Curtain right"}),
        ('open="left curtain"', "", {"Curtain left"}),
        ("open=garage", "", {"Garage door"}),
        ('open="garage door"', "", {"Garage door"}),
        ('on="garage door light"', "", {"Opener"}),
        ('lock="front door"', "", {"Smart lock"}),
        ('lock="back door"', "", {"Rear door"}),
        ("lock=doors", "Kitchen", {"Smart lock", "Rear door"}),
        ("off=everything room=kitchen", "", KITCHEN | {"Smart speaker"}),
        ("off=plugs scope=all", "", {"Fairy lights plug"}),
        ("off=freezer", "", {"Freezer"}),
    ],
)
def test_finds_the_devices_meant(label, room, devices):
    assert set(sent(label, home(room=room))) == devices


@pytest.mark.parametrize(
    ("label", "reply"),
    [
        ('on="pantry lights"', "I don't know any pantry lights."),
        ("on=lights room=pantry", "I don't know a pantry."),
        ('on="whole light"', "I don't know a whole light."),
        ('on="desk lamp"', "I don't know a desk lamp."),
        ("on=chandelier", "I don't know a chandelier."),
        ("on=fan room=kitchen", "I don't know a fan in the kitchen."),
        ("on=lamp near=piano", "I don't know a lamp by the piano."),
        ('on="socket four"', "I don't know a socket four."),
        (
            "off=lights scope=all but=aquarium",
            "I don't know an aquarium, so I left everything as it is.",
        ),
        ("off=it", "I'm not sure which device you mean."),
    ],
)
def test_an_unknown_name_never_widens(label, reply):
    result = ground(label, home(room="Kitchen"))

    assert isinstance(result, Refusal)
    assert say.text_of(result.text) == reply


@pytest.mark.parametrize(
    ("label", "question"),
    [
        (
            'on="reading lamp"',
            "The reading lamp in the master bedroom or the reading lamp in the guest bedroom?",
        ),
        ("off=lights", "In which room?"),
        ("off=lights room=here", "In which room?"),
        ('open="living room curtain"', "The curtain left or the curtain right?"),
    ],
)
def test_asks_when_several_remain(label, question):
    result = ground(label, home())

    assert isinstance(result, Question)
    assert say.text_of(result.text) == question


def test_part_of_two_rooms_names_means_this_room_or_a_question():
    assert isinstance(ground('on="bedroom lights"', home()), Question)
    assert set(sent('on="bedroom lights"', home(room="Master bedroom"))) == {"Reading lamp"}


def test_part_of_one_room_s_name_means_that_room():
    situation = situation_of(light("Bedroom light", "Main bedroom"), light("Globe", "Main bedroom"))

    assert set(sent('on="bedroom lights"', situation)) == {"Bedroom light", "Globe"}


def test_everything_spares_switches_doors_and_essentials():
    moved = set(sent("off=everything", home(room="Kitchen")))

    assert moved >= KITCHEN | LIVING | {"Ceiling fan", "Samsung", "Fairy lights plug"}
    assert not moved & {"Freezer", "Socket 3", "Night light", "Smart lock", "Garage door", "Washer"}


@pytest.mark.parametrize("verb", ["on", "off", "toggle", "start", "stop", "open", "raise"])
def test_only_unlock_unlocks(verb):
    assert isinstance(ground(f'{verb}="rear door"', home()), Refusal)


@pytest.mark.parametrize("label", ["unlock=doors scope=all", "unlock=everything"])
def test_doors_are_never_unlocked_together(label):
    assert isinstance(ground(label, home()), Refusal)


def test_it_and_the_other_one_follow_the_conversation():
    situation = home(recent=["Curtain left"])

    assert set(sent("open=it", situation)) == {"Curtain left"}
    assert set(sent("open=it scope=other", situation)) == {"Curtain right"}


def test_the_box_s_own_device_is_the_default_for_its_kind():
    situation = situation_of(
        speaker("Nest", "Den"), speaker("Hi-fi", "Den"), room="Den", own_device="Nest"
    )

    assert set(sent("set prop=volume to=10", situation)) == {"Nest"}


def test_rooms_are_inferred_from_names():
    situation = situation_of(
        light("upstairs/study/lamp"),
        light("Bedroom 2 ceiling"),
        light("Bedroom ceiling"),
        room="Study",
    )

    assert set(sent("on=lights", situation)) == {"upstairs/study/lamp"}
    assert set(sent('on=lights room="bedroom two"', situation)) == {"Bedroom 2 ceiling"}
    assert set(sent("on=lights room=bedroom", situation)) == {"Bedroom ceiling"}


def test_a_relay_can_be_declared_a_light_renamed_or_hidden():
    devices = {
        "ZBMINI": {"kind": "light", "name": "Porch light", "room": "Porch"},
        "Test bulb": {"hidden": True},
    }
    situation = situation_of(switch("ZBMINI"), light("Test bulb"), config={"devices": devices})

    assert sent("on=lights scope=all", situation) == {"ZBMINI": {"state": "ON"}}


def test_a_word_inside_another_thing_s_name_is_not_that_thing():
    situation = situation_of(light("Coffee table lamp"), light("TV backlight"), light("Fan light"))

    for label in ("start=coffee", "on=tv", "on=fan"):
        assert isinstance(ground(label, situation), Refusal)


def test_a_cover_named_as_a_gate_is_guarded():
    assert doors_opened(ground("open=gate", situation_of(cover("Side gate"))).commands)


def test_the_water_is_a_sprinkler_only_where_nothing_is_called_that():
    sprinkler, gas = valve("Sprinkler", "Garden"), valve("Gas valve", "Garden")

    assert list(sent("off=water", situation_of(sprinkler, gas))) == ["Sprinkler"]
    assert list(sent("off=water", situation_of(sprinkler, valve("Water main")))) == ["Water main"]
    assert sent("off=water", situation_of(gas)) == "I don't know a water."


def test_a_door_is_not_the_lamp_on_its_opener():
    barn = situation_of(cover("Barn door", "Barn"), light("Opener", "Barn", label="Barn door"))

    assert list(sent('raise="barn door"', barn)) == ["Barn door"]
    assert list(sent('on="barn door"', barn)) == ["Opener"]


def test_does_not_ask_which_of_several_that_all_cannot():
    lamps = situation_of(light("Desk lamp", "Den"), light("Floor lamp", "Den"))

    assert "can't do that" in sent("lock=lamp", lamps)


def test_all_the_way_is_plain_opening_for_a_valve_with_no_position():
    garden = situation_of(valve("Sprinkler", "Garden"))

    assert sent("open=sprinkler to=max", garden) == sent("open=sprinkler", garden)
    assert sent("set=sprinkler to=min", garden) == sent("close=sprinkler", garden)


def test_indoor_lights_leave_out_the_garden():
    lights = situation_of(light("Lamp", "Den"), light("Pendant", "Hall"), light("Spot", "Garden"))

    assert list(sent('on="interior lights" scope=all', lights)) == ["Lamp", "Pendant"]


def test_a_split_room_is_joined_even_if_both_halves_are_words_of_the_home():
    lights = situation_of(
        light("Bed lamp", "Bedroom"), light("Pendant", "Bedroom"), light("Spot", "Living room")
    )

    assert list(sent('on=light room="bed room"', lights)) == ["Bed lamp", "Pendant"]


def test_a_property_said_within_the_name_is_no_part_of_it():
    assert list(sent('lower="speaker volume" prop=volume', home())) == ["Smart speaker"]
