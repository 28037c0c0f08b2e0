"""Teaches a phrase ("when I say movie time…"), and finds it again, word for word."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding import actions
from edged.grounding.guards import is_guarded
from edged.grounding.results import Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.targets import PRONOUNS
from edged.language import listing, plain, terms
from edged.language.calls import DEVICE_VERBS, Call
from edged.memory.memory import Memory
from edged.memory.records import Phrase, person
from edged.storage.store import new_id

_RESERVED = frozenset({"stop", "yes", "no", "cancel", "undo", "okay", "ok", "never mind"})
_NOT_REPEATABLE = frozenset(
    "phrase remember forget speaker rename place when once same instead answer none".split()
)


def calls_for(text: str, user: str, memory: Memory) -> tuple[Call, ...]:
    """The speaker's own phrase comes before one that is everyone's."""
    if not memory.phrases.records:
        return ()
    said = _key(text)
    meanings = {p.user: p.calls for p in memory.phrases.records.values() if _key(p.text) == said}
    return meanings.get(person(user)) or meanings.get("", ())


async def teach(calls: Sequence[Call], situation: Situation, memory: Memory) -> Outcome:
    text, deeds = calls[0].what, calls[1:]
    if text in _RESERVED or not _key(text):
        return Refusal(f'I need "{text}" for myself. Pick another phrase.')
    if not deeds:
        return Refusal(f'I didn\'t catch what "{text}" should do. Say it all again.')
    if any(call.verb in _NOT_REPEATABLE for call in deeds):
        return Refusal("A phrase can't do that.")

    kept: list[Call] = []
    intents = []
    for call in deeds:
        if call.verb not in DEVICE_VERBS:
            kept.append(replace(call, text="") if call.verb == "need" else call)
            continue
        # Today's state must not decide: a lamp that is off now may be lit by then.
        plan = actions.plan(call, replace(situation, value=lambda _device, _name: None))
        if isinstance(plan, Refusal):
            plan = actions.plan(call, situation)
        if isinstance(plan, Question | Refusal):
            return plan
        if any(map(is_guarded, plan.commands)):
            return Refusal("A phrase can't unlock or open a door. Ask for that outright.")
        settled = call in situation.chosen or call.what in PRONOUNS
        kept += _by_name(call, plan) if settled else [call]
        relative = call.verb in ("raise", "lower")
        intents.append(f"{call.verb} the {call.what or call.prop}" if relative else plan.intent)
        situation = replace(situation, recent=tuple({c.device: 0 for c in plan.commands}))

    user = person(situation.user)
    records = memory.phrases.records.items()
    key = next((k for k, p in records if (p.user, _key(p.text)) == (user, _key(text))), new_id())
    doing = listing(intents) if len(intents) == len(deeds) else "do that"
    return await memory.phrases.done(
        {key: Phrase(user, text, tuple(kept))},
        f'When you say "{text}", I\'ll {doing}.',
        "I've dropped that phrase.",
    )


def _by_name(call: Call, plan: Plan) -> list[Call]:
    """The call for each of its devices, in words that need no conversation."""
    return [
        replace(
            call, what=plain(d.name), scope="", room=plain(d.room), near=plain(" ".join(d.near))
        )
        for d in dict.fromkeys(command.device for command in plan.commands)
    ]


def _key(text: str) -> str:
    """A transcript may space, number or pluralise the same sounds in several ways."""
    return "".join(terms(text))
