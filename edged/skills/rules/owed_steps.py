"""Which of a rule's steps are owed: sent however late, and again until the device obeys."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from edged.config import Config
from edged.skills.rules import model
from edged.skills.rules.binding import TOGGLE, Action, Bound
from edged.skills.rules.stored import StoredRule
from mqtt_bridge.devices import Command, Device, Kind
from mqtt_bridge.home.home import Home

_OFF = ("off", "false", "stop")
_SHUT = ("close", "closed")


def may_be_owed(step: model.Step, entry: StoredRule) -> bool:
    """As far as can be told before the home's devices are known."""
    if step in entry.puts_back:
        return True
    # With `confirm`, "off" may be meant for a lock, which must never open late.
    return not entry.rule.confirm and _says(step, (*_OFF, *_SHUT))


def is_owed(step: model.Step, action: Action | str | None, entry: StoredRule, home: Home) -> bool:
    """It ends what the box started, switches something off or shuts a valve."""
    if not isinstance(step, model.Set):
        return False
    if isinstance(action, Command):
        is_valve = action.device.kind is Kind.VALVE and _says(step, (*_OFF, *_SHUT))
        return step in entry.puts_back or is_valve or _switches_off(action)
    known = entry.known.get(step.device)
    may_return = known is not None and known.id not in home.devices
    return may_return and may_be_owed(step, entry)


def bind(
    steps: Sequence[model.Step], entry: StoredRule, home: Home, config: Config
) -> tuple[Action | str | None, ...]:
    """Bind steps as if their rule had no `confirm`, so that none opens a door late."""
    rule = entry.rule.model_copy(update={"then": tuple(steps), "if_": (), "confirm": False})
    return Bound(replace(entry, rule=rule), home, config).steps


def put_back_by(
    rest: Sequence[model.Step], entry: StoredRule, home: Home, config: Config
) -> tuple[model.Set, ...]:
    """Those of a rule's last steps that end what its earlier ones start."""
    steps = entry.rule.then
    bound = list(zip(steps, bind(steps, entry, home, config), strict=True))
    started = [action for _, action in bound[: -len(rest)] if isinstance(action, Command)]
    ends = [step for step in entry.puts_back if step in rest]
    last: dict[tuple[str, str], model.Set] = {}
    for step, action in bound[-len(rest) :]:
        if not (isinstance(step, model.Set) and isinstance(action, Command)):
            continue
        earlier = [each for each in started if _overlap(each.device, action.device)]
        # A lamp's later level is more likely a fade than an ending, and would light it if late.
        is_level = action.device.kind is Kind.LIGHT and action.prop.name != "state"
        if earlier and _switches_off(action):
            ends.append(step)
        elif not is_level and any(each.prop.name == action.prop.name for each in earlier):
            last[action.device.id, action.prop.name] = step
    return (*ends, *last.values())


def decided(step: model.Step, action: Action | str | None) -> model.Step:
    """A toggle as the command that it came to, which is safe to send twice."""
    if _says(step, (TOGGLE,)) and isinstance(action, Command):
        return step.model_copy(update={"value": action.value})
    return step


def without(entry: StoredRule, steps: Collection[model.Step]) -> StoredRule | None:
    """What is left to store of a one-off rule once these steps need no more doing."""
    if entry.unfinished:
        if left := tuple(step for step in entry.unfinished.steps if step not in steps):
            return replace(entry, unfinished=replace(entry.unfinished, steps=left))
        return replace(entry, unfinished=None) if entry.file else None
    then = [step for step in entry.rule.then if step not in steps]
    while then and isinstance(then[-1], model.Wait | model.WaitUntil):
        then.pop()
    rule = entry.rule.model_copy(update={"then": tuple(then)})
    puts_back = tuple(step for step in entry.puts_back if step in then)
    return replace(entry, rule=rule, puts_back=puts_back) if then else None


def _says(step: model.Step, values: Collection[str]) -> bool:
    return isinstance(step, model.Set) and str(step.value).casefold() in values


def _switches_off(command: Command) -> bool:
    if command.device.kind in (Kind.LOCK, Kind.COVER, Kind.GARAGE):
        return False
    off = {"state": command.prop.off, "mode": "off", "operation": "STOP"}
    return command.prop.name in off and command.value == off[command.prop.name]


def _overlap(one: Device, other: Device) -> bool:
    return not {one.id, *one.members}.isdisjoint({other.id, *other.members})
