"""Calls to remember, recall, forget, name or teach in; what came of them out."""

import asyncio
import itertools
from collections.abc import Sequence
from datetime import datetime, timedelta

from edged.grounding.results import Answer, Done, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language import Meant, keywords, listing, meant
from edged.language.calls import Awaiting, Call
from edged.memory import labels
from edged.memory.memory import Memory
from edged.memory.records import Choice, Phrase, person
from edged.memory.search import standing
from edged.skills.memory import phrases

MAX_SPOKEN = 8
CLEARLY_BEST = 0.1
"""A lead in score that leaves the other sentences out of a reply."""
NEAR = 0.6
"""The score from which the box offers to forget a sentence that lacks some of the words said."""
JUST_NOW = timedelta(minutes=5)
MAX_QUOTED = 3

_VERBS = ("remember", "recall", "forget", "speaker", "rename", "place")


class MemoryService:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._latest: tuple[str, datetime] | None = None
        self._offered: dict[tuple[str, Call], Meant] = {}

    def takes(self, calls: Sequence[Call]) -> int:
        return len(calls) if calls[0].verb == "phrase" else int(calls[0].verb in _VERBS)

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Outcome:
        call, memory, user = calls[0], self._memory, person(situation.user)
        if call.verb == "speaker":
            is_them = user == person(call.what.removesuffix("'s"))
            return Answer(f"Hello, {user.title()}." if is_them else "Hello.")
        if not memory.enabled:
            return Refusal("My memory is turned off. It can be enabled in my settings.")
        match call.verb:
            case "remember":
                return await self._remember(call.what, situation)
            case "recall":
                return await self._recall(call.what, situation) if call.what else self._all(user)
            case "forget" if call.scope == "all" and not call.what:
                return await self._forget_person(call, situation)
            case "forget":
                return await self._forget(call, situation)
            case "rename":
                return await labels.rename(call, situation, memory)
            case "place":
                return await labels.place(call, situation, memory)
        return await phrases.teach(calls, situation, memory)

    async def _remember(self, text: str, situation: Situation) -> Outcome:
        """It may only have been overheard, so it is read back, and can be undone."""
        replaced = self._memory.said_before(situation.user, text)
        (key,) = await self._memory.remember(situation.user, text)
        self._latest = key, situation.now

        async def undo() -> Done:
            if await self._memory.forget([key]) and replaced:
                await self._memory.restore(replaced)
                return Done("I remember it as I did before.")
            return Done(await self._forgotten("that"))

        return Done(f'I\'ll remember: "{text}".', undo)

    async def _recall(self, about: str, situation: Situation) -> Answer:
        user = situation.user
        found = await self._memory.search(user, about)
        if len(found) > 1:
            # The topic of "where does my mum live" is "mum". The whole question tells more.
            ids = {each.id for each in found}
            closer = await self._memory.search(user, situation.heard or about)
            found = [each for each in closer if each.id in ids] or found
        if best := standing([each for each in found if not each.about_another])[:3]:
            told = [each.text for each in best if each.score > best[0].score - CLEARLY_BEST]
            return Answer(f"You told me: {_quoted(told)}.")
        if "channel" in keywords(about) and (seen := await self._memory.usual(user, "channel")):
            return Answer(f"You mostly put on channel {seen[0]}.")
        return Answer("You haven't told me about that.")

    def _all(self, user: str) -> Answer:
        facts = [fact.text for fact in self._memory.facts_of(user).values()]
        taught = [p.text for p in self._memory.phrases.records.values() if p.user == user]
        told = f"You told me: {_quoted(facts[::-1][:MAX_SPOKEN])}." * bool(facts)
        more = f"There are {len(facts)} things in all." * (len(facts) > MAX_SPOKEN)
        also = f"You taught me {_quoted(taught[-MAX_SPOKEN:])}." * bool(taught)
        return Answer(" ".join(filter(None, (told, more, also))) or "You haven't told me anything.")

    async def _forget(self, call: Call, situation: Situation) -> Outcome:
        user, said_yes = person(situation.user), call in situation.confirmed
        names = labels.taught_names(call.what, self._memory)
        if said_yes:  # The yes is for what was read out, whatever has been said since.
            found = self._offered.pop((user, call), Meant({}))
        else:
            found = await self._meant(call.what, user, situation, besides_a_name=bool(names))
        if not (found.texts or names):
            return Refusal("I have nothing like that to forget.")
        texts = [*reversed([*found.texts.values()]), *names.values()]
        what = _quoted(texts) if len(texts) <= MAX_QUOTED else f"{len(texts):,} things"
        if not said_yes and (not found.sure or len(texts) > MAX_SPOKEN):
            self._offered = dict([*self._offered.items()][-MAX_SPOKEN:])
            self._offered[user, call] = found
            return Question(f"Shall I forget {what}?", call, Awaiting.YES_OR_NO)

        named_again = await labels.drop_names(names, self._memory)
        gone = await self._memory.forget([*found.texts][::-1])

        async def undo() -> Done:
            await self._memory.restore(gone)
            await named_again()
            return Done("I remember it again.")

        # The history keeps the reply to a yes, so that one must not quote.
        unquoted = "that" if len(texts) == 1 else "those"
        return Done(await self._forgotten(unquoted if said_yes else what), undo)

    async def _meant(
        self, about: str, user: str, situation: Situation, besides_a_name: bool
    ) -> Meant:
        memory = self._memory
        if not about:
            theirs = (e for e in reversed(memory.facts.records.items()) if e[1].user == user)
            latest = {key: fact.text for key, fact in itertools.islice(theirs, 1)}
            key, at = self._latest or ("", situation.now)
            return Meant(latest, sure=key in latest and abs(situation.now - at) < JUST_NOW)
        wanted = set(keywords(about)) - {"phrase", "command", "shortcut"}
        learned: dict[str, Phrase | Choice] = {**memory.phrases.records, **memory.choices.records}
        taught = {
            key: each.text
            for key, each in learned.items()
            if each.user == user or (isinstance(each, Phrase) and not each.user)
            if set(keywords(each.text)) == wanted and (wanted or each.text == about)
        }
        found = await asyncio.to_thread(meant, about, await memory.with_words(user, about))
        if taught or besides_a_name:
            return Meant({**taught, **(found.texts if found.sure else {})}, sure=True)
        if found.texts:
            return found
        near = standing([e for e in await memory.search(user, about) if not e.about_another])
        return Meant({e.id: e.text for e in near[:1] if e.has_every_word or e.score >= NEAR})

    async def _forget_person(self, call: Call, situation: Situation) -> Outcome:
        if call not in situation.confirmed:
            return Question("Forget all that I know about you, for good?", call, Awaiting.YES_OR_NO)
        await self._memory.forget_person(situation.user)
        return Done(await self._forgotten("everything about you"))

    async def _forgotten(self, what: str) -> str:
        if copy_left := await self._memory.copy_left():
            return f"I've stopped using {what}. {copy_left}"
        return f"I've forgotten {what}."


def _quoted(texts: Sequence[str]) -> str:
    return listing(f'"{text}"' for text in texts)
