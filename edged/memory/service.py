"""Calls to remember, recall, forget, name or teach in; what came of them out."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from edged.grounding.results import Answer, Done, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Awaiting, Call
from edged.language.phrasing import listing
from edged.memory import labels, phrases
from edged.memory.memory import Memory
from edged.memory.records import Phrase, person
from edged.memory.search import keywords, standing

MAX_SPOKEN = 8
CLEARLY_BEST = 0.1
"""A lead in score that leaves the other sentences out of a reply."""
SURELY_MEANT = 0.6
"""The score from which a sentence is forgotten although it lacks some of the words said."""

_VERBS = ("remember", "recall", "forget", "speaker", "rename", "place")


class MemoryService:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory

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
                return await self._remember(call.what, user)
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

    async def _remember(self, text: str, user: str) -> Outcome:
        """It may only have been overheard, so it is read back, and can be undone."""
        ids = await self._memory.remember(user, text)

        async def undo() -> Done:
            await self._memory.forget(ids)
            return Done("I've forgotten that.")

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
        about, user = call.what, person(situation.user)
        ids = await self._ids_of(about, user) if about else [*self._memory.facts_of(user)][-1:]
        if not ids:
            return Refusal("I have nothing like that to forget.")
        if len(ids) > MAX_SPOKEN and call not in situation.confirmed:
            return Question(f"Forget all {len(ids)} things on that?", call, Awaiting.YES_OR_NO)
        gone = await self._memory.forget(ids)
        await labels.keep_corrections(gone.values(), self._memory)
        texts = [getattr(each, "text", about) for each in gone.values()]
        what = _quoted(texts) if len(texts) <= 3 else f"{len(texts)} things"
        return Done(f"I've forgotten {what}.", partial(self._restore, gone))

    async def _ids_of(self, about: str, user: str) -> list[str]:
        """All that has every word said, so that an older version cannot come back to light."""
        wanted = set(keywords(about)) - {"phrase", "command", "shortcut", "name"}
        named = [
            key
            for key, each in self._memory.personal().items()
            if (each.user == user or (isinstance(each, Phrase) and not each.user))
            and key not in self._memory.facts.records
            and set(keywords(each.text)) == wanted
        ]
        named += [
            key
            for key, label in self._memory.labels.records.items()
            if any(set(keywords(name)) == wanted for name in label.names)
        ]
        everything = await self._memory.search(user, about, len(self._memory.facts.records))
        found = [each for each in everything if not each.about_another]
        whole = [each.id for each in reversed(found) if each.has_every_word]
        nearest = [each.id for each in standing(found)[:1] if each.score >= SURELY_MEANT]
        return [*named, *whole] or nearest

    async def _forget_person(self, call: Call, situation: Situation) -> Outcome:
        if call not in situation.confirmed:
            return Question("Forget all that I know about you, for good?", call, Awaiting.YES_OR_NO)
        await self._memory.forget_person(situation.user)
        return Done("I've forgotten everything about you.")

    async def _restore(self, gone: dict[str, Any]) -> Done:
        await self._memory.restore(gone)
        return Done("I remember it again.")


def _quoted(texts: Sequence[str]) -> str:
    return listing(f'"{text}"' for text in texts)
