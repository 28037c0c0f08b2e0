"""Limits how much of the box's time other automations can fill with speech."""

import time

MAX_BACKLOG_SECONDS = 20
SHARE = 0.5
CHARACTERS_PER_SECOND = 15


class Airtime:
    """The box is deaf while it speaks, so the broker may fill only a share of its time."""

    def __init__(self) -> None:
        self._repaid_at = 0.0

    def take(self, text: str) -> bool:
        now = time.monotonic()
        owed_seconds = max(self._repaid_at - now, 0)
        if owed_seconds * SHARE > MAX_BACKLOG_SECONDS:
            return False
        self._repaid_at = now + owed_seconds + (1 + len(text) / CHARACTERS_PER_SECOND) / SHARE
        return True
