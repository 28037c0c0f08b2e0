"""Changes to devices in; the moments at which a rule's trigger begins to hold out."""

from collections.abc import Awaitable, Callable
from functools import partial

from edged.automation.rules.binding import HAZARDS, Bound
from edged.automation.rules.model import AllOf, Edge
from edged.clock import Cancel, Clock
from edged.grounding.results import Check
from mqtt_bridge.devices import Change, Value
from mqtt_bridge.home import Home

Fire = Callable[[Check, Value, bool], Awaitable[object] | None]
"""Takes the check that began to hold, its value, and whether that was some time ago."""

_MARGINS = {"°C": 0.5, "°F": 1.0, "%": 3.0}
_MARGIN_SHARE = 0.05
_Key = tuple[str, str, float | None, float | None, str]


class EdgeWatch:
    """One rule's trigger. It outlives changes to the device list, as its holds must."""

    def __init__(self, bound: Bound, trigger: Edge, home: Home, clock: Clock, fire: Fire) -> None:
        self.bound = bound
        self._trigger = trigger
        self._home = home
        self._clock = clock
        self._fire = fire
        self._latched: set[_Key] = set()
        self._holds: dict[_Key | None, Cancel] = {}

    def stop(self) -> None:
        while self._holds:
            self._holds.popitem()[1]()

    def hold_from_now(self) -> None:
        """Start the clock on whatever holds already: the door that is open as the rule is made."""
        for check in (check for group in self.bound.watched for check in group):
            if self._trigger.for_ and check.holds(self._value(check)) and self._rest_hold(check):
                self._begin(check, self._value(check))

    def see(self, check: Check, change: Change) -> None:
        if not check.holds(change.new):
            if cancel := self._holds.pop(self._hold_key(check), None):
                cancel()
            if self._is_well_clear(check, change.new):
                self._latched.discard(_key(check))
        elif change.live and self._is_edge(check, change) and self._rest_hold(check):
            self._begin(check, change.new)

    def _is_edge(self, check: Check, change: Change) -> bool:
        before = check.holds(change.old)
        if before is None:
            # A first report is often just a sensor checking in, and says nothing of a change.
            return check.prop.name in ("action", *HAZARDS) or bool(self._trigger.for_)
        return not before and _key(check) not in self._latched

    def _rest_hold(self, changed: Check) -> bool:
        return not isinstance(self._trigger, AllOf) or all(
            any(check is changed or check.holds(self._value(check)) for check in group)
            for group in self.bound.watched
        )

    def _begin(self, check: Check, value: Value) -> None:
        if not self._trigger.for_:
            self._go(check, value, held=False)
        elif (key := self._hold_key(check)) not in self._holds:
            self._holds[key] = self._clock.call_later(
                self._trigger.for_, partial(self._held, check)
            )

    def _held(self, check: Check) -> Awaitable[object] | None:
        del self._holds[self._hold_key(check)]
        value = self._value(check)
        return self._go(check, value, held=True) if check.holds(value) else None

    def _go(self, check: Check, value: Value, held: bool) -> Awaitable[object] | None:
        if not check.among:
            self._latched.add(_key(check))
        return self._fire(check, value, held)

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

    def _hold_key(self, check: Check) -> _Key | None:
        return None if isinstance(self._trigger, AllOf) else _key(check)

    def _value(self, check: Check) -> Value:
        return self._home.value(check.device, check.prop.name)


def _key(check: Check) -> _Key:
    return (check.device.id, check.prop.name, check.above, check.below, repr(check.among))
