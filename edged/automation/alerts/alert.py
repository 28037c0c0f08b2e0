"""A timer, alarm or reminder as it is stored, and what the box calls it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from edged.automation.schedule import Repeat
from edged.automation.wording import capital, duration_text

Kind = Literal["timer", "alarm", "reminder"]


@dataclass(frozen=True)
class Alert:
    kind: Kind
    label: str
    """Its name, or a reminder's text."""
    room: str
    at: datetime
    """When it is due; if it repeats, the time up to which it has been dealt with."""
    repeat: Repeat | None = None
    length_s: float | None = None
    """The length that was asked for, if it counts down."""
    paused_s: float | None = None
    """What was left when it was paused."""

    @property
    def title(self) -> str:
        """Such as "pasta timer", "10 minute timer" or "gym alarm"."""
        if self.kind == "reminder":
            return f'reminder "{self.label}"'
        if self.kind == "timer" and not self.label and self.length_s:
            return f"{duration_text(self.length_s).replace('s ', ' ').removesuffix('s')} timer"
        return f"{self.label} {self.kind}".strip()

    @property
    def ring_text(self) -> str:
        if self.kind == "reminder":
            return f"Reminder: {self.label}."
        return capital(f"your {self.title} is {'done' if self.kind == 'timer' else 'ringing'}.")
