"""Finds the timers, rules, lists or items that a name could mean."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from edged.english.numbers import digits
from edged.english.stems import singular, stems
from edged.english.words import plain

_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


def mentions(text: str, said: str) -> bool:
    """Whether every word that was said is in the text, give or take its spelling."""
    have, wanted = stems(text), stems(said)
    have += [one + other for one, other in pairwise(have)]
    return bool(wanted) and (
        "".join(wanted) in have or all(any(alike(w, h) for h in have) for w in wanted)
    )


def is_same(said: str, text: str) -> bool:
    """The same words but for plurals. "Batter" and "batteries" share only a stem."""
    if "".join(stems(said)) != "".join(stems(text)):
        return False
    one, other = (digits(plain(each)).split()[-1:] for each in (said, text))
    return any(a.endswith(b) or b.endswith(a) for a in _singulars(one) for b in _singulars(other))


def _singulars(last_word: list[str]) -> set[str]:
    """With and without the "e" that "tomatoes" may have lost, and "cookies" may have kept."""
    word = "".join(last_word).replace("'", "")
    return {singular(word), word.removesuffix("s"), re.sub("(?<=[os])es$", "", word)}


def alike(one: str, other: str) -> bool:
    return one == other or (min(len(one), len(other)) >= 5 and fuzz.ratio(one, other) >= 85)


def quotes(text: str, said: str) -> bool:
    """Whether what was said is in the text as it stands, with no words between."""
    return f" {' '.join(stems(said))} " in f" {' '.join(stems(text))} "


def matches(
    said: str, texts: Mapping[str, str], read_out: Sequence[str] | None = None
) -> list[str]:
    """The keys whose text is what was said, or else those whose text mentions it.

    Given the keys that were last `read_out`, "the second one" picks among those.
    """
    if read_out is not None and (place := place_of(said)) is not None:
        return ([key for key in read_out if key in texts] or list(texts))[place:][:1]
    same = [key for key, text in texts.items() if is_same(said, text)]
    exact = same or [k for k, text in texts.items() if "".join(stems(text)) == "".join(stems(said))]
    return exact or [key for key, text in texts.items() if mentions(text, said)]


def place_of(said: str) -> int | None:
    """The index that "the second one" stands for."""
    return _ORDINALS.get(said.removeprefix("the ").removesuffix(" one"))
