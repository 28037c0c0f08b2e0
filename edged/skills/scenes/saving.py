"""Stores how lights and blinds are now, and reads that back."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from edged.grounding import scenes
from edged.grounding.naming import names_of
from edged.grounding.results import Planned, Refusal, ask_for
from edged.grounding.saved_scene import Scene, Setting
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language import POINTS, Message, colors, say, terms, topics
from edged.language.calls import Call
from edged.memory.memory import Memory
from edged.memory.records import scene_id
from edged.skills.memory.naming import clash
from edged.skills.scenes.scope import meant
from edged.skills.stored_things import storing
from mqtt_bridge.devices import Device, Kind, Value
from mqtt_bridge.dialect import units
from mqtt_bridge.mqtt.payloads import is_number

MAX_SCENES = 200
MAX_CLAUSES = 5
"""With more different settings than this, the read-back only says what is on and what is off."""
_THESE = Message("")
_COLOR_FORMS = (("x", "y"), ("hue", "saturation"), ("r", "g", "b"), ("hex",))


def save(call: Call, situation: Situation, memory: Memory) -> Planned:
    if not isinstance(devices := meant(call, call.name, situation), list):
        return devices
    if not (devices := list(filter(scenes.may_hold, devices))):
        return Refusal(say.scenes.ONLY_LIGHTS_AND_BLINDS)
    if not terms(name := topics.scene_name(call.what)):
        return ask_for("what", say.scenes.WHAT_NAME, call)
    if taken := clash(name, situation) or _value_clash(name):
        return Refusal(taken)
    old = memory.scenes.records.get(key := scene_id(name))
    if not old and len(memory.scenes.records) >= MAX_SCENES:
        return Refusal(say.scenes.full(MAX_SCENES))

    settings = {d: setting for d in devices if (setting := _setting(d, situation))}
    unknown = [device for device in devices if device not in settings]
    if not settings:
        return Refusal(say.scenes.unknown_state(names_of(unknown, situation)))
    # Each room has its own normal, so saving one room's keeps the others'.
    adds = old is not None and name == topics.NORMAL
    kept = {each.device: each for each in old.settings} if old and adds else {}
    scene = Scene(name, tuple((kept | {s.device: s for s in settings.values()}).values()))
    report = say.sentences(
        (say.scenes.replaced if old and not adds else say.scenes.saved)(
            name, _read_back(settings, situation)
        ),
        say.scenes.left_out(names_of(unknown, situation)) if unknown else None,
    )
    undone = (say.scenes.as_before if old else say.scenes.unsaved)(name)
    return storing(memory.scenes, {key: scene}, report, undone)


def _value_clash(name: str) -> Message | None:
    """Or "set the lamp to red" would play a scene."""
    is_a_color = colors.mireds(name) or (" " not in name and colors.hex_of(name))
    is_a_level = name in POINTS or topics.is_a_level(name)
    return say.scenes.is_a_value(name) if is_a_color or is_a_level else None


def _setting(device: Device, situation: Situation) -> Setting | None:
    """None if its state is not known."""

    def value(name: str) -> Value:
        prop, now = device.properties.get(name), situation.value(device, name)
        return now if prop and prop.settable and (name == "color" or is_number(now)) else None

    on = is_in_state(device, "on" if device.kind is Kind.LIGHT else "open", situation)
    if on is None:
        return None
    setting = Setting(device.id, on)
    if device.kind is not Kind.LIGHT:
        return replace(setting, position=value("position"), tilt=value("tilt"))
    if not on:
        return setting
    color = _as_sendable(value("color"), device)
    white = None if color else value("color_temp")
    return replace(setting, brightness=value("brightness"), color_temp=white, color=color)


def _as_sendable(color: Value, device: Device) -> dict[str, Value] | None:
    """A bulb reports its colour in several forms at once, and takes one."""
    if not isinstance(color, dict):
        return None
    forms = sorted(_COLOR_FORMS, key=lambda f: device.properties["color"].by_hue and "hue" not in f)
    form = next((each for each in forms if all(color.get(k) is not None for k in each)), ())
    return {key: color[key] for key in form} or None


def _read_back(settings: Mapping[Device, Setting], situation: Situation) -> list[Message]:
    alike: dict[Message, list[Device]] = defaultdict(list)
    for briefly in (False, True):
        alike.clear()
        for device, setting in sorted(settings.items(), key=lambda each: not each[1].on):
            shown = Setting(device.id, setting.on) if briefly else setting
            alike[_look(device, shown, situation)].append(device)
        if len(alike) <= MAX_CLAUSES:
            break
    return [look.swapped(_THESE, names_of(devices, situation)) for look, devices in alike.items()]


def _look(device: Device, setting: Setting, situation: Situation) -> Message:
    """What to say of it, with `_THESE` for its name."""

    def percent(name: str, wire: float | None) -> int | None:
        return max(round(units.percent_of(device.properties[name], wire)), 1) if wire else None

    if device.kind is not Kind.LIGHT:
        position = percent("position", setting.position)
        if position and position < 100:
            return say.scenes.partly_open(_THESE, position)
        return (say.scenes.opened if setting.on else say.scenes.closed)(_THESE)
    if not setting.on:
        return say.scenes.off(_THESE)
    shade = colors.white_name(setting.color_temp) if setting.color_temp else None
    if setting.color:
        sent = situation.value(device, "last_color")
        shade = colors.color_name(colors.as_sent(setting.color, sent))
    return say.scenes.lit(_THESE, shade, percent("brightness", setting.brightness))
