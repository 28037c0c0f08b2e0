"""Which firings led to a change, so that rules that set each other off can be stopped.

Counting firings would not do: a busy button is no loop, and a loop through a slow blind is one.
"""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from edged.runtime.clock import Clock

ECHO_S = 10.0
"""For how long after a command its device's next report is taken to be the result."""


@dataclass(frozen=True)
class ChainLink:
    """A rule that fired, and the device id or topic that fired it."""

    rule: str
    name: str
    source: str


Chain = tuple[ChainLink, ...]


class Causes:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._expected: dict[str, tuple[Chain, float]] = {}

    def expect(self, sources: Iterable[str], chain: Chain) -> None:
        self._expected |= dict.fromkeys(sources, (chain, self._clock.monotonic() + ECHO_S))

    def forget(self, source: str, chain: Chain) -> None:
        if source in self._expected and self._expected[source][0] is chain:
            del self._expected[source]

    def take(self, source: str) -> Chain:
        """What led to the report that a device or topic has just made."""
        if source not in self._expected:
            return ()
        chain, until = self._expected[source]
        # Not at once: one report may change several properties.
        asyncio.get_running_loop().call_soon(self.forget, source, chain)
        return chain if self._clock.monotonic() <= until else ()


def is_loop(chain: Chain) -> bool:
    """A second time round may yet settle. A third will not."""
    return chain.count(chain[-1]) >= 3
