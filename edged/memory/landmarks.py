"""Finds that "the light by the plant" is the one by the fern."""

from dataclasses import replace

from edged.english import say
from edged.english.names.nouns import FILLERS, NOUNS, head_noun
from edged.english.words import plain
from edged.grounding.results import Effect, Question
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language.calls import Call, Verb
from edged.memory.choices import Choices

SAME = 0.9
"""In practice, only the glossary reaches this. MiniLM puts a front and a back door at 0.85."""
PERHAPS = 0.5


async def resolved(
    judge: Judge, choices: Choices, call: Call, situation: Situation
) -> Call | tuple[Call, Effect] | Question:
    if not call.near or call.verb == Verb.PLACE:
        return call
    options = _landmarks(call, situation)
    said = set(situation.directory.terms(call.near))
    if not options or any(said <= set(situation.directory.terms(each)) for each in options):
        return call
    scores = await judge.scores(call.near, [judge.glossed(each) for each in options])
    (best, landmark), *others = sorted(zip(scores, options, strict=True), reverse=True)
    if best < PERHAPS:
        return call
    sure = best >= SAME and all(score < SAME for score, _ in others)
    offer, placed = f"{call.near} means {landmark}", replace(call, near=landmark)
    if sure or choices.has_agreed(offer, situation):
        return placed
    if call in situation.confirmed:
        return placed, choices.agreeing(offer, situation)
    return Question(say.do_you_mean(say.memory.by_the(landmark)), call)


def _landmarks(call: Call, situation: Situation) -> list[str]:
    """Those of the devices that the call could be about, and what their names say of a place."""
    directory = situation.directory
    thing = call.name if call.verb in (Verb.MOOD, Verb.WATCH) else call.what
    kinds, rooms = NOUNS.get(head_noun(directory.terms(thing))), directory.rooms(call.room)
    near = set(directory.terms(call.near))
    found = []
    for entry in directory.entries:
        if (not kinds or entry.device.kind in kinds) and (not rooms or entry.device.room in rooms):
            found += [*map(plain, entry.device.near)]
            for name in entry.names:
                # The last noun is the thing itself; an earlier one is a place: "TV light".
                plainer = FILLERS | entry.room | {head_noun(name)}
                found.append(" ".join(term for term in name if term not in plainer))
            if near <= entry.name_words | entry.room:
                return []
    return [each for each in dict.fromkeys(found) if each and not each.isdigit()]
