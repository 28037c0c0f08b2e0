"""What English calls the things in a home. These words pick devices and rooms, never actions."""

import re
from collections.abc import Iterable
from functools import lru_cache

from edged.language.numbers import digits
from edged.language.words import plain
from mqtt_bridge.devices import Kind

Terms = tuple[str, ...]

PLAYERS = frozenset({Kind.TV, Kind.SPEAKER})

_GRAMMAR_WORDS = frozenset({"the", "a", "an", "of", "my", "our", "your", "number"})
_NOT_PLURAL = re.compile(r".*(ss|us|stairs)|gas|sonos|christmas|this|.{1,2}")


def singular(word: str) -> str:
    word = word.removesuffix("'s")
    if _NOT_PLURAL.fullmatch(word):
        return word
    return re.sub(r"(?<=ch|sh)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..)ies$", "y", word))


@lru_cache(maxsize=8192)  # A request is put to every device in turn, and number words are slow.
def terms(text: str) -> Terms:
    """A name in the form in which names are compared: "Sam's Lamps Two" is sam, lamp, 2."""
    said = digits(plain(text)).split()
    kept = [
        word
        for index, word in enumerate(said)
        if word not in _GRAMMAR_WORDS or _is_label(said, index)
    ]
    return tuple(map(singular, kept))


def _is_label(said: list[str], index: int) -> bool:
    """Whether an "a" tells "Lamp A" from "Lamp B"."""
    return said[index] == "a" and index == len(said) - 1


def _nouns(*entries: tuple[Iterable[Kind], str]) -> dict[str, frozenset[Kind]]:
    return {noun: frozenset(kinds) for kinds, nouns in entries for noun in nouns.split()}


# Each of these means any device of its kinds.
KIND_NOUNS = _nouns(
    ([Kind.LIGHT], "light lighting bulb lightbulb illumination"),
    ([Kind.SWITCH], "plug socket outlet"),
    ([Kind.FAN], "fan"),
    ([Kind.COVER], "cover"),
    ([Kind.VALVE], "valve"),
    ([Kind.LOCK], "lock deadbolt"),
    ([Kind.CLIMATE], "thermostat heating heat cooling climate hvac"),
    ([Kind.TV], "tv television telly"),
    ([Kind.SPEAKER], "speaker"),
    (
        PLAYERS,
        "music media player audio sound song track playback playlist podcast movie video show",
    ),
    ([Kind.VACUUM], "vacuum hoover roomba robovac robot cleaner cleaning vacuuming"),
    ([Kind.HUMIDIFIER], "humidifier"),
    ([Kind.PURIFIER], "purifier"),
    ([Kind.APPLIANCE], "appliance"),
    ([Kind.SENSOR], "sensor detector"),
    ([Kind.SCENE], "scene routine script"),
)

# Each of these means a device that has it in its name, or, failing that, any of its kinds.
NARROW_NOUNS = _nouns(
    ([Kind.LIGHT], "lamp"),
    ([Kind.SWITCH], "switch wemo"),
    ([Kind.COVER], "blind curtain shade shutter drape"),
    ([Kind.LOCK, Kind.GARAGE], "door"),
    ([Kind.CLIMATE], "heater radiator furnace ac"),
    ([Kind.SPEAKER], "stereo radio hifi sonos"),
    ([], "coffee kettle washer dryer dishwasher oven fridge freezer backlight"),
)

MUSIC = frozenset({"music", "song", "track", "playlist", "podcast"})

ALIKE = {"shade": "blind", "drape": "curtain", "radiator": "heater"}
"""Narrow nouns that are used for one another."""

NOUNS = {**KIND_NOUNS, **NARROW_NOUNS}

# Words that add nothing to a name, unless a device's name happens to have them.
FILLERS = frozenset(
    (
        "smart device system unit machine automatic robotic electric wifi room area house home "
        "mode current whole entire all please this these in on"
    ).split()
)

# Ways to say one thing. One stands in for another only if the home does not use it itself.
SYNONYMS = [
    [terms(phrase) for phrase in group.split(",")]
    for group in (
        "living room, lounge, sitting room, front room",
        "hall, hallway, corridor",
        "entry, entrance, entryway, foyer, lobby",
        "office, study",
        "bathroom, washroom, restroom",
        "master bedroom, main bedroom, primary bedroom",
        "guest room, guest bedroom, spare room",
        "kids room, kids bedroom, children's room",
        "garden, back yard, yard, back garden",
        "laundry room, utility room",
        "basement, cellar",
        "outside, outdoor, exterior",
        "sofa, couch, settee",
        "bookcase, bookshelf, bookshelves",
        "fireplace, hearth, mantelpiece, mantel",
        "bedside, nightstand, bed",
        "ceiling, overhead",
        "back, rear",
        "tv, television, telly",
        "plug, socket, outlet",
        "ac, air conditioner, air conditioning, air con, a c",
        "sprinkler, irrigation, watering",
        "washer, washing machine, washing",
        "dryer, tumble dryer, drier",
        "fridge, refrigerator",
        "coffee, coffee maker, coffee pot, espresso",
        "extractor, exhaust, vent, hood",
    )
]

OUTDOOR_ROOMS = frozenset(
    ("garden yard backyard porch patio terrace balcony deck driveway veranda courtyard").split()
)

# A door in one of these is the front door, unless its name says that it is another.
FRONT_ROOMS = frozenset("entry entrance entryway foyer hall hallway".split())

# Rooms that are recognised in a device's name, since Zigbee2MQTT has none of its own.
COMMON_ROOMS = (
    "living room, dining room, sitting room, family room, guest room, kids room, laundry "
    "room, utility room, game room, master bedroom, guest bedroom, kids bedroom, master "
    "bathroom, guest bathroom, front yard, back yard, kitchen, lounge, bedroom, bathroom, "
    "hall, hallway, landing, office, study, den, nursery, playroom, garage, basement, cellar, "
    "attic, loft, pantry, entrance, entry, foyer, corridor, toilet, ensuite, conservatory, "
    "workshop, shed, gym, garden, backyard, porch, patio, terrace, balcony, deck, driveway"
).split(", ")


def head_noun(name: Terms) -> str:
    """The word that says what a thing is: a "fan light" is a light, and a "tv plug" a plug."""
    return next((term for term in reversed(name) if term in NOUNS), "")
