"""Weighs the runners-up against a reading that is unsure, or cannot be carried out in this home."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from edged.language import Message, say
from edged.language.calls import PRONOUNS, VERBS, Call, Verb, words_held
from edged.language.interpreter import Reading
from edged.turns.sureness import CERTAIN, is_sure, needed_for
from edged.turns.trials import Trial

NOT_FOR_ME = 0.7
"""A reading as no request stands if it is this sure."""
LIKELY = 0.1
"""A runner-up below this is never taken or offered."""


@dataclass(frozen=True)
class Verdict:
    reading: Reading
    doubtful: bool = False
    read_out: Message | None = None
    """The question to ask, where it has to cover several steps."""
    runner_up: tuple[Call, ...] = ()
    """What to offer after a no."""


async def think_twice(
    first: Reading,
    runners_up: Callable[[], Awaitable[Sequence[Reading]]],
    plan: Callable[[tuple[Call, ...]], Awaitable[Trial]],
) -> Verdict:
    if not first.calls or first.confidence >= CERTAIN:
        return Verdict(first)
    trial = await plan(first.calls)
    if trial.is_idle and first.confidence >= NOT_FOR_ME:
        return Verdict(first)
    is_enough = is_sure(first.confidence, first.calls, needed_for(trial))
    if trial.fits and (is_enough or not trial.acts):
        return Verdict(first)

    tried = [(trial, first.confidence)]
    # A yes, an undo or a "never mind" is only ever a first reading.
    others = [r for r in await runners_up() if all(call.verb != Verb.TALK for call in r.calls)]
    tried += [(await plan(each.calls), each.confidence) for each in others]
    # A reading that makes no sense in this home is less likely than the model could know.
    left = 1 - sum(p for each, p in tried if not (each.fits or each.is_idle)) / 2

    def support(chosen: Trial) -> float:
        alike = (p for t, p in tried if (t.effect, t.fits) == (chosen.effect, chosen.fits))
        return min(sum(alike) / left, 1)

    fitting = [
        each
        for each, _ in tried[1:]
        if each.fits and not each.unplanned and support(each) >= LIKELY
        if _keeps_the_names(trial, each)
    ]
    best = trial if trial.fits else max(fitting, key=support, default=trial)
    if trial.is_idle and support(best) < 1 - NOT_FOR_ME:
        best = trial
    reading = Reading(best.calls, support(best) if best.acts or best.fits else first.confidence)
    rivals = [each for each in fitting if each.acts and each.effect != best.effect]
    is_close = any(support(each) > reading.confidence * 2 / 3 for each in rivals)
    is_enough = is_sure(reading.confidence, best.calls, needed_for(best))
    if not best.acts or (is_enough and not is_close and not trial.is_idle):
        return Verdict(reading)
    runner_up = next((each.calls for each in rivals if len(each.calls) == 1), ())
    return Verdict(reading, True, read_out(best), runner_up)


def read_out(trial: Trial) -> Message | None:
    if len(trial.intents) + len(trial.changes) < 2:
        return None
    if not trial.changes:
        return say.turns.did_you_want(say.all_of(trial.intents))
    return say.turns.is_this_right(say.sentences(*trial.intents, *trial.changes))


def _keeps_the_names(first: Trial, other: Trial) -> bool:
    """Or "the pantry lights" would become "the lights" in a home with no pantry."""
    if first.fits:
        return True
    held = words_held(other.calls)
    return all(held.issuperset(name.split()) for call in first.calls for name in _names(call))


def _names(call: Call) -> list[str]:
    what = "" if call.what in VERBS[call.verb].what.choices else call.what
    names = (what, call.name, call.room, call.near, *call.but, call.extra)
    return [name for name in names if name not in (*PRONOUNS, "here")]
