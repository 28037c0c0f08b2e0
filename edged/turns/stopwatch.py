"""Adds up the time that each stage of a turn takes."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager


class Stopwatch:
    def __init__(self, earlier_ms: Mapping[str, float]) -> None:
        self.timings_ms = dict(earlier_ms)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started = time.perf_counter()
        try:
            yield
        finally:
            self.timings_ms[name] = (
                self.timings_ms.get(name, 0) + (time.perf_counter() - started) * 1000
            )
