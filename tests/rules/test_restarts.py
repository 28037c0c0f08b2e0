"""Hazards, first reports and waits across a restart of the box or of Zigbee2MQTT."""

import pytest

from mqtt_bridge import simulated as sim

LEAK = """\
name: Leak
when: {property: water_leak, is: true}
then: [{say: Leak}, {device: Main valve, value: closed}]
"""
STAYS = "{name: Stays, when: {device: Back door, is: %s, for: 10 minutes}, then: {say: Still}}"
SHUT = [("Main valve", {"state": "CLOSE"})]


@pytest.fixture
def house(house):
    for device in house.home.devices.values():
        device.retain = False
        house.home_client.publish(f"zigbee2mqtt/{device.name}", b"", retain=True)
    return house


@pytest.mark.parametrize("retained", [True, False])
async def test_a_leak_that_began_while_the_box_was_down_fires_once(house, retained):
    house.home["Sink sensor"].retain = retained
    await house.write(LEAK)
    await house.restart(30, lambda: house.home.report("Sink sensor", water_leak=True))
    await house.report("Sink sensor", battery=50)
    assert (house.sent(), house.spoken()) == (SHUT, ["Leak"])

    await house.restart(30)
    await house.report("Sink sensor", battery=49)
    assert (house.sent(), house.spoken()) == ([], [])
    for wet in (False, True):
        await house.report("Sink sensor", water_leak=wet)
    assert house.spoken() == ["Leak"]


async def test_a_leak_still_reported_after_a_long_absence_fires_again(house):
    await house.write(LEAK)
    await house.report("Sink sensor", water_leak=True)
    await house.restart(86400)
    assert house.spoken() == ["Leak"] * 2


async def test_a_leak_among_the_replayed_states_fires_once(house):
    await house.write(LEAK)
    for _ in range(2):
        for state in ("offline", "online"):
            house.home_client.publish("zigbee2mqtt/bridge/state", {"state": state})
        await house.report("Sink sensor", water_leak=True)
    assert (house.sent(), house.spoken()) == (SHUT, ["Leak"])


async def test_a_hazards_rule_waits_until_its_conditions_are_known(house):
    valve = sim.valve("Main valve")
    valve.state.clear()
    house.home.replace([sim.leak_sensor("Loft"), valve])
    await house.write(LEAK + "if: {device: Main valve, is: open}")
    await house.report("Main valve", state=None)
    await house.report("Loft", water_leak=True)
    assert house.spoken() == []
    await house.report("Main valve", state="OPEN")
    assert house.spoken() == ["Leak"]


async def test_a_valve_that_misses_its_command_gets_another(house):
    house.settings["mqtt"]["confirm_seconds"] = 0.3
    await house.restart()
    await house.write(LEAK)
    valve = house.home["Main valve"]
    valve.silent = True
    await house.report("Sink sensor", water_leak=True)
    valve.silent = False
    await house.tick_until(lambda: valve.state["state"] == "CLOSE")
    assert house.spoken().count("Leak") == 1


@pytest.mark.parametrize("saved", [True, False])
async def test_the_first_opening_and_motion_fire(house, saved):
    await house.ask("when='back door' state=open; tell=door")
    await house.ask("when room=hall prop=motion state=detected; tell=motion")
    await house.restart(saved=saved)
    await house.report("Back door", contact=False)
    await house.report("Hall motion", occupancy=True)
    assert house.spoken() == ["Door.", "Motion."]


@pytest.mark.parametrize(("off_for", "left"), [(60, 300), (3600, 3)])
async def test_a_wait_goes_on_through_a_restart_and_fires_once(house, off_for, left):
    await house.write(STAYS % "open")
    await house.report("Back door", contact=False)
    await house.wait(4)
    await house.restart(off_for)
    await house.wait(seconds=left - 1)
    assert house.spoken() == []
    await house.wait(seconds=1)
    assert house.spoken() == ["Still"]

    await house.restart()
    await house.report("Back door", battery=9)
    await house.wait(hours=1)
    assert house.spoken() == []


async def test_a_door_that_opened_or_shut_meanwhile_starts_or_ends_its_wait(house):
    await house.write(STAYS % "open")
    house.home["Back door"].retain = True
    await house.restart(60, lambda: house.home.report("Back door", contact=False))
    await house.wait(10)
    assert house.spoken() == ["Still"]

    for contact in (True, False):
        await house.report("Back door", contact=contact)
    await house.restart(3600, lambda: house.home.report("Back door", contact=True))
    await house.wait(10)
    assert house.spoken() == []


async def test_a_door_that_was_always_shut_starts_no_wait(house):
    await house.write(STAYS % "closed")
    await house.restart()
    await house.wait(hours=1)
    assert house.spoken() == []
