"""Computes the gradients of a few labelled sentences, and notes which the model misread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from edged.language.calls import SLOTS, VERBS, write
from edged.language.prompt import OPENING, preamble, prompt
from models.recipe.labels import Example
from models.recipe.network import Network

LABEL_WEIGHT = 0.3
"""Beside the grades, which alone cannot raise a right reading that the model thinks unlikely."""


@dataclass(frozen=True)
class Lesson:
    gradients: tuple[Tensor, ...]
    losses: list[float]
    """For each sentence, the negative log-probability of its whole right answer."""


class Teacher:
    def __init__(self, network: Network, tokenizer: Tokenizer) -> None:
        self._network = network
        self._tokenizer = tokenizer
        self._with_prefixes = cache(self._prefixes)
        slots = [*SLOTS.values(), *(verb.what for verb in VERBS.values())]
        fixed = [*VERBS, *SLOTS, *(f" {word}" for slot in slots for word in slot.choices)]
        self._schema = {token for text in fixed for token in self._encode(text)}
        self._schema |= {i for t, i in tokenizer.get_vocab().items() if set(t) <= set('"{}[],:')}

    def teach(self, examples: Sequence[Example]) -> Lesson:
        """A sentence with graded rivals also moves likelihood towards its better readings."""
        readings = [[e, *(replace(e, calls=calls) for calls, _ in e.rivals)] for e in examples]
        losses = self.losses(list(chain(*readings))).split(list(map(len, readings)))
        total = torch.zeros(())
        for example, own in zip(examples, losses, strict=True):
            grades = torch.tensor([1.0, *(grade for _, grade in example.rivals)])
            regret = (-own).softmax(0) @ (1 - grades)
            total = total + regret + own[0] * (LABEL_WEIGHT if example.rivals else 1)
        gradients = torch.autograd.grad(total, list(self._network.parameters()))
        return Lesson(gradients, [own[0].item() for own in losses])

    def losses(self, examples: Sequence[Example]) -> Tensor:
        sequences: list[list[int]] = []
        rows: list[int] = []
        targets: list[int] = []
        owners: list[int] = []
        start = 0
        for index, example in enumerate(examples):
            text = example.written or example.sentence
            asked = self._encode(preamble(tuned=True) + prompt(text, example.cue))
            answer = self._encode(write(example.calls).removeprefix(OPENING))
            sequences.append(asked + answer[:-1])
            rows += range(start + len(asked) - 1, start + len(sequences[-1]))
            start += len(sequences[-1])
            targets += answer
            owners += [index] * len(answer)

        # The grammar only ever allows the schema's and the sentence's tokens, or their beginnings,
        # so the rest of the vocabulary needs no logits.
        seen = self._schema.union(targets, *sequences)
        vocabulary = torch.tensor(sorted(set().union(*map(self._with_prefixes, seen))))
        logits = self._network(sequences, torch.tensor(rows), vocabulary)
        wanted = torch.searchsorted(vocabulary, torch.tensor(targets))
        per_token = functional.cross_entropy(logits, wanted, reduction="none")
        return torch.zeros(len(examples)).index_add(0, torch.tensor(owners), per_token)

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def _prefixes(self, token: int) -> set[int]:
        text = self._tokenizer.id_to_token(token) or ""
        found = (self._tokenizer.token_to_id(text[:end]) for end in range(1, len(text) + 1))
        return {each for each in found if each is not None}
