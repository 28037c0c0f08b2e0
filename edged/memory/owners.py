"""Finds which room, device, channel or town a speaker means by "my …"."""

from collections.abc import Iterator
from dataclasses import replace

from edged.config import Config
from edged.english import belongings, say
from edged.english.keywords import gist
from edged.english.matching import mentions
from edged.english.names.nouns import NOUNS
from edged.english.stems import terms
from edged.english.words import plain
from edged.grounding.narrowing import Need
from edged.grounding.results import Effect, Refusal, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.grounding.targets import find
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, Belonging, Call, Scope, Topic, Verb
from edged.memory.memory import Memory
from edged.memory.records import Taste, person
from edged.memory.tastes import disliked, standing

Claim = tuple[str, str, str]
"""An owner, a sort of room and a room."""


class Owners:
    def __init__(self, config: Config, memory: Memory) -> None:
        self._rooms = config.rooms
        self._memory = memory

    async def resolved(
        self, call: Call, situation: Situation
    ) -> Call | tuple[Call, Effect] | Unsettled:
        if call.verb == Verb.WATCH and belongings.is_own_channel(call.what):
            call = await self._channel(call, situation.user)
        if call.verb in (*DEVICE_VERBS, *ASKING_VERBS) and not (
            call.room or call.near or call.scope
        ):
            return await self._device(call, situation)
        return await self._room(call, situation)

    async def _room(
        self, call: Call, situation: Situation
    ) -> Call | tuple[Call, Effect] | Unsettled:
        """The answer to its question comes back in the call's `who`."""
        said, is_a_room = belongings.owned_room(call.room), situation.directory.rooms
        if not said or (said[0] and is_a_room(call.room)):
            return call
        (named_owner, sort), answer = said, call.who.removesuffix(" room").removesuffix("'s")
        owner = named_owner or person(situation.user)
        if is_a_room(call.who):
            placed = replace(call, room=call.who, who="")
            if owner and owner == person(situation.user):
                taste = Taste(Verb.HAS, Belonging.ROOM, sort, room=call.who)
                return placed, self._memory.learning(
                    owner, say.memory.room_is(sort, call.who), taste
                )
            return placed

        owner, claims = answer or owner, await self._claims(sort, situation)
        if theirs := [room for name, _, room in claims if name == owner and name]:
            return replace(call, room=theirs[0], who="")
        if owner and situation.directory.owned(named_for := f"{owner}'s {sort}"):
            return replace(call, room=named_for, who="")
        if answer or named_owner:
            return Refusal(say.memory.unknown_room(sort, owner))
        if sort != "room" and len(is_a_room(sort)) == 1:
            return call
        named = [room for name, _, room in claims if name]
        if not owner and not named and claims:  # A household of one, who never gives a name.
            return replace(call, room=claims[0][2])
        if not named:
            return call
        return ask_for(
            "who", (say.memory.which_is_yours if owner else say.memory.whose)(sort), call
        )

    async def _device(self, call: Call, situation: Situation) -> Call:
        """The one that has their name, or that they have claimed, or that is in their room."""
        named, thing = belongings.owner_of(call.what, situation.heard) or ("", "")
        owner = named or person(situation.user)
        if not thing or (named and _exists(call, situation)):
            return call
        owned = await self._memory.tastes.anyones([Belonging.DEVICE], f"{named or 'my'} {thing}")
        options = [
            replace(call, what=taste.device, room=room)
            for teller, taste in owned
            if _owner(teller, taste) == owner and taste.sure and taste.device
            if _is_such(f"{taste.device} {taste.value}", thing) or _is_such(taste.device, thing)
            for room in [taste.room if situation.directory.rooms(taste.room) else ""]
        ]
        names = [plain(device.name) for device in situation.directory.by_id.values()]
        if any(name.startswith(f"{owner}'s ") and _is_such(name, thing) for name in names):
            options.append(replace(call, what=f"{owner}'s {thing}"))
        claims = await self._claims("room", situation) if owner and len(terms(thing)) == 1 else []
        rooms = [room for name, _, room in claims if name == owner]
        options += [replace(call, what=thing, room=room) for room in rooms[:1]]
        return next((option for option in options if _exists(option, situation)), call)

    async def _channel(self, call: Call, user: str) -> Call:
        """The one they have named, or else the one they put on most."""
        tastes = await self._memory.tastes.of(user, [Topic.CHANNEL], call.what)
        named = [taste.value for taste in standing(tastes) if taste.stance == Verb.LIKES]
        against = {word for taste in disliked(tastes) for word in terms(taste.value)}
        usual = [
            each for each in await self._memory.usual(user, "channel") if str(each) not in against
        ]
        asked = [taste.value for taste in standing(tastes)]
        recurring = [value for value in asked if asked.count(value) > 1]
        found = [
            *named,
            *(f"channel {each}" for each in usual),
            *sorted(recurring, key=asked.count)[::-1],
        ]
        return replace(call, what=found[0]) if found else call

    async def _claims(self, sort: str, situation: Situation) -> list[Claim]:
        told = await self._memory.tastes.anyones([Belonging.ROOM], f"my {sort} is")
        every = self._every_claim(told, situation)
        return [claim for claim in every if belongings.is_same_sort(claim[1], sort)]

    def _every_claim(self, told: list[tuple[str, Taste]], situation: Situation) -> Iterator[Claim]:
        """As said, newest first; as configured; as named."""
        for teller, taste in told:
            if taste.sure and situation.directory.rooms(taste.room):
                yield _owner(teller, taste), taste.value, taste.room
        for room, each in self._rooms.items():
            yield from ((person(owner), "", room) for owner in each.owners)
        for room in sorted({device.room for device in situation.directory.by_id.values()}):
            if (named := belongings.owned_room(room)) and named[0]:
                yield *named, room


async def town_meant(said: str, user: str, memory: Memory) -> str | None:
    """None for a place of the speaker's that they have not told of. That is never looked up."""
    whose = belongings.whose_place(said)
    for teller, taste in await memory.tastes.anyones([Belonging.TOWN], f"{said} lives in"):
        is_it = whose <= gist(f"{taste.whose} {taste.device}")
        if teller == person(user) and taste.sure and taste.value and is_it:
            return taste.value
    return None if belongings.is_private_place(said) else said


def _owner(teller: str, taste: Taste) -> str:
    return taste.whose.removesuffix("'s") or teller


def _exists(call: Call, situation: Situation) -> bool:
    wanted = Call(Verb.ASK, call.what, Scope.ALL, room=call.room)
    return isinstance(find(wanted, Need(lambda _: True, reads=True), situation), tuple)


def _is_such(name: str, said: str) -> bool:
    """Someone's lamp is also their light, but not their desk light."""
    kinds = [NOUNS.get("".join(terms(each)[-1:])) for each in (name, said)]
    is_bare = len(terms(said)) == 1
    return mentions(name, said) or (is_bare and bool(kinds[0]) and kinds[0] == kinds[1])
