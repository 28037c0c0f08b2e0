"""Says what is set to happen, to a device or at some time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from edged.config.settings import BoxConfig
from edged.grounding.naming import names_of
from edged.grounding.narrowing import Need
from edged.grounding.plans import targets
from edged.grounding.results import Answer, Planned, Subject, ask_about
from edged.grounding.situation import Situation
from edged.language import Message, Period, Text, TimesSaid, Unclear, break_of, period_of, say
from edged.language.calls import PRONOUNS, Call, Scope, Stored, Verb
from edged.scheduling.schedule import DAY, Repeat, occurrences
from edged.skills.automation import Automation
from edged.skills.rules import model
from edged.skills.rules.stored import StoredRule
from mqtt_bridge.devices import Device


@dataclass(frozen=True)
class _Entry:
    at: datetime
    text: Message
    subject: Subject


@dataclass(frozen=True)
class PlannedSkill:
    automation: Automation
    box: BoxConfig

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call, now = calls[0], situation.now
        period = (
            period_of(call.times_said, now)
            if call.at
            else break_of(TimesSaid(call.day), now, self.box)
        )
        if isinstance(period, Unclear):
            return ask_about(period, call)
        rules = {k: e for k, e in self.automation.rules.records.items() if not e.spent}
        if call.what in ("", "everything") and not (call.room or call.near):
            period = period or Period(now, now + DAY, say.rules.NEXT_DAY)
            found = [*self._rules_in(rules, period, now), *self._alerts_in(period, now)]
            return _timetable(found, period.text, ())

        wanted = Call(Verb.ASK, call.what, room=call.room, near=call.near)
        wanted = wanted if call.what in PRONOUNS else replace(wanted, scope=Scope.ALL)
        devices = targets(call, wanted, Need(_takes_commands, reads=True), situation)
        if not isinstance(devices, tuple):
            return devices
        rules = {key: entry for key, entry in rules.items() if _moves(entry, devices, situation)}
        names = names_of(devices, situation)
        if period:
            found = [*self._rules_in(rules, period, now)]
            return _timetable(found, say.rules.for_at(names, period.text), devices)
        ordered = sorted(rules.values(), key=lambda entry: self._place(entry, now))
        texts = [self._with_status(entry, now) for entry in ordered]
        subject = Subject(Stored.RULE, next(iter(rules))) if len(rules) == 1 else None
        return Answer(say.rules.planned(say.rules.for_at(names, ""), texts), devices, subject)

    async def for_rules(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """For "what rules run tonight"."""
        asked = Call(Verb.PLANNED, calls[0].name, day=calls[0].day)
        return await self.plan([asked], situation)

    def _rules_in(
        self, rules: dict[str, StoredRule], period: Period, now: datetime
    ) -> Iterator[_Entry]:
        for key, entry in rules.items():
            timing = None if entry.paused else entry.timing
            times = self._times(timing, period, now) if timing else []
            if times := [each for each in times if not entry.rests_at(each)]:
                is_series = len(times) > 1 or isinstance(entry.rule.when, model.IntervalTrigger)
                once = say.rules.clauses(entry.task, say.alerts.moment(times[0], now))
                text = entry.describe(now, self.box) if is_series and not entry.once else once
                yield _Entry(times[0], text, Subject(Stored.RULE, key))

    def _alerts_in(self, period: Period, now: datetime) -> Iterator[_Entry]:
        ringer = self.automation.alerts
        for key, alert in ringer.shelf.records.items():
            times = self._times(alert.repeat or ringer.due(key), period, now)
            if times and not alert.is_paused:
                series = alert.repeat if len(times) > 1 else None
                time = say.alerts.repeat(series) if series else say.alerts.moment(times[0], now)
                text = say.alerts.the(say.alerts.timed(alert.title, time))
                yield _Entry(times[0], text, Subject(Stored(alert.kind), key))

    def _times(self, timing: datetime | Repeat, period: Period, now: datetime) -> list[datetime]:
        period = replace(period, start=max(period.start, now))
        if isinstance(timing, datetime):
            return [timing] if period.start <= timing < period.end else []
        return list(occurrences(timing, period.start, period.end, self.box))

    def _place(self, entry: StoredRule, now: datetime) -> tuple[object, ...]:
        """As a timetable is read: by days and then by time, with other rules last."""
        trigger, due = entry.rule.when, entry.first_due(self.box)
        if due is None:
            return (2,)
        if entry.once or not isinstance(trigger, model.TimeTrigger):
            return 0, due
        return 1, trigger.days.weekdays, due.astimezone(now.tzinfo).time()

    def _with_status(self, entry: StoredRule, now: datetime) -> Message:
        text = entry.describe(now, self.box)
        return text if entry.is_active else say.rules.which_is(text, entry.status)


def _timetable(found: list[_Entry], heading: Text, about: tuple[Device, ...]) -> Answer:
    texts = [entry.text for entry in sorted(found, key=lambda entry: entry.at)]
    return Answer(
        say.rules.planned(heading, texts), about, found[0].subject if len(found) == 1 else None
    )


def _takes_commands(device: Device) -> bool:
    return any(prop.settable for prop in device.properties.values())


def _moves(entry: StoredRule, devices: Sequence[Device], situation: Situation) -> bool:
    """Itself, or through a group."""
    names = [step.device for step in entry.rule.then if isinstance(step, model.Set)]
    ids = (entry.known[name].id for name in names if name in entry.known)
    moved = situation.directory.ungrouped(filter(None, map(situation.directory.by_id.get, ids)))
    return not set(moved).isdisjoint(situation.directory.ungrouped(devices))
