"""Reads a stretch of time that is past: "last night", "since 8", "in the last hour"."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from edged.config.settings import BoxConfig
from edged.english.say import past
from edged.english.times.clock_times import times_of_day
from edged.english.times.durations import duration
from edged.english.times.moments import Unclear
from edged.english.times.past_days import WEEKDAY, Stretch, stretch_of
from edged.english.times.periods import HOUR, Period
from edged.english.words import plain
from edged.scheduling.schedule import DAY, after

AROUND_SECONDS = 1800

_MEALS = {"breakfast": "8 am", "lunch": "noon", "dinner": "6 pm", "tea": "5 pm", "supper": "7 pm"}
_LEAD = re.compile(r"^(?:(?:in|on|at|for|from|over|during|through|throughout|within|the|of) )+")
_FILLER = re.compile(
    r"\b(so far|(?:early|late|earlier(?: on)?)(?= (?!hours|on$))|at all|in total|altogether|"
    r"whole|all day(?= \w)|all)\b"
)
_ANY_TIME = re.compile(r"|ever|last|last time|before|most recently|now|right now|until now")
_LIMIT = re.compile(r"(?:(.+) )?(since|after|before|until) (.+)")
_DAY_AND_TIME = re.compile(
    r"(?:(?P<before>.+?) (?:on |of |in )?(?:the )?)?"
    rf"(?P<day>(?:(?:this|last|yesterday|{WEEKDAY}) (?:morning|afternoon|evening|night))|"
    rf"today|tonight|yesterday|(?:last )?(?:{WEEKDAY}))(?: (?:at )?(?P<after>.+))?"
)


@dataclass(frozen=True)
class PastSaid:
    day: str = ""
    since: str = ""
    at: str = ""
    until: str = ""


def period_of(said: PastSaid, now: datetime, box: BoxConfig) -> Period | Unclear | None:
    """None if no time is named. A moment is a period that ends as it starts. None passes `now`."""
    said = _sorted(PastSaid(*map(_bare, (said.day, said.since, said.at, said.until))), now)
    if said == PastSaid():
        return None
    within = stretch_of(said.day, now) if said.day else None
    if said.day and not within:
        return Unclear(past.WHICH_TIME, "day")
    if within and within.period.start > now:
        return Unclear(past.STILL_TO_COME)
    if within and not (said.since or said.at or said.until):
        found: Period | Unclear = within.period
    else:
        found = _by_the_clock(said, within, now, box)
    return found if isinstance(found, Unclear) else replace(found, end=min(found.end, now))


def today(now: datetime) -> Period:
    return replace(Period.of_days(now.date(), 1, now), end=now)


def around(moment: Period, now: datetime) -> Period:
    """Whoever asks why a lamp came on at three does not mean to the second."""
    start, end = (
        after(moment.start, sign * AROUND_SECONDS).astimezone(now.tzinfo) for sign in (-1, 1)
    )
    return Period(start, min(end, now), past.moment("around", moment.start, now, False))


def _bare(span: str) -> str:
    text = " ".join(_FILLER.sub(" ", plain(span).replace("'s", "")).split())
    text = re.sub(r"\bfrom (.+) (?:to|till|until) ", r"between \1 and ", text)
    text = text.replace("this time yesterday", "24 hours ago")
    text = _LEAD.sub("", re.sub(r"\bthe last (?=week$|month$)", "past ", text))
    return "" if _ANY_TIME.fullmatch(text) else text


def _sorted(said: PastSaid, now: datetime) -> PastSaid:
    """With each part in its own slot, wherever it was put."""
    for slot in ("day", "at", "since"):
        text = getattr(said, slot)
        if found := re.fullmatch(r"(?:(.+) )?between (.+) and (.+)", text):
            day = found[1] or (said.day if slot != "day" else "")
            said = PastSaid(day, found[2], "", found[3])
        elif (found := _LIMIT.fullmatch(text)) and not (found[1] and _names_a_time(text, now)):
            target = "since" if found[2] in ("since", "after") else "until"
            said = replace(replace(said, **{slot: found[1] or ""}), **{target: _bare(found[3])})
    for slot in ("day", "since", "at", "until"):
        text = getattr(said, slot)
        if (
            slot == "at"
            and text
            and not said.day
            and not _is_a_time(text)
            and stretch_of(text, now)
        ):
            return replace(said, day=text, at="")
        found = _DAY_AND_TIME.fullmatch(text)
        clock = found and (found["before"] or found["after"])
        if found and clock and _is_a_time(clock) and (slot == "day" or not said.day):
            moved = {"at" if slot == "day" else slot: clock, "day": found["day"]}
            said = replace(said, **moved)
    if said.day and not said.at and _is_a_time(said.day):
        return replace(said, day="", at=said.day)
    return said


def _names_a_time(text: str, now: datetime) -> bool:
    """As "ten after six" and "day before yesterday" do."""
    return _is_a_time(text) or bool(stretch_of(text, now))


def _is_a_time(text: str) -> bool:
    return bool(_ago(text) or times_of_day(*_clock_and_part(text, "")))


def _ago(text: str) -> float | None:
    """Whole days ago are days, not moments."""
    seconds = duration(text.removesuffix(" ago")) if text.endswith(" ago") else None
    return seconds if seconds and not re.search(r"day|week|fortnight", text) else None


def _clock_and_part(text: str, part: str) -> tuple[str, str]:
    text = _MEALS.get(re.sub(r" ?time$", "", text), text)
    found = re.fullmatch(r"(.+?) (?:in the |at |this )?(morning|afternoon|evening|night)", text)
    return (found[1], found[2]) if found else (text, part)


def _by_the_clock(
    said: PastSaid, within: Stretch | None, now: datetime, box: BoxConfig
) -> Period | Unclear:
    slot, opening = ("since", said.since) if said.since else ("at", said.at)
    if said.since and not _is_a_time(said.since) and (named := stretch_of(said.since, now)):
        starts = [named.period.start]
        text = f"since {re.sub('^(on|in) ', '', str(named.period.text))}"
        if not said.until and starts[0] <= now:
            return Period(starts[0], now, text)
    elif opening:
        starts = _moments(opening, within, now, box)
    else:
        starts = [within.period.start if within else today(now).start]
    if not starts and any(each.sun for each in times_of_day(opening)):
        return Unclear(past.NO_SUN)
    if not starts:
        return Unclear(past.SINCE_WHEN if said.since else past.AT_WHAT_TIME, slot)
    if not (starts := [each for each in starts if each <= now]):
        return Unclear(past.STILL_TO_COME)
    if said.until:
        return _until(starts, said.until, within, now, box)

    # Of a past day's two eights, the one in waking hours. Otherwise, the latest.
    waking = [each for each in starts if 7 <= each.hour < 19 and within and not within.part]
    start = max(waking if waking and waking[0].date() != now.date() else starts)
    if slot == "at":
        return Period(start, start, past.moment("at", start, now, False))
    return Period(start, now, past.moment("since", start, now, False))


def _until(
    starts: list[datetime], until: str, within: Stretch | None, now: datetime, box: BoxConfig
) -> Period | Unclear:
    named = None if _is_a_time(until) else stretch_of(until, now)
    pairs = []
    for start in starts:
        day = Stretch(Period(start, start + DAY, ""))
        ends = [named.period.end] if named else _moments(until, day, now, box)
        pairs += [(start, end) for end in sorted(ends) if end > start][:1]
    if not pairs:
        return Unclear(past.AT_WHAT_TIME, "until")
    short = [pair for pair in pairs if pair[1] - pair[0] < 12 * HOUR] or pairs
    waking = [pair for pair in short if 7 <= pair[0].hour < 19 and within and not within.part]
    start, end = max(waking or short)
    return Period(start, end, past.from_to(start, min(end, now), now))


def _moments(text: str, within: Stretch | None, now: datetime, box: BoxConfig) -> list[datetime]:
    """What a time of day could mean within a stretch, or else within the last 24 hours."""
    if seconds := _ago(text):
        return [after(now, -seconds).astimezone(now.tzinfo)]
    first, last = (within.period.start, within.period.end) if within else (now - DAY, now)
    part = within.part if within else ""
    if part:  # "Five last night" is outside the usual night, and is still meant.
        first, last = first - HOUR * 2 * (first.hour > 0), last + HOUR
    clock, own_part = _clock_and_part(text, "" if part == "night" else part)
    dates = [first.date() + DAY * n for n in range((last.date() - first.date()).days + 1)]
    found = (each.on(day, box) for each in times_of_day(clock, own_part) for day in dates)
    moments = [each.astimezone(now.tzinfo) for each in found if each and first <= each < last]
    if part == "night":  # "Six last night" is in the evening, but "three" is in the small hours.
        return sorted(moments)[:1]
    return moments
