"""Finds the light setting that a person's tastes give for an occasion."""

from collections import Counter
from collections.abc import Sequence

from edged.grounding.situation import Situation
from edged.judgement.tables import Mood, Tables, names_in
from edged.language import keywords, light_setting
from edged.language.calls import Topic, Verb
from edged.memory.profile import RECURS
from edged.memory.records import Taste
from edged.memory.tastes import standing
from edged.skills.tastes.fitting import TasteFinder
from mqtt_bridge.devices import Device

_BRIGHT_PCT, _DIM_PCT = 80, 25
_TOPICS = (Topic.LIGHT, Topic.COLOR)


def setting_in(said: str) -> Mood | None:
    found = light_setting(said)
    return found and Mood(colors=found[0], brightness=found[1])


def in_words(mood: Mood) -> str:
    """As `setting_in` reads it back."""
    level = f"at {mood.brightness} percent" if mood.brightness else ""
    return f"{' and '.join(mood.colors)} {level}".strip()


def team_in(said: str, tables: Tables) -> Mood | None:
    """The colours of the team with the longest name among these words."""
    spaced = f" {' '.join(keywords(said))} "
    named = {
        name: its_colors
        for key, its_colors in reversed(tables.teams.items())
        for name in names_in(key)
        if f" {' '.join(keywords(name))} " in spaced
    }
    return Mood(colors=named[max(named, key=len)]) if named else None


async def liked(
    finder: TasteFinder, occasions: Sequence[str], lights: Sequence[Device], situation: Situation
) -> Mood | None:
    """With no occasion, how they like them in general. A colour and a level may be said apart."""
    tastes = await finder.about(_TOPICS, lights, " ".join(occasions[:2]) or "i like", situation)
    tastes = [
        t for t in tastes if t.topic == Topic.LIGHT or t.occasion or t.stance == Verb.DISLIKES
    ]
    best = await finder.best(tastes, occasions, _clash)
    if not occasions:  # One request says nothing of how they like them in general.
        best = [taste for taste in best if taste.stance == Verb.LIKES or taste.conditions]
    alike = [t for t in best if (t.stance, t.conditions) == (best[0].stance, best[0].conditions)]
    settings = list(filter(None, (setting_in(taste.value) for taste in alike)))
    if not settings:
        return None
    return Mood(
        colors=next((each.colors for each in settings if each.colors), ()),
        brightness=next((each.brightness for each in settings if each.brightness), None),
    )


async def favourite_color(finder: TasteFinder, situation: Situation) -> Mood | None:
    """The one that they have named, or else the one that they keep wanting the lights in."""
    tastes = await finder.memory.tastes.of(situation.user, _TOPICS, "my favourite colour")
    general = [taste for taste in tastes if not (taste.occasion or taste.conditions)]
    wanted = [
        (taste, setting.colors)
        for taste in standing(general, _clash)
        if (setting := setting_in(taste.value)) and setting.colors
    ]
    named = [colors for taste, colors in wanted if taste.topic == Topic.COLOR]
    counts = Counter(colors for _, colors in wanted).most_common()
    found = [*named, *(colors for colors, count in counts if count >= RECURS)]
    return Mood(colors=found[0]) if found else None


async def is_disliked(
    finder: TasteFinder, mood: Mood, lights: Sequence[Device], situation: Situation
) -> bool:
    """Whether this person has spoken against a colour or a brightness that the mood has."""
    tastes = await finder.about([Topic.LIGHT], lights, f"i hate {in_words(mood)}", situation)
    for taste in tastes:
        counts = taste.stance == Verb.DISLIKES or (
            taste.stance == Verb.LIKES and not taste.occasion
        )
        if counts and (setting := setting_in(taste.value)) and _clashes(mood, setting):
            return taste.stance == Verb.DISLIKES
    return False


def _clash(one: Taste, other: Taste) -> bool:
    ours, theirs = setting_in(one.value), setting_in(other.value)
    return bool(ours and theirs and _clashes(ours, theirs))


def _clashes(mood: Mood, other: Mood) -> bool:
    def band(level: int | None) -> int | None:
        return level and (100 if level >= _BRIGHT_PCT else max(level, _DIM_PCT))

    same_level = other.brightness and band(other.brightness) == band(mood.brightness)
    return bool(set(mood.colors) & set(other.colors) or same_level)
