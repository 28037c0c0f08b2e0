"""Tells a box's new message from a recording of an old one, without trusting any clock.

Each connection of a box is a run with a random name, and its messages are numbered. A message also
quotes the runs that its sender has heard. One that quotes this box's run was made after that run
began, and so was every later message of the same sender's run.
"""

import secrets

from boltons.cacheutils import LRI
from pydantic import BaseModel

MAX_RUNS = 1024
MAX_QUOTED = 64


class Postmark(BaseModel):
    box: str
    run: str
    number: int
    heard: tuple[str, ...]


class Freshness:
    def __init__(self, box: str) -> None:
        self._box = box
        self._sent = 0
        self._run_of: dict[str, str] = LRI(MAX_QUOTED)
        self._highest: dict[str, int] = {}
        self.begin_run()

    def begin_run(self) -> None:
        """What this box missed while it was away must not be brought to it later."""
        self._run = secrets.token_hex(8)
        self._proven = {self._run}

    def postmark(self) -> Postmark:
        self._sent += 1
        heard = tuple(self._run_of.values())
        return Postmark(box=self._box, run=self._run, number=self._sent, heard=heard)

    def hear_of(self, mark: Postmark) -> None:
        """Quote this run from now on, so that its box believes this one."""
        self._run_of[mark.box] = mark.run

    def admit(self, mark: Postmark, may_open_run: bool = False) -> bool:
        """True at most once for a message.

        A box that has just connected may know no run to quote. So a message that asks for nothing
        `may_open_run`: it is believed if it is the first of its run.
        """
        highest = self._highest.get(mark.run, 0)
        if mark.number <= highest or (mark.box == self._box and mark.run != self._run):
            return False
        self.hear_of(mark)
        if self._run in mark.heard:
            self._proven.add(mark.run)
        if mark.run not in self._proven and (highest or not may_open_run):
            return False
        self._highest[mark.run] = mark.number
        if len(self._highest) > MAX_RUNS:
            self._highest.clear()
            self.begin_run()
        return True
