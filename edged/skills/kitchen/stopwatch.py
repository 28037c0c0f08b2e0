"""This box's stopwatch. It goes by the wall clock, so it runs on through a restart."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

from edged.grounding.results import Answer, Done, Effect, Outcome, Refusal
from edged.language import Message, say
from edged.language.calls import Action, Call
from edged.storage.box_state import BoxState

_SINCE, _BEFORE = "stopwatch_since_ms", "stopwatch_before_ms"
_NONE = -1


@dataclass(frozen=True)
class _Watch:
    since_ms: int = _NONE
    """When it last began to run, if it is running."""
    before_ms: int = _NONE
    """What it had counted by then, if it is in use."""

    def elapsed_ms(self, now_ms: int) -> int:
        return self.before_ms + (0 if self.since_ms == _NONE else max(now_ms - self.since_ms, 0))


class Stopwatch:
    def __init__(self, state: BoxState) -> None:
        self._state = state

    def plan(self, call: Call, now: datetime) -> Effect | Outcome:
        watch, now_ms, words = self._watch, round(now.timestamp() * 1000), say.kitchen
        in_use, is_running = watch.before_ms != _NONE, watch.since_ms != _NONE
        elapsed_ms = watch.elapsed_ms(now_ms)
        seconds = elapsed_ms / 1000
        match call.what:
            case Action.START | Action.RESUME if is_running:
                return Answer(words.already_running(seconds))
            case Action.RESUME if in_use:
                return self._change(_Watch(now_ms, elapsed_ms), words.resumed(seconds))
            case Action.START | Action.RESTART | Action.RESUME:
                return self._change(_Watch(now_ms, 0), words.RESTARTED if in_use else words.STARTED)
            case _ if not in_use:
                return Answer(words.NO_STOPWATCH)
            case Action.STOP if is_running:
                return self._change(_Watch(_NONE, elapsed_ms), words.stopped(seconds))
            case Action.CANCEL:
                return self._change(_Watch(), words.cleared(seconds))
        return Answer(words.running(seconds) if is_running else words.stopped(seconds))

    @property
    def _watch(self) -> _Watch:
        return _Watch(self._state.get(_SINCE, _NONE), self._state.get(_BEFORE, _NONE))

    def _change(self, new: _Watch, report: Message) -> Effect:
        return Effect(partial(self._swap, self._watch, new, report), report)

    async def _swap(self, old: _Watch, new: _Watch, report: Message) -> Outcome:
        if self._watch != old:
            return Refusal(say.CHANGED_SINCE)
        if not self._state.update({_SINCE: new.since_ms, _BEFORE: new.before_ms}):
            report = say.sentences(report, say.kitchen.NOT_SAVED)
        return Done(report, partial(self._swap, new, old, say.kitchen.PUT_BACK))
