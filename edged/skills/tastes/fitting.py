"""Narrows a person's tastes to those for these devices, this occasion and this moment."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass

from edged.config.settings import BoxConfig
from edged.feeds.errors import ServiceError
from edged.grounding.narrowing import Need
from edged.grounding.results import Proceed
from edged.grounding.situation import Situation
from edged.grounding.targets import find
from edged.judgement.judge import Judge
from edged.language import belongings, gist
from edged.language.calls import PRONOUNS, Call, Scope, Verb
from edged.memory.memory import Memory
from edged.memory.records import Taste
from edged.memory.tastes import standing
from edged.skills import conditions
from mqtt_bridge.devices import Device

SAME_OCCASION = 0.62
"""The least cosine. "Fall asleep" is 0.7 from "sleep", and "cooking" 0.5 from "dinner"."""
MOST_TASTES = 200

Clash = Callable[[Taste, Taste], bool]


@dataclass(frozen=True)
class TasteFinder:
    memory: Memory
    judge: Judge
    box: BoxConfig
    weather: conditions.Test

    async def about(
        self, topics: Collection[str], devices: Sequence[Device], about: str, situation: Situation
    ) -> list[Taste]:
        """The speaker's that could bear on these devices now, for or against, newest first."""
        names = " ".join(device.name for device in devices[:3])
        own = await self.memory.tastes.of(situation.user, topics, f"{about} {names}".strip())
        fitting = [taste for taste in own[:MOST_TASTES] if _is_for(taste, devices, situation)]
        return [taste for taste in fitting if await self._holds(taste, situation)]

    async def best(
        self, tastes: Sequence[Taste], occasions: Sequence[str], clash: Clash
    ) -> list[Taste]:
        """Those that stand for an occasion, by any of its names. With none, those that name none.

        One that says when it applies comes before one that does not.
        """
        fitting = []
        for taste in tastes:
            is_general = not taste.occasion and (not occasions or taste.stance == Verb.DISLIKES)
            if is_general or await self._is_same(taste.occasion, occasions):
                fitting.append(taste)
        return sorted(standing(fitting, clash), key=lambda taste: not taste.conditions)

    async def _is_same(self, occasion: str, names: Sequence[str]) -> bool:
        if not (occasion and names):
            return False
        ours = belongings.bare_occasion(occasion)
        theirs = [belongings.bare_occasion(name) for name in names]
        if any(gist(name) and gist(name) <= gist(ours) for name in theirs):
            return True
        return (await self.judge.scores(ours, [theirs]))[0] >= SAME_OCCASION

    async def _holds(self, taste: Taste, situation: Situation) -> bool:
        """What cannot be told does not."""
        for call in taste.conditions:
            check: Awaitable[object]
            calls = (call, Call(Verb.ON))
            if call.what == Verb.WEATHER:
                check = conditions.about_outside(self.weather, calls, situation)
            else:
                check = conditions.about_home(self.box, calls, situation)
            try:
                if not isinstance(await check, Proceed):
                    return False
            except ServiceError:
                return False
        return True


def _is_for(taste: Taste, devices: Sequence[Device], situation: Situation) -> bool:
    name = "" if taste.device in PRONOUNS else taste.device
    room = "" if belongings.owned_room(taste.room) or taste.room == "here" else taste.room
    if not (name or room or taste.near):
        return True
    wanted = Call(Verb.ASK, name, Scope.ALL, room=room, near=taste.near)
    kinds = {device.kind for device in devices}
    found = find(wanted, Need(lambda device: device.kind in kinds, reads=True), situation)
    return isinstance(found, tuple) and not set(situation.directory.ungrouped(found)).isdisjoint(
        situation.directory.ungrouped(devices)
    )
