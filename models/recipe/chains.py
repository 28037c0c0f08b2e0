"""Makes long sentences by joining labelled clauses, with a preamble or a reason around them."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from edged.english.words import plain
from edged.language.calls import MAX_CALLS, Call, Idle, Verb
from models.recipe.labels import Example
from models.recipe.templates import Template, expand

LENGTHS = (2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 12)
"""In clauses. A long chain costs as much as ten plain sentences, so there are few."""


@dataclass(frozen=True)
class Chain:
    length: int
    clauses: Sequence[Template]

    @property
    def source(self) -> str:
        return f"chain of {self.length}"

    def draw(self, fillers: Mapping[str, list[str]], rng: random.Random) -> Example:
        def some(words: str) -> str:
            return expand(f"{{{words}}}", fillers, rng)

        text = f"{some('preamble')}{rng.choice(['. ', ', ', ', so '])}" * (rng.random() < 0.25)
        calls: list[Call] = []
        for index in range(self.length):
            if rng.random() < 0.04:
                said = some("beyond")
                more: Sequence[Call] = [Call(Verb.NONE, Idle.REQUEST, text=plain(said))]
            else:
                clause = rng.choice(self.clauses).draw(fillers, rng)
                said, more = clause.written, clause.calls
            if len(calls) + len(more) >= MAX_CALLS:
                break
            if index:
                text += f", {some('lastly' if index == self.length - 1 else 'between')} "
            text += said
            calls += more
        text += f", {some('reason')}" * (rng.random() < 0.15)
        return Example(plain(text), tuple(calls), self.source, written=text)
