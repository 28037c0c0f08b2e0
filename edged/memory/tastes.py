"""Finds the light setting that a person's own sentences give for a mood."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import webcolors

from edged.english import colors
from edged.english.keywords import keywords, people_in
from edged.english.likings import is_against, is_fond, preferred, says_only
from edged.english.words import plain, words
from edged.judgement.tables import Mood, Tables, names_in
from edged.memory import Memory
from mqtt_bridge.devices import Device

_LEVELS_PCT = {"dim": 25, "dimmed": 25, "low": 25, "dark": 10, "half": 50, "bright": 100}
_BRIGHT_PCT, _DIM_PCT = 80, 25
_LIGHT_WORDS = "light lights lighting lamp lamps bulb bulbs colour colours color colors"
_ABOUT_LIGHT = re.compile(rf"(?i)\b(?:{'|'.join(_LIGHT_WORDS.split())}|brightness)\b")
_LIGHT_OR_IT = re.compile(rf"{_ABOUT_LIGHT.pattern}|\b(?:it|them|too|anymore|longer)\b")
_LOYALTY = re.compile(r"(?i)\b(?:team|fan|support|root|cheer|follow)")


@lru_cache(maxsize=512)
def setting_in(text: str) -> Mood | None:
    """The colours and the brightness that some words name. None if they name two brightnesses."""
    left, named, percents, levels = preferred(text).split(), [], set(), set()
    while left:
        pair = " ".join(left[:2])
        name = pair if _is_one_color(pair) else left[0]
        if name == pair != left[0] or colors.hex_of(name) or name in colors.WHITES_KELVIN:
            named.append(name)
        elif name.isdigit() and left[1:2] == ["percent"] and 0 < int(name) <= 100:
            percents.add(int(name))
        elif name in _LEVELS_PCT:
            levels.add(_LEVELS_PCT[name])
        left = left[len(name.split()) :]
    level, *others = percents or levels or {0}
    if others or not (named or level):
        return None
    return Mood(colors=tuple(named), brightness=level or None)


def in_words(mood: Mood) -> str:
    """As `setting_in` reads it back."""
    level = f"at {mood.brightness} percent" if mood.brightness else ""
    return f"{' and '.join(mood.colors)} {level}".strip()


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


async def own_team(mood: str, user: str, memory: Memory, tables: Tables) -> Mood | None:
    """The colours of the team that a person last said was theirs."""
    wanted = set(keywords(mood)) - {"favourite", "team", "colour", "colours"}
    given_up = []
    for text in await memory.matching(user, _LOYALTY):
        if not people_in(text) <= wanted <= set(keywords(text)):
            continue
        setting = (_ABOUT_LIGHT.search(text) and setting_in(text)) or team_in(text, tables)
        if not is_fond(text):
            given_up += [setting] * is_against(text)
        elif setting:
            return None if setting in given_up else setting
        elif re.match(r"my (\w+ )?team is ", plain(text)):
            break  # A team that the table lacks still overrides an older one.
    return None


async def liked(
    topics: Sequence[str], lights: Sequence[Device], user: str, memory: Memory
) -> Mood | None:
    """From the newest plain liking for these lights that has all the words of one of the topics.

    With no topic, it is one that names no occasion. A later sentence against it sets it aside.
    """
    asked = " ".join(topics)
    fitting: set[str] = set()
    for topic in filter(keywords, topics):
        fitting.update((await memory.with_words(user, topic, most=20)).values())
    if topics and not fitting:
        return None
    known = [asked, _LIGHT_WORDS, *_LEVELS_PCT, *(name for d in lights for name in names_for(d))]
    doubted: list[Mood] = []
    for text in await _own_sentences(user, memory, asked):
        if not (setting := _setting_besides(text, topics)):
            continue
        if not (is_fond(text, asked) or _is_answer(text)):
            doubted.append(setting)
        elif (
            (text in fitting if topics else "colour" not in keywords(text))
            and _ABOUT_LIGHT.search(text)
            and says_only(text, [*known, *setting.colors])
        ):
            return None if _clashes(setting, doubted) else setting
    return None


async def is_disliked(mood: Mood, user: str, memory: Memory) -> bool:
    """Whether this person has spoken against a colour or a brightness that the mood has."""
    texts = [t for t in await _own_sentences(user, memory) if _ABOUT_LIGHT.search(t)]
    return _clashes(mood, filter(None, map(setting_in, filter(is_against, texts))))


def names_for(device: Device) -> list[str]:
    return [device.name, *device.aliases, device.room, *device.near, device.kind.value]


async def _own_sentences(user: str, memory: Memory, asked: str = "") -> list[str]:
    texts = await memory.matching(user, _LIGHT_OR_IT)
    return [text for text in texts if people_in(text) <= set(keywords(asked))]


def _setting_besides(text: str, topics: Sequence[str]) -> Mood | None:
    """The rose of "for the rose garden I like green light" is no colour."""
    said = words(text)
    topic = next((words(each) for each in topics if set(words(each)) <= set(said)), [])
    return setting_in(" ".join(word for word in said if word not in topic))


def _is_answer(text: str) -> bool:
    """As the box keeps one: "zorks colours: teal"."""
    return bool(re.search(r"colou?rs?: ", text)) and not is_against(text)


def _clashes(mood: Mood, doubted: Iterable[Mood]) -> bool:
    def band(level: int | None) -> int | None:
        return level and (100 if level >= _BRIGHT_PCT else max(level, _DIM_PCT))

    return any(
        set(mood.colors) & set(each.colors)
        or (each.brightness and band(each.brightness) == band(mood.brightness))
        for each in doubted
    )


def _is_one_color(pair: str) -> bool:
    is_kelvin = re.fullmatch(r"[1-9]\d{3} (k|kelvin)", pair)
    is_css = pair.replace(" ", "") in webcolors.names()
    return " " in pair and bool(is_kelvin or is_css or pair in colors.WHITES_KELVIN)
