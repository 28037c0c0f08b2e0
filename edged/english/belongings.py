"""Reads whose thing a request's own words name: "my room", "Ada's office", "my mum's"."""

import re

from edged.english.keywords import KIN, gist, keywords
from edged.english.weather import OUTDOORS
from edged.english.words import plain

_OWNED_ROOM = re.compile(r"(?:my|(\w+)'s) (?:own )?(room|bedroom|office|study)")
_OWN_CHANNEL = re.compile(r"(?:my |the )?(?:favou?rite|usual|regular) (?:tv )?channel")
_PREMISES = gist("house home place flat apartment live lives town city area over")
_HERE = _PREMISES | gist(" ".join([*OUTDOORS, "here out around local"]))
_HABITUAL = frozenset("like usual usually normally always prefer preferred favourite".split())
_AS_USUAL = _HABITUAL - {"favourite"} | {"as", "way", "brightness"}
_PADDING = frozenset("light lights lighting colour colours mode mood theme time vibe vibes".split())


def owned_room(said: str) -> tuple[str, str] | None:
    """The owner, who is empty for "my", and the sort of room."""
    found = _OWNED_ROOM.fullmatch(plain(said))
    return found and (found[1] or "", found[2])


def is_same_sort(one: str, other: str) -> bool:
    """Someone's room is where they sleep, and not their office."""
    return (one in ("office", "study")) == (other in ("office", "study"))


def owner_of(span: str, heard: str) -> tuple[str, str] | None:
    """The owner, who is empty for "my", and the thing: "Ada's lamp", or "my lamp"."""
    owner, _, thing = span.partition("'s ")
    return (owner, thing) if thing else ("", span) if is_mine(span, heard) else None


def is_mine(span: str, heard: str) -> bool:
    """The model leaves "my" out of a name."""
    return bool(span) and bool(re.search(rf"\bmy (own )?{re.escape(span)}\b", plain(heard)))


def speaks_of_own(text: str) -> bool:
    """A second check before a memory is told to others. It only ever stops that."""
    return not {"my", "mine", "secret", "surprise", "private"}.isdisjoint(plain(text).split())


def is_own_channel(said: str) -> bool:
    return bool(_OWN_CHANNEL.fullmatch(said))


def is_here(place: str) -> bool:
    return gist(place) <= _HERE


def whose_place(said: str) -> frozenset[str]:
    """The "mum" of "at my mum's house"."""
    return gist(said) - _PREMISES


def is_private_place(said: str) -> bool:
    return bool(whose_place(said) & (KIN | gist("work")) or {"my", "our"} & set(said.split()))


def is_habitual(said: str) -> bool:
    """Whether a value is "how I like it" or the like."""
    return not _HABITUAL.isdisjoint(keywords(said))


def occasion_in(said: str) -> str:
    """Nothing, for "the way I like them"."""
    return "" if _AS_USUAL.issuperset(keywords(said)) else said


def bare_occasion(said: str) -> str:
    return " ".join(word for word in keywords(said) if word not in _PADDING) or said


def is_favourite(said: str) -> bool:
    """Also "my colour", and "the colour I always go for"."""
    said_words = set(keywords(said))
    is_own = said_words == {"colour"} or ("colour" in said_words and is_habitual(said))
    return is_own or "favourite" in said_words


def is_team(said: str) -> bool:
    return "team" in keywords(said)
