"""Finds the light setting for a mood: the person's own, or else the table's."""

from collections.abc import Sequence

from edged.english.keywords import keywords
from edged.english.likings import is_against
from edged.english.stems import terms
from edged.grounding import properties
from edged.grounding.results import Effect
from edged.judgement.judge import Judge
from edged.judgement.tables import Mood, names_in
from edged.memory import tastes
from edged.memory.memory import Memory
from mqtt_bridge.devices import Device
from mqtt_bridge.dialect import units

ALIKE = 0.55
"""Below this cosine the nearest mood is mostly a stranger: a funeral is 0.5 from a campfire."""

_PADDING = frozenset("light lights lighting colour colours mode mood theme time vibe vibes".split())
_AS_USUAL = frozenset(
    "as way like usual usually normally always prefer preferred brightness".split()
)


class MoodFinder:
    def __init__(self, judge: Judge, memory: Memory) -> None:
        self._judge = judge
        self._memory = memory

    async def personal(self, said: str, lights: Sequence[Device], user: str) -> Mood | None:
        """What this person has said of a mood, by any of its names."""
        return await tastes.liked(
            [_topic(said), said, *self._named(said)[1]], lights, user, self._memory
        )

    def told(self, answer: str) -> Mood | None:
        if is_against(answer):
            return None
        return tastes.team_in(answer, self._judge.tables) or tastes.setting_in(answer)

    def learning(self, said: str, mood: Mood, user: str) -> Effect:
        setting = tastes.in_words(mood)
        text = f"i like the lights {setting}"
        if occasion_in(said):
            is_a_color = not {"colour", "colours"}.isdisjoint(keywords(said))
            text = f"{said}: {setting}" if is_a_color else f"for {said} {text}"
        return self._memory.learning(user, text)

    async def known(self, said: str, lights: list[Device], user: str) -> Mood | None:
        """The person's own taste comes before the table, which must not go against it."""
        tables, memory = self._judge.tables, self._memory
        owner, _, rest = said.partition("'s ")
        if rest and memory.facts_of(owner):  # "Ada's favourite colour" is asked for by name.
            user, said = owner, rest
        if "team" in keywords(said):
            return tastes.team_in(said, tables) or await tastes.own_team(said, user, memory, tables)
        is_usual = not occasion_in(said)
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


def occasion_in(said: str) -> str:
    """Nothing, for "the way I like them"."""
    return "" if _AS_USUAL.issuperset(keywords(said)) else said


def _topic(said: str) -> str:
    padding = _PADDING - {"colour"} if "favourite" in keywords(said) else _PADDING
    return " ".join(word for word in keywords(said) if word not in padding) or said
