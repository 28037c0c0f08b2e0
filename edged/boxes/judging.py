"""Lends one box's larger model to the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import NonNegativeInt

from edged.boxes.channel import BoxChannel, Query
from edged.boxes.roster import Roster
from edged.judgement.judge import Pick
from edged.judgement.likelihood import Likelihoods


class Options(Query):
    goal: str
    options: tuple[str, ...]


class Picked(Query):
    index: NonNegativeInt | None = None
    late: bool = False


@dataclass(eq=False)
class Judging:
    channel: BoxChannel
    roster: Roster
    own: Likelihoods | None
    deadline_s: float

    def start(self) -> None:
        self.channel.serve("judge", Options, self._pick_for)

    def larger_model(self) -> Pick | None:
        """This box's own, or another's while there is one to ask."""
        if self.own:
            return self.own.pick
        boxes = [name for name, beat in self.roster.others.items() if beat.judges]
        return partial(self._ask, min(boxes)) if boxes and self.roster.in_touch else None

    async def _ask(self, box: str, goal: str, options: Sequence[str]) -> int | None:
        choice = Options(box=self.channel.box, goal=goal, options=tuple(options))
        picked = await self.channel.ask(box, "judge", choice, Picked, self.deadline_s)
        if picked.late or (picked.index or 0) >= len(options):
            raise TimeoutError
        return picked.index

    async def _pick_for(self, choice: Options) -> Picked | None:
        if self.own is None or not choice.options:
            return None
        try:
            index = await self.own.pick(choice.goal, choice.options)
        except TimeoutError:
            return Picked(box=self.channel.box, id=choice.id, late=True)
        return Picked(box=self.channel.box, id=choice.id, index=index)
