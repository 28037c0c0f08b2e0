"""Finds a wake word in text: a transcript, or what the box is about to say."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from edged.english.words import words

# "Travis" scores 67 against "Jarvis", and "Alex" 89 against "Alexa".
_ALIKE = 65
_SPELT_ALIKE = 80  # "Okay Naboo" scores 82, and "Hey Travis" 78.
_RUN = 4
_SHORTEST_TAIL = 3


def without_phrases(text: str, phrases: Sequence[str]) -> str:
    """Remove a wake word from the start, where it was said twice or before an answer."""
    if not (any_phrase := "|".join(_pattern(each) for each in phrases if words(each))):
        return text
    return re.sub(rf"^(?:\W*(?:{any_phrase})\b(?!'s)\W*)+", "", text, flags=re.IGNORECASE)


def without_tail(text: str, phrase: str) -> str:
    """Remove the end of a wake word, such as "vis", from sound that began part-way through it."""
    name = "".join(words(phrase)[-1:])
    tails = [name[start:] for start in range(1, len(name) - _SHORTEST_TAIL + 1)]
    return without_phrases(text, [phrase, *tails])


def mentions(text: str, phrases: Sequence[str]) -> bool:
    names = [name for phrase in phrases for name in words(phrase)[-1:]]
    said = [word.removesuffix("'s") for word in words(text)]
    return any(fuzz.ratio(name, word) >= _ALIKE for name in names for word in said)


def holds(text: str, phrase: str) -> bool:
    """Whether it has the whole wake word, spelt as Whisper might. "Alex" is not enough."""
    wanted = "".join(_spelt(phrase))
    runs = (run for run in _runs(text) if len(run) >= len(wanted))
    return any(fuzz.ratio(wanted, run) > _SPELT_ALIKE for run in runs)


def resembles(text: str, phrase: str) -> bool:
    """Whether it leaves room for the wake word: it has something like its name, or no words."""
    name = "".join(words(phrase)[-1:])
    return not words(text) or any(fuzz.ratio(name, run) >= _ALIKE for run in _runs(text))


def _runs(text: str) -> list[str]:
    """Whisper may split a name that it does not know: "my croft"."""
    said = _spelt(text)
    return ["".join(said[at : at + n]) for at in range(len(said)) for n in range(1, _RUN + 1)]


def _spelt(text: str) -> list[str]:
    return ["okay" if word == "ok" else word for word in words(text)]


def _pattern(phrase: str) -> str:
    *greeting, name = map(str, re.findall(r"[^\W_]+", phrase))
    return "".join(rf"(?:{word}\W+)?" for word in greeting) + name
