"""A household's database from the first release, at noon on the day that it was written."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bench.rig.clock import ManualClock
from edged.storage.backups import restore
from edged.storage.recovery import SET_ASIDE
from edged.storage.store import FILE_NAME
from mqtt_bridge.simulated import fan, light, motion_sensor
from tests.support.waiting import until

DUMP = Path(__file__).with_name("first-release.sql").read_text()


@pytest.mark.models
@pytest.mark.parametrize("way", ["upgraded", "restored"])
async def test_every_kind_of_record_still_works(house, tmp_path, caplog, way):
    file = tmp_path / (FILE_NAME if way == "upgraded" else "backup.db")
    with closing(sqlite3.connect(file)) as db:
        db.executescript(DUMP)
    if way == "restored":
        restore(tmp_path, "box", file.read_bytes())
    clock = ManualClock(datetime(2027, 1, 12, 12, tzinfo=UTC))
    lamps = light("Desk lamp", "Den"), light("Floor lamp", "Den")
    others = fan("Fan", "Den"), motion_sensor("Motion", "Den")
    await house.start(*lamps, *others, room="Den", clock=clock, box={"timezone": "UTC"})

    for line, reply_has in (
        ("read shopping => list=read name=shopping", "tea"),
        ("which timers => timer=ask", "pasta"),
        ("which alarms => alarm=ask", "7"),
        ("which reminders => reminder=ask", "call dad"),
        ("what is my team => recall=team", "leeds"),
        ("gloom", "off the floor lamp"),
        ("lamp on => on=lamp", "on the desk lamp"),
        ("is the breeze on => ask=breeze", "off"),
    ):
        assert reply_has in (await house.say(line, user="ada", conversation="")).lower()
    house.home.report("Motion", occupancy=True)
    await until(lambda: len(house.published) == 3)
    await clock.advance(100 * 60)

    assert house.published[2:] == [
        ("Floor lamp", {"state": "ON"}),
        ("Fan", {"state": "ON"}),
        ("Fan", {"state": "OFF"}),
    ]
    assert house.daemon.automation.lists.open_items("shopping") == ["tea"]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert ("the desk one",) in db.execute("SELECT heard FROM turns").fetchall()
        assert db.execute("SELECT outcome FROM firings WHERE id = 1").fetchone() == ("fired",)
    assert "Skipped" not in caplog.text and not list(tmp_path.glob(f"{SET_ASIDE}*"))
