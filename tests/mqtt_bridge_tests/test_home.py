import json
from dataclasses import replace

import pytest

from bench.rig.mosquitto import Mosquitto
from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated
from mqtt_bridge.devices import Kind
from mqtt_bridge.home import polling, sources
from mqtt_bridge.home.home import Home
from mqtt_bridge.simulator import Simulator
from tests.support.waiting import until

LAMP = simulated.light("Lamp", color=True).entry
DOOR = simulated.contact_sensor("Door").entry
BUTTON = simulated.button("Button").entry


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However slow this machine is, no message misses its window."""
    monkeypatch.setattr(sources, "REPLAY_STARTS_WITHIN_SECONDS", 600)
    monkeypatch.setattr(polling, "ANSWERS_WITHIN_SECONDS", 600)


async def test_only_differences_are_changes_but_every_press_is_one(house):
    await house.list(DOOR, BUTTON)
    for contact in (False, False, True):
        await house.hear("Door", {"contact": contact})
    for action in ("single", "", None, "single"):
        await house.hear("Button", {"action": action})
        await house.hear("Button/action", action or "")

    assert house.live() == [
        ("Door", "contact", None, False),
        ("Door", "contact", False, True),
        *[("Button", "action", None, "single")] * 2,
    ]


async def test_retained_state_is_known_but_is_no_news_even_before_the_list(house):
    await house.hear("Door", {"contact": False}, retain=True)
    await house.hear("Button", {"action": "single"}, retain=True)
    await house.open()
    await house.hear("bridge/devices", [DOOR, BUTTON])

    assert house.value("Door", "contact") is False
    assert [(change.prop.name, change.live) for change in house.changes] == [("contact", False)]


async def test_the_cache_replayed_at_a_restart_is_no_news_and_what_follows_is(house):
    await house.list(DOOR, BUTTON)
    await house.hear("bridge/state", {"state": "offline"})
    assert house.home.available(house.device("Door")) is False
    await house.hear("bridge/state", {"state": "online"})
    await house.hear("Door", {"contact": True})
    await house.hear("Button", {"action": "hold"})
    await house.hear("Door", {"contact": False})

    assert house.live() == [("Button", "action", None, "hold"), ("Door", "contact", True, False)]
    assert house.home.available(house.device("Door")) is None


async def test_state_is_asked_for_and_the_answer_is_no_news(house):
    await Simulator(house.far_side, [simulated.light("Lamp", state="ON")]).start()
    await house.open()

    assert (house.value("Lamp"), house.live()) == ("ON", [])


async def test_a_door_that_opens_after_the_broker_restarts_is_known_open(house, mosquitto):
    await house.simulate(simulated.contact_sensor("Door"))
    mosquitto.stop()
    await until(lambda: not house.near_side.connected and not house.far_side.connected)
    mosquitto.start()
    await house.settle()
    house.simulator.report("Door", contact=False)
    await house.settle()

    assert house.live() == [("Door", "contact", True, False)]


async def test_malformed_payloads_change_nothing(house):
    await house.list(LAMP)
    await house.hear("Lamp", {"state": "ON", "brightness": 9})
    devices = house.home.devices
    for bad in (b"", b"\xff", "{", "{}", "null", "[1, 2]", "[" * 100_000):
        for topic in ("bridge/devices", "bridge/groups", "bridge/state", "bridge/info", "Lamp"):
            await house.hear(topic, bad)
    await house.hear("Lamp", '{"state": [], "brightness": NaN}')
    await house.hear("bridge/devices", [LAMP])

    assert house.home.devices is devices
    assert (house.value("Lamp"), house.value("Lamp", "brightness")) == ("ON", 9)


async def test_a_rename_keeps_the_id_and_state_and_commands_follow_it(house):
    await house.simulate(simulated.light("Lamp", state="ON"))
    lists, old = [], house.device("Lamp")
    house.home.on_devices(lambda: lists.append(house.home.devices))
    house.simulator.rename("Lamp", "up/study/set")
    await house.settle()

    assert [device.id for device in lists[-1].values()] == [old.id]
    assert (house.home.find("Lamp"), house.value("UP/study/set")) == ([], "ON")
    assert await house.send((old.id, "state", "off")) == ["confirmed"]
    assert house.simulator.received == [("zigbee2mqtt/up/study/set/set", {"state": "OFF"})]


async def test_a_name_that_looks_like_anothers_attribute_is_its_own(house):
    await house.list(LAMP, simulated.light("Lamp/state").entry)
    await house.hear("Lamp/state", {"state": "ON"})
    await house.hear("Lamp/state/availability", "offline")

    assert (house.value("Lamp"), house.value("Lamp/state")) == (None, "ON")
    assert [house.home.available(d) for d in house.home.devices.values()] == [None, False]


async def test_attribute_output_is_read(house):
    await house.hear("bridge/info", {"config": {"advanced": {"output": "attribute"}}}, retain=True)
    await house.list(LAMP, DOOR)
    bare = {"state": "ON", "brightness": "12", "color-x": "0.5", "color-y": "0.25"}
    for attribute, payload in bare.items():
        await house.hear(f"Lamp/{attribute}", payload)
    await house.hear("Door/contact", "false")

    assert [house.value("Lamp", name) for name in ("state", "brightness")] == ["ON", 12]
    assert house.value("Lamp", "color") == {"x": 0.5, "y": 0.25}
    assert house.live()[-1] == ("Door", "contact", None, False)


async def test_a_stuck_bolt_never_reads_as_locked(house):
    await house.list(simulated.lock("Lock").entry)
    await house.hear("Lock", {"state": "LOCK", "lock_state": "not_fully_locked"})
    await house.hear("Lock", {"state": "LOCK"})
    assert house.value("Lock") == "UNLOCK"

    await house.hear("Lock", {"lock_state": "locked"})
    assert house.value("Lock") == "LOCK"


async def test_a_group_is_on_if_any_member_is_and_off_only_if_all_are_known_off(house):
    lamps = [simulated.light("A"), simulated.light("B")]
    await house.hear("bridge/groups", [simulated.group(1, "Both", lamps)], retain=True)
    await house.list(*(lamp.entry for lamp in lamps))
    seen = []
    for name, state in [("A", "OFF"), ("B", "OFF"), ("A", "ON")]:
        await house.hear(name, {"state": state})
        seen.append(house.value("Both"))

    assert seen == [None, "OFF", "ON"]
    assert house.live()[-1] == ("Both", "state", "OFF", "ON")


async def test_our_bridges_are_found_and_the_direct_way_to_a_device_wins(house):
    twin = {**LAMP, "friendly_name": "Lamp again", "kind": "light"}
    await house.hear("bridge/devices", [twin, DOOR], retain=True, base="smartthings")
    await house.hear("bridge/devices", [LAMP], retain=True, base="home/zigbee")
    await house.open(["home", "home/zigbee"])

    assert [d.topic for d in house.home.devices.values()] == [
        "home/zigbee/Lamp",
        "smartthings/Door",
    ]


async def test_arranged_devices_are_found_by_either_name(house):
    wall = ex.entry("0xAB", "Wall", [ex.on_endpoint(ex.switch(), gang) for gang in ("l1", "l2")])
    await house.list(wall, arrange=lambda found: [replace(found[0], name="Porch"), found[1]])

    assert house.device("porch").id == house.device("0xab/L1").id == "0xAB/l1"
    assert [device.name for device in house.home.find("WALL")] == ["Porch", "Wall l2"]


async def test_a_missing_list_is_explained(house, caplog):
    await house.open()

    assert "No device list on zigbee2mqtt/bridge/devices" in caplog.text
    assert "smartthings" not in caplog.text


async def test_a_replaced_home_keeps_nothing_of_the_last(house):
    await house.simulate(simulated.light("Lamp", color=True), simulated.fan("Fan"))
    await house.send(("Lamp", "color", "#ff0000"), ("Lamp", "state", "on"))
    house.simulator.set_available("Lamp", False)
    before = house.home.devices
    twins = [simulated.light("Lamp", color=True), simulated.light("Lamp", "Den", state="ON")]
    house.simulator.replace(twins)
    await until(lambda: house.home.devices is not before)

    first, second = house.home.devices.values()
    assert (first.name, second.name, second.topic) == ("Lamp", "Lamp", "zigbee2mqtt/Lamp (2)")
    assert [house.home.value(first, name) for name in ("state", "color")] == ["OFF", None]
    assert (house.home.value(second, "state"), house.home.available(first)) == ("ON", True)


@pytest.fixture
def mosquitto():
    """By default it drops what it has for a client that is 1,000 messages behind."""
    with Mosquitto(["max_queued_messages 0"]) as server:
        yield server


async def test_two_thousand_devices_are_all_known_when_start_returns(house):
    lamps = [simulated.light(f"Lamp {number}", state="ON") for number in range(2000)]
    for lamp in lamps:
        lamp.entry["definition"]["options"] = "x" * 2500  # As large as a real entry.
    house.simulator = Simulator(house.far_side, lamps, retain=True)
    await house.simulator.start()
    home = Home(house.near_side, ["zigbee2mqtt"])
    await home.start()

    assert [home.value(device, "state") for device in home.devices.values()] == ["ON"] * 2000


async def test_a_real_installation(house, shared_data, caplog):
    folder = shared_data / "zigbee2mqtt"
    for which in ("devices", "groups"):
        await house.hear(f"bridge/{which}", (folder / f"bridge-{which}.json").read_bytes(), True)
    await house.open()
    last = {}
    for line in (folder / "messages.jsonl").read_text().splitlines():
        message = json.loads(line)
        topic = "/".join(filter(None, ["zigbee2mqtt", message["entity"], message.get("service")]))
        house.far_side.publish(topic, message["payload"])
        last[topic] = message["payload"]
    await house.settle()

    devices = house.home.devices.values()
    assert len({d.topic for d in devices if not d.members and d.kind is not Kind.SCENE}) == 34
    assert not any(device.kind is Kind.LOCK for device in devices)
    assert house.device("Moes dimmer double l2").properties["brightness"].key == "brightness_l2"
    assert len(house.device("Lights").members) == 6
    assert "0xcc86ecfffe4e9d25/l2" in house.device("Switches").members
    assert house.home.find("Is dark") == []
    assert house.home.available(house.device("Leak sensor")) is True
    compared = 0
    for device in (d for d in devices if d.topic in last and not d.members):
        report = json.loads(last[device.topic])
        for name in {"state", "brightness", "target", "temperature"} & device.properties.keys():
            assert house.home.value(device, name) == report.get(device.properties[name].key)
            compared += 1
    assert compared > 20
    assert caplog.text == ""
