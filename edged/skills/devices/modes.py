"""A device and a reason ("the pans are greasy") in; the plan for its best setting out."""

from edged.grounding import properties
from edged.grounding.naming import name_of, spoken
from edged.grounding.narrowing import Need
from edged.grounding.plans import plan_for, targets
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language import is_against, is_fond, listing, people_in, plain, says_only, sentence
from edged.language.calls import Awaiting, Call
from edged.memory import Memory
from edged.skills.moods.tastes import names_for
from mqtt_bridge.devices import Device, Kind

_MAX_LISTED = 8
_WAYS = {"colder": Call("lower", prop="target"), "warmer": Call("raise", prop="target")}


async def choose(
    call: Call, situation: Situation, judge: Judge, memory: Memory
) -> Plan | Question | Refusal:
    """It sets the mode and starts nothing. The answer to its question comes back in `to`."""
    need = Need(lambda device: bool(_options(call, device)))
    found = targets(call, Call("set", call.what, room=call.room, near=call.near), need, situation)
    if not isinstance(found, tuple):
        return found
    name, options = name_of(found[0], situation), _options(call, found[0])
    if not options:
        return Refusal(sentence(f"{name} has no setting that I can choose"))

    if call.to:
        picked = next(iter(_named_in(call.to, options)), None)
        if picked is None:
            return Refusal(f"It takes {_offered(options)}, so I left it as it is.")
        if call.text and memory.enabled:
            await memory.remember(situation.user, f"{call.text}: {picked} on {name}")
    else:
        picked = await _pick(call.text, options, situation, judge, memory)
    if picked is None:
        return Question(sentence(f"{_offered(options)}?"), call, Awaiting.VALUE, slot="to")
    return plan_for(found, options[picked], situation)


def _options(call: Call, device: Device) -> dict[str, Call]:
    """Each setting that the device takes, by name, with the call that sets it."""
    has_target = bool(properties.settable(device, "target"))
    if call.prop in ("temperature", "target"):
        return _WAYS if has_target else {}
    prop = properties.settable(device, call.prop or "mode")
    if prop and prop.type == "enum":
        names = [plain(spoken(str(value))) for value in prop.values]
        settings = {name: Call("set", prop=prop.name, to=name) for name in names if name != "off"}
        return settings | (_WAYS if has_target and not call.prop else {})
    if prop and prop.name == "speed":
        return {name: Call("set", prop="speed", to=name) for name in ("low", "medium", "high")}
    return _WAYS if has_target and device.kind is not Kind.HUMIDIFIER else {}


async def _pick(
    reason: str, options: dict[str, Call], situation: Situation, judge: Judge, memory: Memory
) -> str | None:
    """What this person said last time, or else the judge's choice."""
    if not reason:
        return None
    devices = [name for each in situation.directory.by_id.values() for name in names_for(each)]
    doubted: set[str] = set()
    for text in (await memory.with_words(situation.user, reason, most=20)).values():
        named = _named_in(plain(text).replace(reason, ""), options)
        is_answer = text.startswith(f"{reason}: ")
        if not (is_answer or is_fond(text, reason)):
            doubted.update(named)
        elif len(named) == 1 and says_only(text, [reason, *named, *devices]):
            return None if named[0] in doubted else named[0]
    index = await judge.pick(reason, list(options), clearly=True)
    if index is None or (picked := list(options)[index]) in doubted:
        return None
    on_it = await memory.with_words(situation.user, picked, most=20)
    return (
        None if any(is_against(text) and not people_in(text) for text in on_it.values()) else picked
    )


def _named_in(text: str, options: dict[str, Call]) -> list[str]:
    """Without any that is only part of another, as "wash" is of "quick wash"."""
    named = [name for name in options if f" {name} " in f" {text} "]
    whole = [name for name in named if not any(name != other and name in other for other in named)]
    return whole or [name for name in options if f" {text} " in f" {name} "][:1]


def _offered(options: dict[str, Call]) -> str:
    return listing(list(options)[:_MAX_LISTED], "or")
