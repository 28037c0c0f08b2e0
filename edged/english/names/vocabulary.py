"""The words that device names are made of, besides the nouns: everyday, short and makers' words."""

from edged.english.names.nouns import COMMON_ROOMS, FILLERS, NOUNS, ROOM_SYNONYMS, SYNONYMS
from edged.english.stems import Terms, terms


def _terms_of(text: str) -> frozenset[str]:
    return frozenset(term for word in text.split() for term in terms(word))


FEEDERS = _terms_of("plug socket outlet switch relay module dimmer power controller")
"""What feeds a thing, which people leave out when they speak of it: the "kettle plug"."""

POSITIONS = _terms_of(
    "left right front back rear side top bottom middle centre center upper lower north south east "
    "west inner outer inside outside indoor outdoor exterior upstairs downstairs ground main"
)

HEAT_WORDS = _terms_of(
    "heat heater heated heating warmer warming hot infrared ir ceramic brooder basking incubator "
    "reptile vivarium terrarium radiator boiler furnace stove oven sauna underfloor burner coil"
)

MACHINES = _terms_of(
    "pump motor compressor server rack router modem nas network printer computer pc laptop "
    "charger battery inverter camera alarm siren bell radon sump septic fridge freezer kettle "
    "washer dryer dishwasher microwave toaster iron blanket dehumidifier filter fountain ups"
)

PREPOSITIONS = frozenset("by in on at over under above below behind near next to for".split())

_THINGS = _terms_of(
    "desk table bench chair armchair shelf dresser drawer sideboard piano mirror sink shower bath "
    "island bar window gate wall floor corner alcove step path fence tree pond pool spa tub barn "
    "shop workbench plant grow aquarium fish tank picture art monitor screen projector console "
    "night day reading standing standard task accent mood ambient lava salt paper arc vanity "
    "headboard crib cot baby wine towel rail roller blackout sheer venetian awning skylight water "
    "air purifier diffuser fire flood up down security motion contact leak smoke temperature "
    "humidity button remote cooker hob breakfast dining small little tall long old new round red "
    "blue green white black yellow pink box boy girl lighthouse playback doorbell daylight "
    "sunlight moonlight twilight soundbar carport extension decoration garland wreath and one"
)

EVERYDAY = frozenset(
    {*NOUNS, *FILLERS, *terms(" ".join(COMMON_ROOMS))}
    | {term for group in (*ROOM_SYNONYMS, *SYNONYMS) for phrase in group for term in phrase}
    | FEEDERS
    | POSITIONS
    | HEAT_WORDS
    | MACHINES
    | PREPOSITIONS
    | _THINGS
)
"""These are right as they stand: none is a slip for another, a short form or someone's name."""

MAKERS = _terms_of(
    "philips hue signify ikea tradfri fyrtur kadrilj praktlysing tretakt inspelning floalt "
    "stoftmoln ormanas aqara xiaomi lumi mijia tuya moes sonoff ewelink shelly innr osram ledvance "
    "lightify sylvania sengled gledopto lidl livarno silvercrest eglo paulmann tint nous blitzwolf "
    "zemismart lonsonho avatto girier miboxer yeelight nanoleaf govee lifx wiz wled kasa tapo "
    "tplink meross tasmota esphome athom lutron caseta leviton inovelli zooz jasco ge cree legrand "
    "schneider wiser hive danfoss eurotronic tado bosch develco frient aeotec fibaro ubisys "
    "candeo namron sunricher thirdreality smartthings yale schlage kwikset nuki somfy switchbot"
)

TECHNICAL = _terms_of(
    "zigbee zb zha zwave mqtt esp rgb rgbw rgbww rgbcct cct ww dimmable ambiance zbmini"
)

ACRONYMS = frozenset({"tv", "led", "ac", "pc", "wc", "nas", "ups", "ir"})


def _short_forms(table: str) -> dict[str, str]:
    rows = (row.split(":") for row in table.split(";"))
    return {short: full.strip() for full, shorts in rows for short in shorts.split()}


# Only what nearly always means one thing. The rest is guessed at when all else has failed.
SHORT_FORMS = _short_forms(
    "living room: lr lvr lvrm livrm; living: liv lvg lvng; dining room: dr dinrm; dining: din dng; "
    "family room: famrm; family: fam; master bedroom: mbr mbed mbdrm mbedroom; master: mstr mst; "
    "master bathroom: mbath mba; guest bedroom: gbr; guest: gst; room: rm; "
    "bedroom: br bdr bdrm bedrm bdroom; bathroom: bth bthrm bathrm; basement: bsmt bsmnt bmt; "
    "kitchen: kit kitch ktch ktchn kitchn ktn kch; office: ofc offc; laundry: lndry ldry; "
    "utility: util; garage: grg; garden: gdn grdn; hallway: hallwy hlwy; front: frnt frt; "
    "back: bck; downstairs: gf; upstairs: ff; floor: flr; ceiling: ceil clg; "
    "light: lt lgt lght lite; lights: lts lgts; lamp: lmp; switch: sw; socket: skt; window: wdw; "
    "radiator: rad; radiator valve: trv; thermostat: thermo tstat; left: l lh lhs; right: r rh rhs"
)

# A room's name with its last word left off: "Dining pendant".
CLIPPED_ROOMS: dict[Terms, str] = {
    terms(short): full
    for short, full in (
        *((room, f"{room} room") for room in "living dining laundry utility guest kids".split()),
        *((f"{whose} bed", f"{whose} bedroom") for whose in ("master", "guest", "kids", "spare")),
        *((f"{whose} bath", f"{whose} bathroom") for whose in ("master", "guest", "kids")),
        ("master", "master bedroom"),
        ("bath", "bathroom"),
    )
}

GIVEN_NAMES = frozenset("ben lou pat stu wes val chri con".split())
"""People whose names look like the start of an everyday word."""
