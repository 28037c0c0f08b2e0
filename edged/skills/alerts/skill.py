"""Sets, reads out, snoozes and cancels timers, alarms and reminders."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import cast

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
    Unclear,
    duration,
    is_same,
    mentions,
    place_of,
    plain,
    say,
    split_days,
    when,
)
from edged.language.calls import Action, Call, Scope, Verb
from edged.scheduling.schedule import WEEKEND, Days, after
from edged.skills.alerts import changing, timers
from edged.skills.alerts.alert import MAX_ALERTS, Alert, AlertKind, subject_of
from edged.skills.alerts.cancelling import cut
from edged.skills.alerts.finding import AlertFinder
from edged.skills.stored_things import has_unread_words, is_id, may_delete, storing
from edged.storage.store import new_id

SNOOZE_S = 9 * 60
SNOOZE_WITHIN_S = 120
_SAME_BREATH_S = 20
"""A "stop the alarm" this soon after one was silenced must not go on to cancel tomorrow's."""


class AlertSkill:
    def __init__(self, finder: AlertFinder, rings_elsewhere: Callable[[str, str], bool]) -> None:
        """`rings_elsewhere` is given a satellite, or "" for the box itself, and an alert's id."""
        self._rings_elsewhere = rings_elsewhere
        self._finder = finder
        self._ringer = finder.ringer
        self._shelf = finder.ringer.shelf
        self._clock = finder.clock
        self._box = finder.box

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        if call.what == Action.SET:
            return self._set(call, situation)
        # The times of an alarm's pause say how long it lasts, and not which alarm it is.
        is_break = call.what == Action.PAUSE and call.verb != Verb.TIMER
        sought = replace(call, day="", length="") if is_break else call
        found = self._finder.meant(sought, self._ringer.waiting(call.verb))
        # Whatever rings is "the alarm" or "the timer" to someone who wants it to stop.
        ringing = (
            self._finder.meant(call, self._ringer.ringing) if not (call.day or call.until) else {}
        )
        if call.scope != Scope.ALL:
            here = self.ringing_at(situation.satellite)
            ringing = {key: alert for key, alert in ringing.items() if key in here} or ringing
        if call.what == Action.SNOOZE or (call.what == Action.EXTEND and (ringing or not found)):
            return self._snooze(call, situation)
        if call.what == Action.RESTART and (again := self._rung(call, ringing, found)):
            return quietly(self._ringer.settle, *ringing), timers.once_more(self._finder, again)
        if call.what in (Action.CANCEL, Action.PAUSE) and call.scope != Scope.ALL:
            if ringing:
                return self._silence(ringing)
            if call == Call(call.verb, call.what) and self._ringer.silenced_within(_SAME_BREATH_S):
                return Done(say.alerts.STOPPED), quietly(self._ringer.settle)
        if call.what == Action.ASK:
            noting = quietly(self._finder.mentioned.note, found, situation.now)
            return self._tell_of(call, found, ringing), noting
        if call.what == Action.CANCEL:
            found |= {key: alert for key, alert in ringing.items() if alert.kind == call.verb}
        if not found:
            return Refusal(self._finder.none(call.verb))
        if call.what in (Action.PAUSE, Action.RESUME):
            to_resume, today = call.what == Action.RESUME, situation.now.date()
            fitting = {
                key: alert
                for key, alert in found.items()
                if (alert.is_paused or (to_resume and alert.skips_from(today))) == to_resume
            }
            found = fitting or found
        if call.verb == Verb.TIMER and call.scope != Scope.ALL and situation.spoken:
            found = {k: a for k, a in found.items() if a.satellite == situation.satellite} or found
        if len(found) > 1 and call.scope != Scope.ALL:
            return self._finder.which(call, found, situation)
        if call.what == Action.CANCEL:
            return self._cancel(call, found, situation)
        if call.verb == Verb.TIMER:
            return timers.adjust(self._finder, call, found)
        return changing.adjust(self._finder, call, found)

    def _rung(self, call: Call, ringing: dict[str, Alert], found: dict[str, Alert]) -> list[Alert]:
        """The timers that have just ended, for "run it again"."""
        ended = [*ringing.values()]
        if not (ended or found or (call.name and not is_id(call.name))):
            ended = self._ringer.silenced_within(SNOOZE_WITHIN_S)
        return [alert for alert in ended if alert.kind == "timer"]

    async def hush(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """For a bare "stop" while something rings."""
        return self._silence(self.ringing_at(situation.satellite) or self._ringer.ringing)

    def ringing_at(self, satellite: str) -> dict[str, Alert]:
        """All that ring, but for those that only the box's other loudspeakers do."""
        ringing = self._ringer.ringing
        return {k: alert for k, alert in ringing.items() if not self._rings_elsewhere(satellite, k)}

    def _silence(self, ringing: Mapping[str, Alert]) -> Planned:
        titles = [say.alerts.the(alert.title) for alert in ringing.values()]
        return Done(say.alerts.stopped(titles)), quietly(self._ringer.silence, *ringing)

    def _cancel(self, call: Call, found: dict[str, Alert], situation: Situation) -> Planned:
        now, said, offered = self._clock.now(), call.name or call.text, situation.offered
        if is_id(said):  # It has just been read out.
            said, offered = "", (said,)
        named = split_days(call.day, now.date()) if call.day else None
        if named is None and said and not any(mentions(a.label, said) for a in found.values()):
            # A day may be given as a name.
            named = split_days(said, now.date()) if place_of(said) is None else None
        if named and named.part and not named.days:
            named = replace(named, days=Days.only(now.date()))
        cuts = {
            k: cut(alert, self._finder.name(k), named, now, self._box) for k, alert in found.items()
        }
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

    def _set(self, call: Call, situation: Situation) -> Planned:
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
            kind,
            label,
            situation.room,
            at,
            repeat,
            length_s,
            box=self._box.name,
            longest_s=length_s,
            satellite=situation.satellite,
        )
        if call.verb == Verb.REMINDER:
            text = say.alerts.will_remind(timing.text, call.text)
        elif length_s:
            text = say.alerts.counting(say.alerts.title(kind, label, None), length_s)
        else:
            text = say.alerts.set_for(alert.title, timing.text)
        undone, key = say.alerts.cancelled([say.alerts.the(alert.title)]), new_id()
        return storing(self._shelf, {key: alert}, text, undone, subject_of({key: alert}))

    def _snooze(self, call: Call, situation: Situation) -> Planned:
        span = call.by if call.what == Action.EXTEND else call.length or call.after
        seconds = duration(span, 60) if span else SNOOZE_S
        if seconds is None:
            return ask_for("by" if call.by else "length", say.alerts.FOR_HOW_LONG, call)
        ringing = self.ringing_at(situation.satellite) or self._ringer.ringing
        alerts = [*ringing.values()] or self._ringer.silenced_within(SNOOZE_WITHIN_S)
        if not alerts:
            return Refusal(
                say.alerts.NOT_RINGING
                if call.what == Action.SNOOZE
                else self._finder.none(call.verb)
            )
        at = after(self._clock.now(), seconds)
        again = {
            new_id(): replace(
                a, at=at, repeat=None, length_s=a.length_s or seconds, longest_s=seconds
            )
            for a in alerts
        }
        snoozing = storing(self._shelf, again, say.alerts.snoozed(seconds), say.alerts.UNSNOOZED)
        return quietly(self._ringer.settle, *ringing), snoozing

    def _tell_of(self, call: Call, found: dict[str, Alert], ringing: dict[str, Alert]) -> Answer:
        if not found:
            rings = [alert.ring_text for alert in ringing.values()]
            return Answer(say.sentences(*rings) if rings else self._finder.none(call.verb))
        if call.verb == Verb.TIMER:
            text = timers.status(self._finder, found.values())
        else:
            text = say.alerts.you_have(call.verb, [self._finder.name(key) for key in found])
        return Answer(text, subject=subject_of(found))


def _is_near(said: str, alert: Alert) -> bool:
    """Whether it was found by a part of its name, or by a name that only sounds like it."""
    if alert.kind == "reminder" and f" {plain(said)} " in f" {plain(alert.label)} ":
        return False  # People name a reminder by its subject.
    return mentions(alert.label, said) and not is_same(said, alert.label)
