"""A mood or an occasion in; a plan for the lights out, or the question of what it should be."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from edged.grounding import properties, units
from edged.grounding.naming import names_of
from edged.grounding.narrowing import Need
from edged.grounding.plans import joined, plan_for, targets
from edged.grounding.results import Done, Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.judgement.tables import Mood, names_in
from edged.language import is_against, keywords, listing, terms
from edged.language.calls import Awaiting, Call
from edged.memory import Memory
from edged.skills.automation import Automation
from edged.skills.moods import tastes
from mqtt_bridge.devices import Device, Kind

ALIKE = 0.55
"""Below this cosine the nearest mood is mostly a stranger: a funeral is 0.5 from a campfire."""

_PADDING = frozenset("light lights lighting colour colours mode mood theme time vibe vibes".split())
_AS_USUAL = frozenset(
    "as way like usual usually normally always prefer preferred brightness".split()
)


class Moods:
    def __init__(self, judge: Judge, memory: Memory, automation: Automation) -> None:
        self._judge = judge
        self._memory = memory
        self._automation = automation

    async def handle(self, call: Call, situation: Situation) -> Plan | Outcome | tuple[Plan, Done]:
        """The answer to its question comes back in the call's `to`."""
        wanted = Call("on", call.name or "lights", call.scope, room=call.room, near=call.near)
        if situation.directory.rooms(call.name):
            wanted = replace(wanted, what="lights", room=call.name)
        need = Need(lambda device: device.kind is Kind.LIGHT, (Kind.LIGHT,))
        if scene := _scene_for(call, situation):
            return await self._carry_out(call, {Call("start"): scene}, situation, "")
        found = targets(call, wanted, need, situation)
        if not isinstance(found, tuple):
            return found
        lights = list(filter(need.able, situation.directory.ungrouped(found)))
        if not lights:
            return Refusal("I can only set a mood with lights.")

        mood = await self._told(call, situation) if call.to else None
        if call.to and not mood:
            return Refusal(f"I don't know {call.to} as a colour or a brightness.")
        mood = mood or await self._known(call.what, lights, situation)
        if not mood:
            occasion = f" for {call.what.replace('my ', 'your ')}"
            occasion *= not _AS_USUAL.issuperset(keywords(call.what))
            question = f"I don't know how you like the lights{occasion}. What colour or brightness?"
            return Question(question, call, Awaiting.VALUE, slot="to")
        if not (settings := _dealt(mood, lights, situation)):
            return Refusal("None of those lights can show that.")
        return await self._carry_out(call, settings, situation, _described(settings))

    async def personal(self, said: str, lights: Sequence[Device], user: str) -> Mood | None:
        """What this person has said of a mood, by any of its names."""
        return await tastes.liked(
            [_topic(said), said, *self._named(said)[1]], lights, user, self._memory
        )

    async def _told(self, call: Call, situation: Situation) -> Mood | None:
        if is_against(call.to):
            return None
        mood = tastes.team_in(call.to, self._judge.tables) or tastes.setting_in(call.to)
        if mood and self._memory.enabled:
            is_a_color = not {"colour", "colours"}.isdisjoint(keywords(call.what))
            setting = tastes.in_words(mood)
            text = f"i like the lights {setting}"
            if not _AS_USUAL.issuperset(keywords(call.what)):
                text = f"{call.what}: {setting}" if is_a_color else f"for {call.what} {text}"
            await self._memory.remember(situation.user, text)
        return mood

    async def _known(self, said: str, lights: list[Device], situation: Situation) -> Mood | None:
        """The person's own taste comes before the table, which must not go against it."""
        user, tables, memory = situation.user, self._judge.tables, self._memory
        owner, _, rest = said.partition("'s ")
        if rest and memory.facts_of(owner):  # "Ada's favourite colour" is asked for by name.
            user, said = owner, rest
        if "team" in keywords(said):
            return tastes.team_in(said, tables) or await tastes.own_team(said, user, memory, tables)
        is_usual = _AS_USUAL.issuperset(keywords(said))
        own = await (
            tastes.liked([], lights, user, memory)
            if is_usual
            else self.personal(said, lights, user)
        )
        if own or "favourite" in keywords(said):
            return own
        guess = await self._usual(lights, user) if is_usual else self._named(said)[0]
        if not (guess or is_usual):
            if named := tastes.team_in(said, tables) or tastes.setting_in(said):
                return None if is_against(said) else named
            guess = await self._nearest(said)
        return None if guess and await tastes.is_disliked(guess, user, memory) else guess

    def _named(self, said: str) -> tuple[Mood | None, list[str]]:
        """The entry with the longest name among these words, and all its names."""
        spaced = f" {' '.join(terms(said))} "
        hits = [
            (len(name), mood, names)
            for mood, names in self._entries()
            for name in names
            if f" {' '.join(terms(name))} " in spaced
        ]
        return max(hits, key=lambda hit: hit[0], default=(0, None, []))[1:]

    async def _nearest(self, said: str) -> Mood | None:
        moods, names = zip(*self._entries(), strict=True)
        scores = await self._judge.scores(_topic(said), names)
        return moods[scores.index(max(scores))] if max(scores) >= ALIKE else None

    def _entries(self) -> list[tuple[Mood, list[str]]]:
        table = self._judge.tables.moods
        return [(mood, [*names_in(key), *mood.also]) for key, mood in table.items()]

    async def _usual(self, lights: list[Device], user: str) -> Mood | None:
        for light in lights:
            prop = properties.level(light)
            if prop and (usual := await self._memory.usual(user, prop.key, [light.name])):
                return Mood(brightness=max(round(units.percent_of(prop, usual[0])), 1))
        return None

    async def _carry_out(
        self, call: Call, settings: dict[Call, tuple[Device, ...]], situation: Situation, how: str
    ) -> Plan | Outcome | tuple[Plan, Done]:
        if call.day or call.at or call.after:
            later = {
                replace(each, day=call.day, at=call.at, after=call.after): devices
                for each, devices in settings.items()
            }
            rule = await self._automation.handle([*later], replace(situation, chosen=later))
            return replace(rule, call=call) if isinstance(rule, Question) else rule
        results = [plan_for(devices, each, situation) for each, devices in settings.items()]
        plans = [result for result in results if isinstance(result, Plan)]
        if not how or not plans:
            return results[0]
        moved = list(dict.fromkeys(c.device for plan in plans for c in plan.commands))
        change = f"{names_of(moved, situation)} to {how}"
        return joined(plans, f"set {change}", f"Set {change}.")


def _topic(said: str) -> str:
    padding = _PADDING - {"colour"} if "favourite" in keywords(said) else _PADDING
    return " ".join(word for word in keywords(said) if word not in padding) or said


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


def _dealt(
    mood: Mood, lights: Sequence[Device], situation: Situation
) -> dict[Call, tuple[Device, ...]]:
    """Each light gets what it can do. One that can show none of the colours is only dimmed."""
    settings: dict[Call, tuple[Device, ...]] = {}

    def give(light: Device, call: Call) -> bool:
        if able := isinstance(plan_for([light], call, situation), Plan):
            settings[call] = (*settings.get(call, ()), light)
        return able

    turns = cycle(mood.colors)
    color = next(turns, "")
    for light in lights:
        if color and give(light, Call("set", prop="color", to=color)):
            color = next(turns)
    for light in lights if mood.brightness else ():
        give(light, Call("set", prop="brightness", to=f"{mood.brightness} percent"))
    return settings


def _described(settings: dict[Call, tuple[Device, ...]]) -> str:
    named = [call.to for call in settings if call.prop == "color"]
    shades = listing(named)
    levels = [call.to.replace(" percent", "%") for call in settings if call.prop == "brightness"]
    return " at ".join(filter(None, (shades, *levels)))
