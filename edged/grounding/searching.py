"""Looks for a call's devices: by its words as they were said, and only then in looser ways."""

from collections.abc import Sequence
from dataclasses import replace

from edged.english.names.device_names import is_plural, name_terms
from edged.english.names.nouns import FILLERS, NOUNS
from edged.english.names.vocabulary import FEEDERS
from edged.english.stems import Terms
from edged.grounding.directory import Directory, Entry
from edged.grounding.matching import Match, is_within, match
from edged.grounding.narrowing import NounPhrase
from edged.language.calls import Call, Scope
from mqtt_bridge.devices import Device, Kind

# A plug that is named for one of these feeds its lights, unlike one named for a fridge.
_LIT = frozenset("tree garland wreath decoration cabinet island worktop counter shelf".split())


def search(
    call: Call, phrase: NounPhrase, pools: Sequence[Sequence[Entry]], directory: Directory
) -> Match:
    """`pools` are where to look, in turn."""
    if given := _by_given_name(call, phrase, pools[0]):
        return Match(given, named=True)
    for attempt in (_match, _reworded):
        for pool in pools:
            if (found := attempt(call, phrase, pool, directory)).entries:
                return found
    return Match(_by_whole_name(call, phrase, pools[-1], directory), named=True, placed=True)


def _match(call: Call, phrase: NounPhrase, pool: Sequence[Entry], directory: Directory) -> Match:
    if near := frozenset(directory.terms(call.near)):
        by_landmark = [entry for entry in pool if near <= entry.near]
        pool = by_landmark or [entry for entry in pool if near <= entry.name_words | entry.room]
    plural = phrase.plural or call.scope == Scope.OTHER
    rooms, owned = directory.rooms(call.room), directory.owned(call.room)
    if phrase.place and (rooms or owned):
        place = frozenset(phrase.place)
        inside = [e for e in pool if (e in owned if owned else is_within(e, place, rooms))]
        if (found := match(phrase.thing, inside, directory, plural, phrase.every)).entries:
            return replace(found, placed=True)
    # A place that is no room may still be part of a name: "the light in the closet".
    found = match((*phrase.place, *phrase.thing), pool, directory, plural, phrase.every)
    return replace(
        found, placed=found.placed or bool(phrase.place), named=found.named or bool(near)
    )


def _by_given_name(call: Call, phrase: NounPhrase, pool: Sequence[Entry]) -> list[Entry]:
    """A name that was taught outranks a kind: "the heating", for one thermostat of several."""
    if phrase.every or call.room or call.near or call.scope or call.but or call.only:
        return []
    if len(phrase.thing) != 1 or phrase.thing[0] not in NOUNS:
        return []  # Any other whole name wins as it is.

    def is_said(name: str) -> bool:
        return name_terms(name) == phrase.thing and is_plural(name) == is_plural(call.what)

    return [entry for entry in pool if any(map(is_said, _given_names(entry.device)))]


def _given_names(device: Device) -> list[str]:
    """Those that the household chose. Many a device starts out as just "Light" or "Thermostat"."""
    first = [term for term in name_terms(device.topic.partition("/")[2]) if not term.isdigit()]
    is_the_boiler = first == ["heating"] and device.kind is Kind.SWITCH
    names = (device.name, *device.aliases)
    return [name for name in names if list(name_terms(name)) != first or is_the_boiler]


def _reworded(call: Call, phrase: NounPhrase, pool: Sequence[Entry], directory: Directory) -> Match:
    """By synonyms and short forms, provided that they all lead to the same devices."""
    tries = [replace(phrase, thing=thing) for thing in directory.rewordings(phrase.thing)]
    if not directory.rooms(call.room):
        tries += [replace(phrase, place=place) for place in directory.rewordings(phrase.place)]
    matches = [found for each in tries if (found := _match(call, each, pool, directory)).entries]
    outcomes = {frozenset(entry.device.id for entry in found.entries) for found in matches}
    return matches[0] if len(outcomes) == 1 else Match(())


def _by_whole_name(
    call: Call, phrase: NounPhrase, pool: Sequence[Entry], directory: Directory
) -> list[Entry]:
    """The one device whose whole name was said, with a word more that it cannot contradict.

    That is one of the home's rooms, for a device that has none, or the "lights" of a tree's plug.
    """
    said = frozenset((*phrase.place, *phrase.thing)) - FILLERS
    place, _ = directory.place_within(frozenset((*phrase.place, *phrase.thing)))

    def fits(entry: Entry, name: Terms) -> bool:
        own = frozenset(name) - FEEDERS - FILLERS
        more = said - frozenset(name) - (entry.room if entry.device.room else place)
        is_lit = entry.device.kind is Kind.SWITCH and own & _LIT
        is_telling = any(not NOUNS.get(term) for term in own) and not own <= entry.room
        return own <= said and is_telling and more <= ({"light"} if is_lit else set())

    found = [entry for entry in pool if any(fits(entry, name) for name in entry.names)]
    return found if len(found) == 1 and not (call.near or phrase.every) else []
