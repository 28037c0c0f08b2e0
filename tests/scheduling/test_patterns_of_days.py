"""A pattern of days is read rightly or declined. It is Tuesday the 12th of January 2027."""

from datetime import date

import pytest

from edged.english.times.days import split_days, written_days
from edged.english.times.moments import TimesSaid, When, when
from edged.english.times.texts import days_text


def dates(box, day):
    now, place = box.clock.now(), box.config.box
    timing = when(TimesSaid(day=day, at="9 am"), now, place)
    if not isinstance(timing, When):
        return None
    found = [timing.first]
    while timing.repeats and len(found) < 3:
        assert written_days(days_text(timing.schedule.days)) == timing.schedule.days
        found.append(timing.schedule.next_after(found[-1], place))
    return " ".join(f"{each.day}/{each.month}" for each in found)


async def test_patterns_that_are_read(box):
    expected = {
        "the third tuesday of each month": "19/1 16/2 16/3",
        "every 3rd tuesday of the month": "19/1 16/2 16/3",
        "monthly on the third tuesday": "19/1 16/2 16/3",
        "the last friday of every month": "29/1 26/2 26/3",
        "every first monday": "1/2 1/3 5/4",
        "the first and third wednesday of every month": "20/1 3/2 17/2",
        "the fifth friday of every month": "29/1 30/4 30/7",
        "the fourth thursday of november every year": "25/11 23/11 22/11",
        "the first monday of march": "1/3",
        "the second sunday in may": "9/5",
        "the last friday of next month": "26/2",
        "the last day of every month": "31/1 28/2 31/3",
        "every 15th of the month": "15/1 15/2 15/3",
        "the 20th of next month": "20/2",
        "friday the 15th": "15/1",
        "friday next week": "22/1",
        "a week on thursday": "21/1",
        "every week on friday": "15/1 22/1 29/1",
        "every other tuesday": "19/1 2/2 16/2",
        "every other week": "19/1 2/2 16/2",
        "every 2 weeks on monday": "18/1 1/2 15/2",
        "every three weeks on monday and thursday": "14/1 1/2 4/2",
        "every second thursday": "14/1 28/1 11/2",
        "every second thursday of the month": "14/1 11/2 11/3",
        "fortnightly on a wednesday": "13/1 27/1 10/2",
        "every day bar wednesday": "14/1 15/1 16/1",
        "alternate fridays": "15/1 29/1 12/2",
        "fortnightly on friday": "15/1 29/1 12/2",
        "once a fortnight on sunday": "17/1 31/1 14/2",
        "every other weekend": "16/1 17/1 30/1",
        "weekdays every other week": "13/1 14/1 15/1",
        "every other thursday starting next week": "21/1 4/2 18/2",
        "every other monday starting next week": "18/1 1/2 15/2",
        "every other thursday from the 28th": "28/1 11/2 25/2",
        "every two weeks starting on friday": "15/1 29/1 12/2",
        "every other day": "13/1 15/1 17/1",
        "every other morning": "13/1 15/1 17/1",
        "every third day": "13/1 16/1 19/1",
        "every ten days": "13/1 23/1 2/2",
        "every three months on the 1st": "1/2 1/5 1/8",
        "the last friday of every other month": "29/1 26/3 28/5",
        "the first working day of each month": "1/2 1/3 1/4",
        "the last weekday of the month": "29/1 26/2 31/3",
        "the last weekday of every month": "29/1 26/2 31/3",
        "every day from monday": "18/1 19/1 20/1",
        "every day from monday to wednesday": "13/1 18/1 19/1",
        "every day but thursday": "13/1 15/1 16/1",
        "every day except wednesdays and weekends": "14/1 15/1 18/1",
        "weekdays other than thursday": "13/1 15/1 18/1",
        "every day not on wednesdays": "14/1 15/1 16/1",
    }
    assert {day: dates(box, day) for day in expected} == expected


async def test_patterns_that_are_declined(box):
    declined = [
        *("every third thursday", "every other year", "every 3 days on monday", "every 0 days"),
        *("every other month", "every 60 weeks", "every other friday starting whenever"),
        *("the first weekend of every month", "the second to last friday of every month"),
        *("the second last friday of each month", "monthly on monday", "every year on the 5th"),
        *("every day except the 1st", "every weekday next week"),
        *("friday the 13th", "every friday the 13th", "last friday", "every monday in march"),
        "every tuesday except the first tuesday of the month",
        "the first monday and tuesday of every month",
    ]
    assert {day: dates(box, day) for day in declined} == dict.fromkeys(declined)


def test_a_school_night_comes_before_a_school_day():
    assert split_days("school nights", None).days.weekdays == (0, 1, 2, 3, 6)
    assert split_days("weeknights", None).days.weekdays == (0, 1, 2, 3, 4)


def test_a_file_must_say_which_of_the_two_weeks():
    assert written_days("every other tuesday") is None
    assert written_days("every other tuesday from 2027-01-05").start == date(2027, 1, 5)


@pytest.mark.parametrize("label", ["reminder=set text=bins", "tell=bins"])
async def test_every_other_week_keeps_its_step_over_a_restart(box, label):
    reply = await box.say(f"{label} day='every other tuesday' at='7 pm'")
    assert "very other Tuesday at 7 pm, from the 12th of January 2027" in reply
    heard = []
    for _ in range(4):
        await box.wait(hours=7 * 24)
        heard.append(bool(box.spoken()))
        await box.restart()
    assert heard == [True, False, True, False]


@pytest.mark.parametrize("label", ["reminder=set text=rent", "tell=rent"])
async def test_the_third_tuesday_is_stored_and_kept(box, label):
    reply = await box.say(f"{label} day='the third tuesday of each month' at='9 am'")
    assert "the 3rd Tuesday of every month at 9 am" in reply
    await box.restart()
    await box.wait(hours=6 * 24)
    assert box.spoken() == []
    await box.wait(hours=24)
    assert box.spoken()
