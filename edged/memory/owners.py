"""Finds which room of the home "my room" or "Ada's room" is."""

import re
from collections.abc import Iterator
from dataclasses import replace

from edged.config import Config
from edged.english import say
from edged.english.words import plain
from edged.grounding.results import Effect, Refusal, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.language.calls import Call
from edged.memory.memory import Memory
from edged.memory.records import Fact, person

_OWNED = r"(?:my|(?P<owner>\w+)'s) (?:own )?(?P<sort>room|bedroom|office|study)"
_CLAIMS = [
    re.compile(rf"{_OWNED} is (?:in )?(?P<room>.+)"),
    re.compile(rf"(?P<room>.+) is {_OWNED}"),
    re.compile(r"(?P<room>.+) (?:is|belongs to) (?:mine|me|(?P<owner>\w+)'s)(?P<sort>)"),
    re.compile(r"i sleep in (?P<room>.+)(?P<owner>)(?P<sort>)"),
]
_MAY_CLAIM = re.compile(
    r"(?i)(?:my|['\u2019]s) (?:own )?(?:room|bedroom|office|study)\b|sleep in |belongs to "
    r"| is (?:mine|me|\w+['\u2019]s)\W*$"
)


class Owners:
    def __init__(self, config: Config, memory: Memory) -> None:
        self._rooms = config.rooms
        self._memory = memory

    async def resolved(
        self, call: Call, situation: Situation
    ) -> Call | tuple[Call, Effect] | Unsettled:
        """The answer to its question comes back in the call's `who`."""
        said, is_a_room = re.fullmatch(_OWNED, call.room), situation.directory.rooms
        if not said or (said["owner"] and is_a_room(call.room)):
            return call
        sort, answer = said["sort"], call.who.removesuffix(" room").removesuffix("'s")
        owner = said["owner"] or person(situation.user)
        if is_a_room(call.who):
            placed = replace(call, room=call.who, who="")
            if owner and owner == person(situation.user):
                return placed, self._memory.learning(owner, say.memory.room_is(sort, call.who))
            return placed

        owner = answer or owner
        told = await self._memory.anyones_matching(_MAY_CLAIM)
        claims = [each for each in self._claims(told, situation) if _alike(each[1], sort)]
        if theirs := [room for name, _, room in claims if name == owner and name]:
            return replace(call, room=theirs[0], who="")
        if owner and situation.directory.owned(named_for := f"{owner}'s {sort}"):
            return replace(call, room=named_for, who="")
        if answer or said["owner"]:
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

    def _claims(self, told: list[Fact], situation: Situation) -> Iterator[tuple[str, str, str]]:
        """Owner, sort of room and room: as said, newest first; as configured; as named."""
        for fact in told:
            text = plain(fact.text)
            for claim in filter(None, (pattern.fullmatch(text) for pattern in _CLAIMS)):
                room = claim["room"].removeprefix("the ")
                if situation.directory.rooms(room):
                    yield claim["owner"] or fact.user, claim["sort"], room
        for room, each in self._rooms.items():
            yield from ((person(owner), "", room) for owner in each.owners)
        for room in sorted({device.room for device in situation.directory.by_id.values()}):
            if (named := re.fullmatch(_OWNED, plain(room))) and named["owner"]:
                yield named["owner"], named["sort"], room


def _alike(claimed: str, said: str) -> bool:
    """Someone's room is where they sleep, and not their office."""
    return (claimed in ("office", "study")) == (said in ("office", "study"))
