"""Loads the moods, teams and glossary: the shipped ones, and the household's own."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationError

from edged.config.settings import Names, Section
from edged.english import colors
from edged.english.words import plain
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_text

_SHIPPED = [Path(__file__).with_name(name) for name in ("moods.toml", "glossary.toml")]


def _known(names: tuple[str, ...]) -> tuple[str, ...]:
    for name in map(plain, names):
        if not (colors.hex_of(name) or colors.mireds(name)):
            raise ValueError(f'"{name}" is not a CSS colour, a white or a number of kelvin')
    return tuple(map(plain, names))


Colors = Annotated[Names, AfterValidator(_known)]


class Mood(Section):
    colors: Colors = ()
    """Dealt out to the lights in turn."""
    brightness: int | None = Field(default=None, ge=1, le=100)
    also: Names = ()
    """Other ways to ask for it."""


class Tables(Section):
    moods: dict[str, Mood] = Field(default_factory=dict)
    teams: dict[str, Colors] = Field(default_factory=dict)
    """By their names, with commas between. These are never matched by meaning."""
    glossary: dict[str, Names] = Field(default_factory=dict)
    """What an option is good for, or what else it is called; keyed like `teams`."""


def load_tables(own: Path | None) -> Tables:
    """The household's entries come first, so that they win a tie, and replace their namesakes."""
    layers = [*([_read(own)] if own else []), *_shipped()]
    merged: dict[str, dict[str, object]] = {name: {} for name in Tables.model_fields}
    for layer in layers:
        for name, table in merged.items():
            for key, entry in getattr(layer, name).items():
                table.setdefault(key, entry)
    return Tables.model_construct(None, **merged)


def names_in(key: str) -> list[str]:
    return [plain(name) for name in key.split(",") if plain(name)]


@cache
def _shipped() -> list[Tables]:
    return [_read(path) for path in _SHIPPED]


def _read(path: Path) -> Tables:
    try:
        return Tables.model_validate(tomllib.loads(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise EdgedError(f"{path} is not valid TOML: {error}. Correct that line.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise EdgedError(
            f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}. "
            "docs/judgement.md shows the format."
        ) from error
