"""Finds the light setting for a mood: the person's own, or else the table's."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding import properties
from edged.grounding.results import Effect
from edged.grounding.situation import Situation
from edged.judgement.tables import Mood, names_in
from edged.language import after_negation, belongings, gist, say, terms
from edged.language.calls import Topic, Verb
from edged.memory.profile import Profiles
from edged.memory.records import Taste, person
from edged.memory.tastes import standing
from edged.skills.tastes import lights as own
from edged.skills.tastes.fitting import TasteFinder
from mqtt_bridge.devices import Device
from mqtt_bridge.dialect import units

ALIKE = 0.55
"""Below this cosine the nearest mood is mostly a stranger: a funeral is 0.5 from a campfire."""


class MoodFinder:
    def __init__(self, tastes: TasteFinder, profiles: Profiles) -> None:
        self.tastes = tastes
        self._profiles = profiles
        self._judge = tastes.judge
        self._memory = tastes.memory

    async def personal(
        self, said: str, lights: Sequence[Device], situation: Situation
    ) -> Mood | None:
        """What this person has said of a mood, by any of its names."""
        return await own.liked(self.tastes, [said, *self._named(said)[1]], lights, situation)

    def told(self, answer: str) -> Mood | None:
        if after_negation(answer) is not None:
            return None
        return own.team_in(answer, self._judge.tables) or own.setting_in(answer)

    def learning(self, said: str, mood: Mood, user: str) -> Effect:
        setting, occasion = own.in_words(mood), belongings.occasion_in(said)
        if belongings.is_favourite(said) and not belongings.is_team(said):
            taste = Taste(Verb.LIKES, Topic.COLOR, setting)
            return self._memory.learning(user, say.memory.favourite_color(setting), taste)
        taste = Taste(Verb.LIKES, Topic.LIGHT, setting, occasion=occasion)
        return self._memory.learning(user, say.memory.lights_for(occasion, setting), taste)

    async def known(self, said: str, lights: list[Device], situation: Situation) -> Mood | None:
        """The person's own taste comes before the table, which must not go against it."""
        owner, _, rest = said.partition("'s ")
        if rest and self._memory.facts_of(owner):  # "Ada's favourite colour" is asked for by name.
            situation, said = replace(situation, user=owner), rest
        elif rest and (theirs := await self._told_of(owner, rest, situation)):
            return theirs
        elif rest and belongings.is_favourite(rest):
            return await self.personal(said, lights, situation)
        if belongings.is_team(said):
            return await self._team(said, lights, situation)
        if belongings.is_favourite(said):
            return await own.favourite_color(self.tastes, situation)
        is_usual = not belongings.occasion_in(said)
        if is_usual and (liked := await own.liked(self.tastes, [], lights, situation)):
            return liked
        if not is_usual and (liked := await self.personal(said, lights, situation)):
            return liked
        guess = await self._usual(lights, situation.user) if is_usual else self._named(said)[0]
        if not (guess or is_usual):
            if own.team_in(said, self._judge.tables) or own.setting_in(said):
                return self.told(said)
            guess = await self._nearest(said)
        is_disliked = guess and await own.is_disliked(self.tastes, guess, lights, situation)
        return None if is_disliked else guess

    async def _team(self, said: str, lights: list[Device], situation: Situation) -> Mood | None:
        """A team that the table lacks still overrides an older one."""
        tables = self._judge.tables
        if named := own.team_in(said, tables) or await self.personal(said, lights, situation):
            return named
        profile = await self._profiles.of(situation.user, said)
        teams = [each.value for each in profile.on(Topic.TEAM) if each.is_settled]
        return own.team_in(teams[0], tables) if teams else None

    async def _told_of(self, owner: str, said: str, situation: Situation) -> Mood | None:
        """For "my sister's favourite colour", what the speaker has said of her."""
        topic = Topic.TEAM if belongings.is_team(said) else Topic.COLOR
        if topic == Topic.COLOR and not belongings.is_favourite(said):
            return None
        found = await self._memory.tastes.anyones([topic], f"{owner} {said}")
        user, who = person(situation.user), gist(owner)
        theirs = [t for teller, t in found if teller == user and who and who <= gist(t.whose)]
        return next(filter(None, (self.told(taste.value) for taste in standing(theirs))), None)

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
        scores = await self._judge.scores(belongings.bare_occasion(said), names)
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
