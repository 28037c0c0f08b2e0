"""Learns from answers and corrections what a person means by the same words next time.

Nothing is kept for a speaker with no name, who may be someone else each time.
"""

from collections.abc import Sequence
from contextlib import suppress

from edged.english.words import plain
from edged.grounding.narrowing import Need
from edged.grounding.results import Effect, Plan, Question, quietly
from edged.grounding.situation import Situation
from edged.grounding.targets import find
from edged.language.calls import DEVICE_VERBS, PRONOUNS, Call, Scope, Verb
from edged.memory.memory import Memory
from edged.memory.records import Choice, person
from edged.storage.store import StorageError, new_id
from mqtt_bridge.devices import Device


class Choices:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def settled(
        self, call: Call, result: object, situation: Situation
    ) -> dict[Call, tuple[Device, ...]]:
        """What to try again with, in place of asking which or of repeating a mistake."""
        asked = result.call if isinstance(result, Question) else call
        devices = self._usual(asked, result, situation)
        return {asked: devices} if devices else {}

    def _usual(self, asked: Call, result: object, situation: Situation) -> tuple[Device, ...]:
        _, choice = self._find(_words_for(asked), situation)
        known = situation.directory.by_id
        if not choice or asked in situation.chosen or not known.keys() >= set(choice.devices):
            return ()
        devices = tuple(known[each] for each in choice.devices)
        if isinstance(result, Question):
            return devices if set(devices) <= set(result.candidates) else ()
        if not isinstance(result, Plan) or choice.corrected != asked.verb:
            return ()
        just_spoken_of = set(result.devices) == set(situation.recent)
        return () if just_spoken_of else devices

    async def learn_answer(self, question: Question, situation: Situation) -> None:
        if question.candidates and (picked := situation.chosen.get(question.call)):
            await self._keep(_words_for(question.call), situation, picked)

    async def learn_correction(self, mistaken: Call, plan: Plan, situation: Situation) -> None:
        """Only if the first words could have meant these devices. Otherwise they were a slip."""
        meant = plan.devices
        if mistaken.verb not in DEVICE_VERBS or set(meant) == set(situation.recent):
            return
        every = Call(Verb.ON, mistaken.what, Scope.ALL, room=mistaken.room, near=mistaken.near)
        possible = find(every, Need(lambda _: True, reads=True), situation)
        if isinstance(possible, tuple) and set(meant) <= set(possible):
            await self._keep(_words_for(mistaken), situation, meant, mistaken.verb)

    def _find(self, text: str, situation: Situation) -> tuple[str, Choice | None]:
        wanted = (person(situation.user), plain(situation.room), text)
        for key, choice in self._memory.choices.records.items():
            if (choice.user, choice.room, choice.text) == wanted:
                return key, choice
        return "", None

    async def _keep(
        self, text: str, situation: Situation, devices: Sequence[Device] = (), corrected: str = ""
    ) -> None:
        if self._memory.enabled and text and (user := person(situation.user)):
            ids = tuple(device.id for device in devices)
            choice = Choice(user, plain(situation.room), text, ids, corrected)
            with suppress(StorageError):  # Nobody asked for this, and the command must go on.
                await self._memory.choices.put({self._find(text, situation)[0] or new_id(): choice})

    def has_agreed(self, offer: str, situation: Situation) -> bool:
        return self._find(offer, situation)[1] is not None

    def agreeing(self, offer: str, situation: Situation) -> Effect:
        """After this, the offer is not put to this person again."""
        return quietly(self._keep, offer, situation)


def _words_for(call: Call) -> str:
    """How a call names its target. Empty if that depends on the conversation."""
    thing = call.name if call.verb in (Verb.MOOD, Verb.WATCH) else call.what
    if thing in PRONOUNS or call.scope or call.only or call.but or call.verb == Verb.NEED:
        return ""
    where = f" in the {call.room}" * bool(call.room) + f" by the {call.near}" * bool(call.near)
    return f"{thing or call.prop or call.verb}{where}"
