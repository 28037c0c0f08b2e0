"""A whole daemon in a process of its own, killed with promises outstanding."""

import pytest

from bench.soak.rig import rigged
from mqtt_bridge import simulated as sim
from tests.support.waiting import until


@pytest.fixture
async def rig(tmp_path):
    async with rigged(tmp_path) as rig:
        rig.home.replace([sim.switch("Heater"), sim.contact_sensor("Back door")])
        yield rig


async def test_a_heater_goes_off_through_a_kill_and_a_lost_command(rig):
    box, heater = await rig.start_box(), rig.home["Heater"]
    assert (await rig.remote.ask('on=heater length="2 seconds"'))["outcome"] == "done"
    heater.silent = True
    await until(lambda: len(rig.home.received) == 2)
    await box.kill()
    heater.silent = False
    assert heater.state["state"] == "ON"

    await rig.start_box()
    await until(lambda: heater.state["state"] == "OFF")


async def test_a_kill_does_not_lose_a_one_off_rules_action(rig):
    box, heater = await rig.start_box(), rig.home["Heater"]
    await rig.remote.ask('once="back door" state=open; on=heater')
    heater.silent = True
    rig.home.report("Back door", contact=False)
    await until(lambda: rig.home.received)
    await box.kill()
    heater.silent = False

    await rig.start_box()
    await until(lambda: heater.state["state"] == "ON")
