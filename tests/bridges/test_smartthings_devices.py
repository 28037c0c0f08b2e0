"""From SmartThings' capabilities to the dialect and back."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mqtt_bridge.bridges.smartthings.account import Record
from mqtt_bridge.bridges.smartthings.capabilities import TABLE
from mqtt_bridge.bridges.smartthings.translation import things_of
from mqtt_bridge.devices import Kind
from mqtt_bridge.dialect.entries import parse_devices
from mqtt_bridge.errors import BridgeError
from tests.bridges.cloud import device, recorded_devices

SWITCH = {"switch": {"switch": "on"}}
BLUE = {"hue": 66.67, "saturation": 100}


def things(listing, status):
    return things_of(Record(listing, status), "", "F")


def thing(category="Other", **capabilities):
    [made] = things(*device("id", "Thing", category, main=capabilities))
    return made


def sent(made, **request):
    return [(o.capability, o.command, *o.arguments) for o in made.orders(made.checked(request))]


@pytest.mark.parametrize(
    ("capability", "attributes", "state", "asked", "command"),
    [
        ("switchLevel", {"level": 1}, {"brightness": 3}, {"brightness": 1}, ("setLevel", 1)),
        (
            "colorControl",
            {"hue": 50, "saturation": 9},
            {"color": {"hue": 180, "saturation": 9}},
            {"color": "#0000ff"},
            ("setColor", BLUE),
        ),
        (
            "colorTemperature",
            {"colorTemperature": 2500},
            {"color_temp": 400},
            {"color_temp": 250},
            ("setColorTemperature", 4000),
        ),
        ("audioVolume", {"volume": 7}, {"volume": 7}, {"volume": 30}, ("setVolume", 30)),
        ("audioVolume", {}, {"volume": None}, {"volume_step": "UP"}, ("volumeUp",)),
        ("audioMute", {"mute": "muted"}, {"mute": "ON"}, {"mute": "OFF"}, ("unmute",)),
        (
            "tvChannel",
            {"tvChannel": ""},
            {"channel": None},
            {"channel": 7.0},
            ("setTvChannel", "7"),
        ),
        (
            "mediaPlayback",
            {"playbackStatus": "stopped"},
            {"status": "idle"},
            {"operation": "START"},
            ("play",),
        ),
        (
            "lock",
            {"lock": "unknown"},
            {"state": None, "lock_state": None},
            {"state": "LOCK"},
            ("lock",),
        ),
        (
            "windowShade",
            {"windowShade": "partially open"},
            {"state": "OPEN"},
            {"state": "STOP"},
            ("pause",),
        ),
        (
            "windowShadeLevel",
            {"shadeLevel": 40},
            {"position": 40},
            {"position": 0},
            ("setShadeLevel", 0),
        ),
        ("doorControl", {"door": "closing"}, {"state": "OPEN"}, {"state": "CLOSE"}, ("close",)),
        ("valve", {"valve": "closed"}, {"state": "CLOSE"}, {"state": "OPEN"}, ("open",)),
        (
            "thermostatMode",
            {"thermostatMode": "off"},
            {"system_mode": "off"},
            {"system_mode": "heat"},
            ("setThermostatMode", "heat"),
        ),
        (
            "airConditionerMode",
            {"supportedAcModes": ["wind"]},
            {"system_mode": None},
            {"system_mode": "fan_only"},
            ("setAirConditionerMode", "wind"),
        ),
        (
            "thermostatHeatingSetpoint",
            {"heatingSetpoint": (19.5, "C")},
            {"occupied_heating_setpoint": 19.5},
            {"occupied_heating_setpoint": 21.5},
            ("setHeatingSetpoint", 21.5),
        ),
        (
            "thermostatCoolingSetpoint",
            {"coolingSetpoint": 77},
            {"occupied_cooling_setpoint": 25},
            {"occupied_cooling_setpoint": 22.2},
            ("setCoolingSetpoint", 72),
        ),
        (
            "robotCleanerMovement",
            {"robotCleanerMovement": "charging"},
            {"status": "docked"},
            {"operation": "DOCK"},
            ("setRobotCleanerMovement", "homing"),
        ),
    ],
)
def test_a_capability_reports_and_obeys(capability, attributes, state, asked, command):
    made = thing(**{capability: attributes})

    assert made.state == state
    assert sent(made, **asked) == [(capability, *command)]


def test_on_never_reaches_a_lock_or_a_garage_door():
    lock, door = thing(lock={}, **SWITCH), thing(doorControl={}, **SWITCH)

    assert (lock.kind, door.kind) == (Kind.LOCK, Kind.GARAGE)
    assert thing("GarageDoor", **SWITCH).kind is Kind.GARAGE
    assert thing("GarageDoor", windowShade={}).kind is Kind.GARAGE
    with pytest.raises(BridgeError):
        sent(lock, state="ON")


def test_a_small_change_is_not_taken_for_one_already_made():
    celsius = thing(thermostatHeatingSetpoint={"heatingSetpoint": (22, "C")})
    fahrenheit = thing(thermostatHeatingSetpoint={"heatingSetpoint": (72, "F")})

    assert [celsius.shows("target", wanted) for wanted in (22, 22.2)] == [True, False]
    assert [fahrenheit.shows("target", wanted) for wanted in (22, 21.9)] == [True, False]
    assert thing(fanSpeed={"fanSpeed": 1}).shows("speed", 2) is False


def test_off_goes_after_a_level_which_would_switch_the_lamp_on():
    lamp = thing(switchLevel={}, **SWITCH)

    assert [each[1] for each in sent(lamp, state="OFF", brightness=9)] == ["setLevel", "off"]


def test_what_is_disabled_is_dropped_unless_it_is_a_working_washer():
    washer = thing(
        washerOperatingState={"supportedMachineStates": ["run"], "washerJobState": "finish"},
        battery={},
        **{
            "custom.disabledCapabilities": {
                "disabledCapabilities": ["battery", "washerOperatingState"]
            }
        },
    )

    assert "battery" not in washer.state
    assert washer.state["status"] == "done"
    assert washer.traits["operation"].expose["values"] == ["START"]


RECORDED = {
    "base_lock": (Kind.LOCK, {"state": "LOCK", "battery": 68}),
    "bosch_radiator_thermostat_ii": (Kind.CLIMATE, {"local_temperature": 23.9}),
    "c2c_motion_2": (Kind.SENSOR, {"occupancy": False}),
    "c2c_shade": (Kind.COVER, {"state": "OPEN", "position": 100}),
    "contact_sensor": (Kind.SENSOR, {"contact": True, "temperature": 15}),
    "da_ac_rac_000001": (Kind.CLIMATE, {"state": "OFF", "system_mode": "heat", "speed": "low"}),
    "da_ref_normal_000001": (Kind.APPLIANCE, {"contact": True, "temperature": 2.8}),
    "da_rvc_normal_000001": (Kind.VACUUM, {"status": "idle"}),
    "da_wm_dw_00001": (Kind.APPLIANCE, {"status": "idle", "mode": "normal", "remaining": 0}),
    "da_wm_wd_00001": (Kind.APPLIANCE, {"mode": "normal", "remote_control": "OFF"}),
    "da_wm_wm_000001": (Kind.APPLIANCE, {"mode": "normal", "status": "idle"}),
    "ecobee_thermostat": (Kind.CLIMATE, {"occupied_heating_setpoint": 21.7}),
    "ge_in_wall_smart_dimmer": (Kind.LIGHT, {"state": "OFF", "brightness": 99}),
    "hue_rgbw_color_bulb": (Kind.LIGHT, {"color_temp": 333}),
    "ledvance_switch": (Kind.SWITCH, {"state": "OFF"}),
    "vd_frame_2024": (Kind.TV, {"input": "Chromecast", "mute": "ON", "volume": 12}),
    "vd_network_audio_002s": (Kind.SPEAKER, {"status": "idle"}),
}


def test_recorded_devices_have_the_right_kind_state_and_parts(shared_data):
    made = {name: things(*pair) for name, pair in recorded_devices(shared_data).items()}

    for name, (kind, state) in RECORDED.items():
        main = made[name][0]
        assert (name, main.kind, {key: main.state[key] for key in state}) == (name, kind, state)
    assert [each.label for each in made["da_ref_normal_000001"]] == [
        "Refrigerator",
        "Refrigerator freezer",
        "Refrigerator cooler",
        "Refrigerator ice maker",
    ]
    assert len(made["da_ac_rac_000001"]) == len(made["da_wm_wm_000001"]) == 1
    assert len(made["zooz_zen16_multirelay"]) == 4
    assert sent(made["da_wm_dw_00001"][0], mode="rinse_only") == [
        ("samsungce.dishwasherWashingCourse", "setWashingCourse", "rinseOnly")
    ]


CAPABILITIES = sorted({row.capability for row in TABLE} | {"custom.thermostatSetpointControl"})
ATTRIBUTES = (
    "switch level hue saturation colorTemperature colorTemperatureRange coolingSetpoint "
    "coolingSetpointRange minimumSetpoint maximumSetpoint temperature supportedInputSourcesMap "
    "supportedInputSources inputSource supportedAcModes supportedMachineStates tvChannel lock"
)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["minimum", "maximum", "step", "id", "name"]), inner)
    ),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sets(st.sampled_from(CAPABILITIES), min_size=8), ANYTHING)
def test_no_value_is_fatal_and_any_mixture_is_one_device(capabilities, value):
    made = thing(**dict.fromkeys(sorted(capabilities), dict.fromkeys(ATTRIBUTES.split(), value)))

    entry = json.loads(json.dumps(made.entry("Thing", "Thing"), allow_nan=False))
    json.dumps(made.state, allow_nan=False)
    [parsed] = parse_devices("smartthings", [entry])
    assert parsed.kind is made.kind


def test_a_bulb_that_has_turned_white_has_no_colour():
    main = {"colorControl": {"hue": 50, "saturation": 9}, "colorTemperature": {}}
    record = Record(*device("id", "Bulb", "Light", main=main))
    record.status["main"]["colorControl"]["hue"]["timestamp"] = "2025-02-07T15:14:53.812Z"

    def colour_after(capability, attribute, value):
        event = {"capability": capability, "attribute": attribute, "value": value}
        record.take({"componentId": "main", **event})
        return things_of(record, "", "C")[0].state["color"]

    assert colour_after("colorTemperature", "colorTemperature", 2700) is None
    assert colour_after("colorControl", "hue", 25) == {"hue": 90, "saturation": 9}
