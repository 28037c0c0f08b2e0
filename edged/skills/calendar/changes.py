"""Adds an event to a CalDAV calendar, or removes one."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date, datetime

from edged.config.settings import BoxConfig
from edged.feeds.child import in_child
from edged.feeds.errors import ServiceError
from edged.grounding.results import (
    Done,
    Effect,
    Failure,
    Outcome,
    Planned,
    Question,
    Refusal,
    Undo,
    ask_about,
    ask_for,
)
from edged.language import (
    Message,
    Period,
    Text,
    TimesSaid,
    Unclear,
    capital,
    event_topics,
    from_and_until,
    gist,
    say,
    split_days,
    times_of_day,
    when,
)
from edged.language.calls import Call
from edged.scheduling.events import Event
from edged.scheduling.schedule import DAY, after
from edged.skills.calendar.caldav import CalDav
from edged.skills.calendar.editing import without, written
from edged.storage.store import new_id

LENGTH_SECONDS = 3600


async def add(
    call: Call,
    server: CalDav,
    namesakes: Callable[[str, datetime], Awaitable[list[Event]]],
    now: datetime,
    box: BoxConfig,
) -> Planned:
    """A request to move an event is read as one to add it, so a second of one name needs a yes."""
    if not call.text:
        return ask_for("text", say.calendar.WHAT_EVENT, call)
    if isinstance(timing := _timing(call, now, box), Unclear):
        return ask_about(timing, call)
    start, end, said = timing
    choices, added = (
        server.for_new_events(await server.collections()),
        say.calendar.added(call.text, said),
    )

    async def do() -> Outcome:
        uid = new_id()
        event = await in_child(written, uid, capital(call.text), start, end, now)
        url, etag = await server.add(uid, event, choices)
        return Done(added, _undoing(lambda: server.delete(url, etag), say.calendar.UNADDED))

    if others := await namesakes(call.text, now):
        intent = say.calendar.add_another(
            call.text, said, say.calendar.title_and_time(others[0], now)
        )
        return Effect(do, question=say.shall_i(intent))
    return Effect(do, added)


def _undoing(change: Callable[[], Awaitable[object]], report: Message) -> Undo:
    async def undo() -> Outcome:
        try:
            await change()
        except ServiceError as error:
            return Failure(error.report(say.calendar.SERVICE))
        return Done(report)

    return undo


def _timing(call: Call, now: datetime, box: BoxConfig) -> tuple[date, date, Text] | Unclear:
    """A day with no time makes an event that lasts all day."""
    if not call.day and not call.at:
        return Unclear(say.calendar.FOR_WHEN, "day")
    named = split_days(call.day, now.date())
    if named and named.days and not (call.at or named.rest or named.part):
        day = next(named.days.starting(now.date()), None)
        if named.repeats or day is None:
            return Unclear(say.calendar.SINGLE_ONLY if named.repeats else say.calendar.HAS_PASSED)
        return day, day + DAY, Period.of_days(day, 1, now).text
    opens, closes = from_and_until(call.at)
    timing = when(TimesSaid(call.day, opens), now, box)
    if isinstance(timing, Unclear):
        return timing
    if timing.repeats:
        return Unclear(say.calendar.SINGLE_ONLY)
    if not closes:
        return timing.first, after(timing.first, LENGTH_SECONDS), timing.text
    day = timing.first.astimezone(box.timezone).date()
    ends = (each.on(on, box) for each in times_of_day(closes) for on in (day, day + DAY))
    end = min(each for each in ends if each and each > timing.first).astimezone(box.timezone)
    return timing.first, end, say.calendar.until(timing.text, end)


def remove(call: Call, found: Sequence[Event], server: CalDav, now: datetime) -> Planned:
    """Of a series, only the one occurrence goes."""
    if not found:
        return Refusal(say.calendar.NOT_FOUND)
    wanted = gist(call.text)
    found = [each for each in found if wanted and each.title_words == wanted] or found
    event = found[0]
    if any((other.url, other.title) != (event.url, event.title) for other in found):
        return _which(call, found, now)
    if not event.url:
        return Refusal(say.calendar.only_readable(event.title))
    if any(other.start.date() == event.start.date() for other in found[1:]):
        return _which(
            call, [each for each in found if each.start.date() == event.start.date()], now
        )
    named = say.calendar.title_and_time(event, now)

    async def do() -> Outcome:
        before = await server.get(event.url)
        rest = await in_child(without, before.body, event.occurrence) if event.occurrence else b""
        etag = None
        if rest:
            etag = await server.store(event.url, event.etag, rest)
        else:
            await server.delete(event.url, event.etag)
        undo = _undoing(
            lambda: server.store(event.url, etag, before.body), say.calendar.unremoved(named)
        )
        return Done(
            say.sentences(say.calendar.removed(named), say.calendar.SERIES_STAYS if rest else None),
            undo,
        )

    intent = say.calendar.remove(named)
    if event.occurrence:
        intent = say.calendar.keeping_series(intent)
    if not event_topics.subject(call.text) <= event.title_words:
        intent = say.calendar.nearest_to(intent, call.text)
    return Effect(do, question=say.shall_i(intent))


def _which(call: Call, found: Sequence[Event], now: datetime) -> Question:
    which = say.which([say.calendar.title_and_time(each, now) for each in found[:3]])
    if len({each.title_words for each in found}) > 1:
        return ask_for("text", say.sentences(which, say.calendar.ITS_NAME), call)
    return ask_for("day" if len({each.start.date() for each in found}) > 1 else "at", which, call)
