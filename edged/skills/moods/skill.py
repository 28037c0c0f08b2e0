"""Sets the lights for a mood or an occasion, or a device to a value that is only described."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from edged.grounding import actions, levels
from edged.grounding.actions import Exact
from edged.grounding.aiming import aim
from edged.grounding.naming import names_of
from edged.grounding.narrowing import Need
from edged.grounding.plans import plan_for, targets
from edged.grounding.results import Plan, Planned, Refusal, about, ask_for, devices_of, steps_of
from edged.grounding.situation import Situation
from edged.judgement.tables import Mood
from edged.language import belongings, colors, say, terms
from edged.language.calls import Call, Verb
from edged.skills.moods.finder import MoodFinder
from edged.skills.tastes.settings import as_usual
from mqtt_bridge.devices import Device, Kind
from mqtt_bridge.dialect import units

Settings = dict[Call, tuple[Device, ...]]
_DIM = Call(Verb.SET, prop="brightness")


class MoodSkill:
    def __init__(self, finder: MoodFinder) -> None:
        self.finder = finder

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """The answer to its question comes back in the call's `to`."""
        call = calls[0]
        if scene := _scene_for(call, situation):
            return self._set({Call(Verb.START): scene}, None, situation)
        wanted = Call(Verb.ON, call.name or "lights", call.scope, room=call.room, near=call.near)
        if situation.directory.rooms(call.name):
            wanted = replace(wanted, what="lights", room=call.name)
        need = Need(lambda device: device.kind is Kind.LIGHT, (Kind.LIGHT,))
        found = targets(call, wanted, need, situation)
        if not isinstance(found, tuple):
            return found
        if not (lights := list(filter(need.able, situation.directory.ungrouped(found)))):
            return Refusal(say.moods.ONLY_LIGHTS)

        user = situation.user
        mood = (
            self.finder.told(call.to)
            if call.to
            else await self.finder.known(call.what, lights, situation)
        )
        if not mood and call.to:
            return Refusal(say.moods.unknown(call.to))
        if not mood:
            return ask_for("to", say.moods.how(belongings.occasion_in(call.what)), call)
        planned: Planned = Refusal(say.moods.CANNOT_SHOW)
        if settings := _dealt(mood, lights, situation):
            planned = self._set(settings, mood, situation)
        return (
            (*steps_of(planned), self.finder.learning(call.what, mood, user))
            if call.to
            else planned
        )

    async def plan_for(
        self, mood: Call, asked: Call, lights: tuple[Device, ...], situation: Situation
    ) -> Planned:
        """In the place of the call that was `asked`. With no `lights`, `mood` finds its own."""
        return about(asked, await self.plan([mood], replace(situation, chosen={mood: lights})))

    async def described(self, calls: Sequence[Call], situation: Situation) -> Planned:
        """A value that the device does not list may be a mood, or the speaker's own setting."""
        call = calls[0]
        literal = actions.plan(call, situation)
        _, devices, _ = aim(call, situation)
        if not isinstance(literal, Refusal) or not isinstance(devices, tuple):
            return literal
        if all(device.kind is Kind.LIGHT for device in devices):
            return await self.plan_for(Call(Verb.MOOD, call.to), call, devices, situation)
        if len(devices) == 1 and belongings.is_habitual(call.to):
            return await as_usual(self.finder.tastes, call, devices[0], situation)
        return literal

    def _set(self, settings: Settings, mood: Mood | None, situation: Situation) -> Planned:
        results = [
            plan_for(devices, each, situation, _level(mood) if mood and each == _DIM else None)
            for each, devices in settings.items()
        ]
        plans = [result for result in results if isinstance(result, Plan)]
        if not (mood and plans):
            return results[0]
        commands = {(c.device, c.prop.name): c for plan in plans for c in plan.commands}.values()
        shades = [each.to for each in settings if each != _DIM]
        how = say.moods.setting(shades, mood.brightness if _DIM in settings else None)
        return Plan.to(say.devices.set_to(names_of(devices_of(commands), situation), how), commands)


def is_described(call: Call) -> bool:
    """Whether it sets something to words that are neither an amount nor a colour."""
    return bool(call.to) and not (
        levels.is_amount(call.to) or colors.hex_of(call.to) or colors.mireds(call.to)
    )


def _scene_for(call: Call, situation: Situation) -> tuple[Device, ...]:
    """The household's own scene of that name, unless particular lights were asked for."""
    rooms = situation.directory.rooms(situation.room if call.room in ("", "here") else call.room)
    scenes = tuple(
        entry.device
        for entry in situation.directory.entries
        if entry.device.kind is Kind.SCENE
        and any(set(name) - entry.room == set(terms(call.what)) for name in entry.names)
        and (entry.device.room in rooms or not (entry.device.room or call.room))
    )
    general = call.name in ("", "lights") and not (call.near or call.scope or call.to)
    return scenes if general and len(scenes) == 1 else ()


def _dealt(mood: Mood, lights: Sequence[Device], situation: Situation) -> Settings:
    """Each light gets what it can do. One that can show none of the colours is only dimmed."""
    settings: Settings = {}

    def give(light: Device, call: Call, exact: Exact | None = None) -> bool:
        if able := isinstance(plan_for([light], call, situation, exact), Plan):
            settings[call] = (*settings.get(call, ()), light)
        return able

    turns = cycle(mood.colors)
    color = next(turns, "")
    for light in lights:
        if color and give(light, Call(Verb.SET, prop="color", to=color)):
            color = next(turns)
    for light in lights if mood.brightness else ():
        give(light, _DIM, _level(mood))
    return settings


def _level(mood: Mood) -> Exact:
    percent = mood.brightness or 0
    return lambda prop: units.snapped(
        prop, max(units.to_wire(prop, percent, False), prop.minimum or 0)
    )
