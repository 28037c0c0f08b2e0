"""Answers questions about the calendar, tests conditions on it, and changes it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from edged.config.settings import BoxConfig
from edged.feeds.errors import ServiceError
from edged.grounding.results import Answer, Failure, Outcome, Planned, Refusal, ask_about
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language import KIN, Message, Period, Unclear, event_topics, period_of, say
from edged.language.calls import Action, Call
from edged.scheduling.events import Event
from edged.scheduling.schedule import DAY
from edged.skills import Skill
from edged.skills.calendar import changes
from edged.skills.calendar.sources import CalendarSources, Pages
from edged.skills.conditions import Verdict

MAX_JUDGED = 30


class CalendarSkill:
    def __init__(self, calendars: CalendarSources, box: BoxConfig, judge: Judge) -> None:
        self._calendars = calendars
        self._box = box
        self._judge = judge

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call, now, server = calls[0], situation.now, self._calendars.server
        if not self._calendars.is_set_up:
            return Refusal(say.calendar.NOT_SET_UP)
        if call.what in (Action.ADD, Action.REMOVE) and server is None:
            return Refusal(say.calendar.READ_ONLY)
        if server and call.what == Action.ADD:
            return await changes.add(call, server, self._namesakes, now, self._box)
        if isinstance(period := period_of(call.times_said, now), Unclear):
            return ask_about(period, call)
        pages = await self._calendars.open(period)
        if server and call.what == Action.REMOVE:
            events = await pages.events(period or _year_from(now), event_topics.needed(call.text))
            result = changes.remove(call, event_topics.named(call.text, events), server, now)
            return (
                Refusal(_with_remarks(result.text, pages))
                if isinstance(result, Refusal)
                else result
            )
        if event_topics.is_about_going_out(call.text):
            text = await _going_out(pages, period or Period.of_days(now.date(), 1, now), now)
        elif event_topics.subject(call.text):
            text = await self._about(call, pages, period, now)
        else:
            text = await _everything(call, pages, period or _week_from(now), now)
        return Answer(_with_remarks(text, pages))

    async def look_up(self, about: str, situation: Situation) -> Answer | None:
        found = (await self._coming(about, situation.now))[: say.calendar.MAX_DETAILED]
        return Answer(say.calendar.agenda(found, situation.now, True)) if found else None

    async def or_countdown(
        self, skill: Skill, calls: Sequence[Call], situation: Situation
    ) -> Planned:
        """What is no date or feast may be an event: "how many days until the school play"."""
        planned, today = await skill(calls, situation), situation.now.date()
        if not isinstance(planned, Refusal) or not (
            found := await self._coming(calls[0].what, situation.now)
        ):
            return planned
        day = found[0].start.astimezone(situation.now.tzinfo).date()
        count = say.kitchen.days_away(day, today, [((day - today).days, "day")])
        return Answer(say.sentences(count, _brief(found[:1], situation.now)), private=True)

    async def _coming(self, about: str, now: datetime) -> list[Event]:
        if not (self._calendars.is_set_up and event_topics.subject(about)):
            return []
        pages = await self._calendars.open()
        return event_topics.named(
            about, await pages.events(_year_from(now), event_topics.needed(about))
        )

    async def test(
        self, call: Call, situation: Situation, right_now: bool = False
    ) -> Verdict | Outcome:
        """With no day named, a condition is about today."""
        if not self._calendars.is_set_up:
            return Refusal(say.calendar.NOT_SET_UP)
        now, said = situation.now, call.state
        period = period_of(call.times_said, now) or Period.of_days(now.date(), 1, now)
        if isinstance(period, Unclear):
            return ask_about(period, call)
        period = replace(period, start=now, end=now + timedelta(seconds=1)) if right_now else period
        pages = await self._calendars.open(period)
        events = await pages.events(period)
        if event_topics.is_about_going_out(said):
            found = list(filter(event_topics.is_away, events))
        else:
            found = event_topics.named(said, events) or await self._surely(said, events)
        missing = any(gap.is_skipped and event_topics.might_be(said, gap) for gap in pages.gaps)
        if pages.stale or (missing and not found):
            return Failure(_with_remarks(say.calendar.UNSURE, pages))
        reason = _brief(found, now) if found else say.calendar.nothing_like(period.text)
        return Verdict(bool(found) != event_topics.wants_none(said), _with_remarks(reason, pages))

    async def _surely(self, said: str, events: Sequence[Event]) -> list[Event]:
        """For a condition, on which something will be done: "Mum's birthday" is not "mum visits".

        An event must share a word and any relative. Only the words that differ are then judged.
        """
        subject, found = event_topics.subject, []
        for event in event_topics.nearest(said, events)[:3]:
            lacking = " ".join(word for word in said.split() if subject(word) - event.words)
            instead = " ".join(w for w in event.title.split() if subject(w) - subject(said))
            is_theirs = subject(said) & KIN <= event.words
            if instead and is_theirs and await self._judge.pick(lacking, [instead]) is not None:
                found.append(event)
        return found

    async def _namesakes(self, title: str, now: datetime) -> list[Event]:
        """The coming events of this name. Adding one does not depend on being able to read."""
        if not (wanted := event_topics.subject(title)):
            return []
        try:
            events = await (await self._calendars.open()).events(_year_from(now), wanted)
        except ServiceError:
            return []
        return [event for event in events if wanted <= event.title_words]

    async def _about(
        self, call: Call, pages: Pages, asked: Period | None, now: datetime
    ) -> Message:
        """Words first, then meaning. If neither finds it, the listener may, so all are read."""
        period = asked or _week_from(now)
        events = await pages.events(period)
        found = event_topics.named(call.text, events)
        if not found and not asked:
            later = await pages.events(_year_from(now), event_topics.needed(call.text))
            found = event_topics.named(call.text, later)
            period = _year_from(now) if found else period
        if found := found or event_topics.nearest(call.text, events):
            return _tell(call, found, period, now, is_open=asked is None)
        if not events:
            return say.calendar.nothing(period.text)
        titles = list(dict.fromkeys(event.title for event in events))[:MAX_JUDGED]
        if (picked := await self._judge.pick(call.text, titles)) is None:
            return say.sentences(
                say.calendar.nothing_named(period.text), say.calendar.agenda(events, now, True)
            )
        guessed = [event for event in events if event.title == titles[picked]]
        others = [event for event in events if event.title != titles[picked]]
        also = say.calendar.also(period.text, _brief(others, now)) if others else None
        return say.sentences(_tell(call, guessed, period, now, is_open=False), also)


async def _everything(call: Call, pages: Pages, period: Period, now: datetime) -> Message:
    if events := await pages.events(period):
        agenda = say.calendar.agenda(events, now, call.what != Action.READ)
        return say.sentences(say.calendar.events(len(events), period.text), agenda)
    later = await pages.events(_week_from(max(period.end, now)))
    next_one = say.calendar.after_that(say.calendar.agenda(later[:1], now, True)) if later else None
    return say.sentences(say.calendar.nothing(period.text), next_one)


async def _going_out(pages: Pages, period: Period, now: datetime) -> Message:
    events = await pages.events(period)
    if away := list(filter(event_topics.is_away, events)):
        verdict = say.calendar.away(len(away), period.text)
    elif all(map(event_topics.is_at_home, events)):
        verdict = say.calendar.not_away(period.text)
    else:
        verdict = say.calendar.no_places(period.text)
    return say.sentences(verdict, _brief(events, now))


def _with_remarks(text: Message, pages: Pages) -> Message:
    return say.sentences(text, *pages.stale.values(), say.calendar.remarks(list(pages.gaps)))


def _tell(
    call: Call, found: Sequence[Event], period: Period, now: datetime, is_open: bool
) -> Message:
    if call.what == Action.COUNT:
        return say.sentences(say.calendar.count(len(found), period.text), _brief(found, now))
    return say.calendar.agenda(found[: say.calendar.MAX_DETAILED] if is_open else found, now, True)


def _brief(events: Sequence[Event], now: datetime) -> Message:
    return say.calendar.agenda(events, now, False)


def _week_from(start: datetime) -> Period:
    return Period(start, start + 7 * DAY, say.calendar.COMING_WEEK)


def _year_from(start: datetime) -> Period:
    return Period(start, start + 366 * DAY, say.calendar.COMING_YEAR)
