"""A turn that is under way: its place in line, and what it has done so far."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from edged.grounding.results import Outcome, Plan
from edged.turns.conversation import Conversation
from edged.turns.holds import Hold
from edged.turns.messages import Request
from edged.turns.stopwatch import Stopwatch
from mqtt_bridge.devices import Result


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
        self.plans: list[Plan] = []
        """Those that have been carried out, with what came of them in `acted` and `results`."""
        self.acted: list[Outcome] = []
        self.results: list[Result] = []
        self._hold = hold
        self._make_way = make_way

    def add(
        self, plans: Sequence[Plan], outcomes: Sequence[Outcome], results: Sequence[Result]
    ) -> None:
        self.plans += plans
        self.acted += outcomes
        self.results += results

    @asynccontextmanager
    async def aside(self) -> AsyncIterator[None]:
        """Other turns may run during this block, even those of the same conversation."""
        self._make_way()
        self._hold.let_go()
        try:
            yield
        finally:
            await self._hold.take()
