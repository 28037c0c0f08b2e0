"""Finds the alerts that a call means, and names them."""

from dataclasses import replace
from datetime import datetime

from edged.config.settings import BoxConfig
from edged.grounding.results import Planned
from edged.grounding.situation import Situation
from edged.language import Message, duration, matches, say, split_days, times_of_day
from edged.language.calls import Call, Verb
from edged.runtime.clock import Clock
from edged.scheduling.schedule import Schedule
from edged.skills.alerts.alert import Alert
from edged.skills.alerts.cancelling import dates_of, rings_on
from edged.skills.alerts.ringer import Ringer
from edged.skills.stored_things import Mentioned, is_id

MAX_SKIPS_SAID = 3


class AlertFinder:
    def __init__(self, ringer: Ringer, clock: Clock, box: BoxConfig) -> None:
        self.ringer = ringer
        self.clock = clock
        self.box = box
        self.mentioned = Mentioned()

    def meant(self, call: Call, alerts: dict[str, Alert]) -> dict[str, Alert]:
        """Narrow by name, length, day and time. The answer to "which?" may be any of those."""
        keys = list(alerts)
        if is_id(call.name):
            keys = [key for key in keys if key == call.name]
        elif said := call.name or call.text:
            named = matches(said, {key: a.label for key, a in alerts.items()}, self.mentioned.keys)
            keys = named or [key for key in keys if self._fits(key, said)]
        for span in (call.length, call.times_said.day_and_time):
            keys = [key for key in keys if not span or self._fits(key, span)]
        return {key: alerts[key] for key in keys}

    def which(self, call: Call, found: dict[str, Alert], situation: Situation) -> Planned:
        text = say.which([say.alerts.the(self.name(key)) for key in found])
        slot = "text" if call.verb == Verb.REMINDER else "name"
        return self.mentioned.which(text, call, slot, found, situation)

    def none(self, kind: str) -> Message:
        return (say.alerts.not_found if self.ringer.waiting(kind) else say.alerts.none)(kind)

    def name(self, key: str) -> Message:
        alert = self.ringer.shelf.records[key]
        name = self.name_of(alert if alert.repeat else replace(alert, at=self.ringer.due(key)))
        return say.alerts.which_is_paused(name) if alert.off else name

    def name_of(self, alert: Alert) -> Message:
        now = self.clock.now()
        if alert.kind == "timer":
            return alert.title
        if not alert.repeat:
            return say.alerts.timed(alert.title, say.alerts.moment(alert.at, now))
        name = say.alerts.timed(alert.title, say.alerts.repeat(alert.repeat))
        days = [datetime.combine(d, now.timetz()) for d in alert.repeat.skips if d >= now.date()]
        if len(days) > MAX_SKIPS_SAID:
            return say.alerts.skipping(name, len(days), say.alerts.day(days[-1], now))
        return say.alerts.excepting(name, [say.alerts.day(d, now) for d in days]) if days else name

    def left_s(self, timer: Alert) -> float:
        return timer.paused_s or max((timer.at - self.clock.now()).total_seconds(), 1)

    def _fits(self, key: str, span: str) -> bool:
        alert, now = self.ringer.shelf.records[key], self.clock.now()
        if alert.kind == "timer":
            return duration(span, 60) == round(alert.length_s or 0)
        named = split_days(span, now.date())
        if named is None or not (named.days or named.rest or named.part):
            return False
        due = self.ringer.due(key).astimezone(now.tzinfo)
        if named.rest or named.part:
            times = [at.minutes for at in times_of_day(named.rest, named.part) if not at.sun]
            in_part = not named.rest and (due.hour < 12) == (named.part == "morning")
            if not in_part and due.hour * 60 + due.minute not in times:
                return False
        if named.days is None:
            return True
        if not named.every:
            if alert.repeat:
                return bool(rings_on(alert.repeat, named.days, now, self.box))
            return due.date() in dates_of(named.days, now.date())
        if isinstance(alert.repeat, Schedule):
            return any(map(alert.repeat.days.include, named.days.starting(now.date())))
        return named.days.include(due.date())
