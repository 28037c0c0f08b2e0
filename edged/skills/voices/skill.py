"""Plans "learn my voice", "forget my voice" and "who am I"."""

from collections.abc import Sequence
from functools import partial

from edged.grounding.results import Answer, Effect, Planned, Question, Refusal, ask_for
from edged.grounding.situation import Situation
from edged.language import introductions, say
from edged.language.calls import Action, Call
from edged.memory.records import person
from edged.skills.voices.enrolment import opening
from edged.skills.voices.voices import Voices


async def plan(voices: Voices, calls: Sequence[Call], situation: Situation) -> Planned:
    call, speaker = calls[0], person(situation.user)
    own = introductions.is_oneself(call.who)
    name = speaker if own else introductions.name_in(call.who)
    if call.what == Action.ASK:
        return _tell(name, own, list(voices.prints))
    if call.what == Action.LEARN and not situation.spoken:
        return Refusal(say.voices.NEEDS_SOUND)
    if not name:
        if call.who and not own:
            return Refusal(say.voices.NEEDS_A_NAME)
        return ask_for("who", say.voices.WHOSE_VOICE, call)
    if call.what == Action.LEARN:
        return await voices.hindrance(name) or _learn(name, name in voices.prints)
    if name not in voices.prints:
        return Refusal(say.voices.not_known(name))
    what = say.voices.voice_of(name)
    question = None if name == speaker else say.memory.forget(what)
    return Effect(partial(voices.forget, name), say.memory.forgotten(what), question)


def _learn(name: str, is_known: bool) -> Effect:
    async def begin() -> Question:
        return opening(name)

    return Effect(begin, opening(name).text, say.voices.afresh(name) if is_known else None)


def _tell(name: str, own: bool, known: Sequence[str]) -> Answer:
    words = say.voices
    if name and own:
        return Answer(
            say.sentences(words.you_are(name), None if name in known else words.HOW_TO_ENROL)
        )
    if name:
        return Answer(words.known(name) if name in known else words.not_known(name))
    others = words.all_known(known) if known else None
    if own:
        return Answer(say.sentences(words.NOT_RECOGNISED, others, words.HOW_TO_ENROL))
    return Answer(others or words.HOW_TO_ENROL)
