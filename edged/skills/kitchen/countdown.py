"""Counts the days or the time until something, or since it."""

from datetime import date, datetime, time

from dateutil.relativedelta import relativedelta

from edged.config.settings import BoxConfig
from edged.grounding.results import Answer, Outcome, Refusal, ask_for
from edged.grounding.situation import Situation
from edged.language import reckoning, say
from edged.language.calls import Call
from edged.scheduling.schedule import DAY

MAX_WORDS = 16
_SECONDS = {"hour": 3600, "minute": 60, "second": 1}


def countdown(call: Call, situation: Situation, box: BoxConfig, country: str) -> Outcome:
    if not call.what:
        return ask_for("what", say.kitchen.UNTIL_WHEN, call)
    if len(call.what.split()) > MAX_WORDS:
        return Refusal(say.kitchen.NOT_COUNTED)
    now, today = situation.now, situation.now.date()
    asked = reckoning.asked_about(call.what, situation.heard)
    if day := reckoning.day_of(call.what, today, country, asked.looks_back):
        if asked.unit in _SECONDS and day != today:
            return _time_to(datetime.combine(day, time(), now.tzinfo), now, asked.unit)
        counts = _days(min(today, day), max(today, day), asked.unit)
        return Answer(say.kitchen.days_away(day, today, counts))

    day, times = reckoning.moments_of(call.what, today, country, asked.looks_back)
    if not times:
        return Refusal(say.kitchen.NOT_COUNTED)
    if times[0].sun and None in (box.latitude, box.longitude):
        return Refusal(say.kitchen.NO_LOCATION)
    if day and not (times[0].minutes or times[0].sun or len(times) > 1):
        day += DAY  # Friday's midnight is at its end.
    if day and day != today and len(times) > 1:
        times = (times[times[0].minutes < 6 * 60],)  # "Friday at three" is in the afternoon.
    days = [day] if day else [today - DAY, today, today + DAY]
    moments = [moment for each in days for at in times if (moment := at.on(each, box))]
    on_its_side = [each for each in moments if (each <= now) == asked.looks_back]
    if not (choices := on_its_side or (moments if day else [])):
        return Refusal(say.kitchen.NO_SUN_SOON)
    nearest = min(choices, key=lambda each: abs(each - now))
    return _time_to(nearest.astimezone(now.tzinfo), now, asked.unit)


def _days(first: date, last: date, unit: str) -> list[tuple[int, str]]:
    days, apart = (last - first).days, relativedelta(last, first)
    return {
        "week": [(days // 7, "week"), (days % 7, "day")],
        "month": [(apart.years * 12 + apart.months, "month"), (apart.days, "day")],
        "year": [(apart.years, "year"), (apart.months, "month"), (apart.days, "day")],
    }.get(unit, [(days, "day")])


def _time_to(moment: datetime, now: datetime, unit: str) -> Answer:
    """By timestamps, so that a change of the clocks counts."""
    seconds = round(abs(moment.timestamp() - now.timestamp()))
    minutes = round(seconds / 60)
    if unit == "second" or seconds < 60:
        counts = [(seconds, "second")]
    elif unit == "minute":
        counts = [(minutes, "minute")]
    else:
        days, hours = (0, minutes // 60) if unit == "hour" else divmod(minutes // 60, 24)
        counts = [(days, "day"), (hours, "hour"), (minutes % 60, "minute")]
    return Answer(say.kitchen.time_away(moment, now, counts))
