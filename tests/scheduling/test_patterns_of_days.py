"""A pattern of days is read rightly or declined. It is Tuesday the 12th of January 2027."""

import pytest

from edged.english.times.days import written_days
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
    }
    assert {day: dates(box, day) for day in expected} == expected


async def test_patterns_that_are_declined(box):
    declined = [
        *("every other tuesday", "every other week", "every second thursday", "every third day"),
        *("every 2 weeks on monday", "alternate fridays", "fortnightly on friday"),
        *("every three months on the 1st", "the first working day of each month"),
        *("the first weekend of every month", "the second to last friday of every month"),
        *("the second last friday of each month", "monthly on monday", "every year on the 5th"),
        *("every day except the 1st", "every day from monday", "every weekday next week"),
        *("friday the 13th", "every friday the 13th", "last friday", "every monday in march"),
        "every tuesday except the first tuesday of the month",
        "the first monday and tuesday of every month",
    ]
    assert {day: dates(box, day) for day in declined} == dict.fromkeys(declined)


@pytest.mark.parametrize("label", ["reminder=set text=rent", "tell=rent"])
async def test_the_third_tuesday_is_stored_and_kept(box, label):
    reply = await box.say(f"{label} day='the third tuesday of each month' at='9 am'")
    assert "the 3rd Tuesday of every month at 9 am" in reply
    await box.restart()
    await box.wait(hours=6 * 24)
    assert box.spoken() == []
    await box.wait(hours=24)
    assert box.spoken()
