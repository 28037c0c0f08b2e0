"""A goal and its options out, as text, to a box with a larger model; that model's pick back."""

from collections.abc import Sequence
from functools import partial

from pydantic import NonNegativeInt

from edged.boxes.channel import BoxChannel, Query
from edged.boxes.roster import Roster
from edged.judgement.judge import Judge, Pick


class Options(Query):
    goal: str
    options: tuple[str, ...]


class Picked(Query):
    index: NonNegativeInt | None = None
    late: bool = False


class Judging:
    def __init__(
        self, channel: BoxChannel, roster: Roster, judge: Judge, deadline_s: float
    ) -> None:
        self._channel = channel
        self._roster = roster
        self._judge = judge
        self._deadline_s = deadline_s

    def start(self) -> None:
        self._judge.elsewhere = self._stronger
        self._roster.judges = lambda: self._judge.larger is not None
        self._channel.serve("judge", Options, self._pick_for)

    def _stronger(self) -> Pick | None:
        boxes = [name for name, beat in self._roster.others.items() if beat.judges]
        return partial(self._ask, min(boxes)) if boxes and self._roster.in_touch else None

    async def _ask(self, box: str, goal: str, options: Sequence[str]) -> int | None:
        choice = Options(box=self._channel.box, goal=goal, options=tuple(options))
        picked = await self._channel.ask(box, "judge", choice, Picked, self._deadline_s)
        if picked.late or (picked.index or 0) >= len(options):
            raise TimeoutError
        return picked.index

    async def _pick_for(self, choice: Options) -> Picked | None:
        if self._judge.larger is None or not choice.options:
            return None
        try:
            index = await self._judge.larger.pick(choice.goal, choice.options)
        except TimeoutError:
            return Picked(box=self._channel.box, id=choice.id, late=True)
        return Picked(box=self._channel.box, id=choice.id, index=index)
