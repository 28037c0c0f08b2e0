"""Chooses a device's mode from a reason, such as "the pans are greasy"."""

from collections.abc import Sequence

from edged.grounding import levels, properties
from edged.grounding.actions import Exact, exactly
from edged.grounding.naming import name_of
from edged.grounding.narrowing import Need
from edged.grounding.plans import plan_for, targets
from edged.grounding.results import Planned, Refusal, ask_for
from edged.grounding.situation import Situation
from edged.language import plain, say, spoken
from edged.language.calls import Call, Topic, Verb
from edged.memory.records import Taste
from edged.skills.tastes.fitting import TasteFinder
from edged.skills.tastes.settings import mode_for, named_in
from mqtt_bridge.devices import Device, Kind

Option = tuple[Call, Exact | None]

_MAX_LISTED = 8
_WAYS: dict[str, Option] = {
    "colder": (Call(Verb.LOWER, prop="target"), None),
    "warmer": (Call(Verb.RAISE, prop="target"), None),
}


async def choose(tastes: TasteFinder, calls: Sequence[Call], situation: Situation) -> Planned:
    """It sets the mode and starts nothing. The answer to its question comes back in `to`."""
    call = calls[0]
    need = Need(lambda device: bool(_options(call, device)))
    found = targets(
        call, Call(Verb.SET, call.what, room=call.room, near=call.near), need, situation
    )
    if not isinstance(found, tuple):
        return found
    name, options = name_of(found[0], situation), _options(call, found[0])
    if not options:
        return Refusal(say.devices.no_choice(name))
    offered = list(options)[:_MAX_LISTED]
    if call.to and not (picked := next(iter(named_in(call.to, options)), None)):
        return Refusal(say.devices.only_takes(offered))
    if not call.to:
        picked = await mode_for(tastes, call.text, list(options), found[0], situation)
    if picked is None:
        return ask_for("to", say.which(offered), call)
    setting, exact = options[picked]
    plan = plan_for(found, setting, situation, exact)
    if call.to and call.text:
        taste = Taste(
            Verb.LIKES, Topic.SETTING, picked, device=plain(found[0].name), occasion=call.text
        )
        text = say.memory.setting_for(call.text, picked, name)
        return plan, tastes.memory.learning(situation.user, text, taste)
    return plan


def _options(call: Call, device: Device) -> dict[str, Option]:
    """Each setting that the device takes, by name."""
    has_target = bool(properties.settable(device, "target"))
    if call.prop in ("temperature", "target"):
        return _WAYS if has_target else {}
    prop = properties.settable(device, call.prop or "mode")
    if prop and prop.type == "enum":
        setting = Call(Verb.SET, prop=prop.name)
        modes: dict[str, Option] = {plain(spoken(v)): (setting, exactly(v)) for v in prop.values}
        modes.pop("off", None)
        return modes | (_WAYS if has_target and not call.prop else {})
    if prop and prop.name == "speed":
        return {name: (Call(Verb.SET, prop="speed", to=name), None) for name in levels.SPEEDS}
    return _WAYS if has_target and device.kind is not Kind.HUMIDIFIER else {}
