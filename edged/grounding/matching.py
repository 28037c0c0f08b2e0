"""Finds every device that a noun phrase could mean.

Each word must be accounted for by a device's name, kind, place or make. That is why an unknown
name can only ever match less: "pantry lights" in a home with no pantry matches nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from edged.english.names.device_names import is_plural, spelled_out
from edged.english.names.nouns import (
    ALIKE,
    FILLERS,
    FIXTURES,
    KIND_NOUNS,
    LIGHT_NOUNS,
    NARROW_NOUNS,
    NOUNS,
    head_noun,
)
from edged.english.names.vocabulary import FEEDERS
from edged.english.stems import Terms
from edged.grounding.directory import Directory, Entry, Words
from mqtt_bridge.devices import Kind

# A device named for one of these is that and nothing else: a skylight is no "blind".
_SPECIAL_COVERS = frozenset({"window", "skylight", "awning", "door", "screen", "gate"})
_PLUGS = frozenset({"plug", "socket", "outlet"})


@dataclass(frozen=True)
class Match:
    entries: Sequence[Entry]
    named: bool = False
    """Whether any word tells these devices from others of their kind and place."""
    placed: bool = False
    """Whether the phrase names a room or a floor."""
    vague_place: bool = False
    """Whether it names a room only in part, as "bedroom" does a guest and a master bedroom."""


def match(
    said: Terms, pool: Sequence[Entry], directory: Directory, plural: bool, every: bool = False
) -> Match:
    """Try the most literal reading of the phrase first: a whole name, then a place, then parts."""
    phrase = frozenset(said)
    noun = head_noun(said)
    place, rooms = directory.place_within(phrase)
    telling = phrase - FILLERS - ({noun} - FIXTURES)

    exact = [entry for entry in pool if phrase in map(frozenset, entry.names)]
    if plural:  # "The kitchen lights" are more than the one called "Kitchen light".
        exact = [e for e in exact if _has_a_plural_name(e)]
    if every and noun:  # And "all the kitchen lights" are more than any one of them.
        exact = [entry for entry in exact if entry.device.members]
    if exact and (telling or not noun):
        if any(map(str.isdigit, said)):  # "Bedroom lamp 2" is not "Bedroom 2 lamp".
            exact = [entry for entry in exact if said in entry.names] or exact
        exact = [entry for entry in exact if entry.device.room in rooms] or exact
        return Match(exact, named=True, placed=bool(rooms))

    if phrase == {"whole", "light"}:  # A room can be whole. Here it is a name, heard wrongly.
        return Match([])
    singles = [entry for entry in pool if not entry.device.members]
    if rooms:
        inside = [entry for entry in singles if is_within(entry, place, rooms)]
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


def is_within(entry: Entry, place: Words, rooms: frozenset[str]) -> bool:
    """An "Outside light" with no room is outside, as much as the garden's lights are."""
    return entry.device.room in rooms if entry.device.room else place <= entry.name_words


def _has_a_plural_name(entry: Entry) -> bool:
    return any(is_plural(spelled_out(name)) for name in (entry.device.name, *entry.device.aliases))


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
        if all(entry.device.kind in NOUNS.get(t, ()) or _is_a_plug(entry, t) for t in unexplained):
            fitting.append(entry)
    # A filler does tell devices apart if some have it in their name: "the smart plug".
    if not plural and (weak := phrase & FILLERS - {"room"}):
        fitting = [entry for entry in fitting if weak <= entry.name_words] or fitting
    # "The water" is the sprinkler only where nothing is called that.
    if not noun or not (plural or noun == "door"):
        fitting = [e for e in fitting if not phrase & e.implied - e.name_words] or fitting
    if not noun:
        return fitting

    by_kind = [entry for entry in fitting if _is_a(entry, noun)]
    by_name = [entry for entry in fitting if _is_called(entry, noun)]
    if noun in ("door", *_PLUGS):  # Every lock is on one, whatever it is called.
        either = [entry for entry in fitting if entry in by_name or entry in by_kind]
        return either or [entry for entry in fitting if _is_a_plug(entry, noun)]
    # Where a lamp and a lamp's plug both fit, only the light is meant.
    is_light = noun in LIGHT_NOUNS
    by_name = [e for e in by_name if (e.device.kind is Kind.LIGHT) == is_light] or by_name
    if noun in NARROW_NOUNS:
        return by_name or by_kind
    return by_kind or by_name


def _is_a_plug(entry: Entry, noun: str) -> bool:
    """Whether this is said of a plug that counts as the lamp or the fan that it feeds."""
    is_plain = not entry.device.properties.keys() & {"brightness", "speed"}
    return noun in _PLUGS and is_plain and not _PLUGS.isdisjoint(entry.name_words | entry.product)


def _is_a(entry: Entry, noun: str) -> bool:
    kind = entry.device.kind
    if noun in NARROW_NOUNS and kind in (Kind.COVER, Kind.GARAGE):
        return noun in entry.name_words or not (entry.name_words & _SPECIAL_COVERS - {"door"})
    return kind in NOUNS[noun] or noun in entry.implied


def _is_called(entry: Entry, noun: str) -> bool:
    """Whether a name says that its device is this, or powers or senses this: "TV plug"."""
    if noun in entry.implied - {"door"}:
        return True
    if entry.device.kind is Kind.LIGHT and entry.name_words & LIGHT_NOUNS:
        # Wherever in the name the word stands: "Lamp TV" is a lamp, and no TV.
        return noun in entry.name_words & (LIGHT_NOUNS | FEEDERS)
    helpers = (FEEDERS | {"sensor", "lock", "valve"}) - {noun}
    heads = {head_noun(tuple(t for t in name if t not in helpers)) for name in entry.names}
    return ALIKE.get(noun, noun) in {ALIKE.get(head, head) for head in heads}
