"""Spaces out the retries of a failing job, and logs each new problem once."""

import logging

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS = 0.5


class Backoff:
    def __init__(self, longest_pause_seconds: float) -> None:
        self._longest = longest_pause_seconds
        self._pause = FIRST_PAUSE_SECONDS / 2
        self._logged: set[str] = set()

    def failed(self, problem: str) -> float:
        """The seconds to wait before trying again."""
        if problem not in self._logged:
            self._logged.add(problem)
            log.warning("%s", problem)
        self._pause = min(self._pause * 2, self._longest)
        return self._pause

    def reset(self) -> None:
        self._pause = FIRST_PAUSE_SECONDS / 2
        self._logged.clear()
