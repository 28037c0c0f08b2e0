"""Finds the saved scene that a call asks for, and the commands that play it."""

from collections.abc import Iterable
from dataclasses import replace

from edged.english import say, topics
from edged.grounding.guards import doors_behind
from edged.grounding.naming import names_of
from edged.grounding.narrowing import Need, Targets
from edged.grounding.results import Plan, Question, Refusal, Unsettled, about, devices_of
from edged.grounding.saved_scene import Scene, Setting, key_of
from edged.grounding.situation import Situation
from edged.grounding.switching import switch
from edged.grounding.targets import find
from edged.language.calls import PRONOUNS, Call, Scope, Verb
from mqtt_bridge.devices import Command, Device, Kind

LEVELS = {Kind.LIGHT: ("brightness", "color_temp", "color"), Kind.COVER: ("position", "tilt")}

_STARTS = (Verb.ON, Verb.START, Verb.PLAY, Verb.SET)
_GENERAL = frozenset({"", "lights", "light", *PRONOUNS, *topics.SCENE_WORDS, *topics.WHOLE_HOME})


def may_hold(device: Device) -> bool:
    """Asked again at each playing, since a relay that was a light may since have become a gate."""
    is_a_way_in = device.kind is Kind.COVER and topics.is_an_opening(device.name)
    return device.kind in LEVELS and not (is_a_way_in or doors_behind(device))


def called(said: str, situation: Situation) -> Scene | None:
    if not situation.scenes:
        return None
    name = topics.scene_name(said)
    rest, _, last = name.rpartition(" ")
    keys = [key_of(name), *[key_of(rest)] * (last in topics.SCENE_WORDS or last == "settings")]
    by_key = {key_of(scene.text): scene for scene in situation.scenes}
    return next((by_key[key] for key in keys if key in by_key), None)


def for_mood(call: Call, situation: Situation) -> Call:
    """A mood that has been saved is an ordinary setting, which a rule or a phrase can hold."""
    if call.verb != Verb.MOOD or call.to or not called(call.what, situation):
        return call
    return replace(call, verb=Verb.SET, what=call.name or "lights", name="", to=call.what)


def plan(call: Call, situation: Situation) -> Plan | Unsettled | None:
    """None if the call is not about a saved scene."""
    if not situation.scenes or call.prop not in ("", "color", *topics.SCENE_WORDS):
        return None
    is_a_value = call.verb == Verb.SET and bool(call.to)
    scene = called(call.to, situation) if is_a_value else _named_by(call, situation)
    if scene is None:
        return None
    if call.verb not in _STARTS:
        is_an_end = call.verb in (Verb.OFF, Verb.STOP)
        return Refusal(say.scenes.no_stopping(scene.text)) if is_an_end else None

    known = situation.directory.by_id
    held = {known[s.device]: s for s in scene.settings if s.device in known}
    held = {device: setting for device, setting in held.items() if may_hold(device)}
    found = _wanted(call, call.what if is_a_value else "", tuple(held), situation)
    if not isinstance(found, tuple):
        return None if is_a_value and isinstance(found, Refusal) else found
    if not (devices := [each for each in situation.directory.ungrouped(found) if each in held]):
        if is_a_value and found:
            return None  # For other lights the name is a mood, and for a TV it may be a mode.
        return Refusal((say.scenes.nothing_for if held else say.scenes.all_gone)(scene.text))

    commands = commands_for({device: held[device] for device in devices}.items(), situation)
    if call.length or call.until:
        if isinstance(changing := _only_changes(commands, scene, situation), Refusal):
            return changing
        commands = changing
    if not commands:
        return Refusal(say.scenes.all_gone(scene.text))
    names, is_whole = names_of(devices_of(commands), situation), len(devices) == len(held)
    intent = say.scenes.start(scene.text) if is_whole else say.scenes.start_on(scene.text, names)
    if is_a_value and _is_elsewhere(call, devices, situation):
        where = say.scenes.start_elsewhere(scene.text, names)
        return Question(say.sentences(where, say.shall_i(intent)), call)
    gone = len(scene.settings) - len(held)
    return Plan.to(intent, commands, *[say.scenes.some_gone(gone)] * bool(gone and is_whole))


def commands_for(settings: Iterable[tuple[Device, Setting]], situation: Situation) -> list[Command]:
    commands: list[Command] = []
    for device, setting in settings:
        levels = [
            Command(device, prop, value)
            for name in LEVELS[device.kind]
            if (value := getattr(setting, name)) is not None
            if (prop := device.properties.get(name)) and prop.settable
        ]
        if device.kind is Kind.LIGHT:
            verb = Verb.ON if setting.on else Verb.OFF
            levels = levels if setting.on else []
        else:
            verb = Verb.OPEN if setting.on else Verb.CLOSE
        switches = setting.on is not None and not any(c.prop.name == "position" for c in levels)
        power = switch(Call(verb), device, situation) if switches else None
        commands += [power, *levels] if power else levels
    return commands


def _named_by(call: Call, situation: Situation) -> Scene | None:
    """A device or a room that has the name comes first, as it may have been added since."""
    directory = situation.directory
    if call.to or directory.called(call.what) or directory.rooms(call.what):
        return None
    if scene := called(call.what, situation):
        return scene
    rest, _, last = call.what.rpartition(" ")
    scene = called(rest, situation) if last == "lights" else None
    return scene if scene and isinstance(find(call, Need(may_hold), situation), Refusal) else None


def _wanted(call: Call, what: str, held: tuple[Device, ...], situation: Situation) -> Targets:
    """All that the scene holds, unless the call narrows that down."""
    if call in situation.chosen:
        return situation.chosen[call]
    is_general = what in _GENERAL and not (what in PRONOUNS and situation.recent)
    if is_general and not (call.room or call.near or call.but or call.only):
        return held
    if is_general:
        return about(call, lights_and_blinds(call, situation))
    if situation.directory.rooms(what):
        return about(call, lights_and_blinds(replace(call, room=what), situation))
    need = Need(may_hold, (Kind.LIGHT,), held.__contains__)
    return about(call, find(replace(call, verb=Verb.ON, to="", prop=""), need, situation))


def lights_and_blinds(place: Call, situation: Situation) -> Targets:
    """In the call's room, or with none, in the whole home."""
    room = situation.room if place.room in topics.THIS_ROOM else place.room
    call = Call(Verb.ON, "them", Scope.ALL, "", room, place.near, place.only, place.but)
    if place.room and not room:
        return Refusal(say.scenes.NO_ROOM_HERE)
    return find(call, Need(may_hold, tuple(LEVELS)), replace(situation, recent=(), chosen={}))


def _is_elsewhere(call: Call, devices: list[Device], situation: Situation) -> bool:
    """Whether "make it cosy" would move only lights in another room than the speaker's."""
    is_said = call.what not in _GENERAL or call.room or call.near or call.scope
    if is_said or call in situation.confirmed or call in situation.chosen:
        return False
    if call.what in PRONOUNS and situation.recent:
        return False
    rooms = situation.directory.rooms(situation.room)
    lit = any(d.kind is Kind.LIGHT and d.room in rooms for d in situation.directory.by_id.values())
    return lit and not any(device.room in rooms for device in devices)


def _only_changes(
    commands: list[Command], scene: Scene, situation: Situation
) -> list[Command] | Refusal:
    """The end of "for an hour" flips each switch, so one that is already right is left out."""
    now = [situation.value(command.device, command.prop.name) for command in commands]
    pairs = list(zip(commands, now, strict=True))
    if any(
        value is None and c.prop.name == "state" and c.value == c.prop.off for c, value in pairs
    ):
        return Refusal(say.scenes.NO_WAY_BACK)
    changing = [command for command, value in pairs if value != command.value]
    return changing or Refusal(say.scenes.already_so(scene.text))
