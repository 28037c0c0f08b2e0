"""Works through a sentence's calls in order: each becomes a plan, or an outcome of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from edged.automation import Announcement, Automation
from edged.grounding import actions, answers, conditions
from edged.grounding.results import Answer, Done, Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.targets import PRONOUNS
from edged.household import Deed, Household, Verdict
from edged.language.calls import DEVICE_VERBS, Call
from edged.language.phrasing import sentence
from edged.memory.acquaintance import Acquaintance
from edged.turns import smalltalk
from edged.turns.conversation import Agenda, Conversation
from edged.turns.gatekeeper import Gatekeeper
from mqtt_bridge.devices import Device, Value

Result = Outcome | Plan | tuple[Plan, Done]
"""The pair is a plan for now, with something stored for later."""

_HUSH = (Call("stop"), Call("stop", "it"), Call("off", "it"), Call("mute"), Call("talk", "cancel"))


class Service(Protocol):
    """A part of the box that serves some verbs, as rules and timers do."""

    def takes(self, calls: Sequence[Call]) -> int:
        """How many of the leading calls make one request for this service."""

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Result | Deed: ...


@dataclass
class Findings:
    plans: list[Plan] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)


@dataclass(frozen=True)
class Errands:
    automation: Automation
    services: Sequence[Service]
    household: Household
    acquaintance: Acquaintance
    gatekeeper: Gatekeeper
    announce: Callable[[Announcement], None]
    emit: Callable[[dict[str, Any]], None]

    async def run(
        self, agenda: Agenda, conversation: Conversation, situation: Situation
    ) -> Findings:
        """Stops at a question, leaving the remaining calls to wait for its answer."""
        situation = replace(situation, chosen=agenda.chosen, confirmed=agenda.confirmed)
        calls, doubt = await self.acquaintance.in_house_words(agenda.calls, situation)
        if doubt:
            if isinstance(doubt, Question):
                conversation.question, conversation.agenda = doubt, replace(agenda, calls=calls)
            return Findings(outcomes=[doubt])

        mistaken = conversation.last_call if agenda.corrects else None
        findings = await self._work_through(replace(agenda, calls=calls), conversation, situation)
        if agenda.answers:
            await self.acquaintance.choices.learn_answer(agenda.answers, situation)
        if mistaken and findings.plans:
            await self.acquaintance.choices.learn_correction(mistaken, findings.plans[0], situation)
        return findings

    async def _work_through(
        self, agenda: Agenda, conversation: Conversation, situation: Situation
    ) -> Findings:
        findings, calls = Findings(), agenda.calls
        while calls:
            call = calls[0]
            count, service = self._service_for(calls)
            if service:
                result = await service.handle(calls[:count], situation)
            elif call.verb == "if" and call.what in ("weather", "calendar"):
                result = _heeded(await self.household.test(call, situation))
                count = 1 if result == _PASSED else len(calls)
            elif call.verb == "if":
                result, situation = _test_now(calls, situation)
                count = 1 if result == _PASSED else len(calls)
            else:
                result = await self._serve(call, conversation, situation)

            if settled := self.acquaintance.choices.settled(call, result, situation):
                situation = replace(situation, chosen={**situation.chosen, **settled})
                continue
            if isinstance(result, Deed):
                calls = (result.call, *calls[1:])
                result = self.gatekeeper.vet(result, result.call, agenda) or await result.do()

            plan = result[0] if isinstance(result, tuple) else result
            if isinstance(plan, Plan):
                devices = tuple(dict.fromkeys(command.device for command in plan.commands))
                # A pair has already stored its other half, and is never guarded.
                if plan is result and (objection := self.gatekeeper.vet(plan, call, agenda)):
                    agenda = replace(agenda, chosen={**agenda.chosen, call: devices})
                    result = objection
                else:
                    findings.plans.append(plan)
                    situation = _as_if_done(plan, devices, situation)
            elif isinstance(result, Answer) and result.about:
                situation = replace(situation, recent=result.about)

            if not isinstance(result, Plan):
                findings.outcomes.append(result[1] if isinstance(result, tuple) else result)
            if isinstance(result, Question):
                conversation.question, conversation.agenda = result, replace(agenda, calls=calls)
                break
            if call.verb not in ("talk", "none"):
                conversation.last_call = call
            calls = calls[count:]
        conversation.recent = situation.recent
        return findings

    def _service_for(self, calls: Sequence[Call]) -> tuple[int, Service | None]:
        for service in (self.automation, *self.services, self.household):
            if count := service.takes(calls):
                return count, service
        return 1, None

    async def _serve(self, call: Call, conversation: Conversation, situation: Situation) -> Result:
        if call in _HUSH and (silenced := await self.automation.silence()):
            return silenced
        if call.verb in DEVICE_VERBS:
            return actions.plan(call, situation)
        if call.verb in answers.VERBS:
            return answers.answer(call, situation)
        if call == Call("talk", "undo"):
            return await conversation.take_back()
        if call == Call("talk", "repeat"):
            return Answer(conversation.last_reply or "I haven't said anything lately.")
        if call.verb == "tell" and call.what and not call.via:
            self.announce(Announcement(sentence(call.what), call.room))
            return Done("Announced.")
        return smalltalk.reply_to(call, situation)


_PASSED = Answer("")


def _heeded(tested: Verdict | Outcome) -> Outcome:
    if not isinstance(tested, Verdict):
        return tested
    return _PASSED if tested.holds else Answer(f"{tested.reason} So I did nothing.")


def _test_now(calls: Sequence[Call], situation: Situation) -> tuple[Outcome, Situation]:
    """An `if`. Whichever of the condition and the action names a target lends it to the other."""
    test = calls[0]
    if test.what == "time":
        return Refusal(f"I can't check the {test.what} for that, so I did nothing."), situation
    asked = test
    if (
        len(calls) > 1
        and test.what in ("", *PRONOUNS)
        and not test.room
        and test not in situation.chosen
    ):
        borrowed = calls[1].what if not (test.prop or test.above or test.below) else test.what
        test = replace(test, what=borrowed, room=calls[1].room)
    tested = conditions.condition(test, situation)
    if isinstance(tested, Question | Refusal):
        return replace(tested, call=asked) if isinstance(tested, Question) else tested, situation
    devices = tuple(check.device for check in tested.checks)
    match conditions.holds(tested, situation):
        case True:
            room = devices[0].room if test.room else situation.room
            return _PASSED, replace(situation, recent=devices, room=room)
        case False:
            return Answer(f"It isn't so that {tested.text}, so I did nothing."), situation
    return Refusal(f"I don't know whether {tested.text}, so I did nothing."), situation


def _as_if_done(plan: Plan, devices: tuple[Device, ...], situation: Situation) -> Situation:
    """So that "turn on the lamp and dim it" dims a lamp that is on."""
    planned = {(command.device, command.prop.name): command.value for command in plan.commands}

    def value(device: Device, name: str) -> Value:
        return planned.get((device, name), situation.value(device, name))

    return replace(situation, recent=devices, value=value)
