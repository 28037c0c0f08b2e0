from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from edged.config.settings import BoxConfig
from edged.english.say.alerts import NO_PATTERN
from edged.english.times.clock_times import written_time
from edged.english.times.days import written_days
from edged.english.times.durations import duration
from edged.english.times.moments import TimesSaid, when, window
from edged.english.times.texts import days_text, time_text

ZONE = ZoneInfo("Europe/London")
BOX = BoxConfig(timezone=ZONE, latitude=51.5, longitude=-0.1)
NOW = datetime(2027, 1, 12, 14, tzinfo=ZONE)  # A Tuesday.


@pytest.mark.parametrize(
    ("span", "seconds"),
    {
        "ten minutes": 600,
        "1/2 an hour": 1800,
        "half an hour": 1800,
        "half hour": 1800,
        "an hour and a half": 5400,
        "one and a half hours": 5400,
        "1 1/2 hours": 5400,
        "two and a half minutes": 150,
        "a quarter of an hour": 900,
        "three quarters of an hour": 2700,
        "1 hour and 20 minutes": 4800,
        "two hours fifteen": 8100,
        "a couple of minutes": 120,
        "thirty second": 30,
        "forty five minute": 2700,
        "the next two hours": 7200,
        "1h30m": 5400,
        "0:10:00": 600,
        "a hundred and twenty seconds": 120,
        "ten": None,
        "0 minutes": None,
        "-5 minutes": None,
        "ten bananas": None,
        "9999999999999 days": None,
        "": None,
    }.items(),
)
def test_lengths(span, seconds):
    assert duration(span) == seconds


@pytest.mark.parametrize(
    ("day", "at", "meant"),
    [
        ("", "seven", "today at 7 pm"),
        ("", "one", "tomorrow at 1 am"),
        ("", "615 am", "tomorrow at 6:15 am"),
        ("", "six oh five pm", "today at 6:05 pm"),
        ("", "eight forty five am", "tomorrow at 8:45 am"),
        ("", "twenty past six", "today at 6:20 pm"),
        ("", "quarter to one", "tomorrow at 12:45 am"),
        ("", "ten to six in the morning", "tomorrow at 5:50 am"),
        ("", "half six", "today at 6:30 pm"),
        ("", "five o'clock morning", "tomorrow at 5 am"),
        ("", "06:45", "tomorrow at 6:45 am"),
        ("", "twelve am", "tonight at midnight"),
        ("", "noon", "tomorrow at noon"),
        ("", "in ten minutes", "in 10 minutes"),
        ("", "tomorrow at nine", "tomorrow at 9 am"),
        ("", "sunset", "at sunset, today at 4:15 pm"),
        ("every day", "half an hour before dusk", "every day 30 minutes before sunset"),
        ("today", "seven", "today at 7 pm"),
        ("tonight", "two", "tomorrow at 2 am"),
        ("tonight", "midnight", "tonight at midnight"),
        ("this evening", "eight", "today at 8 pm"),
        ("tomorrow", "three", "tomorrow at 3 pm"),
        ("the day after tomorrow", "9 am", "on Thursday at 9 am"),
        ("friday night", "one", "on Saturday at 1 am"),
        ("tuesday", "6 pm", "today at 6 pm"),
        ("next tuesday", "6 pm", "on the 19th of January at 6 pm"),
        ("the twenty third", "ten", "on the 23rd of January at 10 am"),
        ("the fifth of may", "ten", "on the 5th of May at 10 am"),
        ("april fourth", "8:15", "on the 4th of April at 8:15 am"),
        ("two weeks from today", "noon", "on the 26th of January at noon"),
        ("every night", "2:30", "every day at 2:30 am"),
        ("every night", "ten", "every day at 10 pm"),
        ("nightly", "eleven thirty", "every day at 11:30 pm"),
        ("workdays", "6:45", "every weekday at 6:45 am"),
        ("monday through friday", "seven", "every weekday at 7 am"),
        ("weekends", "nine", "every Saturday and Sunday at 9 am"),
        ("mondays and thursdays", "18:00", "every Monday and Thursday at 6 pm"),
        ("every day except weekends", "8", "every weekday at 8 am"),
        ("seven days a week", "8", "every day at 8 am"),
        ("the 30th of every month", "9", "on the 30th of every month at 9 am"),
        ("june fifth every year", "9", "on the 5th of June every year at 9 am"),
        ("every two hours", "", "every 2 hours"),
        ("tomorrow morning", "", "At what time?"),
        ("", "25:70", "At what time?"),
        ("every other year", "seven", NO_PATTERN),
        ("every third thursday", "seven", NO_PATTERN),
        ("the 30th of february", "seven", "On which day?"),
        ("next week", "seven", "On which day?"),
        ("today", "9 am", "That time has already passed."),
    ],
)
def test_moments(day, at, meant):
    assert str(when(TimesSaid(day, at), NOW, BOX).text) == str(meant)


def test_an_alarm_for_seven_is_for_the_morning():
    assert when(TimesSaid(at="seven"), NOW, BOX, waking=True).text == "tomorrow at 7 am"


def test_the_sun_needs_a_place():
    assert "latitude" in str(when(TimesSaid(at="sunset"), NOW, BoxConfig(timezone=ZONE)).text)


@pytest.mark.parametrize(
    ("at", "until", "bounds"),
    [
        ("ten pm", "", ["10 pm", "6 am"]),
        ("eleven", "six", ["11 pm", "6 am"]),
        ("9 am", "five", ["9 am", "5 pm"]),
        ("sunset", "", ["sunset", "sunrise"]),
        ("", "seven", [None, "7 am"]),
    ],
)
def test_windows(at, until, bounds):
    start, end, _ = window(TimesSaid(at=at, until=until), NOW, BOX)
    assert [each and time_text(each) for each in (start, end)] == bounds


def test_files_use_the_24_hour_clock_and_repeat_their_days():
    times = ["7:30", "12:15", "0:15", "7.30", "7:30 PM", "19:30:00", "Sunset-15m"]
    assert [time_text(written_time(text)) for text in times] == [
        *("7:30 am", "12:15 pm", "12:15 am", "7:30 am", "7:30 pm", "7:30 pm"),
        "15 minutes before sunset",
    ]
    assert days_text(written_days("Mon-Fri")) == "every weekday"
    assert days_text(written_days("2027-05-01")) == "on the 1st of May 2027"
    assert written_days("tomorrow") is None
