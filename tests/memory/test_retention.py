from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bench.rig.clock import ManualClock
from edged.storage.store import Store
from edged.turns.history import History
from edged.turns.messages import Reply, Request

DAY = 86_400
NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


class Box:
    def __init__(self, store):
        self._store = store
        self.start(NOON)

    def start(self, now):
        self.clock = ManualClock(now)
        self._history = History(self._store, 30, self.clock)

    async def turn(self, text, after_days=0.1):
        await self.clock.advance(after_days * DAY)
        await self._history.record(Request(text, "mqtt"), Reply("", "done"), self.clock.now())

    async def kept(self):
        return [turn["heard"] for turn in await self._history.latest(100)]


@pytest.fixture
def box(tmp_path):
    with closing(Store(tmp_path, "box")) as store:
        yield Box(store)


@pytest.mark.parametrize("days", [40, 4000, -40, -20_000])
async def test_a_clock_that_is_wrong_for_a_while_erases_nothing(box, days):
    await box.turn("first")
    await box.turn("second", after_days=25)
    await box.clock.jump(days * DAY)
    await box.turn("wrong")
    await box.turn("still wrong", after_days=2)
    await box.clock.jump(-days * DAY)
    await box.turn("right")
    assert await box.kept() == ["first", "second", "wrong", "still wrong", "right"]

    await box.turn("a month on", after_days=31)
    assert await box.kept() == ["a month on"]


async def test_nor_does_starting_with_a_wrong_clock_even_twice(box):
    await box.turn("first")
    for hours in (0, 5):
        box.start(NOON + timedelta(days=40, hours=hours))
        await box.turn("wrong")
    box.start(NOON + timedelta(days=1))
    await box.turn("right")

    assert await box.kept() == ["first", "wrong", "wrong", "right"]


async def test_turns_expire_on_a_box_that_is_switched_off_each_night(box):
    for day in range(40):
        box.start(NOON + timedelta(days=day))
        await box.turn(str(day))

    assert await box.kept() == [str(day) for day in range(8, 40)]
