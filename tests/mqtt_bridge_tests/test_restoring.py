import time

import pytest

from mqtt_bridge import simulated
from mqtt_bridge.home.home import Home

DOOR = simulated.contact_sensor("Door", id="door").entry
MOTION = simulated.motion_sensor("Motion", id="motion").entry
HOUR_AGO = time.time() - 3600


def saved(**values):
    return {"heard_at": HOUR_AGO, "values": values}


async def restart(house, snapshot):
    house.home = Home(house.near_side, ["zigbee2mqtt"])
    house.home.restore(snapshot)
    house.home.on_change(house.changes.append)
    await house.home.start()
    await house.settle()


async def test_the_first_opening_or_motion_after_a_restart_is_a_change(house):
    await house.hear("bridge/devices", [DOOR, MOTION], retain=True)
    await restart(house, {"door": saved(contact=True), "motion": saved(occupancy=True)})
    door = house.device("Door")
    assert (house.value("Door", "contact"), house.changes) == (True, [])
    assert house.home.is_restored(door)
    assert house.home.age(door) >= 3600

    await house.hear("Door", {"contact": False})
    await house.hear("Motion", {"occupancy": True})

    assert house.live() == [("Door", "contact", True, False), ("Motion", "occupancy", False, True)]
    assert not house.home.is_restored(door)
    assert house.home.age(door) < 3600


async def test_a_door_that_was_open_all_along_does_not_open_again(house):
    await house.hear("bridge/devices", [DOOR], retain=True)
    await restart(house, {"door": saved(contact=False)})
    await house.hear("Door", {"contact": False})

    assert house.changes == []


async def test_a_lamp_that_was_switched_meanwhile_is_asked_and_fires_nothing(house):
    await house.simulate(simulated.light("Lamp", state="ON", id="lamp"))
    await restart(house, {"lamp": saved(state="OFF", brightness=254, color_temp=370)})

    assert (house.value("Lamp"), house.live()) == ("ON", [])


async def test_a_state_outlasts_a_run_in_which_its_bridge_is_away(house):
    await restart(house, {"door": saved(contact=True)})

    assert house.home.snapshot() == {"door": saved(contact=True)}


@pytest.mark.parametrize(
    "snapshot",
    [None, [1], {"door": 1}, {"door": {"values": []}}, {"door": saved(contact="ajar", junk=1)}],
)
async def test_nonsense_restores_nothing(house, snapshot):
    await house.hear("bridge/devices", [DOOR], retain=True)
    await restart(house, snapshot)

    assert (house.value("Door", "contact"), house.home.snapshot()) == (None, {})
