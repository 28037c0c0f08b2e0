"""A call to watch "my usual channel" in; the same about that person's channel out."""

import re
from dataclasses import replace

from edged.language.calls import Call
from edged.language.words import plain
from edged.memory.memory import Memory

_OWN = r"(?:my |the )?(?:favou?rite|usual|regular) (?:tv )?channel"


async def resolved(call: Call, user: str, memory: Memory) -> Call:
    """The one they have named, or else the one they put on most."""
    if call.verb != "watch" or not re.fullmatch(_OWN, call.what):
        return call
    for fact in reversed(memory.facts_of(user).values()):
        if named := re.fullmatch(rf"{_OWN} is (.+)", plain(fact.text)):
            return replace(call, what=named[1])
    usual = await memory.usual(user, "channel")
    return replace(call, what=f"channel {usual[0]}") if usual else call
