"""A call about "the light by the plant" in; the same about the light by the fern out."""

from dataclasses import replace

from edged.english.names.nouns import FILLERS, NOUNS, head_noun
from edged.english.words import plain
from edged.grounding.results import Question
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language.calls import Awaiting, Call
from edged.memory.choices import Choices

SAME = 0.9
"""In practice, only the glossary reaches this. MiniLM puts a front and a back door at 0.85."""
PERHAPS = 0.5


async def resolved(
    call: Call, situation: Situation, judge: Judge, choices: Choices
) -> Call | Question:
    if not call.near or call.verb == "place":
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
    if sure or await choices.agreed(f"{call.near} means {landmark}", call, situation):
        return replace(call, near=landmark)
    return Question(f"Do you mean by the {landmark}?", call, Awaiting.YES_OR_NO)


def _landmarks(call: Call, situation: Situation) -> list[str]:
    """Those of the devices that the call could be about, and what their names say of a place."""
    directory = situation.directory
    thing = call.name if call.verb in ("mood", "watch") else call.what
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
