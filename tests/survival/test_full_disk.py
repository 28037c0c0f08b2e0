import resource
import shutil
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from bench.rig.clock import ManualClock
from edged.english import say
from edged.storage.store import StorageError, Store
from mqtt_bridge.simulated import fan, light, motion_sensor
from tests.support.waiting import until


@pytest.fixture
def fill_disk(monkeypatch):
    async def refuse(*_):
        raise StorageError("database or disk is full")

    return lambda: monkeypatch.setattr(Store, "save", refuse)


async def test_devices_obey_and_the_box_says_what_it_could_not_save(rig):
    box = await rig.start_box()
    await rig.remote.ask("list=add name=shopping items=tea")

    # The kernel now refuses the process every write to a file.
    usual = resource.prlimit(box.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    reply = await rig.remote.ask('list=add name=shopping items=rice; on="kitchen light"')
    resource.prlimit(box.pid, resource.RLIMIT_FSIZE, usual)
    await rig.remote.ask("list=add name=shopping items=jam")

    assert (reply["outcome"], str(say.turns.UNSAVED) in reply["text"]) == ("failed", True)
    assert rig.home["Kitchen light"].state["state"] == "ON"
    assert "tea and jam" in (await rig.remote.ask("list=read name=shopping"))["text"]


async def test_a_rule_that_cannot_be_saved_does_not_run_now_instead(house, fill_disk):
    await house.start(light("Lamp"))
    fill_disk()

    reply = await house.say('lamp on in 5 minutes => on=lamp after="5 minutes"')

    assert (reply, house.published) == (str(say.turns.UNSAVED), [])


async def test_an_answer_is_acted_on_though_it_cannot_be_learned(house, fill_disk):
    await house.start(light("Desk lamp", "Den"), light("Floor lamp", "Den"), room="Den")
    fill_disk()

    await house.say("lamp on => on=lamp", user="ada")
    await house.say("the desk one => answer=desk", user="ada")

    assert house.published == [("Desk lamp", {"state": "ON"})]


async def test_stored_rules_and_timers_go_on(house, fill_disk):
    clock = ManualClock(datetime(2027, 1, 12, 6, tzinfo=UTC))
    devices = light("Lamp"), fan("Fan"), light("Porch light"), motion_sensor("Motion")
    await house.start(*devices, clock=clock, box={"timezone": "UTC"})
    for line in (
        'lamp on every day at 7 am => on=lamp day="every day" at="7 am"',
        'fan on in 5 minutes => on=fan after="5 minutes"',
        'next motion porch light on => once=motion state=detected; on="porch light"',
        'timer for 59 minutes => timer=set length="59 minutes"',
    ):
        assert (await house.ask(line))["outcome"] == "done"
    fill_disk()

    await clock.advance(3600)
    assert house.daemon.automation.alerts.ringing
    assert (await house.ask("stop => stop"))["outcome"] == "done"
    for moving in (True, False, True):
        house.home.report("Motion", occupancy=moving)
        await house.say("hello => talk=hello")
        await house.daemon.automation.settled()
    await until(lambda: len(house.published) >= 3)

    assert [name for name, _ in house.published] == ["Fan", "Lamp", "Porch light"]


_ON_A_SMALL_DISK = """
import asyncio, contextlib, pathlib, sys
from edged.storage.recovery import set_aside_if_damaged
from edged.storage.store import StorageError, Store

async def boot(disk, *steps):
    assert not set_aside_if_damaged(disk)
    with contextlib.closing(Store(disk, "box")) as store:
        for step in steps:
            if step == "free":
                (disk / "filler").unlink()
                continue
            try:
                await store.save("note", {step: {"text": step}})
            except StorageError as error:
                print("refused", step, "Make room" in str(error), list(await store.records("note")))
        print(list(await store.records("note")))

disk = pathlib.Path(sys.argv[1])
for steps in (["a", "free", "b"], ["c", "free", "d"]):
    with contextlib.suppress(OSError):
        (disk / "filler").write_bytes(bytes(2_000_000))
    asyncio.run(boot(disk, *steps))
"""


def test_it_starts_on_a_full_disk_and_saves_once_there_is_room(tmp_path):
    mount = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=1m tmpfs "$0" && "$@"', tmp_path]
    if not shutil.which("unshare") or subprocess.run([*mount, "true"]).returncode:
        pytest.skip("needs a mount namespace, for a small disk of its own")

    told = subprocess.check_output([*mount, sys.executable, "-c", _ON_A_SMALL_DISK, tmp_path])

    assert told.decode().splitlines() == [
        "refused a True []",
        "['b']",
        "refused c True ['b']",
        "['b', 'd']",
    ]
