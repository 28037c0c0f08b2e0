"""Requests to devices with the traps of real products. The labels are the model's readings."""

import pytest

from bench.abilities import fault_of, requests
from edged.english import colors, say
from mqtt_bridge import exposes
from mqtt_bridge.simulated import fan, light, maker, thermostat
from tests.support.homes import ground, sent, situation_of
from tests.support.products import (
    ac_adapter,
    ceiling_fan,
    heat_pump,
    plain_valve,
    preset_valve,
    split_unit,
    tuya_valve,
    venetian_blind,
)

HEATING, COOLING = "occupied_heating_setpoint", "occupied_cooling_setpoint"
FOUR_SPEEDS = ("low", "medium", "high", "on", "smart")
THREE_SPEEDS = ("off", "low", "smart", "medium", "high", "on")


def payload(label, device, **facts):
    """Its keys and values in the order of sending, or else what the box would say."""
    result = sent(label, situation_of(device, **facts))
    return result if isinstance(result, str) else list(result[device.name].items())


@pytest.mark.parametrize(
    ("device", "label", "key", "value"),
    [
        (tuya_valve("Radiator"), "on=radiator", "system_mode", "auto"),
        (tuya_valve("Radiator", mode="off"), "on=radiator", "system_mode", "auto"),
        (tuya_valve("Radiator", mode="off"), "on=heating", "system_mode", "auto"),
        (tuya_valve("Radiator", mode=None), "start=radiator", "system_mode", "auto"),
        (tuya_valve("Radiator", mode="off"), "toggle=radiator", "system_mode", "auto"),
        (plain_valve("Radiator", mode="off"), "on=heating", "system_mode", "auto"),
        (plain_valve("Radiator", mode="heat"), "on=radiator", "system_mode", "heat"),
        (plain_valve("Loft", mode="off", last_mode="heat"), "on=heating", "system_mode", "heat"),
        (preset_valve("Radiator", preset="auto"), "on=radiator", "preset", "auto"),
        (preset_valve("Loft", mode="off", last_preset="auto"), "on=heating", "preset", "auto"),
        (preset_valve("Loft", mode="off", preset="off"), "on=heating", "system_mode", "auto"),
        (thermostat("Thermostat", mode="auto"), "on=heating", "system_mode", "auto"),
        (heat_pump("Thermostat", mode="cool"), "on=thermostat", "system_mode", "cool"),
        (heat_pump("Thermostat", mode="cool"), "on=heating", "system_mode", "heat"),
        (heat_pump("Thermostat", mode="heat"), "on=ac", "system_mode", "cool"),
        (split_unit("AC", mode="heat"), "on=ac", "system_mode", "heat"),
        (split_unit("AC", mode="off"), "on=ac", "system_mode", "cool"),
        (split_unit("AC", mode="off", last_mode="dry"), "on=ac", "system_mode", "dry"),
        (ac_adapter("AC", state="OFF"), "on=ac", "state", "ON"),
    ],
)
def test_on_keeps_a_mode_or_returns_to_one_that_regulates(device, label, key, value):
    assert payload(label, device) == [(key, value)]


@pytest.mark.parametrize(
    ("device", "label", "remark"),
    [
        (thermostat("Thermostat", mode="off"), "set=thermostat to=20", "The thermostat is off"),
        (ac_adapter("AC", state="OFF"), "raise=ac", "The AC is off"),
        (tuya_valve("Radiator"), "set=radiator to=heat", "stays fully open"),
        (tuya_valve("Radiator", mode="heat"), "set=radiator to=20", "holds it fully open"),
        (heat_pump("Thermostat", mode="heat"), "set=cooling to=24", "is in heat mode"),
        (heat_pump("Thermostat"), "set=heating to=26", "its cooling set point to 27 degrees"),
    ],
)
def test_says_what_the_speaker_would_not_expect(device, label, remark):
    assert remark in say.text_of(*ground(label, situation_of(device)).notes)


@pytest.mark.parametrize(
    ("state", "label", "expected"),
    [
        ({}, "set prop=temperature to=22", [(COOLING, 22)]),
        ({"temperature": 20}, "set prop=temperature to=22", [(HEATING, 22)]),
        ({"mode": "cool"}, "set=thermostat to=26", [(COOLING, 26)]),
        ({"mode": "heat"}, "set=thermostat to=21", [(HEATING, 21)]),
        ({"mode": "off", "last_mode": "cool"}, "set=thermostat to=23", [(COOLING, 23)]),
        ({"mode": "cool"}, "set=heating to=18", [(HEATING, 18)]),
        ({"mode": "heat"}, "set=cooling prop=temperature to=24", [(COOLING, 24)]),
        ({}, 'set=thermostat prop="cooling setpoint" to=24', [(COOLING, 24)]),
        ({}, 'raise="cooling set point" by="two degrees"', [(COOLING, 27)]),
        ({}, "set=cooling to=18", [(HEATING, 17), (COOLING, 18)]),
        ({}, "set=heating to=25", [(COOLING, 26), (HEATING, 25)]),
        ({"mode": "heat"}, "set prop=cool to=22", [("system_mode", "cool"), (COOLING, 22)]),
        ({"mode": "off"}, "set prop=heat to=21", [("system_mode", "heat"), (HEATING, 21)]),
        ({}, 'set=thermostat to="cool to 22"', [(COOLING, 22)]),
        ({}, 'set=thermostat to="between 18 and 24 degrees"', [(HEATING, 18), (COOLING, 24)]),
        ({}, 'set=thermostat prop=range to="26 to 29"', [(COOLING, 29), (HEATING, 26)]),
        ({}, 'set=thermostat to="68 and 74"', [(HEATING, 20), (COOLING, 23.5)]),
        ({}, 'set=heating to="nineteen and a half"', [(HEATING, 19.5)]),
        (
            {"mode": "heat"},
            'set=thermostat to="19 to 22"',
            [("system_mode", "auto"), (HEATING, 19), (COOLING, 22)],
        ),
    ],
)
def test_picks_the_set_point_and_never_crosses_the_two(state, label, expected):
    assert payload(label, heat_pump("Thermostat", **state)) == expected


@pytest.mark.parametrize(
    ("device", "label", "reason"),
    [
        (heat_pump("Thermostat"), "set=heating to=35", "must stay below its cooling"),
        (heat_pump("Thermostat"), 'set=thermostat to="20 to 20"', "degrees apart"),
        (thermostat("Thermostat"), 'set=thermostat to="19 to 22"', "only one set point"),
        (thermostat("Thermostat"), "set=cooling to=24", "can't do that"),
        (thermostat("Thermostat"), "on=cooling", "can't do that"),
        (split_unit("Unit", mode="heat"), "set=cooling to=24", "Put it in cool mode first"),
        (venetian_blind("Blind"), 'set=blind prop=angle to="45 degrees"', "takes a percentage"),
    ],
)
def test_declines_what_a_device_would_get_wrong(device, label, reason):
    assert reason in payload(label, device)


@pytest.mark.parametrize(
    ("label", "key", "value"),
    [
        ('set=blind to="70 percent closed"', "position", 30),
        ('close=blind to="70 percent"', "position", 30),
        ('close=blind to="three quarters"', "position", 25),
        ('open=blind to="30 percent"', "position", 30),
        ('lower=blind by="a quarter"', "position", 35),
        ('raise=blind by="a quarter"', "position", 85),
        ('close="den blind\'s" prop=slats', "tilt", 0),
        ('close="den blind slats"', "tilt", 0),
        ("open=slats", "tilt", 100),
        ("close=slats room=den", "tilt", 0),
        ("lower=blind prop=tilt", "tilt", 0),
        ("raise=blind prop=tilt by=little", "tilt", 60),
        ('set=slats to="40 percent"', "tilt", 40),
        ('lower="den blind\'s slats" by="a quarter"', "tilt", 25),
        ('set="den blind\'s slats" prop=angle to="20 percent"', "tilt", 20),
    ],
)
def test_moves_a_blind_or_its_slats(label, key, value):
    assert payload(label, venetian_blind("Den blind")) == [(key, value)]


@pytest.mark.parametrize(
    ("device", "label", "key", "value"),
    [
        (ceiling_fan("Fan", FOUR_SPEEDS), "set=fan to=max", "fan_mode", "on"),
        (ceiling_fan("Fan", FOUR_SPEEDS), "set=fan prop=speed to=4", "fan_mode", "on"),
        (ceiling_fan("Fan", FOUR_SPEEDS), 'set=fan to="100 percent"', "fan_mode", "on"),
        (ceiling_fan("Fan", FOUR_SPEEDS), "raise=fan prop=speed", "fan_mode", "on"),
        (ceiling_fan("Fan", FOUR_SPEEDS, speed="on"), "lower=fan", "fan_mode", "high"),
        (ceiling_fan("Fan", THREE_SPEEDS), "set=fan to=max", "fan_mode", "high"),
        (ceiling_fan("Fan", ("high", "medium", "low")), "set=fan to=min", "fan_mode", "low"),
        (split_unit("AC"), 'set="ac\'s" prop=speed to=medium', "fan_mode", "medium"),
        (split_unit("AC"), "set=ac to=low", "fan_mode", "low"),
        (split_unit("AC"), 'set="ac fan" to=max', "fan_mode", "high"),
        (split_unit("AC"), "set=fan prop=speed to=min", "fan_mode", "quiet"),
        (split_unit("AC"), "set=ac prop=mode to=vertical", "swing_mode", "vertical"),
        (ac_adapter("AC"), "set=ac prop=speed to=medium", "fan_speed", 3),
        (ac_adapter("AC"), "set=ac prop=speed to=auto", "fan_speed", 0),
        (ac_adapter("AC"), "set=ac prop=speed to=max", "fan_speed", 5),
        (ac_adapter("AC"), "set=ac to=22", "target_temperature", 22),
        (ac_adapter("AC"), 'on="ac\'s quiet mode"', "quiet_mode", "ON"),
        (ac_adapter("AC"), "set=ac prop=mode to=quiet", "quiet_mode", "ON"),
    ],
)
def test_finds_a_speed_or_a_mode_however_it_is_exposed(device, label, key, value):
    assert payload(label, device) == [(key, value)]


def test_its_fan_speed_is_that_of_the_air_conditioner_just_spoken_of():
    situation = situation_of(split_unit("AC"), fan("Fan"), recent=["AC"])

    assert sent("set=fan prop=speed to=low", situation) == {"AC": {"fan_mode": "low"}}


@pytest.mark.parametrize(
    "product", [ac_adapter, heat_pump, preset_valve, split_unit, tuya_valve, venetian_blind]
)
def test_whatever_a_device_lists_it_can_do(product):
    (device,) = situation_of(product("Device")).directory.by_id.values()

    faults = [fault_of(call, device, prop, value) for call, prop, value in requests(device)]

    assert len(faults) > 3
    assert not any(faults)


@pytest.mark.parametrize(
    ("said", "mireds"), [("3000 k", 333), ("2700 kelvin", 370), ("2.7 k", 370), ("10000 k", 153)]
)
def test_takes_kelvins(said, mireds):
    lamp = light("Lamp", state="ON")

    assert payload(f'set=lamp to="{said}"', lamp) == [("color_temp", mireds)]


@pytest.mark.parametrize(
    ("reported", "last_sent", "name"),
    [
        ({"x": 0.3855, "y": 0.1546}, None, "purple"),
        ({"x": 0.3855, "y": 0.1546}, "magenta", "magenta"),
        ({"x": 0.3855, "y": 0.1546}, "red", "purple"),
        ({"x": 0.1513, "y": 0.3425}, "teal", "teal"),
        ({"x": 0.7006, "y": 0.2993}, None, "red"),
        ({"hue": 39, "saturation": 100}, None, "orange"),
        ({"hue": 197, "saturation": 43}, "sky blue", "sky blue"),
        ({"hex": "#ffc0cb"}, None, "pink"),
        (None, "red", "warm white"),
    ],
)
def test_names_a_colour_as_it_was_set(reported, last_sent, name):
    lamp = light("Lamp", color=True, state="ON")
    lamp.update(color=reported, last_color=last_sent and colors.hex_of(last_sent))

    assert sent("ask=lamp prop=color", situation_of(lamp)).endswith(f" is {name}.")


@pytest.mark.parametrize(
    ("device", "label", "reply"),
    [
        (heat_pump("Unit"), "ask=cooling prop=target", "The cooling set point of the unit is 25"),
        (heat_pump("Unit"), "ask=unit prop=target", "heat to 19 degrees and cool to 25 degrees"),
        (ceiling_fan("Fan", FOUR_SPEEDS, speed="on"), "ask=fan", "The fan is on at top speed."),
        (ac_adapter("AC", fan_speed=0), "ask=ac prop=speed", "The fan speed of the AC is auto."),
        (venetian_blind("Blind", tilt=0), 'ask="blind\'s slats" state=open', "No, the tilt"),
    ],
)
def test_answers_about_them(device, label, reply):
    assert reply in payload(label, device)


def test_settings_with_the_same_words_are_told_apart_by_their_order():
    ramps = [exposes.numeric(name, 0, 127) for name in ("rampRateOffToOn", "rampRateOnToOff")]
    dimmer = maker([exposes.switch(), *ramps])("Dimmer")
    assert payload("set=dimmer prop='ramp rate on to off' to=9", dimmer) == [("rampRateOnToOff", 9)]
