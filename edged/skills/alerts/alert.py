"""A timer, alarm or reminder as it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Literal

from edged.config.settings import BoxConfig
from edged.grounding.results import Subject
from edged.language import Message, say
from edged.language.calls import Stored
from edged.scheduling.schedule import Moment, Repeat, after

AlertKind = Literal["timer", "alarm", "reminder"]
MAX_ALERTS = 100


@dataclass(frozen=True)
class Alert:
    kind: AlertKind
    label: str
    """Its name, or a reminder's text."""
    room: str
    at: Moment
    """When it is due; if it repeats, the time up to which it has been dealt with."""
    repeat: Repeat | None = None
    length_s: float | None = None
    """The length that was asked for, if it counts down."""
    paused_s: float | None = None
    """What was left when it was paused."""
    box: str = ""
    """The box at which it was set, which rings it if it can."""
    longest_s: float | None = None
    """What was left when its countdown was last set."""
    added_s: float = 0
    """What has been added to its length since."""
    off: bool = False
    """Whether an alarm or a reminder is paused until someone resumes it."""
    satellite: str = ""
    """The satellite at which it was set, which rings it if it is connected."""

    @property
    def is_paused(self) -> bool:
        return self.off or self.paused_s is not None

    def skips_from(self, today: date) -> bool:
        return self.repeat is not None and any(day >= today for day in self.repeat.skips)

    @property
    def title(self) -> Message:
        return say.alerts.title(self.kind, self.label, self.length_s)

    @property
    def ring_text(self) -> Message:
        return say.alerts.ringing(self.kind, self.label, self.title)


def subject_of(alerts: Mapping[str, Alert]) -> Subject | None:
    subjects = [Subject(Stored(alert.kind), key) for key, alert in alerts.items()]
    return subjects[0] if len(subjects) == 1 else None


def usable(alert: Alert, box: BoxConfig) -> Alert:
    """Refuse one from elsewhere whose times cannot be worked out, which would stop the rest."""
    try:
        after(alert.at, (alert.paused_s or 0) + (alert.length_s or 0))
        if alert.repeat and str(say.alerts.repeat(alert.repeat)):
            alert.repeat.next_after(alert.at, box)
    except (ArithmeticError, LookupError) as error:
        raise ValueError("its times are out of range") from error
    return alert
