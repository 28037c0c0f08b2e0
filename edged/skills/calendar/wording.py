"""Events in; the sentences that tell of them out."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import groupby

from edged.language import DAY_NAMES, MONTH_NAMES, clock_text, counted, day_text, listing, sentence
from edged.scheduling.schedule import DAY
from edged.skills.calendar.events import Event, Gap
from edged.skills.calendar.indexing import NO_NAME
from edged.skills.calendar.topics import is_at_home

MAX_SAID = 8
MAX_DETAILED = 3


def agenda(events: Sequence[Event], now: datetime, detailed: bool = False) -> str:
    """Day by day, with places. `detailed` adds dates, ends, people and notes to a short list."""
    if detailed and len(events) <= MAX_DETAILED:
        return " ".join(_in_full(event, now) for event in events)
    days = [
        sentence(f"{day}: {'; '.join(map(_in_brief, those))}")
        for day, those in groupby(events[:MAX_SAID], lambda event: _day(event, now))
    ]
    more = [f"And {len(events) - MAX_SAID} more."] if events[MAX_SAID:] else []
    return " ".join(days + more)


def title_and_time(event: Event, now: datetime) -> str:
    at = "" if event.all_day else f" at {_clock(event.start)}"
    return f"{event.title} {day_text(event.start, now)}{at}"


def remarks(gaps: Collection[Gap]) -> list[str]:
    """A sentence on each calendar that is missing, and on the first few events."""
    said = [gap.fault for gap in gaps if not gap.title]
    skipped = [gap for gap in gaps if gap.title and gap.is_skipped]
    unsure = [gap for gap in gaps if not gap.is_skipped]
    for gap in skipped[:MAX_DETAILED]:
        said.append(f"I skipped {gap.title.replace(NO_NAME, NO_NAME.lower())}, which {gap.fault}.")
    if more := len(skipped[MAX_DETAILED:]):
        said.append(f"I skipped {counted(more, 'other event')} too.")
    return said + [f"{gap.title} {gap.fault}, so its time may be wrong." for gap in unsure[:1]]


def _day(event: Event, now: datetime) -> str:
    return day_text(now if event.start < now < event.end else event.start, now)


def _in_brief(event: Event) -> str:
    return f"{event.title}{'' if event.all_day else f' at {_clock(event.start)}'}{_place(event)}"


def _in_full(event: Event, now: datetime) -> str:
    when = _date(event.start, now)
    last = event.end - DAY if event.all_day else event.end
    if not event.all_day:
        when += f" at {_clock(event.start)}" + f", until {_clock(last)}" * (last > event.start)
    if last - event.start >= DAY:
        when += f"{', until' * event.all_day} {_date(last, now).removeprefix('on ')}"
    people = f", with {listing(event.people[:5])}" if event.people else ""
    notes = f" The note says: {sentence(event.notes)}" if event.notes else ""
    return sentence(f"{event.title} is {when}{_place(event)}{people}") + notes


def _date(moment: datetime, now: datetime) -> str:
    if abs(moment.date() - now.date()) <= DAY:
        return day_text(moment, now)
    return f"on {DAY_NAMES[moment.weekday()]}, {MONTH_NAMES[moment.month - 1]} {moment.day}"


def _clock(moment: datetime) -> str:
    return clock_text(moment.hour * 60 + moment.minute)


def _place(event: Event) -> str:
    return f", at {'home' if is_at_home(event) else event.place}" if event.place else ""
