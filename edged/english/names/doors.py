"""Tells whether a name is that of a way into the house."""

from collections.abc import Iterable

from edged.english.names.nouns import head_noun
from edged.english.stems import terms
from mqtt_bridge.devices import Kind

_WAYS_IN = frozenset("gate door barrier garagedoor garagentor portail".split())
_GARAGE_PARTS = frozenset("opener shutter roller motor relay trigger remote".split())
_PART_OF_A_DOOR = ("", "door", "switch", "cover", "lock")
"""Head nouns that leave a name meaning the door itself, unlike the "light" of "gate light"."""
_BESIDE_A_DOOR = frozenset(
    "bell chime camera cam siren alarm spot spotlight floodlight lantern led window skylight "
    "awning vent".split()
)


def is_named_as_door(kind: Kind, names: Iterable[str]) -> bool:
    """A cover or a relay that is named as a way in is guarded, even if its maker doesn't say so."""
    return kind in (Kind.COVER, Kind.SWITCH) and any(means_a_door(kind, name) for name in names)


def means_a_door(kind: Kind, name: str) -> bool:
    said = terms(name)
    words = {word for word in said if not word.isdigit()}
    noun = head_noun(said)
    if words & _BESIDE_A_DOOR:
        return False
    moves_it = kind is Kind.COVER or words == {"garage"} or words & _GARAGE_PARTS
    if "garage" in words and moves_it and noun in (*_PART_OF_A_DOOR, "shutter"):
        return True
    return bool(words & _WAYS_IN or words == {"opener"}) and noun in _PART_OF_A_DOOR
