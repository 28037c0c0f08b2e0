"""Finds the town that a speaker means by "at my mum's"."""

import re

from edged.english.keywords import KIN, gist
from edged.english.weather import OUTDOORS
from edged.english.words import plain
from edged.grounding.situation import Situation
from edged.memory.memory import Memory

_PREMISES = gist("house home place flat apartment live lives town city area over")
_HERE = _PREMISES | gist(" ".join([*OUTDOORS, "here out around local"]))
_WHEREABOUTS = re.compile(
    r"(?P<whose>.*?\b(?:lives?|living|stays?|based|moved|works?|studies|is|are))"
    r"(?: (?:now|up|down|out|over|back))* (?:in|near|to|at) (?P<town>.+?)"
    r"(?: (?:now|these days|with|and|since|last)\b.*)?"
)


def is_home(said: str, situation: Situation) -> bool:
    return gist(said) <= _HERE or bool(situation.directory.rooms(said))


async def town_meant(said: str, user: str, memory: Memory) -> str | None:
    """None for a place of the speaker's that they have not told of. That is never looked up."""
    whose = gist(said) - _PREMISES
    for remembered in await memory.recall(user, f"{said} lives in"):
        found = _WHEREABOUTS.fullmatch(plain(remembered))
        if found and whose <= gist(found["whose"]):
            return found["town"]
    is_private = whose & (KIN | gist("work")) or {"my", "our"} & set(said.split())
    return None if is_private else said
