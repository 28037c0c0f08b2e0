"""A mood and a person in; the light setting that their own sentences give for it out."""

import re
from collections.abc import Iterable, Sequence

import webcolors

from edged.grounding import colors
from edged.judgement.tables import Mood, Tables, names_in
from edged.language.numbers import digits
from edged.language.words import plain, words
from edged.memory import Memory
from edged.memory.search import keywords, people_in

_LEVELS_PCT = {"dim": 25, "dimmed": 25, "low": 25, "dark": 10, "half": 50, "bright": 100}
_ABOUT_LIGHT = frozenset("light lights lighting lamp lamps bulb bulbs colour colours".split())
_AGAINST = frozenset(
    "not no never don't doesn't can't cannot hate dislike avoid headache headaches stops".split()
)
_OCCASIONS = frozenset("for when while helps help during before after calms".split())
_LOYALTY = frozenset("team fan support supporter root cheer follow".split())


def setting_in(text: str) -> Mood | None:
    """The colours and the brightness that some words name."""
    said = digits(plain(text))
    if "prefer" in said:  # "I prefer warm light to cold light."
        said = re.split(r" (?:to|over|rather than|instead of) (?!\d|be\b)", said)[0]
    left, named, level = said.split(), [], None
    while left:
        pair = " ".join(left[:2])
        name = pair if _is_one_color(pair) else left[0]
        if name == pair != left[0] or colors.hex_of(name) or name in colors.WHITES_KELVIN:
            named.append(name)
        elif name.isdigit() and left[1:2] == ["percent"] and 0 < int(name) <= 100:
            level = int(name)
        level = level or _LEVELS_PCT.get(name)
        left = left[len(name.split()) :]
    return Mood(colors=tuple(named), brightness=level) if named or level else None


def team_in(text: str, tables: Tables) -> Mood | None:
    """The team with the longest name among these words."""
    said = f" {' '.join(keywords(text))} "
    named = {
        name: its_colors
        for key, its_colors in reversed(tables.teams.items())
        for name in names_in(key)
        if f" {' '.join(keywords(name))} " in said
    }
    return Mood(colors=named[max(named, key=len)]) if named else None


def own_team(mood: str, user: str, memory: Memory, tables: Tables) -> Mood | None:
    """The colours of the team that a person last said was theirs."""
    wanted = set(keywords(mood)) - {"favourite", "team", "colour", "colours"}
    for text in _newest_first(memory, user, wanted):
        said = set(keywords(text))
        if not (said & _LOYALTY and wanted <= said) or said & _AGAINST:
            continue
        if setting := (said & _ABOUT_LIGHT and setting_in(text)) or team_in(text, tables):
            return setting
        if re.match(r"my (\w+ )?team is ", plain(text)):
            break  # A team that the table lacks still overrides an older one.
    return None


def in_general(user: str, memory: Memory) -> Mood | None:
    """How a person likes the lights when there is no occasion."""
    plain_likes = (
        text
        for text in _newest_first(memory, user, set())
        if _OCCASIONS.isdisjoint(words(text)) and "colour" not in keywords(text)
    )
    return _first_liked(plain_likes, "")


async def for_occasion(topics: Sequence[str], user: str, memory: Memory) -> Mood | None:
    """From the newest sentence about light that has all the words of a topic."""
    for topic in filter(keywords, topics):
        texts = [
            found.text
            for found in await memory.search(user, topic)
            if found.has_every_word and not found.about_another
        ]
        if setting := _first_liked(texts, topic):
            return setting
    return None


def _first_liked(newest_first: Iterable[str], topic: str) -> Mood | None:
    disliked: set[str] = set()
    for text in newest_first:
        said = set(keywords(text))
        if said.isdisjoint(_ABOUT_LIGHT) or "team" in said:
            continue
        setting = setting_in(" ".join(word for word in words(text) if word not in words(topic)))
        if setting and (said - set(keywords(topic))) & _AGAINST:
            disliked.update(setting.colors)
        elif setting and disliked.isdisjoint(setting.colors):
            return setting
    return None


def _newest_first(memory: Memory, user: str, people: set[str]) -> list[str]:
    """A person's sentences, without those that are about anyone but these people."""
    texts = [fact.text for fact in reversed(memory.facts_of(user).values())]
    return [text for text in texts if people_in(text) <= people]


def _is_one_color(pair: str) -> bool:
    is_kelvin = re.fullmatch(r"[1-9]\d{3} (k|kelvin)", pair)
    is_css = pair.replace(" ", "") in webcolors.names()
    return " " in pair and bool(is_kelvin or is_css or pair in colors.WHITES_KELVIN)
