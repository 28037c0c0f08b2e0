"""What someone called a timer, rule, list or item in; the ones that they could mean out."""

from collections.abc import Mapping
from itertools import pairwise

from edged.language.stems import alike, stems

__all__ = ["Offer", "matches", "mentions", "stems"]

_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


def mentions(text: str, said: str) -> bool:
    """Whether every word that was said is in the text, give or take its spelling."""
    have, wanted = stems(text), stems(said)
    have += [one + other for one, other in pairwise(have)]
    return bool(wanted) and (
        "".join(wanted) in have or all(any(alike(w, h) for h in have) for w in wanted)
    )


def matches(said: str, texts: Mapping[str, str]) -> list[str]:
    """The keys whose text is what was said, or else those whose text mentions it."""
    exact = [key for key, text in texts.items() if "".join(stems(text)) == "".join(stems(said))]
    return exact or [key for key, text in texts.items() if mentions(text, said)]


class Offer:
    """The choices that the box last read out, so that "the second one" can pick among them."""

    def __init__(self) -> None:
        self.keys: list[str] = []

    def matches(self, said: str, texts: Mapping[str, str]) -> list[str]:
        place = _ORDINALS.get(said.removeprefix("the ").removesuffix(" one"))
        if place is None:
            return matches(said, texts)
        keys = [key for key in self.keys if key in texts] or list(texts)
        return keys[place:][:1]
