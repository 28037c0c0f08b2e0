from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from edged.config.settings import BoxConfig
from edged.english.say import past
from edged.english.times.looking_back import PastSaid, period_of

ZONE = ZoneInfo("America/Toronto")
BOX = BoxConfig(timezone=ZONE, latitude=45.4215, longitude=-75.6972)
NOW = datetime(2026, 3, 11, 15, 30, tzinfo=ZONE)  # A Wednesday. The clocks went on on the 8th.


def read(now=NOW, box=BOX, **said):
    period = period_of(PastSaid(**said), now, box)
    return f"{period.start:%d %H:%M} to {period.end:%d %H:%M}: {period.text}"


@pytest.mark.parametrize(
    ("spans", "meant"),
    [
        ("today|so far today|earlier today|earlier|all day|today's", "11 00:00 to 11 15:30: today"),
        ("yesterday|all day yesterday|yesterday's", "10 00:00 to 11 00:00: yesterday"),
        ("last night|late last night", "10 18:00 to 11 07:00: last night"),
        (
            "overnight|over night|in the night|during the night|while we were asleep",
            "10 22:00 to 11 07:00: overnight",
        ),
        ("this morning|in the morning|earlier this morning", "11 00:00 to 11 12:00: this morning"),
        ("this afternoon", "11 12:00 to 11 15:30: this afternoon"),
        (
            "yesterday evening|in the evening|last evening",
            "10 17:00 to 11 00:00: yesterday evening",
        ),
        (
            "on monday|monday|last monday|this past monday|two days ago|the day before yesterday|"
            "the 9th|on the ninth of march|march 9th|monday the 9th",
            "09 00:00 to 10 00:00: on Monday",
        ),
        ("on wednesday|a week ago", "04 00:00 to 05 00:00: on the 4th of March"),
        ("monday last week", "02 00:00 to 03 00:00: on the 2nd of March"),
        ("the 20th", "20 00:00 to 21 00:00: on the 20th of February"),
        ("sunday night", "08 18:00 to 09 07:00: on Sunday night"),
        ("the night before last", "09 18:00 to 10 07:00: the night before last"),
        ("this week|so far this week", "09 00:00 to 11 15:30: this week"),
        ("last week", "02 00:00 to 09 00:00: last week"),
        ("in the last week|over the past week", "04 14:30 to 11 15:30: in the last 7 days"),
        ("at the weekend|last weekend|over the weekend", "07 00:00 to 09 00:00: last weekend"),
        ("this month", "01 00:00 to 11 15:30: this month"),
        ("in february", "01 00:00 to 01 00:00: in February"),
        (
            "in the last hour|the past hour|within the last 60 minutes",
            "11 14:30 to 11 15:30: in the last hour",
        ),
        ("the last half hour|last half an hour", "11 15:00 to 11 15:30: in the last 30 minutes"),
        ("the last couple of hours|past two hours", "11 13:30 to 11 15:30: in the last 2 hours"),
        ("the last 24 hours|recently", "10 15:30 to 11 15:30: in the last day"),
        ("since noon|since lunch|since 12 pm", "11 12:00 to 11 15:30: since noon"),
        ("since yesterday", "10 00:00 to 11 15:30: since yesterday"),
        ("between 2 and 3 pm|from two to three", "11 14:00 to 11 15:00: from 2 pm to 3 pm"),
        ("this time yesterday", "10 15:30 to 10 15:30: at 3:30 pm yesterday"),
        ("an hour ago", "11 14:30 to 11 14:30: at 2:30 pm"),
        ("yesterday at 3 pm|3 pm yesterday", "10 15:00 to 10 15:00: at 3 pm yesterday"),
    ],
)
def test_a_stretch_looks_back(spans, meant):
    assert {span: read(day=span) for span in spans.split("|")} == dict.fromkeys(
        spans.split("|"), meant
    )


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ({"since": "8"}, "11 08:00 to 11 15:30: since 8 am"),
        ({"since": "two o'clock"}, "11 14:00 to 11 15:30: since 2 pm"),
        ({"since": "half past four"}, "11 04:30 to 11 15:30: since 4:30 am"),
        ({"since": "9 p.m."}, "10 21:00 to 11 15:30: since 9 pm yesterday"),
        ({"since": "midnight"}, "11 00:00 to 11 15:30: since midnight"),
        ({"since": "ten last night"}, "10 22:00 to 11 15:30: since 10 pm yesterday"),
        ({"since": "8 this morning"}, "11 08:00 to 11 15:30: since 8 am"),
        ({"since": "monday"}, "09 00:00 to 11 15:30: since Monday"),
        ({"since": "the 1st"}, "01 00:00 to 11 15:30: since the 1st of March"),
        ({"since": "last night"}, "10 18:00 to 11 15:30: since last night"),
        ({"since": "sunrise"}, "11 07:22 to 11 15:30: since 7:22 am"),
        ({"since": "twenty minutes ago"}, "11 15:10 to 11 15:30: since 3:10 pm"),
        ({"at": "3 am"}, "11 03:00 to 11 03:00: at 3 am"),
        ({"at": "three in the morning"}, "11 03:00 to 11 03:00: at 3 am"),
        ({"at": "ten after six"}, "11 06:10 to 11 06:10: at 6:10 am"),
        ({"at": "3", "day": "last night"}, "11 03:00 to 11 03:00: at 3 am"),
        ({"at": "11", "day": "last night"}, "10 23:00 to 10 23:00: at 11 pm yesterday"),
        ({"at": "midnight", "day": "last night"}, "11 00:00 to 11 00:00: at midnight"),
        ({"at": "8", "day": "yesterday"}, "10 08:00 to 10 08:00: at 8 am yesterday"),
        ({"at": "9", "until": "11"}, "11 09:00 to 11 11:00: from 9 am to 11 am"),
        (
            {"since": "11 pm", "until": "6 am"},
            "10 23:00 to 11 06:00: from 11 pm yesterday to 6 am",
        ),
        (
            {"day": "yesterday", "at": "2", "until": "4"},
            "10 14:00 to 10 16:00: from 2 pm to 4 pm yesterday",
        ),
        ({"day": "today", "until": "noon"}, "11 00:00 to 11 12:00: from midnight to noon"),
        (
            {"day": "last night", "since": "midnight"},
            "11 00:00 to 11 15:30: since midnight",
        ),
    ],
)
def test_a_time_of_day_looks_back(said, meant):
    assert read(**said) == meant


def test_tonight_in_the_small_hours_began_yesterday():
    assert read(NOW.replace(hour=1), day="tonight") == "10 18:00 to 11 01:30: tonight"


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ({"day": "tomorrow"}, past.STILL_TO_COME),
        ({"day": "this evening"}, past.STILL_TO_COME),
        ({"day": "today", "at": "9 pm"}, past.STILL_TO_COME),
        ({"day": "while i was out"}, past.WHICH_TIME),
        ({"day": "every monday"}, past.WHICH_TIME),
        ({"day": "the 31st of february"}, past.WHICH_TIME),
        ({"since": "i left"}, past.SINCE_WHEN),
        ({"at": "25 o'clock"}, past.AT_WHAT_TIME),
        ({"since": "sunset"}, past.NO_SUN),
    ],
)
def test_what_is_no_past_time_is_not_guessed(said, reply):
    assert period_of(PastSaid(**said), NOW, BoxConfig(timezone=ZONE)).text == reply
