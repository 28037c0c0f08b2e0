"""Finds the moments at which a rule's trigger begins to hold."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from edged.grounding.checks import Check
from edged.runtime.clock import Cancel, Clock
from edged.scheduling.schedule import after
from edged.skills.rules.binding import HAZARDS, Bound
from edged.skills.rules.model import AllOf, Edge
from edged.skills.rules.trigger_memory import Mark
from mqtt_bridge.devices import Change, Kind, Value
from mqtt_bridge.home.home import Home

FRESH_REPORTS_S = 3
"""A wait that ran out while the box was off still gives its device this long to report."""
_EVENTS = ("contact", "occupancy", "presence")
_MARGINS = {"°C": 0.5, "°F": 1.0, "%": 3.0}
_MARGIN_SHARE = 0.05
_ALL = "all"


@dataclass(frozen=True)
class Owner:
    """The rule that a trigger belongs to."""

    allows: Callable[[], bool]
    fire: Callable[[Check, Value, bool], Awaitable[object] | None]
    """Takes the check that began to hold, its value, and whether that was some time ago."""
    save_marks: Callable[[], object]


class EdgeWatch:
    """One rule's trigger. It outlives changes to the device list, as its holds must."""

    def __init__(
        self,
        bound: Bound,
        trigger: Edge,
        home: Home,
        clock: Clock,
        marks: dict[str, Mark],
        owner: Owner,
    ) -> None:
        self.bound = bound
        self._trigger = trigger
        self._home = home
        self._clock = clock
        self._marks = marks
        self._owner = owner
        self._latched: set[str] = set()
        self._holds: dict[str, Cancel] = {}

    @property
    def checks(self) -> list[Check]:
        return [check for group in self.bound.watched for check in group]

    def stop(self) -> None:
        while self._holds:
            self._holds.popitem()[1]()

    def hold_from_now(self) -> None:
        """Start the clock on whatever holds already: the door that is open as the rule is made."""
        for check in self.checks:
            if self._trigger.for_ and check.holds(self._value(check)) and self._rest_hold(check):
                self._begin(check, self._value(check))

    def look(self) -> None:
        """Take up the hazards and waits that known states show, though no change was seen."""
        for check in self.checks:
            holds = check.holds(self._value(check))
            if holds:
                self._take_up(check, self._value(check), seen_to_begin=False)
            elif holds is not None and not self._rest_hold(None):
                self._release(check)

    def see(self, check: Check, change: Change) -> None:
        if not check.holds(change.new):
            self._release(check)
            if self._is_well_clear(check, change.new):
                self._latched.discard(_key(check))
        elif change.live and self._is_edge(check, change):
            if self._rest_hold(check):
                self._begin(check, change.new)
        else:
            before = check.holds(change.old)
            self._take_up(check, change.new, before is False or (before is None and change.live))

    def _is_edge(self, check: Check, change: Change) -> bool:
        before = check.holds(change.old)
        if before is None:
            # A first report is often just a sensor checking in, which it mostly does at rest.
            is_event = check.prop.name in _EVENTS and change.new == check.prop.on
            return check.prop.name == "action" or (is_event and not self._trigger.for_)
        return not before and _key(check) not in self._latched

    def _rest_hold(self, changed: Check | None) -> bool:
        if not isinstance(self._trigger, AllOf):
            return changed is not None
        return all(
            any(check is changed or check.holds(self._value(check)) for check in group)
            for group in self.bound.watched
        )

    def _take_up(self, check: Check, value: Value, seen_to_begin: bool) -> None:
        mark = self._marks.get(self._hold_key(check))
        if (mark and mark.fired) or _key(check) in self._latched or not self._rest_hold(check):
            return
        if not self._trigger.for_:
            if is_hazard(check, value) and self._owner.allows():
                self._go(check, value, held=True)
        elif mark or seen_to_begin or not _is_at_rest(check, value):
            self._begin(check, value)

    def _begin(self, check: Check, value: Value) -> None:
        key, now = self._hold_key(check), after(self._clock.now(), 0)
        if not self._trigger.for_:
            self._go(check, value, held=False)
        elif key not in self._holds:
            left_s: float = self._trigger.for_
            if (mark := self._marks.get(key)) and not mark.fired:
                passed_s = (now - mark.since).total_seconds()
                left_s = min(left_s, max(left_s - passed_s, FRESH_REPORTS_S))
            else:
                self._marks[key] = Mark(now, hazard=is_hazard(check, value))
                self._owner.save_marks()
            self._holds[key] = self._clock.call_later(left_s, partial(self._held, check))

    def _release(self, check: Check) -> None:
        if cancel := self._holds.pop(self._hold_key(check), None):
            cancel()
        if self._marks.pop(self._hold_key(check), None):
            self._owner.save_marks()

    def _held(self, check: Check) -> Awaitable[object] | None:
        del self._holds[self._hold_key(check)]
        value = self._value(check)
        return self._go(check, value, held=True) if check.holds(value) else None

    def _go(self, check: Check, value: Value, held: bool) -> Awaitable[object] | None:
        if not check.among:
            self._latched.add(_key(check))
        key, among = (
            self._hold_key(check),
            self.checks if self._hold_key(check) == _ALL else [check],
        )
        hazard = any(is_hazard(each, self._value(each)) for each in among)
        if self._trigger.for_ or (hazard and self._owner.allows()):
            self._marks[key] = Mark(after(self._clock.now(), 0), fired=True, hazard=hazard)
        return self._owner.fire(check, value, held)

    def _is_well_clear(self, check: Check, value: Value) -> bool:
        """Whether a value has come back far enough that its next crossing is not just noise."""
        if not isinstance(value, int | float):
            return False
        # At the end of its range it can come back no further.
        if value in (
            (0, 100) if check.prop.unit == "%" else (check.prop.minimum, check.prop.maximum)
        ):
            return True

        def margin(threshold: float) -> float:
            usual = _MARGINS.get(check.prop.unit, abs(threshold) * _MARGIN_SHARE)
            return usual if self._trigger.margin is None else self._trigger.margin

        return (check.above is not None and value <= check.above - margin(check.above)) or (
            check.below is not None and value >= check.below + margin(check.below)
        )

    def _hold_key(self, check: Check) -> str:
        return _ALL if isinstance(self._trigger, AllOf) else _key(check)

    def _value(self, check: Check) -> Value:
        return self._home.value(check.device, check.prop.name)


def is_hazard(check: Check, value: Value) -> bool:
    return check.prop.name in HAZARDS and value == check.prop.on


def _is_at_rest(check: Check, value: Value) -> bool:
    """A door that is shut or a washer that draws nothing may have been so for ever."""
    if check.prop.type == "binary":
        is_bolt = check.device.kind is Kind.LOCK and check.prop.name == "state"
        return bool(value == (check.prop.on if is_bolt else check.prop.off))
    if check.among:
        return value in ("idle", "done", "docked", "off", "locked")
    return check.above is None and check.prop.name in ("power", "current")


def _key(check: Check) -> str:
    return repr((check.device.id, check.prop.name, check.above, check.below, check.among))
