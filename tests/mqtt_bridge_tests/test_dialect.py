import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated
from mqtt_bridge.devices import Kind
from mqtt_bridge.dialect.commands import command_for, wire_value
from mqtt_bridge.dialect.entries import parse_devices
from mqtt_bridge.dialect.groups import parse_groups
from mqtt_bridge.dialect.reports import readings
from mqtt_bridge.errors import BridgeError

GANGS = [ex.on_endpoint(ex.switch(), side) for side in ("left", "right")]
CHILD_LOCK = ex.specific("lock", ex.binary("state", "LOCK", "UNLOCK", key="child_lock"))


def parse(*exposes, **details):
    return parse_devices("z", [ex.entry("0x1", "Thing", exposes, **details)])


def made(maker, **options):
    return parse_devices("z", [maker("Thing", **options).entry])


def test_each_gang_is_a_device_and_the_first_has_what_they_share():
    power = ex.numeric("power", access=ex.READ)
    left, right = parse(*GANGS, ex.on_endpoint(power, "right"), ex.enum("action", ["single"]))

    assert (left.id, left.name, left.topic) == ("0x1/left", "Thing left", "z/Thing")
    assert [p.key for p in left.properties.values()] == ["state_left", "action"]
    assert right.properties["power"].key == "power_right"


def test_a_ceiling_fan_keeps_its_name_and_its_light_gets_another():
    blades = ex.specific("fan", ex.binary("state", key="fan_state"), ex.enum("mode", ["low"]))
    fan, light = parse(ex.light(), blades)

    assert (fan.name, fan.kind, list(fan.properties)) == ("Thing", Kind.FAN, ["state", "speed"])
    assert (light.name, light.kind) == ("Thing light", Kind.LIGHT)


def test_a_thermostats_settings_are_neither_a_lock_nor_a_switch():
    window = ex.specific("switch", ex.binary("state", key="window_detection"))
    [thermostat] = parse(CHILD_LOCK, window, ex.climate(cooling=True))

    assert thermostat.kind is Kind.CLIMATE
    assert set(thermostat.properties) == {
        *("target", "cooling_target", "temperature", "mode", "child_lock", "window_detection"),
        "last_mode",
    }


@pytest.mark.parametrize(
    ("expose", "description", "kind"),
    [
        (ex.switch(), "Zigbee smart water valve", Kind.VALVE),
        (ex.binary("switch"), "Water valve", Kind.VALVE),
        (ex.switch(), "Thermostatic radiator valve", Kind.SWITCH),
        (ex.switch(), "Gateway plug", Kind.SWITCH),
        (ex.binary("trigger", True, False), "Garage door opener", Kind.GARAGE),
        (ex.binary("contact", False, True), "Garage door tilt sensor", Kind.SENSOR),
        (ex.fan(), "STARKVIND air purifier", Kind.PURIFIER),
        (CHILD_LOCK, "", Kind.SENSOR),
    ],
)
def test_the_definition_tells_the_kind(expose, description, kind):
    [device] = parse(expose, description=description)

    assert device.kind is kind
    assert ("state" in device.properties) == (kind is not Kind.SENSOR)


def test_a_garage_door_is_as_its_contact_says_whatever_was_asked_of_it():
    trigger, contact = (
        ex.binary("trigger", True, False),
        ex.binary("garage_door_contact", True, False),
    )
    [door] = parse(trigger, contact, description="Garage door opener")
    state = door.properties["state"]

    assert dict(readings(door, {"trigger": False, "garage_door_contact": False}))[state] is state.on
    assert readings(door, {"trigger": False}) == []


def test_a_bridged_entry_brings_its_kind_place_and_names():
    [tv] = made(simulated.tv, room="Den", floor="Ground", aliases=["telly"], label="TV")

    assert (tv.name, tv.kind, tv.room, tv.floor) == ("TV", Kind.TV, "Den", "Ground")
    assert (tv.aliases, tv.topic) == (("telly",), "z/Thing")


def test_bad_entries_do_not_lose_the_good_one():
    good = simulated.light("Lamp").entry
    bad = [None, {}, *({**good, "friendly_name": name} for name in ("a+b", "a\n", "\ud800", 3))]

    devices = parse_devices("z", [*bad, {**good, "disabled": True, "friendly_name": "Old"}, good])
    assert [device.name for device in devices] == ["Lamp"]


def test_a_group_holds_only_the_gang_on_its_endpoint_and_takes_plain_keys():
    entry = ex.entry("0x1", "Wall", GANGS)
    entry["endpoints"] = {n: {"clusters": {"input": ["genOnOff"]}} for n in ("2", "3")}
    group = {"id": 1, "friendly_name": "G", "members": [{"ieee_address": "0x1", "endpoint": 3}]}

    [parsed] = parse_groups("z", [group], [entry], parse_devices("z", [entry]))
    assert (parsed.members, parsed.properties["state"].key) == (("0x1/right",), "state")


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


JUNK = st.sampled_from([None, True, -1, 10**400, float("nan"), "", "x", [], [[]], {}, {"a": {}}])


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.data())
def test_no_damage_to_a_list_or_a_report_raises(data):
    entry = ex.entry("0x1", "Thing", [*GANGS, ex.cover(), CHILD_LOCK], kind=Kind.COVER)
    entry["endpoints"] = {"1": {"name": "left", "scenes": [{"id": 1, "name": "Cosy"}]}}
    group = {"id": 1, "friendly_name": "G", "members": [{"ieee_address": "0x1", "endpoint": 1}]}
    both = copy.deepcopy([entry, group])
    spots = list(places(both))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = junk = data.draw(JUNK)

    devices = parse_devices("z", both[:1])
    for device in devices + parse_groups("z", both[1:], both[:1], devices):
        assert all(isinstance(text, str) for text in (device.id, device.name, device.topic))
        readings(device, {prop.key: junk for prop in device.properties.values()})


@pytest.mark.parametrize(
    ("maker", "prop", "given", "wire"),
    [
        (simulated.light, "State", True, "ON"),
        (simulated.light, "state", "Off", "OFF"),
        (simulated.light, "brightness", "50", 50),
        (simulated.light, "brightness", 0, 0),
        (simulated.cover, "state", "closed", "CLOSE"),
        (simulated.cover, "state", "stop", "STOP"),
        (simulated.lock, "state", "locked", "LOCK"),
        (simulated.fan, "speed", "HIGH", "high"),
        (simulated.thermostat, "occupied_heating_setpoint", "19.5", 19.5),
        (simulated.scene, "activate", True, "ON"),
    ],
)
def test_values_are_taken_as_people_write_them(maker, prop, given, wire):
    assert command_for(made(maker), prop, given).value == wire


@pytest.mark.parametrize(
    ("maker", "prop", "given", "advice"),
    [
        *(
            (simulated.light, "brightness", bad, "a number from 0 up to 254")
            for bad in (255, -1, float("nan"), "inf", 10**400, True, None, [1], "bright")
        ),
        (simulated.light, "color", "#ff0000", "It takes state, brightness, color_temp"),
        *((simulated.lock, "state", bad, '"LOCK" or "UNLOCK"') for bad in ("off", True, "TOGGLE")),
        (simulated.thermostat, "temperature", 20, "can only report"),
        (simulated.scene, "activate", False, 'takes "ON", not False'),
    ],
)
def test_a_bad_command_says_what_the_device_takes(maker, prop, given, advice):
    with pytest.raises(BridgeError, match=advice):
        command_for(made(maker), prop, given)


def test_a_gang_is_chosen_by_its_key_and_never_guessed():
    assert command_for(parse(*GANGS), "STATE_RIGHT", "on").device.name == "Thing right"
    with pytest.raises(BridgeError, match="state_left of Thing left"):
        command_for(parse(*GANGS), "state", "on")


def test_colours_come_in_any_of_zigbee2mqtts_forms():
    color = made(simulated.light, color=True)[0].properties["color"]

    assert wire_value(color, "#FF8800") == {"hex": "#ff8800"}
    assert wire_value(color, {"rgb": "1,2,3"}) == {"r": 1, "g": 2, "b": 3}
    assert wire_value(color, {"x": 0.3, "y": 0.4}) == {"x": 0.3, "y": 0.4}
    for bad in ({"x": 2, "y": 0}, {"x": 0.3}, {"hex": "red"}, {}, 7):
        with pytest.raises(BridgeError, match="a colour such as"):
            wire_value(color, bad)


def test_a_trigger_can_name_an_open_door_or_a_patterned_action():
    contact = made(simulated.contact_sensor)[0].properties["contact"]
    action = parse(ex.enum("action", ["recall_*"], access=ex.EVENT))[0].properties["action"]

    assert [wire_value(contact, v) for v in ("open", False, "closed", True)] == [0, 0, 1, 1]
    assert wire_value(action, "recall_3") == "recall_3"
