"""The kinds of record that memory keeps. In each, `user` is empty for an unnamed speaker."""

from dataclasses import dataclass

from edged.language.calls import Call
from edged.language.words import plain
from mqtt_bridge.devices import Kind


def person(name: str) -> str:
    """A name in the form in which it is stored, so that "Ada" typed is "ada" spoken."""
    return plain(name) or name.strip()


@dataclass(frozen=True)
class Fact:
    """A sentence that someone said about themselves."""

    user: str
    text: str
    meaning: str
    """Its vector, as signed bytes in base 64, so that starting up embeds nothing."""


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
