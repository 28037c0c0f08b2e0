"""Looks for what was really said, when a transcript cannot be carried out in this home.

The other sentences come from Whisper's own runners-up, and from the home's words that sound like
a strange one. A sentence that puts a name of this home where another word was heard is only ever
offered: there may really be a deck lamp that the box does not know, and a desk lamp that it does.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from edged.grounding.directory import Directory
from edged.grounding.mishearings import in_the_homes_words, names_the_same, sounds_the_same
from edged.language import plain
from edged.language.calls import Call, Idle, Verb
from edged.language.interpreter import Reading
from edged.turns.sureness import CHEAP, SURE, is_sure, needed_for
from edged.turns.trials import Trial

MOST_READ = 4
"""Each costs a reading, and a refusal waits for them all."""


@dataclass(frozen=True)
class Reheard:
    text: str
    reading: Reading
    trial: Trial
    is_safe: bool
    """Whether it may be carried out with no question."""


async def rehear(
    text: str,
    failed: Trial,
    directory: Directory,
    other_hearings: Callable[[], Awaitable[Sequence[str]]],
    try_out: Callable[[str], Awaitable[tuple[Reading, Trial]]],
) -> Reheard | None:
    if all(call == Call(Verb.NONE, Idle.REMARK) for call in failed.calls):
        return None
    others = [*await other_hearings(), *in_the_homes_words(text, failed.calls, directory)]
    distinct = {plain(other): other for other in others if sounds_the_same(text, other)}
    for other in islice(distinct.values(), MOST_READ):
        reading, trial = await try_out(other)
        # A yes, an undo or a "never mind" is only ever a first reading.
        is_request = reading.calls and all(call.verb != Verb.TALK for call in reading.calls)
        works = not (trial.is_stuck or trial.unplanned)
        if is_request and works and is_sure(reading.confidence, reading.calls, SURE):
            same_verbs = [c.verb for c in failed.calls] == [c.verb for c in reading.calls]
            is_cheap = not trial.changes and needed_for(trial) == CHEAP
            is_safe = same_verbs and is_cheap and names_the_same(text, other, directory)
            return Reheard(other, reading, trial, is_safe)
    return None
