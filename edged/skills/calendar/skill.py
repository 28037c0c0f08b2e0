"""A question, a condition or a change about the calendar in; its outcome out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from edged.config.settings import BoxConfig
from edged.feeds.errors import Deed, ServiceError, Verdict
from edged.grounding.results import Answer, Failure, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.household.hints import Hints
from edged.language import Period, counted, denies, period_of
from edged.language.calls import Call
from edged.scheduling.schedule import DAY
from edged.skills.calendar import changes, topics
from edged.skills.calendar.events import Event
from edged.skills.calendar.sources import CalendarSources, Pages
from edged.skills.calendar.wording import MAX_DETAILED, agenda, remarks

NOT_SET_UP = Refusal("No calendar is set up.")


class Calendar:
    def __init__(self, diary: CalendarSources, box: BoxConfig, hints: Hints) -> None:
        self._calendars = diary
        self._box = box
        self._hints = hints

    async def handle(self, call: Call, situation: Situation) -> Outcome | Deed:
        now, server = situation.now, self._calendars.server
        if not self._calendars.is_set_up:
            return NOT_SET_UP
        if call.what in ("add", "remove") and server is None:
            return changes.READ_ONLY
        if server and call.what == "add":
            return await changes.add(call, server, self._namesakes, now, self._box)
        period = period_of(call, now)
        if isinstance(period, Question):
            return period
        pages = await self._calendars.open(period)
        result: Outcome | Deed
        if server and call.what == "remove":
            events = await pages.events(period or _year_from(now), topics.needed(call.text))
            result = changes.remove(call, topics.named(call.text, events), server, now)
        elif topics.is_about_going_out(call.text):
            result = await _going_out(pages, period or Period.of_days(now.date(), 1, now), now)
        elif topics.subject(call.text):
            result = await self._about(call, pages, period, now)
        else:
            result = await _everything(call, pages, period or _week_from(now), now)
        if isinstance(result, Answer | Refusal):
            return replace(result, text=_with_remarks(result.text, pages))
        return result

    async def test(self, call: Call, situation: Situation) -> Verdict | Outcome:
        """With no day named, a condition is about today."""
        if not self._calendars.is_set_up:
            return NOT_SET_UP
        now, said = situation.now, call.state
        period = period_of(call, now) or Period.of_days(now.date(), 1, now)
        if isinstance(period, Question):
            return period
        pages = await self._calendars.open(period)
        events = await pages.events(period)
        if topics.is_about_going_out(said):
            found = list(filter(topics.is_away, events))
            wants_none = denies(said) != topics.is_about_staying_in(said)
        else:
            found = await topics.surely(said, events, self._hints)
            wants_none = denies(said) != (not topics.subject(said) and "free" in said.split())
        missing = any(gap.is_skipped and topics.might_be(said, gap) for gap in pages.gaps)
        if pages.stale or (missing and not found):
            return Failure(_with_remarks("I can't be sure of that, so I did nothing.", pages))
        reason = agenda(found, now) if found else f"I see nothing like that {period.text}."
        return Verdict(bool(found) != wants_none, _with_remarks(reason, pages))

    async def _namesakes(self, title: str, now: datetime) -> list[Event]:
        """The coming events of this name. Adding one does not depend on being able to read."""
        if not (wanted := topics.subject(title)):
            return []
        try:
            events = await (await self._calendars.open()).events(_year_from(now), wanted)
        except ServiceError:
            return []
        return [event for event in events if wanted <= event.title_words]

    async def _about(self, call: Call, pages: Pages, asked: Period | None, now: datetime) -> Answer:
        """Words first, then meaning. If neither finds it, the listener may, so all are read."""
        period = asked or _week_from(now)
        events = await pages.events(period)
        found = topics.named(call.text, events)
        if not found and not asked:
            later = await pages.events(_year_from(now), topics.needed(call.text))
            found = topics.named(call.text, later)
            period = _year_from(now) if found else period
        if found := found or topics.nearest(call.text, events):
            return Answer(_tell(call, found, period, now, is_open=asked is None))
        guessed = await topics.by_meaning(call.text, events, self._hints)
        if guessed:
            others = [event for event in events if event.title != guessed[0].title]
            also = f" Also {period.text}: {agenda(others, now)}" if others else ""
            return Answer(_tell(call, guessed, period, now, is_open=False) + also)
        if not events:
            return Answer(f"You have nothing {period.text}.")
        return Answer(f"I see nothing by that name {period.text}. {agenda(events, now, True)}")


async def _everything(call: Call, pages: Pages, period: Period, now: datetime) -> Answer:
    if events := await pages.events(period):
        count = f"You have {counted(len(events), 'event')} {period.text}."
        return Answer(f"{count} {agenda(events, now, detailed=call.what != 'read')}")
    later = await pages.events(_week_from(max(period.end, now)))
    next_one = f" After that: {agenda(later[:1], now, detailed=True)}" if later else ""
    return Answer(f"You have nothing {period.text}.{next_one}")


async def _going_out(pages: Pages, period: Period, now: datetime) -> Answer:
    events = await pages.events(period)
    if away := list(filter(topics.is_away, events)):
        verdict = f"You have {counted(len(away), 'event')} away from home"
    elif all(map(topics.is_at_home, events)):
        verdict = "You have nothing away from home"
    else:
        verdict = "I see no other place named"
    return Answer(f"{verdict} {period.text}. {agenda(events, now)}".strip())


def _with_remarks(text: str, pages: Pages) -> str:
    return " ".join([text, *pages.stale.values(), *remarks(pages.gaps)])


def _tell(call: Call, found: Sequence[Event], period: Period, now: datetime, is_open: bool) -> str:
    if call.what == "count":
        return f"You have {len(found)} {period.text}. {agenda(found, now)}"
    return agenda(found[:MAX_DETAILED] if is_open else found, now, detailed=True)


def _week_from(start: datetime) -> Period:
    return Period(start, start + 7 * DAY, "in the coming week")


def _year_from(start: datetime) -> Period:
    return Period(start, start + 366 * DAY, "in the coming year")
