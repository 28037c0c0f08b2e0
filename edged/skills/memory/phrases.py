"""Teaches or changes a phrase ("when I say movie time…"), and finds it again, word for word."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding import actions
from edged.grounding.guards import is_guarded
from edged.grounding.results import Plan, Planned, Refusal, Subject, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.language import Message, TimesSaid, matches, mentions, plain, say, terms, topics
from edged.language.calls import DEVICE_VERBS, PRONOUNS, Call, Stored, Verb
from edged.memory.memory import Memory
from edged.memory.records import Phrase, person
from edged.skills.stored_things import is_id, storing
from edged.storage.store import new_id

_NOT_REPEATABLE = (
    *(Verb.PHRASE, Verb.REMEMBER, Verb.FORGET, Verb.SPEAKER, Verb.RENAME, Verb.PLACE),
    *(Verb.WHEN, Verb.ONCE, Verb.SAME, Verb.INSTEAD, Verb.ANSWER, Verb.NONE),
    *(Verb.CHANGE, Verb.SAVE),
)


def calls_for(text: str, user: str, memory: Memory) -> tuple[Call, ...]:
    """The speaker's own phrase comes before one that is everyone's."""
    if not memory.phrases.records:
        return ()
    said = _key(text)
    meanings = {p.user: p.calls for p in memory.phrases.records.values() if _key(p.text) == said}
    return meanings.get(person(user)) or meanings.get("", ())


def teach(calls: Sequence[Call], situation: Situation, memory: Memory) -> Planned:
    return _taught(calls[0].what, calls[1:], situation, memory)


def is_meant(memory: Memory, call: Call) -> bool:
    texts = [phrase.text for phrase in memory.phrases.records.values()]
    is_named = call.name and any(_key(text) == _key(call.name) for text in texts)
    return call.what == Stored.PHRASE or (call.what == Stored.IT and bool(is_named))


async def change(memory: Memory, calls: Sequence[Call], situation: Situation) -> Planned:
    """Conditions go before the steps that it has, and new steps after them."""
    call, *added = calls
    user, records = person(situation.user), memory.phrases.records
    texts = {key: phrase.text for key, phrase in records.items() if phrase.user in (user, "")}
    keys = [k for k in texts if call.name in ("", k)] or matches(call.name, texts)
    keys = [key for key in keys if records[key].user == user] or keys
    if not keys:
        return Refusal(say.rules.no_phrase("" if is_id(call.name) else call.name))
    if len(keys) > 1:
        return ask_for("name", say.which([say.memory.quoted([texts[key]]) for key in keys]), call)
    if call.times_said != TimesSaid():
        return Refusal(say.rules.PHRASE_HAS_NO_TIME)
    phrase = records[keys[0]]
    deeds = list(phrase.calls)
    for span in call.but:
        if (
            kept := [deed for deed in deeds if not mentions(f"{deed.room} {deed.what}", span)]
        ) == deeds:
            return Refusal(say.rules.not_in_it(span))
        deeds = kept
    for slot in ("to", "length"):
        if said := getattr(call, slot):
            if sum(bool(getattr(deed, slot)) for deed in deeds) != 1:
                return Refusal(say.rules.WHICH_STEP)
            deeds = [replace(d, **{slot: said}) if getattr(d, slot) else d for d in deeds]
    if not (added or call.but or call.to or call.length or call.text):
        return ask_for("to", say.TO_WHAT, call)
    conditions = [each for each in added if each.verb == Verb.IF]
    steps = [each for each in added if each.verb != Verb.IF]
    if steps:  # "And if it's cold, the heater too" must not limit what it did before.
        deeds += conditions + steps
    deeds = deeds if steps else conditions + deeds
    return _taught(call.text or phrase.text, deeds, situation, memory, keys[0])


def _taught(
    text: str, deeds: Sequence[Call], situation: Situation, memory: Memory, old: str = ""
) -> Planned:
    """In the place of the phrase with the id `old`, if one is given."""
    if text in topics.RESERVED or not _key(text):
        return Refusal(say.memory.reserved(text))
    if all(call.verb == Verb.IF for call in deeds):
        return Refusal(say.memory.means_what(text))
    if any(call.verb in _NOT_REPEATABLE for call in deeds):
        return Refusal(say.memory.NOT_FOR_A_PHRASE)

    kept: list[Call] = []
    intents, limits = [], list[Message]()
    for call in deeds:
        if call.verb == Verb.IF:
            limits.append(
                say.rules.only_if(call.what, call.state, call.above, call.below, call.times_said)
            )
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

    user = memory.phrases.records[old].user if old else person(situation.user)
    records = memory.phrases.records.items()
    key = next((k for k, p in records if (p.user, _key(p.text)) == (user, _key(text))), "")
    if old and key not in ("", old):
        return Refusal(say.rules.phrase_taken(text))
    key = key or old or new_id()
    is_whole = len(intents) + len(limits) == len(deeds)
    doing = say.rules.clauses(say.all_of(intents), *limits) if is_whole else say.memory.DO_THAT
    changes = {key: Phrase(user, text, tuple(kept))}
    undone = say.rules.UNCHANGED if old else say.memory.UNTAUGHT
    report = say.memory.means(text, doing)
    return storing(memory.phrases, changes, report, undone, Subject(Stored.PHRASE, key))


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
