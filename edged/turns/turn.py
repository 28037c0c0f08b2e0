"""A turn that is under way: its place in line, and what it has done so far."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from edged.grounding.results import Outcome, Plan, Question
from edged.language.calls import Call
from edged.skills.devices.actor import is_evident
from edged.turns.conversation import Conversation
from edged.turns.holds import Hold
from edged.turns.messages import Reply, Request, sum_up
from edged.turns.reasons import is_partial
from edged.turns.so_far import SoFar
from edged.turns.stopwatch import Stopwatch
from mqtt_bridge.devices import Command, Result

if TYPE_CHECKING:
    from edged.turns.second_thoughts import Verdict


class Turn:
    def __init__(
        self,
        request: Request,
        conversation: Conversation,
        hold: Hold,
        make_way: Callable[[], None],
        dry: bool = False,
    ) -> None:
        self.dry = dry
        """Whether it stops before it acts."""
        self.request = request
        self.conversation = conversation
        self.stopwatch = Stopwatch(request.timings_ms)
        self.room = ""
        self.private = False
        self.stand_in = ""
        """What the history keeps in place of the words, if it must not have them."""
        self.plans: list[Plan] = []
        """Those that have been carried out, with what came of them in `acted` and `results`."""
        self.acted: list[Outcome] = []
        self.results: list[Result] = []
        self.calls: Sequence[Call] = ()
        """As the model read them. A PIN and a sentence to learn a voice from have none."""
        self.so_far = SoFar()
        self.whole: Verdict | None = None
        """The reading, if the last turn took only the first half of this sentence."""
        self._hold = hold
        self._make_way = make_way

    def add(
        self, plans: Sequence[Plan], outcomes: Sequence[Outcome], results: Sequence[Result]
    ) -> None:
        self.plans += plans
        self.acted += outcomes
        self.results += results
        self.so_far.note(results)

    def unsent(self, plans: Sequence[Plan]) -> list[Plan]:
        """What the sentence's first half has sent is reported, and not sent again."""
        left = []
        for each in map(self.so_far.unsent, plans):
            if isinstance(each, Plan):
                left.append(each)
            else:
                self.acted += each
        return left

    @property
    def commands(self) -> list[Command]:
        return [command for plan in self.plans for command in plan.commands]

    def reply(self, calls: Sequence[Call], outcomes: Sequence[Outcome], why: str = "") -> Reply:
        questions = [each for each in outcomes if isinstance(each, Question)]
        return Reply(
            *sum_up(outcomes),
            self.request.id,
            calls,
            self.commands,
            self.stopwatch.timings_ms,
            guarded=any(each.guarded for each in questions),
            secret=any(each.secret for each in questions),
            results=self.results,
            evident=bool(self.commands) and is_evident(self.plans, outcomes, self.room),
            why=why,
            private=self.private,
            partly=is_partial(outcomes),
        )

    @asynccontextmanager
    async def aside(self) -> AsyncIterator[None]:
        """Other turns may run during this block, even those of the same conversation."""
        self._make_way()
        self._hold.let_go()
        try:
            yield
        finally:
            await self._hold.take()
