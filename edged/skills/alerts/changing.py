"""Moves, rewords, pauses and resumes alarms and reminders."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from edged.grounding.results import Answer, Effect, Planned, Refusal, ask_about, ask_for
from edged.grounding.situation import Situation
from edged.language import (
    Message,
    Moved,
    Period,
    TimesSaid,
    Unclear,
    When,
    as_written,
    break_of,
    duration,
    duration_text,
    moved,
    new_length,
    say,
    shifted,
    skipping,
    split_days,
)
from edged.language.calls import Action, Call, Stored, Verb
from edged.scheduling.schedule import Days, Interval, Schedule, TimeOfDay, after, occurrences
from edged.skills.alerts import timers
from edged.skills.alerts.alert import MAX_ALERTS, Alert, subject_of
from edged.skills.alerts.cancelling import cut
from edged.skills.alerts.finding import AlertFinder
from edged.skills.stored_things import storing
from edged.storage.store import new_id

KINDS = (Stored.TIMER, Stored.ALARM, Stored.REMINDER)


def is_meant(finder: AlertFinder, call: Call) -> bool:
    return call.what in KINDS or (
        call.what == Stored.IT and bool(call.name and _found(finder, call))
    )


async def change(finder: AlertFinder, calls: Sequence[Call], situation: Situation) -> Planned:
    call, *added = calls
    if not (found := _found(finder, call)):
        return Refusal(finder.none(call.what))
    if len(found) > 1:
        return finder.which(call, found, situation)
    ((key, alert),) = found.items()
    # "But only on weekdays" is the one condition that an alarm can have.
    if len(added) == 1 and added[0] == Call(Verb.IF, "time", day=added[0].day) and not call.day:
        call = replace(call, day=added[0].day)
    elif added:
        return Refusal(say.alerts.takes_no_steps(alert.kind))
    if alert.kind == "timer":
        return timers.change(finder, call, key, alert)
    if call.until:
        return Refusal(say.alerts.takes_no_steps(alert.kind))

    alert = replace(alert, label=as_written(call.text, situation.heard) or alert.label)
    changes = {key: alert}
    said = _times_said(call, alert)
    if said != TimesSaid() or not (call.text or call.but):
        waking = alert.kind == "alarm"
        result = moved(_timing(finder, key), said, situation.now, finder.box, waking)
        if isinstance(result, Unclear):
            return ask_about(result, calls[0])
        changes = _moved_to(finder, key, alert, result)
    for span in call.but:
        if isinstance(fewer := _without(finder, changes[key], span), Refusal):
            return fewer
        changes[key] = fewer
    return _read_back(finder, changes)


def adjust(finder: AlertFinder, call: Call, found: dict[str, Alert]) -> Planned:
    if call.what == Action.PAUSE:
        return _pause(finder, call, found)
    if call.what == Action.RESUME:
        return _resume(finder, found)
    if (seconds := duration(call.by, 60)) is None:
        return ask_for("by", say.alerts.BY_HOW_LONG, call)
    seconds *= -1 if call.what == Action.SHORTEN else 1
    changes: dict[str, Alert] = {}
    for key, alert in found.items():
        result = shifted(_timing(finder, key), seconds, call.day, finder.clock.now(), finder.box)
        if isinstance(result, Unclear):
            return ask_about(result, call)
        changes |= _moved_to(finder, key, alert, result)
    return _read_back(finder, changes)


def _found(finder: AlertFinder, call: Call) -> dict[str, Alert]:
    kinds = KINDS if call.what == Stored.IT else [call.what]
    waiting = {k: alert for kind in kinds for k, alert in finder.ringer.waiting(kind).items()}
    return finder.meant(Call(Verb.CHANGE, name=call.name), waiting)


def _times_said(call: Call, alert: Alert) -> TimesSaid:
    """A bare "make it twenty" is of the same sort as what it replaces."""
    delay = call.after or call.length
    old_s = alert.repeat.seconds if isinstance(alert.repeat, Interval) else alert.length_s
    if call.to and old_s and (seconds := new_length(call.to, old_s)):
        delay = duration_text(seconds)
    return TimesSaid(call.day, call.at or ("" if delay else call.to), delay)


def _timing(finder: AlertFinder, key: str) -> When:
    alert, now = finder.ringer.shelf.records[key], finder.clock.now()
    if alert.repeat:
        return When(alert.repeat.next_after(now, finder.box) or now, "", alert.repeat, True)
    due = finder.ringer.due(key).astimezone(now.tzinfo)
    on_the_clock = Schedule(TimeOfDay(due.hour * 60 + due.minute), Days.only(due.date()))
    return When(due, "", None if alert.length_s else on_the_clock)


def _moved_to(finder: AlertFinder, key: str, alert: Alert, result: Moved) -> dict[str, Alert]:
    now, timing = after(finder.clock.now(), 0), result.new
    length_s = None if timing.schedule else (timing.first - now).total_seconds()
    new = replace(
        alert,
        at=now if timing.repeats else timing.first,
        repeat=timing.schedule if timing.repeats else None,
        length_s=length_s,
        longest_s=length_s,
        off=False,
    )
    return {new_id(): new, key: replace(alert, repeat=result.left)} if result.left else {key: new}


def _without(finder: AlertFinder, alert: Alert, span: str) -> Alert | Refusal:
    now, name = finder.clock.now(), finder.name_of(alert)
    named = split_days(span, now.date())
    if named and named.part and not named.days:
        named = replace(named, days=Days.only(now.date()))
    if named is None or named.days is None or named.rest:
        return Refusal(say.alerts.NO_PATTERN)
    left = cut(alert, name, named, now, finder.box).left
    return left or Refusal(say.alerts.none_left(say.alerts.the(name)))


def _read_back(finder: AlertFinder, changes: dict[str, Alert]) -> Planned:
    if len(finder.ringer.shelf.records | changes) > MAX_ALERTS:
        return Refusal(say.alerts.too_many(MAX_ALERTS))
    names = [say.alerts.the(finder.name_of(alert)) for alert in changes.values()]
    newest = dict([next(iter(changes.items()))])
    return _storing(finder, changes, say.alerts.now_set(names), newest)


def _pause(finder: AlertFinder, call: Call, found: dict[str, Alert]) -> Planned:
    said = TimesSaid(call.day, after=call.length or call.after, until=call.until)
    period = break_of(said, finder.clock.now(), finder.box)
    if isinstance(period, Unclear):
        return ask_about(period, call)
    names = {key: say.alerts.the(finder.name(key)) for key in found}
    if period is None:
        paused = {key: replace(alert, off=True) for key, alert in found.items()}
        return _storing(finder, paused, say.alerts.paused_all([*names.values()]), found)
    changes = {key: _resting(finder, alert, period) for key, alert in found.items()}
    resting = [names[key] for key, alert in changes.items() if alert and alert != found[key]]
    gone = [names[key] for key, alert in changes.items() if alert is None]
    if not (resting or gone):
        return Answer(say.alerts.not_due([*names.values()], period.text))
    text = say.sentences(
        say.alerts.on_a_break(resting, period.text) if resting else None,
        say.alerts.cancelled(gone) if gone else None,
    )
    return _storing(finder, changes, text, found)


def _resting(finder: AlertFinder, alert: Alert, period: Period) -> Alert | None:
    """One that rings only once has nothing to come back to."""
    if alert.repeat is None:
        return None if period.start <= alert.at < period.end else alert
    start = max(period.start, finder.clock.now())
    times = occurrences(alert.repeat, start, period.end, finder.box)
    days = [each.astimezone(finder.box.timezone).date() for each in times]
    return replace(alert, repeat=skipping(alert.repeat, days))


def _resume(finder: AlertFinder, found: dict[str, Alert]) -> Planned:
    now, changes = after(finder.clock.now(), 0), {}
    for key, alert in found.items():
        if alert.repeat:  # What the pause skipped was not missed.
            changes[key] = replace(alert, off=False, at=now, repeat=replace(alert.repeat, skips=()))
        elif alert.at > now:
            changes[key] = replace(alert, off=False)
        elif len(found) == 1:
            return Refusal(say.alerts.has_passed(say.alerts.the(finder.name_of(alert))))
    names = [say.alerts.the(finder.name_of(alert)) for alert in changes.values()]
    passed = [say.alerts.the(found[key].title) for key in found if key not in changes]
    text = say.sentences(
        say.alerts.resumed_all(names) if names else None,
        say.alerts.has_passed(say.all_of(passed)) if passed else None,
    )
    return _storing(finder, changes, text, changes)


def _storing(
    finder: AlertFinder,
    changes: Mapping[str, Alert | None],
    text: Message,
    about: Mapping[str, Alert],
) -> Effect:
    return storing(finder.ringer.shelf, changes, text, say.alerts.AS_IT_WAS, subject_of(about))
