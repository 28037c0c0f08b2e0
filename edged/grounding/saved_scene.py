"""How some lights and blinds were when a person said "save this"."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from edged.english.stems import terms


@dataclass(frozen=True)
class Setting:
    """One device's part of a scene, in wire values. None is left as it is."""

    device: str
    on: bool | None = None
    """For a blind, whether it is open."""
    brightness: int | float | None = None
    color_temp: int | float | None = None
    color: dict[str, int | float | str] | None = None
    position: int | float | None = None
    tilt: int | float | None = None


@dataclass(frozen=True)
class Scene:
    text: Annotated[str, Field(min_length=1)]
    """Its name."""
    settings: tuple[Setting, ...]


def key_of(name: str) -> str:
    """A transcript may space, number or pluralise the same sounds in several ways."""
    return "".join(terms(name))
