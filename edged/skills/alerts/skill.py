"""Sets, reads out, changes and cancels timers, alarms and reminders."""

from dataclasses import replace
from datetime import datetime
from typing import cast

from edged.config.settings import BoxConfig
from edged.grounding.results import Answer, Done, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language import (
    MAX_S,
    Offer,
    When,
    capital,
    counted,
    day_text,
    duration,
    duration_text,
    is_same,
    listing,
    mentions,
    moment_text,
    place_of,
    plain,
    sentence,
    split_days,
    times_of_day,
    when,
)
from edged.language.calls import Awaiting, Call
from edged.runtime.clock import Clock
from edged.scheduling.schedule import Days, Schedule, after
from edged.skills.alerts.alert import Alert, AlertKind
from edged.skills.alerts.cancelling import cut, dates_of, rings_on
from edged.skills.alerts.ringer import Ringer
from edged.skills.deleting import is_agreed, says_more
from edged.storage.store import new_id

MAX_ALERTS = 100
SNOOZE_S = 9 * 60


class AlertRequests:
    def __init__(self, ringer: Ringer, clock: Clock, box: BoxConfig) -> None:
        self._ringer = ringer
        self._shelf = ringer.shelf
        self._clock = clock
        self._box = box
        self._offer = Offer()
        self._said_more = False

    async def handle(self, call: Call, situation: Situation) -> Outcome:
        offered = self._offer.take_asked()
        self._said_more = says_more(call, situation) or (bool(offered) and self._said_more)
        if call.what == "set":
            return await self._set(call, situation.room)
        found = self._meant(call, self._ringer.waiting(call.verb))
        # Whatever rings is "the alarm" or "the timer" to someone who wants it to stop.
        ringing = self._meant(call, self._ringer.ringing) if not call.day else {}
        if call.what == "snooze" or (call.what == "extend" and (ringing or not found)):
            return await self._snooze(call)
        if call.what in ("cancel", "pause") and call.scope != "all":
            if ringing:
                return await self.silence(*ringing)
            if call == Call(call.verb, call.what) and self._ringer.take_stop():
                return Done("Stopped.")
        if call.what == "ask":
            return self._tell_of(call, found, ringing)
        if call.what == "cancel":
            found |= {key: alert for key, alert in ringing.items() if alert.kind == call.verb}
        if not found:
            return Refusal(self._none(call))
        if call.what in ("pause", "resume"):
            to_resume = call.what == "resume"
            found = {k: a for k, a in found.items() if bool(a.paused_s) == to_resume} or found
        if len(found) > 1 and call.scope != "all":
            self._offer.ask(list(found))
            choices = listing([f"the {self._name(key)}" for key in found], "or")
            return Question(f"{capital(choices)}?", call, Awaiting.WHICH, _label_slot(call))
        if call.what == "cancel":
            return await self._cancel(call, found, offered, situation)
        return await self._adjust(call, found)

    async def _cancel(
        self, call: Call, found: dict[str, Alert], offered: list[str], situation: Situation
    ) -> Outcome:
        now, said = self._clock.now(), call.name or call.text
        named = split_days(call.day, now.date()) if call.day else None
        if named is None and said and not any(mentions(a.label, said) for a in found.values()):
            named = (
                None if place_of(said) is not None else split_days(said, now.date())
            )  # A day, given as a name.
        if named and named.part and not named.days:
            named = replace(named, days=Days.only(now.date()))
        cuts = {k: cut(alert, self._name(k), named, now, self._box) for k, alert in found.items()}
        what = listing(each.what for each in cuts.values())
        if any(each.for_good for each in cuts.values()) and not is_agreed(call, situation):
            is_named = call.scope == "all" or offered or said or call.at or (named and named.every)
            is_part = any(each.for_good and each.left for each in cuts.values())
            in_doubt = self._said_more or call in situation.confirmed or is_part
            if in_doubt or not is_named or "weekend" in call.day:
                return Question(f"Shall I cancel {what} for good?", call, Awaiting.YES_OR_NO)
        near = [
            key
            for key, alert in found.items()
            if said and key not in offered and _is_near(said, alert)
        ]
        if near and call not in situation.confirmed:
            return Question(f"Shall I cancel {what}?", call, Awaiting.YES_OR_NO)
        changes = {key: each.left for key, each in cuts.items()}
        undone = f"Brought back {what.replace(' only', '')}."
        return await self._shelf.done(changes, f"Cancelled {what}.", undone)

    async def silence(self, *keys: str) -> Done:
        titles = listing(f"the {self._shelf.records[key].title}" for key in keys)
        await self._ringer.silence(*keys)
        return Done(f"Stopped {titles}.")

    async def _set(self, call: Call, room: str) -> Outcome:
        now = self._clock.now()
        if call.verb == "reminder" and not call.text:
            return Question("What shall I remind you about?", call, Awaiting.VALUE, "text")
        if len(self._shelf.records) >= MAX_ALERTS:
            return Refusal(
                f"I can keep {MAX_ALERTS} timers, alarms and reminders. Cancel one first."
            )
        if call.verb == "timer" and not duration(call.length, 60):
            return Question("For how long?", call, Awaiting.VALUE, "length")
        timing = when(replace(call, after=call.after or call.length), now, self._box)
        if not isinstance(timing, When):
            return replace(timing, call=call) if isinstance(timing, Question) else timing
        length_s = None if timing.schedule else (timing.first - now).total_seconds()
        repeat = timing.schedule if timing.repeats else None
        at = after(now, 0) if repeat else timing.first
        kind, label = cast(AlertKind, call.verb), call.name or call.text
        alert = Alert(
            kind, label, room, at, repeat, length_s, box=self._box.name, longest_s=length_s
        )
        if call.verb == "reminder":
            text = f"I'll remind you {timing.text}: {call.text}."
        elif length_s:
            text = capital(f"{call.name} {call.verb} set for {duration_text(length_s)}.".strip())
        else:
            said = timing.text.removeprefix("on ").removeprefix("at ")
            text = capital(f"{alert.title} set for {said}.")
        return await self._shelf.done({new_id(): alert}, text, f"Cancelled the {alert.title}.")

    async def _snooze(self, call: Call) -> Outcome:
        span = call.by if call.what == "extend" else call.length or call.after
        seconds = duration(span, 60) if span else SNOOZE_S
        if seconds is None:
            return Question("For how long?", call, Awaiting.VALUE, "by" if call.by else "length")
        alerts = await self._ringer.take_to_snooze()
        if not alerts:
            return Refusal("Nothing is ringing." if call.what == "snooze" else self._none(call))
        at = after(self._clock.now(), seconds)
        again = {
            new_id(): replace(
                alert, at=at, repeat=None, length_s=alert.length_s or seconds, longest_s=seconds
            )
            for alert in alerts
        }
        text = f"Snoozed for {duration_text(seconds)}."
        return await self._shelf.done(again, text, "It won't ring again.")

    async def _adjust(self, call: Call, timers: dict[str, Alert]) -> Outcome:
        change_s = duration(call.by, 60) if call.what in ("extend", "shorten") else 0
        if change_s is None:
            return Question("By how long?", call, Awaiting.VALUE, "by")
        changed, replies = {}, []
        for key, timer in timers.items():
            left_s = self._left_s(timer) + (-change_s if call.what == "shorten" else change_s)
            if not 0 < left_s <= MAX_S:
                left = duration_text(self._left_s(timer))
                return Refusal(f"I can't do that: the {timer.title} has {left} left.")
            paused = {"pause": True, "resume": False}.get(call.what, bool(timer.paused_s))
            at = after(self._clock.now(), left_s)
            changed[key] = replace(
                timer, at=at, paused_s=left_s if paused else None, longest_s=left_s
            )
            replies.append(self._status(changed[key]))
        return await self._shelf.done(changed, sentence(listing(replies)), "Put the timer back.")

    def _tell_of(self, call: Call, found: dict[str, Alert], ringing: dict[str, Alert]) -> Answer:
        self._offer.keys = list(found)
        if not found:
            return Answer(" ".join(a.ring_text for a in ringing.values()) or self._none(call))
        if call.verb == "timer":
            return Answer(sentence(listing(map(self._status, found.values()))))
        names = listing(self._name(key) for key in found)
        return Answer(f"You have {counted(len(found), call.verb)}: {names}.")

    def _left_s(self, timer: Alert) -> float:
        return timer.paused_s or max((timer.at - self._clock.now()).total_seconds(), 1)

    def _status(self, timer: Alert) -> str:
        state = "is paused with" if timer.paused_s else "has"
        return f"the {timer.title} {state} {duration_text(self._left_s(timer))} left"

    def _name(self, key: str) -> str:
        alert = self._shelf.records[key]
        if alert.kind == "timer":
            return alert.title
        timing = alert.repeat or moment_text(self._ringer.due(key), self._clock.now())
        today, skips = self._clock.now(), alert.repeat.skips if alert.repeat else ()
        days = [datetime.combine(day, today.timetz()) for day in skips if day >= today.date()]
        but = f", except {listing(day_text(day, today) for day in days)}" if days else ""
        return f"{alert.title} {timing}{but}"

    def _none(self, call: Call) -> str:
        if self._ringer.waiting(call.verb):
            return f"I can't find that {call.verb}."
        return f"You have no {call.verb}s."

    def _meant(self, call: Call, alerts: dict[str, Alert]) -> dict[str, Alert]:
        """Narrow by name, length, day and time. The answer to "which?" may be any of those."""
        keys = list(alerts)
        if said := call.name or call.text:
            named = self._offer.matches(said, {key: alert.label for key, alert in alerts.items()})
            keys = named or [key for key in keys if self._fits(key, said)]
        for span in (call.length, f"{call.day} at {call.at}" if call.day or call.at else ""):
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


def _label_slot(call: Call) -> str:
    return "text" if call.verb == "reminder" else "name"
