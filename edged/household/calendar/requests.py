"""A question, a condition or a change about the calendar in; its outcome out."""

from collections.abc import Sequence
from datetime import datetime

from edged.automation.schedule import DAY
from edged.automation.wording import counted
from edged.clock import Clock
from edged.config import Config
from edged.grounding.results import Answer, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.household.calendar import changes, topics
from edged.household.calendar.diary import Diary
from edged.household.calendar.events import Event
from edged.household.calendar.wording import MAX_DETAILED, agenda
from edged.household.hints import Hints
from edged.household.keywords import denies
from edged.household.periods import Period, period_of
from edged.household.results import Deed, Verdict
from edged.language.calls import Call

NOT_SET_UP = Refusal("No calendar is set up.")


class Calendar:
    def __init__(self, config: Config, hints: Hints, clock: Clock) -> None:
        self._diary = Diary(config.calendar, clock)
        self._box = config.box
        self._hints = hints

    async def handle(self, call: Call, situation: Situation) -> Outcome | Deed:
        now, server = situation.now, self._diary.server
        if not self._diary.is_set_up:
            return NOT_SET_UP
        if call.what == "add":
            return await changes.add(call, server, now, self._box) if server else changes.READ_ONLY
        period = period_of(call, now)
        if isinstance(period, Question):
            return period
        if call.what == "remove":
            if server is None:
                return changes.READ_ONLY
            events = await self._diary.events(period or _year_from(now))
            return changes.remove(call, topics.named(call.text, events), server, now)
        if topics.is_about_going_out(call.text):
            return await self._going_out(period or Period.of_days(now.date(), 1, now), now)
        if topics.subject(call.text):
            return await self._about(call, period, now)
        return await self._everything(call, period or _week_from(now), now)

    async def test(self, call: Call, situation: Situation) -> Verdict | Outcome:
        """With no day named, a condition is about today."""
        if not self._diary.is_set_up:
            return NOT_SET_UP
        now, said = situation.now, call.state
        period = period_of(call, now) or Period.of_days(now.date(), 1, now)
        if isinstance(period, Question):
            return period
        events = await self._diary.events(period)
        if topics.is_about_going_out(said):
            found = list(filter(topics.is_away, events))
            wants_none = denies(said) != topics.is_about_staying_in(said)
        else:
            found = await topics.surely(said, events, self._hints)
            wants_none = denies(said) != (not topics.subject(said) and "free" in said.split())
        reason = agenda(found, now) if found else f"I see nothing like that {period.text}."
        return Verdict(bool(found) != wants_none, reason)

    async def _everything(self, call: Call, period: Period, now: datetime) -> Answer:
        if events := await self._diary.events(period):
            count = f"You have {counted(len(events), 'event')} {period.text}."
            return Answer(f"{count} {agenda(events, now, detailed=call.what != 'read')}")
        later = await self._diary.events(_week_from(max(period.end, now)))
        next_one = f" After that: {agenda(later[:1], now, detailed=True)}" if later else ""
        return Answer(f"You have nothing {period.text}.{next_one}")

    async def _going_out(self, period: Period, now: datetime) -> Answer:
        events = await self._diary.events(period)
        if away := list(filter(topics.is_away, events)):
            verdict = f"You have {counted(len(away), 'event')} away from home"
        elif all(map(topics.is_at_home, events)):
            verdict = "You have nothing away from home"
        else:
            verdict = "I see no other place named"
        return Answer(f"{verdict} {period.text}. {agenda(events, now)}".strip())

    async def _about(self, call: Call, asked: Period | None, now: datetime) -> Answer:
        """Words first, then meaning. If neither finds it, the listener may, so all are read."""
        period = asked or _week_from(now)
        events = await self._diary.events(period)
        found = topics.named(call.text, events)
        if not found and not asked:
            found = topics.named(call.text, await self._diary.events(_year_from(now)))
            period = _year_from(now) if found else period
        if found := found or topics.nearest(call.text, events):
            return Answer(_tell(call, found, period, now, is_open=asked is None))
        guessed = await topics.by_meaning(call.text, events, self._hints)
        others = [event for event in events if event not in guessed]
        if guessed:
            also = f" Also {period.text}: {agenda(others, now)}" if others else ""
            return Answer(_tell(call, guessed, period, now, is_open=False) + also)
        if not events:
            return Answer(f"You have nothing {period.text}.")
        return Answer(f"I see nothing by that name {period.text}. {agenda(events, now, True)}")


def _tell(call: Call, found: Sequence[Event], period: Period, now: datetime, is_open: bool) -> str:
    if call.what == "count":
        return f"You have {len(found)} {period.text}. {agenda(found, now)}"
    return agenda(found[:MAX_DETAILED] if is_open else found, now, detailed=True)


def _week_from(start: datetime) -> Period:
    return Period(start, start + 7 * DAY, "in the coming week")


def _year_from(start: datetime) -> Period:
    return Period(start, start + 366 * DAY, "in the coming year")
