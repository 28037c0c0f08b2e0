"""Parts of a device that the model reads as part of its name: "the den blind's slats"."""

from dataclasses import replace

from edged.english.names.nouns import head_noun
from edged.english.stems import terms
from edged.grounding.properties import SET_POINT_WORDS, SLAT_WORDS
from edged.grounding.situation import Situation
from edged.language.calls import Call


def parted(call: Call) -> Call | None:
    """The call with the part as its property. None if its name does not end in one."""
    said = call.what.split()
    for prop, part_words in (("tilt", SLAT_WORDS), ("target", SET_POINT_WORDS)):
        name = list(said)
        while name and part_words.issuperset(terms(name[-1]) or ["?"]):
            name.pop()
        if name != said:
            return replace(call, what=" ".join(name), prop=prop)
    owners = [index for index, word in enumerate(said[:-1]) if word.endswith("'s")]
    if owners and not call.prop and not head_noun(terms(said[-1])):
        name, part = said[: owners[-1] + 1], said[owners[-1] + 1 :]
        return replace(call, what=" ".join(name), prop=" ".join(part))
    return None


def unchosen(call: Call, situation: Situation) -> Situation:
    """An answer to "which one?" says which device, not whether a part of it was meant."""
    return replace(situation, chosen={}) if call in situation.chosen and parted(call) else situation
