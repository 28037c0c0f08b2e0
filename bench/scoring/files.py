"""Reads a YAML file as its writer meant it."""

from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator, ValidationError

from edged.runtime.errors import EdgedError
from edged.runtime.files import read_text

Values = dict[str, Any]
"""An entity's `state` and its attributes, side by side."""


def as_list(value: Any) -> Any:
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


Texts = Annotated[tuple[str, ...], BeforeValidator(as_list)]


class _Loader(yaml.SafeLoader):
    """Leaves `on`, `no` and `7:30` as text, which YAML 1.1 would make True, False and 450."""

    def construct_switch(self, node: yaml.ScalarNode) -> bool | str:
        word = str(node.value)
        return {"true": True, "false": False}.get(word.lower(), word)

    def construct_whole(self, node: yaml.ScalarNode) -> int | str:
        return node.value if ":" in node.value else self.construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader.construct_switch)
_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_whole)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        data = yaml.load(read_text(path), _Loader)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise EdgedError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(data, dict):
        raise EdgedError(f"{path} must hold a mapping. bench/README.md shows the format.")
    return data


def flatten(given: Any) -> Values:
    """Take `{state, attributes}`, attributes beside the state, or a bare state."""
    if not isinstance(given, dict):
        return {"state": given}
    attributes = given.get("attributes") or {}
    if not isinstance(attributes, dict):
        raise ValueError("attributes must be a mapping")
    return {**{key: value for key, value in given.items() if key != "attributes"}, **attributes}


def explain(error: ValidationError) -> str:
    return "; ".join(
        f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}".removeprefix(": ")
        for fault in error.errors()
    )
