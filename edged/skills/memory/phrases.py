"""Teaches a phrase ("when I say movie time…"), and finds it again, word for word."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding import actions
from edged.grounding.guards import is_guarded
from edged.grounding.results import Plan, Planned, Refusal, Unsettled
from edged.grounding.situation import Situation
from edged.language import plain, say, terms, topics
from edged.language.calls import DEVICE_VERBS, PRONOUNS, Call, Verb
from edged.memory.memory import Memory
from edged.memory.records import Phrase, person
from edged.skills.stored_things import storing
from edged.storage.store import new_id

_NOT_REPEATABLE = (
    *(Verb.PHRASE, Verb.REMEMBER, Verb.FORGET, Verb.SPEAKER, Verb.RENAME, Verb.PLACE),
    *(Verb.WHEN, Verb.ONCE, Verb.SAME, Verb.INSTEAD, Verb.ANSWER, Verb.NONE),
)


def calls_for(text: str, user: str, memory: Memory) -> tuple[Call, ...]:
    """The speaker's own phrase comes before one that is everyone's."""
    if not memory.phrases.records:
        return ()
    said = _key(text)
    meanings = {p.user: p.calls for p in memory.phrases.records.values() if _key(p.text) == said}
    return meanings.get(person(user)) or meanings.get("", ())


def teach(calls: Sequence[Call], situation: Situation, memory: Memory) -> Planned:
    text, deeds = calls[0].what, calls[1:]
    if text in topics.RESERVED or not _key(text):
        return Refusal(say.memory.reserved(text))
    if not deeds:
        return Refusal(say.memory.means_what(text))
    if any(call.verb in _NOT_REPEATABLE for call in deeds):
        return Refusal(say.memory.NOT_FOR_A_PHRASE)

    kept: list[Call] = []
    intents = []
    for call in deeds:
        if call.verb not in DEVICE_VERBS:
            kept.append(replace(call, text="") if call.verb == Verb.NEED else call)
            continue
        # Today's state must not decide: a lamp that is off now may be lit by then.
        plan = actions.plan(call, replace(situation, value=lambda _device, _name: None))
        if isinstance(plan, Refusal):
            plan = actions.plan(call, situation)
        if isinstance(plan, Unsettled):
            return plan
        if any(map(is_guarded, plan.commands)):
            return Refusal(say.memory.PHRASE_OPENS)
        settled = call in situation.chosen or call.what in PRONOUNS
        kept += _by_name(call, plan) if settled else [call]
        step = say.memory.step(call.verb, call.what or call.prop)
        intents.append(step if call.verb in (Verb.RAISE, Verb.LOWER) else plan.intent)
        situation = replace(situation, recent=plan.devices)

    user = person(situation.user)
    records = memory.phrases.records.items()
    key = next((k for k, p in records if (p.user, _key(p.text)) == (user, _key(text))), new_id())
    doing = say.all_of(intents) if len(intents) == len(deeds) else say.memory.DO_THAT
    changes = {key: Phrase(user, text, tuple(kept))}
    return storing(memory.phrases, changes, say.memory.means(text, doing), say.memory.UNTAUGHT)


def _by_name(call: Call, plan: Plan) -> list[Call]:
    """The call for each of its devices, in words that need no conversation."""
    return [
        replace(
            call, what=plain(d.name), scope="", room=plain(d.room), near=plain(" ".join(d.near))
        )
        for d in plan.devices
    ]


def _key(text: str) -> str:
    """A transcript may space, number or pluralise the same sounds in several ways."""
    return "".join(terms(text))
