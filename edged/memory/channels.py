"""Finds which channel "my usual channel" is."""

import re
from dataclasses import replace

from edged.english.likings import is_against
from edged.english.stems import terms
from edged.english.words import plain
from edged.language.calls import Call, Verb
from edged.memory.memory import Memory

_OWN = r"(?:my |the )?(?:favou?rite|usual|regular) (?:tv )?channel"
_ABOUT_CHANNELS = re.compile(r"(?i)\bchannel")


async def resolved(call: Call, user: str, memory: Memory) -> Call:
    """The one they have named, or else the one they put on most."""
    if call.verb != Verb.WATCH or not re.fullmatch(_OWN, call.what):
        return call
    disliked: set[str] = set()
    for text in await memory.matching(user, _ABOUT_CHANNELS):
        if is_against(text):
            disliked.update(set(terms(text)) - {"channel"})
        elif named := re.fullmatch(rf"{_OWN} is (.+)", plain(text)):
            return replace(call, what=named[1]) if disliked.isdisjoint(terms(named[1])) else call
    usual = [each for each in await memory.usual(user, "channel") if str(each) not in disliked]
    return replace(call, what=f"channel {usual[0]}") if usual else call
