"""What a person would call a device aloud: "Hue Bulb: Porch" is the porch light."""

import re
from functools import lru_cache

from edged.english.names.device_names import is_a_thing, name_terms, spelled_out, without_make
from edged.english.names.nouns import NOUNS
from edged.english.names.room_names import USUAL_ROOMS, room_in
from edged.english.names.vocabulary import ACRONYMS, EVERYDAY, FEEDERS, POSITIONS, PREPOSITIONS
from edged.english.stems import singular
from mqtt_bridge.devices import Device, Kind

_KIND_NAMES = {Kind.CLIMATE: "thermostat", Kind.GARAGE: "door", Kind.TV: "TV", Kind.SWITCH: "plug"}


def kind_name(kind: Kind) -> str:
    return _KIND_NAMES.get(kind, kind.value)


def spoken_name(device: Device) -> str:
    return _spoken_name(device.name, device.kind)


def full_name(device: Device) -> str:
    """With its make, or the end of its address, for when another device sounds the same."""
    words = spelled_out(device.name).split()
    return " ".join(map(_cased, words)) or f"{kind_name(device.kind)} {device.name[-4:]}"


@lru_cache(maxsize=8192)
def _spoken_name(name: str, kind: Kind) -> str:
    words = without_make(name).split()
    if not words:
        return f"unnamed {kind_name(kind)}"
    had_a_make = len(words) < len(spelled_out(name).split())
    words = [part for word in words for part in _apart(word)]
    if _is_a_folder(name, words):
        words = words[1:]
    if kind is not Kind.SCENE:
        words = _room_first(words) if room_in(" ".join(words)) else _sort_last(words)
    if kind in (Kind.LIGHT, Kind.FAN):  # "Turned off the porch light", whatever feeds it.
        bare = [word for word in words if word.lower() not in FEEDERS]
        if words[0].lower() in FEEDERS and bare and bare[0].isdigit():  # "Plug 5 desk fan".
            bare = bare[1:]
        words = bare if any(term in NOUNS for term in name_terms(" ".join(bare))) else words
    if words[0].lower() in PREPOSITIONS - {"under", "over"} and words[1:2] == ["the"]:
        words = [kind_name(kind), *words]  # "Behind the sofa".
    if had_a_make:
        words = ["light" if word.lower() == "bulb" else word for word in words]
        if name_terms(" ".join(words)) in USUAL_ROOMS:
            words.append("blind" if kind is Kind.COVER else kind_name(kind))
    return " ".join(map(_cased, words))


def _apart(word: str) -> list[str]:
    """ "Floorlamp" is two words, though a "spotlight" is one."""
    parts, lower = name_terms(word), word.lower()
    if len(parts) < 2 or parts[1:] == ("light",) or not EVERYDAY.issuperset(parts):
        return [word]
    found = re.fullmatch("".join(f"({part}s?)" for part in parts), lower)
    return list(found.groups()) if found else [word]


def _is_a_folder(name: str, words: list[str]) -> bool:
    """Whether it starts with a folder that nobody would say: "upstairs/study/lamp"."""
    is_a_storey = bool(re.match(r"(?i)(upstairs|downstairs|home|house)/|[gf]f[\W_]", name))
    return is_a_storey and len(words) > 2 and room_in(name) is not None


def _room_first(words: list[str]) -> list[str]:
    """ "Light kitchen ceiling 2" becomes "kitchen ceiling light 2"."""
    found = room_in(" ".join(words))
    if not found or PREPOSITIONS.intersection(map(str.lower, words)) - {"under"}:
        return words
    cut = next(
        (n for n in range(len(words)) if len(name_terms(" ".join(words[:n]))) >= found.start), 0
    )
    while cut and words[cut - 1].lower() in POSITIONS:
        cut -= 1
    thing, place = words[:cut], words[cut:]
    if not (any(map(is_a_thing, name_terms(" ".join(thing)))) or "".join(thing[-1:]).isdigit()):
        return words
    if len(thing) > 1 and thing[0].lower() in FEEDERS:
        thing = [*thing[1:], thing[0]]
    if len(thing) == 1 and any(map(is_a_thing, name_terms(" ".join(place[1:])))):
        return place if thing[0].lower() in ("light", "lights", "switch", "cover") else words
    is_numbered = place[-1].isdigit() and not found.room[-1].isdigit()
    return [*place[:-1], *thing, place[-1]] if is_numbered else [*place, *thing]


def _sort_last(words: list[str]) -> list[str]:
    """ "Bulb corner 2" becomes "corner bulb 2", but a "light strip" stays one."""
    sort, *rest = words
    number = [rest.pop()] if rest and rest[-1].isdigit() else []
    said = name_terms(" ".join(rest))
    is_a_sort = sort.lower() in ("light", "bulb", "lamp", "plug", "socket")
    says_which = said and all(term.isalpha() and len(term) > 1 for term in said)
    if not (is_a_sort and says_which) or any(is_a_thing(t) or t in PREPOSITIONS for t in said):
        return words
    return [*rest, sort, *number]


def _cased(word: str) -> str:
    lower = word.lower()
    if lower in ACRONYMS or lower in ("leds", "tvs"):
        return lower.upper() if lower in ACRONYMS else f"{lower[:-1].upper()}s"
    if lower.endswith("'s") and singular(lower) not in EVERYDAY:
        return lower.capitalize()
    is_a_word = word.istitle() or singular(lower) in EVERYDAY or len(word) > 4
    return lower if is_a_word and len(word) > 1 and word.replace("'", "").isalpha() else word
