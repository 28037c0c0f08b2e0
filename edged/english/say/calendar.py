"""The calendar."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import groupby

from edged.english.event_topics import is_at_home
from edged.english.messages import Line, Message, Text
from edged.english.phrasing import counted, listing, sentence
from edged.english.times.texts import DAY_NAMES, MONTH_NAMES, clock_text, day_text
from edged.scheduling.events import Event, Gap
from edged.scheduling.schedule import DAY

SERVICE = Message("The calendar")
NOT_SET_UP = Message("No calendar is set up.")
READ_ONLY = Message("I can only read that calendar. Changing one needs CalDAV.")
SINGLE_ONLY = Message("I can only add single events, not ones that repeat.")
HAS_PASSED = Message("That day has already passed.")
WHAT_EVENT, FOR_WHEN = Message("What is the event?"), Message("For when?")
ITS_NAME = Message("Tell me its name.")
UNADDED = Message("Took it off the calendar.")
NOT_FOUND = Message("I can't find that in the calendar, so I removed nothing.")
SERIES_STAYS = Message("The rest of its series stays.")
UNSURE = Message("I can't be sure of that, so I did nothing.")
COMING_WEEK, COMING_YEAR = Message("in the coming week"), Message("in the coming year")
added = Line[str, Text]("Added {} {}.")
add_another = Line[str, Text, Text]("add {} {}, and keep {}")
until = Line[Text, datetime](lambda start, end: f"{start}, until {_clock(end)}")
only_readable = Line[str]("{} is in a calendar that I can only read.")
remove = Line[Text]("remove {}")
keeping_series = Line[Text]("{}, and keep the rest of its series")
nearest_to = Line[Text, str]("{}, which is the nearest to {} that I can find")
removed = Line[Text]("Removed {}.")
unremoved = Line[Text]("Put back {}.")
count = Line[int, Text]("You have {} {}.")
events = Line[int, Text]("You have {:count event} {}.")
nothing = Line[Text]("You have nothing {}.")
nothing_like = Line[Text]("I see nothing like that {}.")
nothing_named = Line[Text]("I see nothing by that name {}.")
also = Line[Text, Text]("Also {}: {}")
after_that = Line[Text]("After that: {}")
away = Line[int, Text]("You have {:count event} away from home {}.")
not_away = Line[Text]("You have nothing away from home {}.")
no_places = Line[Text]("I see no other place named {}.")
# What a calendar is called, and what may be wrong with one or with an event in it.
SERVER, ONE = Message("The calendar server"), Message("One calendar")
NO_NAME = Message("An event with no name")
called = Line[str](lambda name: f"The calendar {name}".strip())
at_host = Line[str | None]("The calendar at {}")
private = Line[int]("Private calendar {}")
left_out = Line[Text, Text]("{} {}, so I left it out.")
first_events = Line[int]("I looked at only the first {:,} events.")
A_YEAR_AHEAD = Message("I looked only about a year ahead.")
NONE_FOR_LOGIN = Message("server has no calendar for my login")
ALL_READ_ONLY = Message("server has only read-only calendars")
MAY_BE_CHANGED = Message("didn't answer in time, so I can't tell whether it was changed")
ELSEWHERE = Message("points to another server, which I won't give the password to")
not_on_server = Line[str]("called {} is not on the server")
is_read_only = Line[str]("called {} is read-only")
CUT_SHORT = Message("is cut short, so events may be missing")
UNREADABLE = Message("I can't read")
TOO_FAR = Message("is too far off")
UNKNOWN_ZONE = Message("is in a time zone that I don't know")
BAD_DATE = Message("has a date that I can't read")
NO_START, TWO_STARTS = Message("has no start"), Message("has more than one start")
TOO_HARD = Message("takes too long to work out")
too_many = Line[int]("has more than the {:,} events that I keep")
too_often = Line[int]("repeats more than {} times a day")
past_the_limit = Line[int]("is past the {:,} events that I keep")
BAD_RULE = Message("repeats in a way that I can't follow")

MAX_SAID = 8
MAX_DETAILED = 3


@Line
def agenda(events: Sequence[Event], now: datetime, detailed: bool) -> str:
    """Day by day, with places. `detailed` adds dates, ends, people and notes to a short list."""
    if detailed and len(events) <= MAX_DETAILED:
        return " ".join(_in_full(event, now) for event in events)
    days = [
        sentence(f"{day}: {'; '.join(map(_in_brief, those))}")
        for day, those in groupby(events[:MAX_SAID], lambda event: _day(event, now))
    ]
    more = [f"And {len(events) - MAX_SAID} more."] if events[MAX_SAID:] else []
    return " ".join(days + more)


@Line
def title_and_time(event: Event, now: datetime) -> str:
    at = "" if event.all_day else f" at {_clock(event.start)}"
    return f"{event.title} {day_text(event.start, now)}{at}"


@Line
def remarks(gaps: Collection[Gap]) -> str:
    """A sentence on each calendar that is missing, and on the first few events."""
    said = [gap.fault for gap in gaps if not gap.title]
    skipped = [gap for gap in gaps if gap.title and gap.is_skipped]
    unsure = [gap for gap in gaps if not gap.is_skipped]
    for gap in skipped[:MAX_DETAILED]:
        said.append(
            f"I skipped {gap.title.replace(str(NO_NAME), str(NO_NAME).lower())}, which {gap.fault}."
        )
    if more := len(skipped[MAX_DETAILED:]):
        said.append(f"I skipped {counted(more, 'other event')} too.")
    said += [f"{gap.title} {gap.fault}, so its time may be wrong." for gap in unsure[:1]]
    return " ".join(said)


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
