"""The kinds of record that memory keeps. In each, `user` is empty for an unnamed speaker."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from edged.english.names.device_names import name_terms
from edged.english.words import plain
from edged.grounding.saved_scene import Scene as Scene
from edged.grounding.saved_scene import key_of
from edged.language.calls import Call, Verb
from edged.storage.records import id_of
from mqtt_bridge.devices import Kind


def label_id(device: str) -> str:
    return id_of(f"label {device}")


def scene_id(name: str) -> str:
    return id_of(f"scene {key_of(name)}")


def room_name_id(name: str) -> str:
    return id_of(f"room name {' '.join(name_terms(name))}")


def person_id(user: str) -> str:
    """Of a tombstone that tells other boxes to erase this person's turns too."""
    return id_of(f"person {person(user)}")


def person(name: str) -> str:
    """A name in the form in which it is stored, so that "Ada" typed is "ada" spoken."""
    return plain(name) or name.strip()


BY_CODE = -1
"""A `read_by` for the answer to one of the box's questions, which needs no reading."""


@dataclass(frozen=True)
class Taste:
    """One thing that a sentence says of a person, in its own plain words."""

    stance: Verb
    """`likes`, `dislikes`, `asks` or `has`."""
    topic: str
    value: str
    whose: str = ""
    """Empty for the speaker."""
    device: str = ""
    room: str = ""
    near: str = ""
    prop: str = ""
    occasion: str = ""
    conditions: tuple[Call, ...] = ()
    """The `if` calls that say when it applies."""
    sure: bool = True


@dataclass(frozen=True)
class Fact:
    """A sentence that someone said about themselves."""

    user: str
    text: str
    meaning: Annotated[str, Field(pattern=r"^[A-Za-z0-9+/]{512}$")]
    """Its vector, as signed bytes in base 64, so that starting up embeds nothing."""
    tastes: tuple[Taste, ...] = ()
    shared: bool = False
    """Whether it is about the house, and so for anyone in it to hear."""
    read_by: int = 0
    """The `READER` that found its tastes, or 0 until one has."""


@dataclass(frozen=True)
class Phrase:
    """Words that stand for some calls. An unnamed speaker's are everyone's."""

    user: str
    text: str
    calls: tuple[Call, ...]


@dataclass(frozen=True)
class Choice:
    """What one person, in one room, turned out to mean by some words."""

    user: str
    room: str
    text: str
    devices: tuple[str, ...] = ()
    corrected: str = ""
    """The verb with which the box got it wrong, if this came from a correction."""


@dataclass(frozen=True)
class Label:
    """What the household has said of a device."""

    device: str
    names: tuple[str, ...] = ()
    """The latest first."""
    room: str = ""
    near: str = ""
    """Landmarks, with commas between."""
    name: str = ""
    """What to call it aloud."""
    kind: Kind | None = None


@dataclass(frozen=True)
class RoomName:
    """Another name that the household has given a room."""

    text: Annotated[str, Field(min_length=1)]
    room: Annotated[str, Field(min_length=1)]
