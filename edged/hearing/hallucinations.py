"""Detects a transcript in which Whisper looped, echoed its hint or made words up."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from edged.english.words import plain

_REPEATED = re.compile(r"\b(\S+(?: \S+)+) \1\b|\b(\S+)(?: \2\b){2}")


@dataclass(frozen=True)
class Attempt:
    text: str
    finished: bool
    """Whether it ended by itself, before the limit on tokens."""
    log_probability: float
    """The mean for a token."""
    no_speech: float
    tokens: int = 1


def doubtful(attempt: Attempt, hinted: Sequence[str]) -> bool:
    return invented(attempt) or repeats(attempt.text) or echoes(attempt.text, hinted)


def invented(attempt: Attempt) -> bool:
    """The last two thresholds are Whisper's own."""
    return not attempt.finished or (attempt.no_speech > 0.6 and attempt.log_probability < -1)


def repeats(text: str) -> bool:
    """A phrase twice running or a word three times. People do that too, so it is only a doubt."""
    return bool(_REPEATED.search(plain(text)))


def echoes(text: str, names: Sequence[str]) -> bool:
    """The text is only a name from the hint, or has two of them running as the hint does."""
    said, hinted = plain(text), [plain(name) for name in names]
    pairs = (f" {first} {second} " for first, second in itertools.pairwise(hinted))
    return said in hinted or any(pair in f" {said} " for pair in pairs)
