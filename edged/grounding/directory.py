"""The home's devices and rooms, indexed by the words that people use for them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from edged.english.names.device_names import is_personal, name_forms, name_terms, without_make
from edged.english.names.kinds import is_radiator_valve
from edged.english.names.nouns import FILLERS, FRONT_ROOMS, OUTDOOR_ROOMS, ROOM_SYNONYMS
from edged.english.names.rewording import Reworder
from edged.english.names.room_names import USUAL_ROOMS
from edged.english.names.spelling import Speller
from edged.english.names.spoken_names import spoken_name
from edged.english.names.vocabulary import FEEDERS
from edged.english.stems import Terms
from mqtt_bridge.devices import Device, Kind

Words = frozenset[str]

# Floors from the lowest to the highest. A first floor is downstairs only if there is no ground.
_STOREYS = ("downstairs lower ground main 0 1st 1 second 2 third 3 upper upstairs top").split()
_WATERING = frozenset("sprinkler irrigation shower tap faucet hose".split())


@dataclass(frozen=True)
class Entry:
    """A device, with each thing that could be said of it as a set of terms."""

    device: Device
    names: tuple[Terms, ...]
    room: Words
    near: Words
    implied: Words
    product: Words

    @cached_property
    def name_words(self) -> Words:
        return frozenset().union(*self.names)


class Directory:
    def __init__(
        self, devices: Iterable[Device], room_aliases: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.entries = [
            Entry(
                device,
                names=_names(device),
                room=frozenset(name_terms(device.room)),
                near=frozenset(name_terms(" ".join(device.near))),
                implied=_implied(device),
                product=frozenset(name_terms(device.product)),
            )
            for device in devices
            if not device.hidden
        ]
        self.by_id = {entry.device.id: entry.device for entry in self.entries}
        self._by_name: dict[str, list[Device]] = defaultdict(list)
        for device in self.by_id.values():
            self._by_name[spoken_name(device)].append(device)
        places = _places([entry.device for entry in self.entries], room_aliases or {})
        self._places: dict[Words, frozenset[str]] = {
            frozenset(name): frozenset(rooms)
            for name, rooms in _with_synonyms(places).items()
            if name
        }
        rooms = {entry.device.room for entry in self.entries}
        known = {name_terms(room): {room} for room in rooms}
        said = [*_with_synonyms(known), ("upstairs",), ("downstairs",)]
        said += [name_terms(alias) for each in (room_aliases or {}).values() for alias in each]
        self._room_names = {name for name in said if frozenset(name) in self._places}
        names = [name for entry in self.entries for name in entry.names]
        spelt = [*names, *places, *(tuple(sorted(entry.near)) for entry in self.entries)]
        self._speller = Speller(spelt)
        self.vocabulary: Words = frozenset().union(*spelt)
        self.rewordings = Reworder(term for name in names for term in name).rewordings

    def terms(self, span: str) -> Terms:
        """The terms of something that was said, in this home's spelling."""
        return self._speller.respell(name_terms(span))

    def rooms(self, place: str) -> frozenset[str]:
        """The rooms that a room's, a floor's or an alias's whole name covers."""
        said = frozenset(self.terms(place))
        return self._places.get(said) or self._places.get(said - {"room", "area"}, frozenset())

    def rooms_named(self, text: str) -> list[str]:
        """The runs of its words that are exactly a room's name, the longest first."""
        said = text.split()
        runs = (" ".join(said[at : at + n]) for n in (1, 2, 3) for at in range(len(said) - n + 1))
        named = [run for run in runs if name_terms(run) in self._room_names]
        return sorted(named, key=lambda run: -len(name_terms(run)))

    def called(self, name: str) -> list[Device]:
        """The devices of which this is a whole name."""
        said = frozenset(name_terms(name))
        return [entry.device for entry in self.entries if said in map(frozenset, entry.names)]

    def owned(self, place: str) -> list[Entry]:
        """What is in "Ada's room" where the home has no such room: the things named for her."""
        owner, *sort = self.terms(place) or ("",)
        if sort not in (["room"], ["bedroom"]) or not is_personal(owner) or self.rooms(place):
            return []
        return [e for e in self.entries if owner in e.name_words and e.room <= {owner, "bedroom"}]

    def place_within(self, said: Words) -> tuple[Words, frozenset[str]]:
        """The longest name of a place that is among some terms, and the rooms that it covers."""
        name = max((name for name in self._places if name <= said), key=len, default=frozenset())
        return name, self._places.get(name, frozenset())

    def twins(self, device: Device) -> list[Device]:
        """The other devices of its kind whose names sound the same."""
        namesakes = self._by_name.get(spoken_name(device), [])
        return [other for other in namesakes if other.id != device.id and other.kind is device.kind]

    def ungrouped(self, devices: Iterable[Device]) -> list[Device]:
        """With each group replaced by its members."""
        ids = [each for device in devices for each in device.members or [device.id]]
        return [self.by_id[each] for each in dict.fromkeys(ids) if each in self.by_id]


def _names(device: Device) -> tuple[Terms, ...]:
    """Each name as typed and as spelled out, and without what people leave out when they say it."""
    names = [each for name in (device.name, *device.aliases) for each in name_forms(name)]
    plain = name_terms(without_make(device.name))
    if device.kind in (Kind.LIGHT, Kind.FAN):
        plain = tuple(term for term in plain if term not in FEEDERS)
    if plain and plain not in USUAL_ROOMS and plain != name_terms(device.room):
        names.append(plain)
    return tuple(dict.fromkeys(names))


def _implied(device: Device) -> Words:
    """The hall's lock is on the front door, a garden's valve waters it, and a fridge has a door."""
    name = set(name_terms(without_make(device.name))) - FILLERS
    room = set(name_terms(device.room))
    if is_radiator_valve(device):
        return frozenset({"radiator"})
    if device.kind is Kind.LIGHT and name & {"led", "strip"}:
        return frozenset({"led", "strip"})
    if device.kind is Kind.LOCK and room & FRONT_ROOMS and name <= {*room, "door", "lock"}:
        return frozenset({"front"})
    if device.kind is Kind.VALVE and room & OUTDOOR_ROOMS and name <= {*room, "water", "valve"}:
        return frozenset({"sprinkler", "water"})
    if device.kind is Kind.VALVE and name & _WATERING:
        return frozenset({"water"})
    if "contact" in device.properties and device.kind is not Kind.COVER and "window" not in name:
        return frozenset({"door"})
    return frozenset()


def _places(devices: list[Device], aliases: Mapping[str, Sequence[str]]) -> dict[Terms, set[str]]:
    rooms: dict[Terms, set[str]] = defaultdict(set)
    floors: dict[Terms, set[str]] = defaultdict(set)
    for device in devices:
        if device.room:
            rooms[name_terms(device.room)].add(device.room)
            floors[tuple(t for t in name_terms(device.floor) if t != "floor")].add(device.room)
    for room, others in aliases.items():
        for name in (room, *others):
            rooms[name_terms(name)].add(room)

    wider: dict[Terms, set[str]] = defaultdict(set)
    storeys = sorted(
        (f for f in floors if f and f[0] in _STOREYS), key=lambda f: _STOREYS.index(f[0])
    )
    if len(storeys) > 1:
        wider["downstairs",] = floors[storeys[0]]
        wider["upstairs",] = set().union(*(floors[floor] for floor in storeys[1:]))
    for floor, its_rooms in floors.items():
        if floor:
            wider[(*floor, "floor")] = its_rooms
            if not floor[0][0].isdigit():  # A bare "2" is a device's number, not a floor.
                wider[floor] = its_rooms
    open_air = OUTDOOR_ROOMS | {"outside", "outdoor"}
    outdoors = {room for name in rooms if open_air & set(name) for room in rooms[name]}
    indoors = set().union(*rooms.values()) - outdoors
    for words, these in (("outside outdoor", outdoors), ("inside indoor interior", indoors)):
        for word in words.split() if these else ():
            wider.setdefault((word,), these)
    return {**wider, **rooms}


def _with_synonyms(places: dict[Terms, set[str]]) -> dict[Terms, set[str]]:
    others: dict[Terms, set[str]] = {}
    for group in ROOM_SYNONYMS:
        spellings = [*group, *(("".join(name),) for name in group)]
        if used := next((name for name in spellings if name in places), None):
            others |= dict.fromkeys(spellings, places[used])
    for name, rooms in places.items():  # "Ada's room" is her bedroom, and the other way about.
        if len(name) == 2 and name[1] in ("room", "bedroom") and is_personal(name[0]):
            others |= dict.fromkeys([(name[0], "room"), (name[0], "bedroom")], rooms)
    return others | places
