import pytest

from edged.english import say
from mqtt_bridge.simulated import (
    appliance,
    cover,
    fan,
    humidifier,
    light,
    speaker,
    thermostat,
    tv,
    vacuum,
    valve,
)
from tests.support.homes import ground, sent, situation_of


def lamp(percent=80, **options):
    return light("It", **{"state": "ON", "brightness": round(percent * 2.54)} | options)


@pytest.mark.parametrize(
    ("device", "label", "payload"),
    [
        (lamp(), 'set=light to="50 percent"', {"brightness": 127}),
        (lamp(), "set=light to=half", {"brightness": 127}),
        (lamp(), "set=light prop=brightness to=max", {"brightness": 254}),
        (lamp(), "set=light to=min", {"brightness": 3}),
        (lamp(), 'set=light to="zero percent"', {"state": "OFF"}),
        (lamp(state="OFF"), "set=light to=20", {"state": "ON", "brightness": 51}),
        (lamp(), "lower=light prop=brightness", {"brightness": 152}),
        (lamp(5), "lower=light prop=brightness", {"brightness": 3}),
        (lamp(50), 'raise=light by="20 percent"', {"brightness": 178}),
        (lamp(), "lower=light by=half", {"brightness": 102}),
        (lamp(90), 'set=light times="a third"', {"brightness": 76}),
        (lamp(color=True), 'set=light to="sky blue"', {"color": {"hex": "#87ceeb"}}),
        (lamp(color=True), "set=light to=green", {"color": {"hex": "#00ff00"}}),
        (lamp(), 'set=light to="warm white"', {"color_temp": 370}),
        (lamp(), 'set=light to="4000 kelvin"', {"color_temp": 250}),
        (lamp(), "raise=light prop=warmth", {"color_temp": 430}),
        (light("It", dimmable=False), "raise=light prop=brightness", {"state": "ON"}),
        (thermostat("It"), 'set=heating to="nineteen and a half degrees"', 19.5),
        (thermostat("It"), 'set=heating to="72 degrees"', 22),
        (thermostat("It"), 'set prop=temperature to="68 fahrenheit"', 20),
        (thermostat("It"), "raise prop=temperature by=little", 20.5),
        (thermostat("It"), 'lower=heating by="two degrees"', 18),
        (thermostat("It"), "off=heating", {"system_mode": "off"}),
        (thermostat("It", mode="off"), "on=heating", {"system_mode": "heat"}),
        (cover("It"), "open=blind to=halfway", {"position": 50}),
        (cover("It"), "raise=blind", {"state": "OPEN"}),
        (cover("It", position=50), "lower=blind by=little", {"position": 40}),
        (cover("It"), "stop=blind", {"state": "STOP"}),
        (valve("It"), "on=valve", {"state": "OPEN"}),
        (fan("It", state="ON"), "set=fan to=max", {"fan_mode": "high"}),
        (fan("It", state="ON"), "lower=fan", {"fan_mode": "low"}),
        (fan("It", state="ON"), "set=fan prop=speed to=one", {"fan_mode": "low"}),
        (fan("It", state="ON"), 'set=fan to="50 percent"', {"fan_mode": "medium"}),
        (speaker("It"), "raise prop=volume by=five", {"volume": 35}),
        (speaker("It"), "mute", {"mute": "ON"}),
        (speaker("It"), "on=music", {"operation": "START"}),
        (tv("It"), 'set=tv prop=input to="hdmi two"', {"input": "HDMI 2"}),
        (tv("It", state="ON"), "set=tv prop=channel to=five", 5),
        (tv("It"), "raise prop=channel", 2),
        (vacuum("It"), "dock=vacuum", {"operation": "DOCK"}),
        (vacuum("It"), "off=vacuum", {"operation": "STOP"}),
        (appliance("It"), "set=appliance to=eco", {"mode": "eco"}),
        (humidifier("It"), 'set prop=humidity to="55 percent"', 55),
    ],
)
def test_converts_what_was_said(device, label, payload):
    result = sent(label, situation_of(device))["It"]

    assert result == payload or [float(value) for value in result.values()] == [payload]


def test_a_fahrenheit_home_speaks_fahrenheit_and_sends_celsius():
    situation = situation_of(thermostat("Thermostat"), fahrenheit=True)

    plan = ground('set=thermostat to="72 degrees"', situation)

    assert plan.commands[0].value == 22
    assert say.text_of(plan.report) == "Set the thermostat to 72 degrees."
    assert ground('raise=thermostat by="two degrees"', situation).commands[0].value == 21


@pytest.mark.parametrize(
    ("label", "reply"),
    [
        ('set=lamp to="140 percent"', "The lamp goes from 0% to 100%."),
        (
            "set=lamp to=red",
            "The lamp can't do that. It can turn on or off and change its brightness and shade of "
            "white.",
        ),
        ("lower=lamp prop=brightness", "The lamp is off."),
        ("set=lamp prop=brightness", "To what?"),
    ],
)
def test_says_why_a_value_cannot_be_taken(label, reply):
    assert sent(label, situation_of(light("Lamp"))) == reply


def test_dimming_a_room_touches_only_its_lit_lights():
    situation = situation_of(light("Lit", "Den", state="ON"), light("Dark", "Den"))

    assert sent("lower=den prop=brightness", situation) == {"Lit": {"brightness": 203}}


def test_state_never_suppresses_a_command():
    assert sent("off=lamp", situation_of(light("Lamp"))) == {"Lamp": {"state": "OFF"}}
