"""Finds and reads the configuration file, and explains each fault with its line and its fix."""

import difflib
import os
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from edged.config.settings import Config
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_text

SYSTEM_FILE = Path("/etc/edged/edged.toml")
_TYPOGRAPHY = str.maketrans("\u201c\u201d", '""')
"""What a word processor or a web page puts in place of plain quotes."""
_KEY_PART = re.compile(r""""([^"]*)"|'([^']*)'|([\w-]+)""")
_MAY_BE_SECRET = re.compile(r"://|:.*@")
"""An address can hold a password, or be as good as one."""


class ConfigError(EdgedError):
    """The configuration file is wrong."""


def user_file() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "edged/edged.toml"


def find_config() -> Path | None:
    """The file named by EDGED_CONFIG, else the user's, else the system's, else none."""
    if named := os.environ.get("EDGED_CONFIG"):
        return Path(named)
    return next((path for path in (user_file(), SYSTEM_FILE) if os.path.isfile(path)), None)


def load_config(path: Path | None = None) -> Config:
    path = path or find_config()
    if path is None:
        return Config()
    text = read_text(path).replace("\u00a0", " ")
    text = re.sub(r"(?m)^```\w*$", "", text)  # Pasted from a web page, with its fence.
    try:
        return Config.model_validate(_parse(text))
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(
            f'{path}: {error}. Write each setting once, as key = "text", key = 12 or key = true.'
        ) from error
    except RecursionError as error:
        raise ConfigError(f"{path}: its brackets nest too deeply to be settings.") from error
    except ValidationError as error:
        faults = [f"{path}, line {_line_of(e['loc'], text)}: {_explain(e)}" for e in error.errors()]
        raise ConfigError("\n".join(faults)) from error


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Only then, since a name in a good file may really hold a curly quote.
        return tomllib.loads(text.translate(_TYPOGRAPHY))


def _explain(fault: ErrorDetails) -> str:
    *table, key = (part for part in fault["loc"] if isinstance(part, str))
    name = ".".join([*table, key])
    if fault["type"] in ("model_type", "dict_type"):
        return f"{name} is a table. Write [{name}] on a line, with its keys below."
    if fault["type"] == "missing":
        return f"{'.'.join(table)} needs {key}. Add it below [{'.'.join(table)}]."
    if fault["type"] != "extra_forbidden":
        reason = fault["msg"].removeprefix("Value error, ").replace("Input", "it")
        value = repr(fault["input"])
        if key.endswith("_file") or _MAY_BE_SECRET.search(value):
            value = "that"
        return f"{name} cannot be {value}: {reason.replace('tuple', 'list')}."
    # The value of an unknown key is never shown: it may be a password.
    known = _keys_of(table)
    if close := difflib.get_close_matches(key.lower(), known, n=1):
        return f"unknown key {name}. Did you mean {close[0]}?"
    if homes := [other for other in Config.model_fields if key in _keys_of([other])]:
        return f"unknown key {name}. It belongs under [{homes[0]}]."
    return f"unknown key {name}. The keys here are {', '.join(known)}."


def _keys_of(table: Sequence[str]) -> list[str]:
    section: Any = Config
    for name in table:
        fields = getattr(section, "model_fields", None)
        section = fields[name].annotation if fields else get_args(section)[1]
    return list(getattr(section, "model_fields", ()))


def _line_of(location: Sequence[str | int], text: str) -> int:
    """The first line whose table and key share the longest start with the location."""
    table: list[str] = []
    best_depth, best_line = 0, 1
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("#"):
            continue
        is_header = line.startswith("[")
        parts = ["".join(part) for part in _KEY_PART.findall(re.split(r"[]=]", line)[0])]
        table = parts if is_header else table
        keys = table if is_header else table + parts
        if list(location[: len(keys)]) == keys and len(keys) > best_depth:
            best_depth, best_line = len(keys), number
    return best_line
