import logging
import os
import resource
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from edged.skills.past.kept import is_kept, thinned
from edged.storage import past_file
from edged.storage.past_file import FILE_NAME, PastFile
from edged.storage.points import Batch, Cause, Origin, Point
from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated as sim

KEY = ("door", "contact")
WHEN = "past=door state=open wants=when"


def batch(clock, value):
    now = clock.now().timestamp()
    return Batch(now - 900, now, True, {KEY: [Point(now - 900, value)]})


def values(file):
    return [point.value for each in file.read([KEY], 0) for point in each.points[KEY]]


async def test_changes_wait_for_their_batch_and_outlast_a_restart(house, start, day, tmp_path):
    await start(sim.contact_sensor("Door"))
    await day.at("9:00", "Door", contact=False)
    assert not (tmp_path / FILE_NAME).exists()

    await day.off_until("9:00")

    assert await house.say(WHEN) == "The door opened at 9 am."
    assert (tmp_path / FILE_NAME).stat().st_mode & 0o077 == 0


async def test_with_no_days_nothing_is_kept(house, start, day, clock, tmp_path):
    await start(sim.contact_sensor("Door"))
    await house.shut_down()
    house.configure(clock=clock, storage={"history_days": 0})
    await house.boot()
    await day.at("9:00", "Door", contact=False)

    assert (await house.say(WHEN)).startswith("I'm set to keep no history")
    await house.shut_down()
    assert not list(tmp_path.glob(f"{FILE_NAME}*"))


@pytest.mark.parametrize("content", [b"not a database" * 99, None], ids=["damaged", "a folder"])
async def test_a_bad_file_harms_nothing_else(house, start, day, tmp_path, caplog, content):
    path = tmp_path / FILE_NAME
    path.write_bytes(content) if content else path.mkdir()
    await start(sim.contact_sensor("Door"), sim.light("Lamp"))
    await day.at("9:00", "Door", contact=False)

    await house.daemon.recorder.flush()

    assert FILE_NAME in caplog.text
    assert await house.say("on=lamp") == "Turned on the lamp."
    assert await house.say(WHEN) == "The door opened at 9 am."


def test_a_garbled_row_starts_the_history_afresh(tmp_path, clock):
    file = PastFile(tmp_path, 30, clock)
    file.add(batch(clock, 1))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE points SET packed = x'00'")

    assert values(file) == []
    file.add(batch(clock, 2))
    assert values(file) == [2]


def test_a_batch_waits_for_room_on_a_full_disk(tmp_path, clock):
    file = PastFile(tmp_path, 30, clock)
    file.add(batch(clock, 1))

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    logging.disable()  # The log is a file too.
    try:
        file.add(batch(clock, 2))
    finally:
        logging.disable(logging.NOTSET)
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (values(file), values(PastFile(tmp_path, 30, clock))) == ([1, 2], [1])

    file.add(batch(clock, 3))
    assert values(PastFile(tmp_path, 30, clock)) == [1, 2, 3]


async def test_old_batches_are_deleted(tmp_path, clock):
    file = PastFile(tmp_path, 2, clock)
    for number in range(6):
        file.add(batch(clock, number))
        await clock.advance(86401)

    assert values(file) == [4, 5]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert db.execute("SELECT count(*) FROM points").fetchone() == (2,)


def test_the_file_is_bounded_in_size(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(past_file, "MAX_BYTES", 100_000)
    file, noise = PastFile(tmp_path, 30, clock), [os.urandom(10_000).hex() for _ in range(30)]
    for each in noise:
        file.add(batch(clock, each))

    assert (tmp_path / FILE_NAME).stat().st_size < 130_000
    assert values(file)[-3:] == noise[-3:]


def chatter(readings):
    return [Point(n * 10, value, Cause(Origin.OUTSIDE)) for n, value in enumerate(readings)]


def test_thinning_keeps_the_extremes_the_average_and_the_last_value():
    points = chatter([n * 37 % 101 for n in range(90)])

    kept = thinned(points, counts_up=False)

    def summary(these):
        area = sum(a.value * (b.at - a.at) for a, b in pairwise(these))
        return min(p.value for p in these), max(p.value for p in these), round(area), these[-1]

    assert (len(kept), summary(kept)) == (12, summary(points))


def test_thinning_keeps_a_counters_reset():
    kept = thinned(chatter([5, 6, 7, 8, 0, 1, 2, 3]), counts_up=True)

    assert [point.value for point in kept] == [5, 8, 0, 3]


def test_a_keypads_code_is_not_kept():
    exposes = [ex.lock(), ex.numeric("action_code"), ex.text("pin_code"), ex.numeric("last_user")]
    (lock,) = sim.maker([*exposes, ex.numeric("code", access=ex.EVENT)])("Door").gangs()

    kept = {name for name, prop in lock.properties.items() if is_kept(lock, prop)}

    assert kept == {"state", "lock_state"}
