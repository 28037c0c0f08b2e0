"""Sets, reads out, changes and cancels timers, alarms and reminders."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import cast

from edged.config.settings import BoxConfig
from edged.grounding.results import (
    Answer,
    Done,
    Planned,
    Question,
    Refusal,
    ask_about,
    ask_for,
    quietly,
)
from edged.grounding.situation import Situation
from edged.language import (
    MAX_S,
    Message,
    Unclear,
    duration,
    is_same,
    matches,
    mentions,
    place_of,
    plain,
    say,
    split_days,
    times_of_day,
    when,
)
from edged.language.calls import Action, Call, Scope, Verb
from edged.runtime.clock import Clock
from edged.scheduling.schedule import WEEKEND, Days, Schedule, after
from edged.skills.alerts.alert import Alert, AlertKind
from edged.skills.alerts.cancelling import cut, dates_of, rings_on
from edged.skills.alerts.ringer import Ringer
from edged.skills.stored_things import Mentioned, has_unread_words, may_delete, storing
from edged.storage.store import new_id

MAX_ALERTS = 100
SNOOZE_S = 9 * 60
SNOOZE_WITHIN_S = 120
_SAME_BREATH_S = 20
"""A "stop the alarm" this soon after one was silenced must not go on to cancel tomorrow's."""


class AlertSkill:
    def __init__(self, ringer: Ringer, clock: Clock, box: BoxConfig) -> None:
        self._ringer = ringer
        self._shelf = ringer.shelf
        self._clock = clock
        self._box = box
        self._mentioned = Mentioned()

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        if call.what == Action.SET:
            return self._set(call, situation.room)
        found = self._meant(call, self._ringer.waiting(call.verb))
        # Whatever rings is "the alarm" or "the timer" to someone who wants it to stop.
        ringing = self._meant(call, self._ringer.ringing) if not call.day else {}
        if call.what == Action.SNOOZE or (call.what == Action.EXTEND and (ringing or not found)):
            return self._snooze(call)
        if call.what in (Action.CANCEL, Action.PAUSE) and call.scope != Scope.ALL:
            if ringing:
                return self._silence(ringing)
            if call == Call(call.verb, call.what) and self._ringer.silenced_within(_SAME_BREATH_S):
                return Done(say.alerts.STOPPED), quietly(self._ringer.settle)
        if call.what == Action.ASK:
            noting = quietly(self._mentioned.note, found, situation.now)
            return self._tell_of(call, found, ringing), noting
        if call.what == Action.CANCEL:
            found |= {key: alert for key, alert in ringing.items() if alert.kind == call.verb}
        if not found:
            return Refusal(self._none(call))
        if call.what in (Action.PAUSE, Action.RESUME):
            to_resume = call.what == Action.RESUME
            found = {k: a for k, a in found.items() if bool(a.paused_s) == to_resume} or found
        if len(found) > 1 and call.scope != Scope.ALL:
            text = say.which([say.alerts.the(self._name(key)) for key in found])
            slot = "text" if call.verb == Verb.REMINDER else "name"
            return self._mentioned.which(text, call, slot, found, situation)
        if call.what == Action.CANCEL:
            return self._cancel(call, found, situation)
        return self._adjust(call, found)

    async def hush(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """For a bare "stop" while something rings."""
        return self._silence(self._ringer.ringing)

    def _silence(self, ringing: Mapping[str, Alert]) -> Planned:
        titles = [say.alerts.the(alert.title) for alert in ringing.values()]
        return Done(say.alerts.stopped(titles)), quietly(self._ringer.silence, *ringing)

    def _cancel(self, call: Call, found: dict[str, Alert], situation: Situation) -> Planned:
        now, said, offered = self._clock.now(), call.name or call.text, situation.offered
        named = split_days(call.day, now.date()) if call.day else None
        if named is None and said and not any(mentions(a.label, said) for a in found.values()):
            # A day may be given as a name.
            named = split_days(said, now.date()) if place_of(said) is None else None
        if named and named.part and not named.days:
            named = replace(named, days=Days.only(now.date()))
        cuts = {k: cut(alert, self._name(k), named, now, self._box) for k, alert in found.items()}
        what = [say.alerts.only(c.what) if c.only_then else c.what for c in cuts.values()]
        if any(each.for_good for each in cuts.values()) and not may_delete(call, situation):
            is_named = (
                call.scope == Scope.ALL or offered or said or call.at or (named and named.every)
            )
            is_part = any(each.for_good and each.left for each in cuts.values())
            is_weekend = call.day and named and named.days == Days(WEEKEND)
            in_doubt = has_unread_words(call, situation) or call in situation.confirmed or is_part
            if in_doubt or not is_named or is_weekend:
                return Question(say.alerts.cancel_for_good(what), call)
        near = said and any(key not in offered and _is_near(said, a) for key, a in found.items())
        if near and call not in situation.confirmed:
            return Question(say.alerts.cancel(what), call)
        changes = {key: each.left for key, each in cuts.items()}
        undone = say.alerts.uncancelled([each.what for each in cuts.values()])
        return storing(self._shelf, changes, say.alerts.cancelled(what), undone)

    def _set(self, call: Call, room: str) -> Planned:
        now = self._clock.now()
        if call.verb == Verb.REMINDER and not call.text:
            return ask_for("text", say.alerts.REMIND_OF_WHAT, call)
        if len(self._shelf.records) >= MAX_ALERTS:
            return Refusal(say.alerts.too_many(MAX_ALERTS))
        if call.verb == Verb.TIMER and not duration(call.length, 60):
            return ask_for("length", say.alerts.FOR_HOW_LONG, call)
        said = replace(call.times_said, after=call.after or call.length)
        timing = when(said, now, self._box, waking=call.verb == Verb.ALARM)
        if isinstance(timing, Unclear):
            return ask_about(timing, call)
        length_s = None if timing.schedule else (timing.first - now).total_seconds()
        repeat = timing.schedule if timing.repeats else None
        at = after(now, 0) if repeat else timing.first
        kind, label = cast(AlertKind, call.verb.value), call.name or call.text
        alert = Alert(
            kind, label, room, at, repeat, length_s, box=self._box.name, longest_s=length_s
        )
        if call.verb == Verb.REMINDER:
            text = say.alerts.will_remind(timing.text, call.text)
        elif length_s:
            text = say.alerts.counting(say.alerts.title(kind, label, None), length_s)
        else:
            text = say.alerts.set_for(alert.title, timing.text)
        undone = say.alerts.cancelled([say.alerts.the(alert.title)])
        return storing(self._shelf, {new_id(): alert}, text, undone)

    def _snooze(self, call: Call) -> Planned:
        span = call.by if call.what == Action.EXTEND else call.length or call.after
        seconds = duration(span, 60) if span else SNOOZE_S
        if seconds is None:
            return ask_for("by" if call.by else "length", say.alerts.FOR_HOW_LONG, call)
        alerts = [*self._ringer.ringing.values()] or self._ringer.silenced_within(SNOOZE_WITHIN_S)
        if not alerts:
            return Refusal(
                say.alerts.NOT_RINGING if call.what == Action.SNOOZE else self._none(call)
            )
        at = after(self._clock.now(), seconds)
        again = {
            new_id(): replace(
                a, at=at, repeat=None, length_s=a.length_s or seconds, longest_s=seconds
            )
            for a in alerts
        }
        snoozing = storing(self._shelf, again, say.alerts.snoozed(seconds), say.alerts.UNSNOOZED)
        return quietly(self._ringer.settle), snoozing

    def _adjust(self, call: Call, timers: dict[str, Alert]) -> Planned:
        change_s = duration(call.by, 60) if call.what in (Action.EXTEND, Action.SHORTEN) else 0
        if change_s is None:
            return ask_for("by", say.alerts.BY_HOW_LONG, call)
        changed = {}
        for key, timer in timers.items():
            left_s = self._left_s(timer) + (-change_s if call.what == Action.SHORTEN else change_s)
            if not 0 < left_s <= MAX_S:
                return Refusal(say.alerts.too_far(timer.title, self._left_s(timer)))
            paused = call.what == Action.PAUSE or (timer.paused_s and call.what != Action.RESUME)
            at = after(self._clock.now(), left_s)
            changed[key] = replace(
                timer, at=at, paused_s=left_s if paused else None, longest_s=left_s
            )
        return storing(self._shelf, changed, self._status(changed.values()), say.alerts.UNADJUSTED)

    def _tell_of(self, call: Call, found: dict[str, Alert], ringing: dict[str, Alert]) -> Answer:
        if not found:
            rings = [alert.ring_text for alert in ringing.values()]
            return Answer(say.sentences(*rings) if rings else self._none(call))
        if call.verb == Verb.TIMER:
            return Answer(self._status(found.values()))
        return Answer(say.alerts.you_have(call.verb, [self._name(key) for key in found]))

    def _left_s(self, timer: Alert) -> float:
        return timer.paused_s or max((timer.at - self._clock.now()).total_seconds(), 1)

    def _status(self, timers: Iterable[Alert]) -> Message:
        forms = say.alerts.running, say.alerts.paused
        return say.all_of([forms[bool(t.paused_s)](t.title, self._left_s(t)) for t in timers])

    def _name(self, key: str) -> Message:
        alert, now = self._shelf.records[key], self._clock.now()
        if alert.kind == "timer":
            return alert.title
        if not alert.repeat:
            return say.alerts.timed(alert.title, say.alerts.moment(self._ringer.due(key), now))
        name = say.alerts.timed(alert.title, say.alerts.repeat(alert.repeat))
        days = [datetime.combine(d, now.timetz()) for d in alert.repeat.skips if d >= now.date()]
        return say.alerts.excepting(name, [say.alerts.day(d, now) for d in days]) if days else name

    def _none(self, call: Call) -> Message:
        return (say.alerts.not_found if self._ringer.waiting(call.verb) else say.alerts.none)(
            call.verb
        )

    def _meant(self, call: Call, alerts: dict[str, Alert]) -> dict[str, Alert]:
        """Narrow by name, length, day and time. The answer to "which?" may be any of those."""
        keys = list(alerts)
        if said := call.name or call.text:
            named = matches(said, {key: a.label for key, a in alerts.items()}, self._mentioned.keys)
            keys = named or [key for key in keys if self._fits(key, said)]
        for span in (call.length, call.times_said.day_and_time):
            keys = [key for key in keys if not span or self._fits(key, span)]
        return {key: alerts[key] for key in keys}

    def _fits(self, key: str, span: str) -> bool:
        alert, now = self._shelf.records[key], self._clock.now()
        if alert.kind == "timer":
            return duration(span, 60) == round(alert.length_s or 0)
        named = split_days(span, now.date())
        if named is None or not (named.days or named.rest or named.part):
            return False
        due = self._ringer.due(key).astimezone(now.tzinfo)
        if named.rest or named.part:
            times = [at.minutes for at in times_of_day(named.rest, named.part) if not at.sun]
            in_part = not named.rest and (due.hour < 12) == (named.part == "morning")
            if not in_part and due.hour * 60 + due.minute not in times:
                return False
        if named.days is None:
            return True
        if not named.every:
            if alert.repeat:
                return bool(rings_on(alert.repeat, named.days, now, self._box))
            return due.date() in dates_of(named.days, now.date())
        if isinstance(alert.repeat, Schedule):
            return any(map(alert.repeat.days.include, named.days.starting(now.date())))
        return named.days.include(due.date())


def _is_near(said: str, alert: Alert) -> bool:
    """Whether it was found by a part of its name, or by a name that only sounds like it."""
    if alert.kind == "reminder" and f" {plain(said)} " in f" {plain(alert.label)} ":
        return False  # People name a reminder by its subject.
    return mentions(alert.label, said) and not is_same(said, alert.label)
