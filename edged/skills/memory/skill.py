"""Remembers, recalls and forgets what a person says."""

import asyncio
import itertools
from collections.abc import Mapping, Sequence
from functools import partial

from edged.grounding.results import Answer, Done, Effect, Outcome, Planned, Refusal
from edged.grounding.situation import Situation
from edged.language import Meant, Message, keywords, meant, say, topics
from edged.language.calls import Call, Scope, Verb
from edged.memory import labels
from edged.memory.memory import Memory
from edged.memory.records import Choice, Phrase, person
from edged.memory.search import Found, standing
from edged.skills.memory import naming, phrases
from edged.skills.stored_things import Mentioned

MAX_SPOKEN = 8
CLEARLY_BEST = 0.1
"""A lead in score that leaves the other sentences out of a reply."""
NEAR = 0.6
"""The score from which the box offers to forget a sentence that lacks some of the words said."""
SURELY, MOST_WORDS = 0.7, 0.6
"""The score, and the share of its words, from which a sentence answers what was not put to it."""
MAX_QUOTED = 3


class MemorySkill:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._mentioned = Mentioned()

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call, memory, user = calls[0], self._memory, person(situation.user)
        if call.verb == Verb.SPEAKER:
            is_them = user == person(topics.person_named(call.what))
            return Answer(say.turns.hello(user) if is_them else say.turns.HELLO)
        if not memory.enabled:
            return Refusal(say.memory.IS_OFF)
        match call.verb:
            case Verb.REMEMBER:
                return Effect(
                    partial(self._remember, call.what, situation), say.memory.remembered(call.what)
                )
            case Verb.RECALL:
                return await self._recall(call.what, situation) if call.what else self._all(user)
            case Verb.FORGET if call.scope == Scope.ALL and not call.what:
                return Effect(partial(self._forget_person, user), question=say.memory.FORGET_ALL)
            case Verb.FORGET:
                return await self._plan_to_forget(call.what, situation)
            case Verb.RENAME:
                return naming.rename(call, situation, memory)
            case Verb.PLACE:
                return naming.place(call, situation, memory)
        return phrases.teach(calls, situation, memory)

    async def _remember(self, text: str, situation: Situation) -> Outcome:
        """It may only have been overheard, so it is read back, and can be undone."""
        replaced = self._memory.said_before(situation.user, text)
        (key,) = await self._memory.remember(situation.user, text)
        self._mentioned.note([key], situation.now)

        async def undo() -> Done:
            if await self._memory.forget([key]) and replaced:
                await self._memory.restore(replaced)
                return Done(say.memory.AS_BEFORE)
            return Done(await self._forgotten(say.memory.THAT))

        return Done(say.memory.remembered(text), undo)

    async def _recall(self, about: str, situation: Situation) -> Answer:
        user = situation.user
        if topics.is_about_scenes(about):
            return Answer(say.scenes.all_saved([scene.text for scene in situation.scenes]))
        found = await self._search(about, user)
        if len(found) > 1:
            # The topic of "where does my mum live" is "mum". The whole question tells more.
            ids = {each.id for each in found}
            closer = await self._search(situation.heard or about, user)
            found = [each for each in closer if each.id in ids] or found
        if answer := self._telling(found, user):
            return answer
        if "channel" in keywords(about) and (seen := await self._memory.usual(user, "channel")):
            return Answer(say.memory.usual_channel(seen[0]))
        return Answer(say.memory.NOT_TOLD)

    async def look_up(self, about: str, situation: Situation) -> Answer | None:
        """Only what is surely about this, since it stands in for a refusal or another source."""
        found = await self._search(about, situation.user) if self._memory.enabled else []
        sure = [each for each in found if each.score >= SURELY and each.coverage >= MOST_WORDS]
        return self._telling(sure, situation.user)

    async def _search(self, about: str, user: str) -> list[Found]:
        """The speaker's own and the family's, newest first."""
        found = await self._memory.search(user, about)
        if shared := await self._memory.search_shared(user, about):
            by_id = {each.id: each for each in (*found, *shared)}
            return [by_id[key] for key in reversed(self._memory.facts.records) if key in by_id]
        return found

    def _telling(self, found: Sequence[Found], user: str) -> Answer | None:
        if not (best := standing([each for each in found if not each.about_another])[:3]):
            return None
        best = [each for each in best if each.score > best[0].score - CLEARLY_BEST]
        are_theirs = {each.id for each in best} <= self._memory.facts_of(user).keys()
        line = say.memory.told if are_theirs else say.memory.noted
        return Answer(line(say.memory.quoted([each.text for each in best])))

    def _all(self, user: str) -> Answer:
        facts = [fact.text for fact in self._memory.facts_of(user).values()]
        taught = [p.text for p in self._memory.phrases.records.values() if p.user == user]
        told = say.sentences(
            say.memory.told(say.memory.quoted(facts[::-1][:MAX_SPOKEN])) if facts else None,
            say.memory.in_all(len(facts)) if len(facts) > MAX_SPOKEN else None,
            say.memory.taught(say.memory.quoted(taught[-MAX_SPOKEN:])) if taught else None,
        )
        return Answer(told if facts or taught else say.memory.TOLD_NOTHING)

    async def _plan_to_forget(self, about: str, situation: Situation) -> Planned:
        names = labels.taught_names(about, self._memory)
        found = await self._meant(about, person(situation.user), situation, bool(names))
        if not (texts := [*reversed([*found.texts.values()]), *names.values()]):
            return Refusal(say.memory.NOTHING_TO_FORGET)
        what = (
            say.memory.quoted(texts) if len(texts) <= MAX_QUOTED else say.memory.things(len(texts))
        )
        forget = partial(self._forget, [*found.texts][::-1], names)
        if found.sure and len(texts) <= MAX_SPOKEN:
            return Effect(partial(forget, what), say.memory.forgotten(what))
        # The history keeps the reply to a yes, so that one must not quote.
        unquoted = say.memory.THAT if len(texts) == 1 else say.memory.THOSE
        return Effect(partial(forget, unquoted), question=say.memory.forget(what))

    async def _forget(self, ids: Sequence[str], names: Mapping[str, str], what: Message) -> Done:
        named_again = await labels.drop_names(names, self._memory)
        gone = await self._memory.forget(ids)

        async def undo() -> Done:
            await self._memory.restore(gone)
            await named_again()
            return Done(say.memory.UNFORGOTTEN)

        return Done(await self._forgotten(what), undo)

    async def _forget_person(self, user: str) -> Done:
        await self._memory.forget_person(user)
        return Done(await self._forgotten(say.memory.ALL))

    async def _forgotten(self, what: Message) -> Message:
        copy_left = await self._memory.copy_left()
        return say.memory.unused(what, copy_left) if copy_left else say.memory.forgotten(what)

    async def _meant(
        self, about: str, user: str, situation: Situation, besides_a_name: bool
    ) -> Meant:
        memory = self._memory
        if not about:
            theirs = (e for e in reversed(memory.facts.records.items()) if e[1].user == user)
            latest = {key: fact.text for key, fact in itertools.islice(theirs, 1)}
            return Meant(latest, any(self._mentioned.just_now(k, situation.now) for k in latest))
        wanted = set(keywords(about)) - topics.PHRASE_WORDS
        learned: dict[str, Phrase | Choice] = {**memory.phrases.records, **memory.choices.records}
        taught = {
            key: each.text
            for key, each in learned.items()
            if each.user == user or (isinstance(each, Phrase) and not each.user)
            if set(keywords(each.text)) == wanted and (wanted or each.text == about)
        }
        communal = memory.communal().items()
        taught |= {key: each.text for key, each in communal if topics.is_name(about, each.text)}
        found = await asyncio.to_thread(meant, about, await memory.with_words(user, about))
        if taught or besides_a_name:
            return Meant({**taught, **(found.texts if found.sure else {})}, sure=True)
        if found.texts:
            return found
        near = standing([e for e in await memory.search(user, about) if not e.about_another])
        return Meant({e.id: e.text for e in near[:1] if e.has_every_word or e.score >= NEAR})
