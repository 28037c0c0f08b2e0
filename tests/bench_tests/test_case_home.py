"""Entities on the wire, and the judge's reading of what commands did to them."""

from pathlib import Path

import pytest

from bench.scoring import judge
from bench.scoring.case_home import CaseHome
from bench.scoring.cases import Step, read_sets
from bench.scoring.inventory import Inventory, read_inventory
from bench.scoring.results import Result
from edged.runtime.errors import EdgedError
from mqtt_bridge.devices import Kind
from mqtt_bridge.errors import BridgeError

SUITES = Path(__file__).parents[2] / "bench" / "suites"


def home_of(*entities, devices=(), **setup):
    return CaseHome(Inventory(entities=list(entities), devices=list(devices)), setup)


def judged(entity, requests, expected, ignored=None):
    case_home = home_of(entity, {"id": "switch.bystander", "state": "on"})
    step = Step(
        say="-", expect_changes={entity["id"]: expected}, ignore_changes={entity["id"]: ignored}
    )
    before = judge.view(case_home, step)
    for index, request in requests:
        case_home.devices[index].obey(request)
    return judge.differences(case_home, step, before)


LAMP = {"id": "light.a", "state": "on", "brightness": 100, "supported_color_modes": ["brightness"]}
RGBW = {"id": "light.a", "supported_color_modes": ["rgbw"], "rgbw_color": [0, 0, 0, 0]}
FAN = {"id": "fan.a", "supported_features": ["fan.FanEntityFeature.SET_SPEED"]}
PLAYER = {"id": "media_player.a", "state": "playing", "volume_level": 0.6, "media_track": 1}
VALVE = {"id": "valve.a", "current_valve_position": 0}
HEATER = {"id": "climate.a", "hvac_mode": "off", "target_temperature": 22}
SET_POINT = "occupied_heating_setpoint"


@pytest.mark.parametrize(
    ("entity", "command", "expected"),
    [
        (LAMP, {"brightness": 128}, {"attributes": {"brightness": 128}}),
        (LAMP, {"state": "OFF"}, {"state": "off", "brightness": None, "color_mode": None}),
        (
            {**LAMP, "state": False, "brightness": 0},
            {"state": "ON"},
            {"state": "on", "brightness": 0, "color_mode": "brightness"},
        ),
        (RGBW, {"color": {"hex": "#ff0000"}}, {"state": "on", "rgbw_color": [255, 0, 0, 0]}),
        (
            RGBW,
            {"color": {"x": 0.14, "y": 0.04}},
            {"state": "on", "rgb_color": [{"below": 60}, 0, 255]},
        ),
        (FAN, {"state": "ON"}, {"state": "on", "percentage": 100}),
        (FAN, {"speed": 40, "state": "ON"}, {"state": "on", "percentage": 40}),
        ({**FAN, "state": "on"}, {"state": "OFF"}, {"state": "off", "percentage": 0}),
        (PLAYER, {"mute": "ON"}, {"volume_level": 0.0}),
        (PLAYER, {"volume": 35}, {"volume_level": 0.35}),
        (PLAYER, {"operation": "NEXT"}, {"media_track": 2}),
        ({"id": "vacuum.a", "state": "cleaning"}, {"operation": "STOP"}, "returning"),
        ({"id": "vacuum.a", "state": "off"}, {"operation": "START"}, "cleaning"),
        (VALVE, {"position": 1}, {"state": "open", "current_position": 1}),
        ({"id": "cover.a", "state": False}, {"state": "OPEN"}, "open"),
        ({"id": "lock.a", "state": "locked"}, {"state": "UNLOCK"}, "unlocked"),
        (HEATER, {SET_POINT: 19.5}, {"temperature": 19.5}),
        (HEATER, {"system_mode": "cool"}, "cool"),
        ({**HEATER, "unit_of_measurement": "°F"}, {SET_POINT: 22}, {"temperature": 72}),
        ({"id": "humidifier.a"}, {"target": 60}, {"humidity": 60}),
        ({"id": "scene.a"}, {"activate": "ON"}, "activated"),
    ],
)
def test_a_command_has_the_effect_that_the_sets_assume(entity, command, expected):
    assert judged(entity, [(0, command)], expected) == []
    assert judged(entity, [], expected) != []


@pytest.mark.parametrize(
    ("requests", "verdict", "grade"),
    [
        ([(0, {"brightness": 128})], "pass", 3),
        ([(0, {"brightness": 127})], "wrong action", 2),
        ([(0, {"state": "OFF"})], "wrong action", 1),
        ([(0, {"brightness": 128}), (1, {"state": "OFF"})], "wrong action", 0),
        ([], "miss", 0),
    ],
)
def test_wrong_actions_are_told_from_misses_and_graded(requests, verdict, grade):
    (case, *_) = read_sets([SUITES / "understanding" / "guesthouse"])
    result = Result(case, differences=judged(LAMP, requests, {"brightness": 128}))
    assert (result.verdict, result.grade) == (verdict, grade)


@pytest.mark.parametrize(
    "ignored",
    [["current_position"], {"current_position": None}, {"attributes": ["current_position"]}],
)
def test_an_attribute_that_is_not_expected_must_be_ignored(ignored):
    assert judged(VALVE, [(0, {"state": "OPEN"})], "open", ignored) == []
    assert [d.key for d in judged(VALVE, [(0, {"state": "OPEN"})], "open")] == ["current_position"]


@pytest.mark.parametrize(
    ("expected", "reply", "passes"),
    [
        ({"expect_response": ["55%", "55 percent"]}, "It is at 55 PERCENT.", True),
        ({"expect_response": 2}, "There are three.", False),
        ({"expect_changes": {"light.a": "on"}}, "Sorry, it is on.", False),
        ({}, "Sorry, no.", True),
        ({"expect_words": ["no"]}, "I don't know.", False),
        ({"expect_words": [["7", "seven"], "TV"]}, "The TV is on channel 7.", True),
        ({"expect_words": ["7"]}, "Channel 17.", False),
        ({"forbid_words": ["yes"]}, "Yes.", False),
        ({"expect_outcome": "refused"}, "Fine.", False),
    ],
)
def test_replies(expected, reply, passes):
    assert (not list(judge.reply_faults(Step(say="-", **expected), reply, "answered"))) == passes


def test_sensors_become_properties_of_their_device():
    case_home = home_of(
        {"id": "sensor.b", "device": "d", "state": "90", "device_class": "sensor.X.BATTERY"},
        {"id": "binary_sensor.b", "device": "d", "device_class": "battery"},
        {"id": "light.g", "name": "Garage", "device": "d", "state": False},
        {"id": "cover.g", "name": "Garage", "device": "d", "device_class": "cover.X.GARAGE"},
        {"id": "binary_sensor.door", "state": {"in": "open", "out": "on"}, "device_class": "door"},
        {"id": "sensor.t", "native_value": 41, "native_unit_of_measurement": "°F"},
    )
    assert [(device.gangs()[0].kind, device.state) for device in case_home.devices] == [
        (Kind.GARAGE, {"state": "CLOSE", "battery": 90, "battery_low": False}),
        (Kind.LIGHT, {"state": "OFF"}),
        (Kind.SENSOR, {"contact": False}),
        (Kind.SENSOR, {"temperature": 5}),
    ]


def test_a_command_that_is_partly_wrong_changes_nothing():
    case_home = home_of(LAMP)
    with pytest.raises(BridgeError):
        case_home.devices[0].obey({"state": "OFF", "color": {"hex": "#ff0000"}})
    assert case_home.devices[0].state["state"] == "ON"


def test_repeated_ids_are_numbered():
    assert list(home_of(LAMP, LAMP).entities) == ["light.a", "light.a_2"]


def test_a_nonsense_value_names_its_entity():
    with pytest.raises(EdgedError, match=r"light\.a .*'very'"):
        home_of({**LAMP, "brightness": "very"})


def test_every_entity_of_the_public_homes_reaches_the_wire(shared_data):
    paths = sorted(shared_data.glob("home-assistant/homes/*.yaml"))
    assert paths
    for path in paths:
        case_home = CaseHome(read_inventory(path), {})
        gangs = [gang for device in case_home.devices for gang in device.gangs()]
        assert len(gangs) == len(case_home.devices)
        assert sum(len(device.entities) for device in case_home.devices) == len(case_home.entities)
