"""A noun phrase in; every device that it could mean out.

Each word must be accounted for by a device's name, kind, place or make. That is why an unknown
name can only ever match less: "pantry lights" in a home with no pantry matches nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from edged.grounding.directory import Directory, Entry, Words
from edged.grounding.nouns import (
    ALIKE,
    FILLERS,
    KIND_NOUNS,
    NARROW_NOUNS,
    NOUNS,
    Terms,
    head_noun,
    singular,
)
from edged.language.words import words
from mqtt_bridge.devices import Kind

# A device named for one of these is that and nothing else: a skylight is no "blind".
_SPECIAL_COVERS = frozenset({"window", "skylight", "awning", "door", "screen", "gate"})
_COLLECTIVE = frozenset({"lighting", "illumination", "heating", "heat", "cooling"})


@dataclass(frozen=True)
class Match:
    entries: Sequence[Entry]
    named: bool = False
    """Whether any word tells these devices from others of their kind and place."""
    placed: bool = False
    """Whether the phrase names a room or a floor."""
    vague_place: bool = False
    """Whether it names a room only in part, as "bedroom" does a guest and a master bedroom."""


def is_plural(span: str) -> bool:
    said = [word for word in words(span) if not word.endswith("'s")]
    nouns = [word for word in said if singular(word) in NOUNS]
    last = (nouns or said or [""])[-1]
    return singular(last) != last or last in _COLLECTIVE


def match(said: Terms, pool: Sequence[Entry], directory: Directory, plural: bool) -> Match:
    """Try the most literal reading of the phrase first: a whole name, then a place, then parts."""
    phrase = frozenset(said)
    noun = head_noun(said)
    place, rooms = directory.place_within(phrase)
    telling = phrase - FILLERS - {noun}

    exact = [entry for entry in pool if phrase in map(frozenset, entry.names)]
    if plural:  # "The kitchen lights" are more than the one called "Kitchen light".
        exact = [e for e in exact if any(map(is_plural, (e.device.name, *e.device.aliases)))]
    if exact and (telling or not noun):
        exact = [entry for entry in exact if entry.device.room in rooms] or exact
        return Match(exact, named=True, placed=bool(rooms))

    singles = [entry for entry in pool if not entry.device.members]
    if rooms:
        inside = [entry for entry in singles if entry.device.room in rooms]
        if found := _described(phrase - place, noun, inside, lambda e: e.room, plural):
            return Match(found, named=_tells(telling - place), placed=True)
    found = _described(phrase, noun, singles, lambda _: frozenset(), plural) or _described(
        phrase, noun, singles, lambda entry: entry.room | entry.product, plural
    )
    vague = not rooms and bool(found) and all(entry.room & telling for entry in found)
    if vague:  # Then the room's other devices are meant as much as those named after it.
        found = _described(phrase, noun, singles, lambda e: e.room | e.product, plural)
    named = any(_tells(telling - entry.room - place) for entry in found)
    return Match(found, named=named, placed=vague or bool(rooms), vague_place=vague)


def _tells(terms: Words) -> bool:
    return bool(terms - KIND_NOUNS.keys())


def _described(
    phrase: Words, noun: str, pool: Sequence[Entry], also: Callable[[Entry], Words], plural: bool
) -> list[Entry]:
    """The entries that account for every word, by their names and kinds or by `also`."""
    noun = noun if noun in phrase else ""
    fitting = []
    for entry in pool:
        unexplained = phrase - FILLERS - entry.name_words - entry.near - entry.implied - also(entry)
        if all(entry.device.kind in NOUNS.get(term, ()) for term in unexplained):
            fitting.append(entry)
    # A filler does tell devices apart if some have it in their name: "the smart plug".
    if not plural and (weak := phrase & FILLERS - {"room"}):
        fitting = [entry for entry in fitting if weak <= entry.name_words] or fitting
    if not noun:  # "The water" is the sprinkler only where nothing is called that.
        return [
            entry for entry in fitting if not phrase & entry.implied - entry.name_words
        ] or fitting

    by_kind = [entry for entry in fitting if _is_a(entry, noun)]
    by_name = [entry for entry in fitting if any(_is_called(name, noun) for name in entry.names)]
    if noun == "door":  # Every lock is on one, whatever it is called.
        return [entry for entry in fitting if entry in by_name or entry in by_kind]
    if noun in NARROW_NOUNS:
        return by_name or by_kind
    # Where a lamp and a lamp's plug both fit, only the light is meant.
    return by_kind or by_name


def _is_a(entry: Entry, noun: str) -> bool:
    kind = entry.device.kind
    if noun in NARROW_NOUNS and kind in (Kind.COVER, Kind.GARAGE):
        return noun in entry.name_words or not (entry.name_words & _SPECIAL_COVERS - {"door"})
    return kind in NOUNS[noun] or noun in entry.implied


def _is_called(name: Terms, noun: str) -> bool:
    """Whether a name says that its device is this, or powers or senses this: "TV plug"."""
    helpers = {"plug", "socket", "outlet", "switch", "sensor", "lock"} - {noun}
    head = head_noun(tuple(term for term in name if term not in helpers))
    return ALIKE.get(head, head) == ALIKE.get(noun, noun)
