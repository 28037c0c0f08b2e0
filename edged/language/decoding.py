"""Has the model write calls under the grammar, and notes where it nearly wrote something else."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TYPE_CHECKING

import numpy as np
from llguidance import LLMatcher

if TYPE_CHECKING:  # Importing it loads llama.cpp.
    from edged.language.llama import Llama

WORTH_A_LOOK = 0.02
"""A branch that is less likely than this is not noted."""


@dataclass(frozen=True)
class Branch:
    """The beginning of an answer."""

    tokens: tuple[int, ...] = ()
    probability: float = 1.0


@dataclass
class Written:
    text: str = ""
    """Empty if it was cut short."""
    probability: float = 1.0
    others: list[Branch] = field(default_factory=list)
    """The turnings that it did not take."""


class Decoder:
    def __init__(self, llama: "Llama", tuned: bool) -> None:
        self._llama, self._tuned = llama, tuned
        self._tokenizer = llama.grammar_tokenizer()
        self._end_of_call, *self._end_of_list = self._tokenizer.tokenize_str('"}]')
        self._after_a_key = self._tokenizer.tokenize_str('":"')
        self._batch_start, self._scored = 0, range(0)
        """Where the last pass began, and the places in it that have logits."""

    def write(
        self,
        asked: Sequence[int],
        grammar: str,
        start: Branch,
        max_tokens: int,
        unwanted: threading.Event,
    ) -> Written:
        """The likeliest token each time, from `start` on."""
        matcher = LLMatcher(self._tokenizer, grammar)
        tokens = list(start.tokens[:-1])
        matcher.consume_tokens(tokens)
        if start.tokens:
            tokens += self._take(start.tokens[-1], matcher)
        written = Written(probability=start.probability)
        while not (matcher.is_stopped() or unwanted.is_set()) and len(tokens) < max_tokens:
            (best, share), *rest = self._choices(asked, tokens, matcher)
            others = (Branch((*tokens, token), written.probability * p) for token, p in rest)
            written.others += [each for each in others if each.probability >= WORTH_A_LOOK]
            written.probability *= share
            tokens += self._take(best, matcher)
        written.text = self._tokenizer.decode_str(tokens) if matcher.is_accepting() else ""
        return written

    def _take(self, token: int, matcher: LLMatcher) -> list[int]:
        """With what the grammar then forces, which needs no pass of its own."""
        matcher.consume_token(token)
        forced = matcher.compute_ff_tokens()
        if self._tuned and token == self._end_of_call:
            forced = self._end_of_list  # It was taught another token for "and one more call".
        matcher.consume_tokens(forced)
        return [token, *forced]

    def _choices(
        self, asked: Sequence[int], answer: list[int], matcher: LLMatcher
    ) -> list[tuple[int, float]]:
        """The likeliest tokens that the grammar allows, and their shares."""
        context = [*asked, *answer]
        known = self._llama.input_ids[: self._llama.n_tokens].tolist()
        pairs = zip(known, context, strict=False)
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if kept < len(context) or len(context) - 1 - self._batch_start not in self._scored:
            self._llama.n_tokens = min(kept, len(context) - 1)
            self._pass(context[self._llama.n_tokens :], self._draft(asked, answer, matcher))
        allowed = np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), dtype=np.uint8))
        scores = self._llama.next_logits(len(context) - 1 - self._batch_start)[allowed]
        shares = np.exp(scores - scores.max())
        shares /= shares.sum()
        return [(int(allowed[at]), float(shares[at])) for at in np.argsort(-shares)[:3]]

    def _pass(self, tokens: list[int], draft: Sequence[int]) -> None:
        """The draft rides in the kernels' spare rows. Where it proves right, it saves a pass."""
        whole = (len(tokens) - 1) // self._llama.n_batch * self._llama.n_batch
        self._llama.eval(tokens[:whole])
        tokens = tokens[whole:]
        spare = -len(tokens) % self._llama.rows_at_once
        draft = draft[:spare]
        filler = tokens[-1:] * (spare - len(draft)) if len(tokens) + len(draft) > 1 else []
        self._batch_start = self._llama.n_tokens
        self._scored = range(len(tokens) - 1, len(tokens) + len(draft))
        self._llama.eval_scoring([*tokens, *draft, *filler], self._scored)

    def _draft(self, asked: Sequence[int], answer: list[int], matcher: LLMatcher) -> list[int]:
        """A guess at what comes next: a span mostly goes on as the sentence does."""
        ends = [end for end, token in enumerate(asked, 1) if [token] == answer[-1:]]
        for guess in (*(list(asked[end : end + 3]) for end in ends), self._after_a_key):
            if answer and (valid := matcher.validate_tokens(guess)):
                return guess[:valid]
        return []
