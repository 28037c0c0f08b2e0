"""A request in; the turn that it would be out, with no effect.

A second assistant takes the turn and is thrown away. It sees the same home and the same records,
but has no way to change either, so no service needs to know that it is being rehearsed. A service
that has no such harmless copy here still takes its requests, and says that it stopped short.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any, TypeVar

from sqlite_utils import Database

from edged.api.web.box import Box
from edged.feeds.errors import Deed
from edged.grounding.results import Answer, Done, Outcome, Plan, Refusal
from edged.grounding.situation import Situation
from edged.household.hints import Hints
from edged.household.service import Household
from edged.language.calls import Call
from edged.memory import Memory
from edged.skills.automation import Automation
from edged.skills.devices.actor import Actor
from edged.skills.memory.skill import MemoryService
from edged.skills.moods.skill import JudgementService
from edged.storage.store import Store
from edged.turns.assistant import Assistant
from edged.turns.dispatcher import Dispatcher, Service
from edged.turns.guard import Guard
from edged.turns.history import History
from edged.turns.messages import Request
from edged.turns.personal_words import PersonalWords
from mqtt_bridge.devices import Result

T = TypeVar("T")


async def rehearse(request: Request, box: Box) -> dict[str, Any]:
    """The turn as the history would give it."""
    config, clock, judge, store = box.config, box.clock, box.judge, _UnchangingStore(box.store)
    # It is never entered, so no rule of its own fires and no timer rings.
    automation = Automation(config, store, box.home, box.client, _ignore, _ignore, clock)
    for shelf in (automation.rules, automation.alerts.shelf, automation.lists.shelf):
        await shelf.load()
    history, turns = History(store, config.storage.history_days), list[dict[str, Any]]()
    history.on_turn(turns.append)
    with closing(Memory(config, store, box.memory)) as memory:
        copies: dict[type, Service] = {
            MemoryService: MemoryService(memory),
            JudgementService: JudgementService(judge, memory, automation),
        }
        errands = Dispatcher(
            automation,
            [copies.get(type(real), _StopsShort(real)) for real in box.services],
            _WithoutAccounts(config, Hints(memory, judge), clock, shares=box.household),
            PersonalWords(config, memory, judge, clock),
            Guard(config.guard),
            _ignore,
        )
        assistant = Assistant(
            box.interpreter, box.situations, errands, _IdleActor(), history, clock, _ignore
        )
        reply = await assistant.take_turn(request)
    turns[0]["timings_ms"].pop("confirm", None)
    return turns[0] | {"reply": reply.text}


def _ignore(_: object) -> None:
    pass


class _IdleActor(Actor):
    def __init__(self) -> None:
        pass

    async def perform(
        self, plans: Sequence[Plan], situation: Situation
    ) -> tuple[list[Outcome], list[Result]]:
        left_out = [Refusal(plan.left_out) for plan in plans if plan.left_out]
        return [*(Done(plan.report) for plan in plans), *left_out], []


class _StopsShort:
    def __init__(self, real: Service) -> None:
        self._real = real

    def takes(self, calls: Sequence[Call]) -> int:
        return self._real.takes(calls)

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Outcome:
        return Answer("(A dry run stops short of doing that.)")


class _WithoutAccounts(Household):
    """What is written to a calendar or a mailbox cannot be rolled back."""

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Outcome | Plan | Deed:
        if calls[0].verb in ("calendar", "mail"):
            return Answer(f"(A dry run stops short of the {calls[0].verb} server.)")
        return await super().handle(calls, situation)


class _RollBack(Exception):  # noqa: N818
    """Carries a transaction's result out of it, and undoes the transaction on the way."""


class _UnchangingStore(Store):
    def __init__(self, real: Store) -> None:
        self._real, self.path = real, real.path

    async def run(self, work: Callable[[Database], T]) -> T:
        def do_and_undo(db: Database) -> T:
            raise _RollBack(work(db))

        try:
            return await self._real.run(do_and_undo)
        except _RollBack as undone:
            result: T = undone.args[0]
            return result

    async def save(self, kind: str, bodies: Mapping[str, Any]) -> None:
        pass

    async def scrub(self) -> None:
        pass
