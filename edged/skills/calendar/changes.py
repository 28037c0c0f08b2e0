"""A request to add or remove an event in; the change on the CalDAV server, or a question, out."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import date, datetime

from edged.config.settings import BoxConfig
from edged.feeds.child import in_child
from edged.feeds.errors import Deed, ServiceError
from edged.grounding.results import Done, Failure, Outcome, Question, Refusal, Undo
from edged.language import (
    Period,
    When,
    capital,
    clock_text,
    day_text,
    digits,
    gist,
    listing,
    split_days,
    times_of_day,
    when,
)
from edged.language.calls import Awaiting, Call
from edged.scheduling.schedule import DAY, after
from edged.skills.calendar.caldav import CalDav
from edged.skills.calendar.editing import without, written
from edged.skills.calendar.events import Event
from edged.skills.calendar.topics import subject
from edged.skills.calendar.wording import title_and_time
from edged.storage.store import new_id

LENGTH_SECONDS = 3600
READ_ONLY = Refusal("I can only read that calendar. Changing one needs CalDAV.")
_SINGLE_ONLY = Refusal("I can only add single events, not ones that repeat.")


async def add(
    call: Call,
    server: CalDav,
    namesakes: Callable[[str, datetime], Awaitable[list[Event]]],
    now: datetime,
    box: BoxConfig,
) -> Outcome | Deed:
    """A request to move an event is read as one to add it, so a second of one name needs a yes."""
    if not call.text:
        return Question("What is the event?", call, Awaiting.VALUE, "text")
    timing = _timing(call, now, box)
    if not isinstance(timing, tuple):
        return timing
    start, end, said = timing
    choices = server.for_new_events(await server.collections())

    async def do() -> Outcome:
        uid = new_id()
        event = await in_child(written, uid, capital(call.text), start, end, now)
        url, etag = await server.add(uid, event, choices)
        undo = _undoing(lambda: server.delete(url, etag), "Took it off the calendar.")
        return Done(f"Added {call.text} {said}.", undo)

    if others := await namesakes(call.text, now):
        return Deed(call, f"add {call.text} {said}, and keep {title_and_time(others[0], now)}", do)
    return await do()


def _undoing(change: Callable[[], Awaitable[object]], report: str) -> Undo:
    async def undo() -> Outcome:
        try:
            await change()
        except ServiceError as error:
            return Failure(f"The calendar {error}.")
        return Done(report)

    return undo


def _timing(call: Call, now: datetime, box: BoxConfig) -> tuple[date, date, str] | Outcome:
    """A day with no time makes an event that lasts all day."""
    if not call.day and not call.at:
        return Question("For when?", call, Awaiting.VALUE, "day")
    named = split_days(call.day, now.date())
    if named and named.days and not (call.at or named.rest or named.part):
        day = next(named.days.starting(now.date()), None)
        if named.repeats or day is None:
            return _SINGLE_ONLY if named.repeats else Refusal("That day has already passed.")
        return day, day + DAY, day_text(Period.of_days(day, 1, now).start, now)
    opens, closes = _from_and_until(call.at)
    timing = when(replace(call, at=opens), now, box)
    if not isinstance(timing, When):
        return timing
    if timing.repeats:
        return _SINGLE_ONLY
    if not closes:
        return timing.first, after(timing.first, LENGTH_SECONDS), timing.text
    day = timing.first.astimezone(box.timezone).date()
    ends = (each.on(on, box) for each in times_of_day(closes) for on in (day, day + DAY))
    end = min(each for each in ends if each and each > timing.first).astimezone(box.timezone)
    return timing.first, end, f"{timing.text}, until {clock_text(end.hour * 60 + end.minute)}"


def _from_and_until(at: str) -> tuple[str, str]:
    """The two times in "12 to 2". The second is empty if there is one, as in "ten to two"."""
    span = re.fullmatch(r"(?:from )?(.+) (?:to|until|till) (.+)", digits(at))
    if not span or re.fullmatch(r"(5|10|20|25|(a )?quarter|\d+ minutes?) to .+", span[0]):
        return at, ""
    times = [times_of_day(each) for each in span.groups()]
    return (span[1], span[2]) if all(each and not each[0].sun for each in times) else (at, "")


def remove(call: Call, found: Sequence[Event], server: CalDav, now: datetime) -> Outcome | Deed:
    """Of a series, only the one occurrence goes."""
    if not found:
        return Refusal("I can't find that in the calendar, so I removed nothing.")
    wanted = gist(call.text)
    found = [each for each in found if wanted and each.title_words == wanted] or found
    event = found[0]
    if any((other.url, other.title) != (event.url, event.title) for other in found):
        return _which(call, found, now)
    if not event.url:
        return Refusal(f"{event.title} is in a calendar that I can only read.")
    if any(other.start.date() == event.start.date() for other in found[1:]):
        return _which(
            call, [each for each in found if each.start.date() == event.start.date()], now
        )
    named = title_and_time(event, now)

    async def do() -> Outcome:
        before = await server.get(event.url)
        rest = await in_child(without, before.body, event.occurrence) if event.occurrence else b""
        etag = None
        if rest:
            etag = await server.store(event.url, event.etag, rest)
        else:
            await server.delete(event.url, event.etag)
        undo = _undoing(lambda: server.store(event.url, etag, before.body), f"Put back {named}.")
        return Done(f"Removed {named}.{' The rest of its series stays.' * bool(rest)}", undo)

    intent = f"remove {named}"
    if event.occurrence:
        intent += ", and keep the rest of its series"
    if not subject(call.text) <= event.title_words:
        intent += f", which is the nearest to {call.text} that I can find"
    return Deed(call, intent, do)


def _which(call: Call, found: Sequence[Event], now: datetime) -> Question:
    choices = listing((title_and_time(each, now) for each in found[:3]), "or")
    if len({each.title_words for each in found}) > 1:
        return Question(f"{choices}? Tell me its name.", call, Awaiting.VALUE, "text")
    slot = "day" if len({each.start.date() for each in found}) > 1 else "at"
    return Question(f"{choices}?", call, Awaiting.VALUE, slot)
