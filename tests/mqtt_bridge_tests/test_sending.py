import asyncio
from dataclasses import replace

import pytest

from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated
from mqtt_bridge.dialect.commands import command_for
from tests.support.waiting import until

BRIEF = 0.05


def silent(device):
    return replace(device, silent=True)


async def begin(house, *commands):
    """Start sending, and return when the commands are out."""
    sending = asyncio.create_task(house.send(*commands))
    await house.settle()
    return sending


async def test_commands_share_a_payload_until_a_key_repeats(house):
    await house.simulate(simulated.light("Lamp"), simulated.speaker("Radio"))
    skip = ("Radio", "operation", "next")

    deliveries = await house.send(("Lamp", "state", "on"), skip, ("Lamp", "brightness", 9), skip)

    assert deliveries == ["confirmed"] * 4
    assert house.simulator.received == [
        ("zigbee2mqtt/Lamp/set", {"state": "ON", "brightness": 9}),
        *[("zigbee2mqtt/Radio/set", {"operation": "NEXT"})] * 2,
    ]
    assert house.simulator["Radio"].state["track"] == 3


@pytest.mark.parametrize(
    ("maker", "command", "reads"),
    [
        (simulated.light, ("brightness", 40), {"state": "ON", "brightness": 40}),
        (simulated.light, ("brightness", 0), {"state": "OFF", "brightness": 254}),
        (simulated.cover, ("state", "open"), {"state": "OPEN", "position": 100}),
        (simulated.lock, ("state", "unlock"), {"state": "UNLOCK", "lock_state": "unlocked"}),
        (simulated.thermostat, ("target", 21.5), {"target": 21.5}),
        (simulated.fan, ("speed", "high"), {"state": "ON", "speed": "high"}),
        (simulated.tv, ("operation", "start"), {"state": "ON", "status": "playing"}),
        (simulated.vacuum, ("operation", "dock"), {"status": "returning"}),
    ],
)
async def test_the_state_is_up_to_date_once_a_command_is_confirmed(house, maker, command, reads):
    await house.simulate(maker("It"))

    assert await house.send(("It", *command)) == ["confirmed"]
    assert {name: house.value("It", name) for name in reads} == reads


async def test_silence_is_neither_success_nor_progress(house):
    makers = [simulated.light, simulated.lock, simulated.cover, simulated.scene]
    devices = [silent(maker(name)) for maker, name in zip(makers, "ABCD", strict=True)]
    await house.simulate(*devices, confirm_seconds=BRIEF)
    house.simulator.set_available("C", False)
    await house.settle()

    commands = [("A", "state", "off"), ("B", "state", "lock"), ("C", "state", "open")]
    deliveries = await house.send(*commands, ("D", "activate", True))

    assert deliveries == ["silent"] * 4
    assert house.results[2].reason == "it is offline"


async def test_a_device_that_is_not_waited_for_is_still_commanded(house):
    await house.simulate(silent(simulated.light("A")), simulated.light("B"), confirm_seconds=3600)

    sending = house.send(("A", "state", 1), ("B", "state", 1), wait_for=lambda d: d.name == "B")

    assert await asyncio.wait_for(sending, 30) == ["silent", "confirmed"]
    assert len(house.simulator.received) == 2


async def test_failures_come_from_the_log_or_from_the_bridge(house):
    wall = ex.entry("0x1", "Sam's 'big' wall", [ex.on_endpoint(ex.switch(), g) for g in "ab"])
    await house.list(wall, simulated.tv("TV").entry)
    sending = await begin(house, ("Sam's 'big' wall b", "state", "on"), ("TV", "volume", 3))
    line = "z2m: Publish 'set' 'state' to 'Sam's 'big' wall' failed: 'Error: timed out'"
    await house.hear("bridge/logging", {"level": "error", "message": line})
    await house.hear("TV/result", {"status": "ok", "request": {"volume": 99}})
    await house.hear("TV/result", {"status": "error", "reason": "it is unplugged"})

    assert await sending == ["failed", "failed"]
    assert house.results[1].reason == "it is unplugged"


@pytest.mark.parametrize(
    ("command", "not_yet", "done"),
    [
        (("state", "on"), {"state": "OFF"}, {"state": "ON"}),
        (("brightness", 127), {"state": "OFF", "brightness": 127}, {"brightness": 128}),
        (
            ("color", "#ff0000"),
            {"color": {"x": 0.4, "y": 0.4}, "color_mode": "color_temp"},
            {"color": {"x": 0.7, "y": 0.3}, "color_mode": "xy"},
        ),
    ],
)
async def test_only_a_matching_report_confirms(house, command, not_yet, done):
    await house.list(simulated.light("Lamp", color=True).entry)
    sending = await begin(house, ("Lamp", *command))
    await house.hear("Lamp", not_yet)
    assert not sending.done()

    await house.hear("Lamp", done)
    assert await sending == ["confirmed"]


async def test_a_cover_that_has_begun_to_open_is_under_way(house):
    await house.simulate(silent(simulated.cover("Blind")), confirm_seconds=3600)
    sending = await begin(house, ("Blind", "state", "open"))
    house.simulator.report("Blind", position=10)

    assert await asyncio.wait_for(sending, 30) == ["under way"]


async def test_a_lock_whose_bolt_sticks_has_failed(house):
    await house.list(simulated.lock("Door").entry, confirm_seconds=2)
    stuck = {"state": "LOCK", "lock_state": "not_fully_locked"}
    house.far_side.subscribe("+/+/set", lambda _: house.far_side.publish("zigbee2mqtt/Door", stuck))
    await house.settle()

    assert await house.send(("Door", "state", "lock")) == ["failed"]


async def test_a_group_is_confirmed_by_all_its_members_and_its_scene_by_none(house):
    lamps = [simulated.light("A"), simulated.light("B")]
    await house.hear("bridge/groups", [simulated.group(4, "Both", lamps, ["Cosy"])], retain=True)
    await house.list(*(lamp.entry for lamp in lamps))
    sent = []
    house.far_side.subscribe("+/+/set", lambda message: sent.append(message.payload))
    sending = await begin(house, ("Both", "state", "on"))
    await house.hear("A", {"state": "ON"})
    assert not sending.done()
    await house.hear("B", {"state": "ON"})

    assert await sending == ["confirmed"]
    assert await house.send(("Cosy", "activate", True)) == ["under way"]
    await house.settle()
    assert sent[-1] == b'{"scene_recall":1}'


async def test_a_command_given_during_an_outage_fails_and_never_runs(house, mosquitto):
    await house.simulate(simulated.switch("Heater"))
    mosquitto.stop()
    await until(lambda: not house.near_side.connected and not house.far_side.connected)

    assert await house.send(("Heater", "state", "on")) == ["failed"]
    mosquitto.start()
    await house.settle()
    assert house.simulator.received == []


async def test_a_device_that_has_left_is_not_commanded(house):
    await house.simulate(simulated.switch("Heater"))
    command = command_for(house.home.find("Heater"), "state", "on")
    house.simulator.replace([simulated.switch("Heater", id="another")])
    await house.settle()

    [result] = await house.home.send([command])
    await house.settle()
    assert (result.delivery, house.simulator.received) == ("failed", [])


async def test_a_peer_ignores_a_retained_command_and_takes_a_bare_value(house):
    await house.hear("Lamp/set", {"state": "ON"}, retain=True)
    await house.simulate(simulated.light("Lamp", id="0x1"))
    await house.hear("0x1/set/color_temp", "9000")

    assert (house.value("Lamp"), house.value("Lamp", "color_temp")) == ("OFF", 500)
