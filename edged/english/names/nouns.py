"""What English calls the things in a home. These words pick devices and rooms, never actions."""

from collections.abc import Iterable

from edged.english.stems import Terms, terms
from mqtt_bridge.devices import Kind

PLAYERS = frozenset({Kind.TV, Kind.SPEAKER})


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

FIXTURES = frozenset(
    "led strip spot pendant chandelier sconce lantern uplighter downlighter festoon".split()
)
"""Sorts of light. Each means only a device that is called so."""
LIGHT_NOUNS = FIXTURES | {"light", "lighting", "lamp", "bulb", "lightbulb", "backlight"}

# Each of these means a device that has it in its name, or, failing that, any of its kinds.
NARROW_NOUNS = _nouns(
    ([Kind.LIGHT], "lamp"),
    ([Kind.SWITCH], "switch wemo"),
    ([Kind.COVER], "blind curtain shade shutter drape"),
    ([Kind.LOCK, Kind.GARAGE], "door"),
    ([Kind.CLIMATE], "heater radiator furnace ac"),
    ([Kind.SPEAKER], "stereo radio hifi sonos"),
    ([], "coffee kettle washer dryer dishwasher oven fridge freezer backlight"),
    ([], " ".join(sorted(FIXTURES))),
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


def _groups(*groups: str) -> list[list[Terms]]:
    return [[terms(phrase) for phrase in group.split(",")] for group in groups]


# Ways to say one room. One stands in for another only if the home does not use it itself.
ROOM_SYNONYMS = _groups(
    "living room, lounge, sitting room, front room",
    "hall, hallway, corridor",
    "entry, entrance, entryway, foyer, lobby",
    "office, study",
    "bathroom, washroom, restroom, bath",
    "toilet, wc, loo, cloakroom, powder room",
    "master bedroom, main bedroom, primary bedroom, master bed",
    "master bathroom, master bath, primary bathroom",
    "guest room, guest bedroom, spare room, spare bedroom",
    "guest bathroom, guest bath",
    "kids room, kids bedroom, children's room, children's bedroom",
    "garden, backyard, yard, back garden",
    "front garden, front yard",
    "driveway, drive",
    "stairs, staircase, stairway, stairwell",
    "laundry room, utility room",
    "basement, cellar",
    "attic, loft",
    "outside, outdoor, exterior",
    "downstairs, ground floor",
)

# Ways to say one thing. One stands in for another only where the word as said fits nothing.
SYNONYMS = _groups(
    "sofa, couch, settee",
    "bookcase, bookshelf, bookshelves",
    "shelf, shelves",
    "fireplace, hearth, mantelpiece, mantel",
    "bedside, nightstand, night stand, bedside table, bed",
    "counter, worktop, countertop",
    "cabinet, cupboard",
    "wardrobe, closet",
    "ceiling, overhead",
    "ceiling light, main light, big light",
    "floor lamp, standing lamp, standard lamp",
    "spot, down light, downlighter, recessed, can light",
    "uplighter, up light",
    "fairy, string, twinkle",
    "christmas, xmas",
    "back, rear",
    "centre, center, middle",
    "tv, television, telly",
    "computer, pc",
    "aquarium, fish tank",
    "plug, socket, outlet",
    "ac, air conditioner, air conditioning, air con, aircon",
    "heating, central heating",
    "towel, heated towel",
    "blanket, heated blanket",
    "rail, rack",
    "sprinkler, irrigation, watering",
    "washer, washing machine, washing",
    "dryer, tumble dryer, drier",
    "fridge, refrigerator",
    "coffee, coffee maker, coffee pot, espresso",
    "extractor, exhaust, vent, hood",
)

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
    "workshop, shed, gym, garden, backyard, porch, patio, terrace, balcony, deck, driveway, "
    "snug, tv room, music room, sunroom, mudroom, cloakroom, wc, kitchenette, library, studio, "
    "greenhouse, garden office, garden room, garden shed, front garden, back garden, entryway"
).split(", ")


def head_noun(name: Terms) -> str:
    """The word that says what a thing is: a "fan light" is a light, and a "tv plug" a plug."""
    return next((term for term in reversed(name) if term in NOUNS), "")
