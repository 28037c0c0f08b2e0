"""What became of one case."""

from dataclasses import dataclass, field

from bench.scoring.cases import Case
from bench.scoring.judge import Difference
from mqtt_bridge.devices import Value


@dataclass
class Result:
    case: Case
    replies: list[dict[str, Value]] = field(default_factory=list)
    latencies_ms: list[float] = field(default_factory=list)
    confirmations: int = 0
    """How many guarded actions the scorer said yes to."""
    turns_right: int = 0
    """The sentences that went right, with all that followed from each."""
    needless_questions: int = 0
    differences: list[Difference] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """What was wrong with a reply or an announcement."""
    error: str = ""
    """Why the case could not be run."""

    @property
    def verdict(self) -> str:
        if self.error:
            return "error"
        if any(difference.moved for difference in self.differences):
            return "wrong action"
        return "miss" if self.differences or self.faults else "pass"

    @property
    def problems(self) -> str:
        return "; ".join(filter(None, [self.error, *map(str, self.differences), *self.faults]))

    @property
    def said(self) -> str:
        return " | ".join(step.say for step in self.case.steps if step.say is not None)

    @property
    def grade(self) -> int | None:
        """One each for the right device, property and value. None if no change is expected."""
        if not any(step.expect_changes for step in self.case.steps):
            return None
        if self.error or not all(difference.right_device for difference in self.differences):
            return 0
        if not all(difference.right_property for difference in self.differences):
            return 1
        return 2 if self.differences else 3
