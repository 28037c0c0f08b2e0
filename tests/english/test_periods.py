import pytest

from edged.english.times.moments import TimesSaid, Unclear
from edged.english.times.periods import period_of


@pytest.mark.parametrize(
    ("day", "at", "start", "end"),
    [
        ("today", "", "03-11 00", "03-12 00"),
        ("later today", "", "03-11 00", "03-12 00"),
        ("tomorrow's", "", "03-12 00", "03-13 00"),
        ("yesterday", "", "03-10 00", "03-11 00"),
        ("tonight", "", "03-11 17", "03-12 00"),
        ("friday morning", "", "03-13 05", "03-13 12"),
        ("", "three", "03-11 15", "03-11 16"),
        ("tomorrow", "nine", "03-12 09", "03-12 10"),
        ("the fifth of may", "", "05-05 00", "05-06 00"),
        ("this week", "", "03-11 00", "03-16 00"),
        ("the rest of the week", "", "03-11 00", "03-16 00"),
        ("next week", "", "03-16 00", "03-23 00"),
        ("the weekend", "", "03-14 00", "03-16 00"),
        ("the next three days", "", "03-11 00", "03-14 00"),
        ("next month", "", "04-01 00", "05-01 00"),
        ("june", "", "06-01 00", "07-01 00"),
    ],
)
def test_reads_a_stretch_of_time(clock, day, at, start, end):
    period = period_of(TimesSaid(day, at), clock.now())

    assert (f"{period.start:%m-%d %H}", f"{period.end:%m-%d %H}") == (start, end)


@pytest.mark.parametrize(
    ("day", "at", "slot"),
    [("the 31st of february", "", "day"), ("whenever", "", "day"), ("friday", "teatime", "at")],
)
def test_asks_about_the_part_that_it_cannot_read(clock, day, at, slot):
    unclear = period_of(TimesSaid(day, at), clock.now())

    assert isinstance(unclear, Unclear)
    assert unclear.slot == slot
