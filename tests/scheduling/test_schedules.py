"""What must be true of any schedule, in any zone, across any change of the clocks."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edged.config.settings import BoxConfig
from edged.english.times.clock_times import written_time
from edged.english.times.days import written_days
from edged.english.times.durations import duration
from edged.english.times.texts import days_text, duration_text, time_text
from edged.scheduling.schedule import DAY, Days, Interval, Schedule, TimeOfDay, within

quick = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

# The days on which clocks change: by an hour, by half of one, at midnight, and not at all.
CHANGES = {
    "America/Chicago": [(3, 14), (11, 7)],
    "Europe/London": [(3, 28), (10, 31)],
    "Australia/Lord_Howe": [(4, 4), (10, 3)],
    "America/Santiago": [(4, 4), (9, 5)],
    "Pacific/Chatham": [(4, 4), (9, 26)],
    "Asia/Kathmandu": [(1, 1)],
}
near_changes = st.sampled_from(
    [
        (BoxConfig(timezone=ZoneInfo(zone)), datetime(2027, *day, tzinfo=UTC) - 4 * DAY)
        for zone, days in CHANGES.items()
        for day in days
    ]
)
times = (st.integers(0, 240) | st.integers(0, 1439)).map(TimeOfDay)
weekdays = st.sets(st.integers(0, 6), min_size=1).map(lambda days: Days(tuple(sorted(days))))


def occurrences(schedule, moment, box, count):
    return [moment := schedule.next_after(moment, box) for _ in range(count)]


@quick
@given(near_changes, times)
def test_a_daily_time_comes_once_each_day_by_the_local_clock(place, at):
    box, start = place
    local = [each.astimezone(box.timezone) for each in occurrences(Schedule(at), start, box, 8)]

    assert [each.date() for each in local] == [local[0].date() + DAY * n for n in range(8)]
    late_by = [each.hour * 60 + each.minute - at.minutes for each in local]
    assert sorted(late_by)[:7] == [0] * 7  # Only a time that the clocks skip may move.
    assert max(late_by) in (0, 30, 60)


@quick
@given(near_changes, times, weekdays, st.integers(0, 9 * 86400))
def test_the_next_time_is_the_same_from_wherever_it_is_asked(place, at, days, offset_s):
    box, start = place
    every = occurrences(Schedule(at, days), start, box, 11)
    moment = start + timedelta(seconds=offset_s)

    found = Schedule(at, days).next_after(moment.astimezone(box.timezone), box)

    assert found == min(each for each in every if each > moment)
    assert found.astimezone(box.timezone).weekday() in days.weekdays


@quick
@given(near_changes, st.integers(60, 86000))
def test_an_interval_ignores_the_clock_face(place, seconds):
    box, start = place
    interval = Interval(seconds, start.astimezone(box.timezone))

    gaps = [(each - start).total_seconds() for each in occurrences(interval, start, box, 8)]

    assert gaps == [seconds * n for n in range(1, 9)]


@quick
@given(times, weekdays, st.dates(date(2024, 1, 1), date(2099, 1, 1)), st.integers(-600, 600))
def test_what_is_stored_reads_back_the_same(at, days, day, offset):
    for each in (at, TimeOfDay(offset, "sunset")):
        assert written_time(time_text(each)) == each
    for each in (days, Days.only(day), Days(day=day.day), Days(day=day.day, month=day.month)):
        assert written_days(days_text(each)) == each
    assert duration(duration_text(offset**2 + 1)) == offset**2 + 1


def test_the_31st_of_a_short_month_is_its_last_day():
    box, monthly = BoxConfig(timezone=ZoneInfo("UTC")), Schedule(TimeOfDay(0), Days(day=31))
    found = occurrences(monthly, datetime(2027, 1, 1, tzinfo=UTC), box, 3)
    assert [each.day for each in found] == [31, 28, 31]


def test_sunset_waits_out_the_midnight_sun():
    box = BoxConfig(timezone=ZoneInfo("Europe/Oslo"), latitude=69.6, longitude=18.9)
    first = Schedule(TimeOfDay(0, "sunset")).next_after(datetime(2027, 6, 1, tzinfo=UTC), box)
    assert date(2027, 7, 20) < first.date() < date(2027, 8, 1)


def test_a_window_that_the_sun_has_closed_is_empty():
    box = BoxConfig(timezone=ZoneInfo("Europe/London"), latitude=51.5, longitude=0)
    evening = (TimeOfDay(0, "sunset"), TimeOfDay(20 * 60), Days(), box)
    assert within(datetime(2027, 1, 5, 18, tzinfo=UTC), *evening)
    assert not within(datetime(2027, 6, 21, 12, tzinfo=UTC), *evening)
