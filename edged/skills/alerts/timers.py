"""Pauses, lengthens, renames and restarts timers."""

from collections.abc import Iterable
from dataclasses import replace

from edged.grounding.results import Effect, Planned, Refusal, ask_for
from edged.language import MAX_S, Message, duration, new_length, say
from edged.language.calls import Action, Call
from edged.scheduling.schedule import after
from edged.skills.alerts.alert import Alert, subject_of
from edged.skills.alerts.finding import AlertFinder
from edged.skills.stored_things import storing
from edged.storage.store import new_id


def adjust(finder: AlertFinder, call: Call, timers: dict[str, Alert]) -> Planned:
    change_s = duration(call.by, 60) if call.what in (Action.EXTEND, Action.SHORTEN) else 0
    if change_s is None:
        return ask_for("by", say.alerts.BY_HOW_LONG, call)
    change_s *= -1 if call.what == Action.SHORTEN else 1
    changed = {}
    for key, timer in timers.items():
        if call.what == Action.RESTART:
            changed[key] = _afresh(finder, timer)
            continue
        left_s = finder.left_s(timer) + change_s
        if not 0 < left_s <= MAX_S:
            return Refusal(say.alerts.too_far(timer.title, finder.left_s(timer)))
        paused = call.what == Action.PAUSE or (timer.is_paused and call.what != Action.RESUME)
        timer = replace(timer, added_s=timer.added_s + change_s)
        changed[key] = _with_left(finder, timer, left_s, paused)
    text = status(finder, changed.values())
    text = say.alerts.restarted(text) if call.what == Action.RESTART else text
    return _storing(finder, changed, text)


def change(finder: AlertFinder, call: Call, key: str, timer: Alert) -> Planned:
    """A new length counts from when it was started."""
    said = call.length or call.after or call.to
    if call.day or call.at or call.until or call.but:
        return Refusal(say.alerts.ONLY_A_LENGTH)
    timer = replace(timer, label=call.text or timer.label)
    if call.text and not said:
        return _storing(finder, {key: timer}, status(finder, [timer]))
    old_s = timer.length_s or 0
    if (length_s := new_length(said, old_s)) is None:
        return ask_for("length", say.alerts.FOR_HOW_LONG, call)
    run_s = max(old_s + timer.added_s - finder.left_s(timer), 0)
    if length_s <= run_s:
        return Refusal(say.alerts.already_run(timer.title, run_s))
    timer = replace(timer, length_s=length_s, added_s=0)
    timer = _with_left(finder, timer, length_s - run_s, timer.is_paused)
    text = status(finder, [replace(timer, length_s=None)])
    return _storing(finder, {key: timer}, say.alerts.now_lasts(length_s, text))


def once_more(finder: AlertFinder, ended: Iterable[Alert]) -> Effect:
    again = {new_id(): _afresh(finder, timer) for timer in ended}
    return _storing(finder, again, say.alerts.restarted(status(finder, again.values())))


def status(finder: AlertFinder, timers: Iterable[Alert]) -> Message:
    forms = say.alerts.running, say.alerts.paused
    return say.all_of([forms[t.is_paused](t.title, finder.left_s(t)) for t in timers])


def _afresh(finder: AlertFinder, timer: Alert) -> Alert:
    return _with_left(finder, replace(timer, added_s=0), timer.length_s or 1, paused=False)


def _with_left(finder: AlertFinder, timer: Alert, left_s: float, paused: bool) -> Alert:
    at = after(finder.clock.now(), left_s)
    return replace(timer, at=at, paused_s=left_s if paused else None, longest_s=left_s)


def _storing(finder: AlertFinder, timers: dict[str, Alert], text: Message) -> Effect:
    return storing(finder.ringer.shelf, timers, text, say.alerts.UNADJUSTED, subject_of(timers))
