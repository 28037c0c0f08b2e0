"""A request to add or remove an event in; the change on the CalDAV server, or a question, out."""

from collections.abc import Sequence
from datetime import date, datetime

from edged.automation.schedule import DAY, after
from edged.automation.spoken_time import When, split_days, when
from edged.automation.wording import capital, day_text
from edged.config.settings import BoxConfig
from edged.grounding.results import Done, Failure, Outcome, Question, Refusal
from edged.household.calendar.caldav import CalDav
from edged.household.calendar.events import Event, without, written
from edged.household.calendar.wording import title_and_time
from edged.household.periods import Period
from edged.household.results import Deed, ServiceError
from edged.language.calls import Awaiting, Call
from edged.language.phrasing import listing

LENGTH_SECONDS = 3600
READ_ONLY = Refusal("I can only read that calendar. Changing one needs CalDAV.")
_SINGLE_ONLY = Refusal("I can only add single events, not ones that repeat.")


async def add(call: Call, server: CalDav, now: datetime, box: BoxConfig) -> Outcome:
    if not call.text:
        return Question("What is the event?", call, Awaiting.VALUE, "text")
    timing = _timing(call, now, box)
    if not isinstance(timing, tuple):
        return timing
    start, end, said = timing
    sheet = await server.add(written(capital(call.text), start, end, now))

    async def undo() -> Outcome:
        try:
            await server.delete(sheet)
        except ServiceError as error:
            return Failure(f"The calendar {error}.")
        return Done("Took it off the calendar.")

    return Done(f"Added {call.text} {said}.", undo)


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
    timing = when(call, now, box)
    if not isinstance(timing, When):
        return timing
    if timing.repeats:
        return _SINGLE_ONLY
    return timing.first, after(timing.first, LENGTH_SECONDS), timing.text


def remove(call: Call, found: Sequence[Event], server: CalDav, now: datetime) -> Outcome | Deed:
    """Of a series, only the one occurrence goes."""
    if not found:
        return Refusal("I can't find that in the calendar, so I removed nothing.")
    event = found[0]
    if any(other.sheet is not event.sheet for other in found):
        choices = listing((title_and_time(each, now) for each in found[:3]), "or")
        if len({each.title for each in found}) > 1:
            return Question(f"{choices}? Tell me its name.", call, Awaiting.VALUE, "text")
        slot = "day" if len({each.start.date() for each in found}) > 1 else "at"
        return Question(f"{choices}?", call, Awaiting.VALUE, slot)
    if not event.sheet.url:
        return READ_ONLY

    async def do() -> Outcome:
        if event.occurrence:
            await server.store(event.sheet, without(event))
        else:
            await server.delete(event.sheet)
        return Done(f"Removed {title_and_time(event, now)}.")

    return Deed(call, f"remove {title_and_time(event, now)}", do)
