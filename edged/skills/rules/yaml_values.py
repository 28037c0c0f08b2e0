"""Turns YAML nodes into plain values, refusing each slip by which YAML would drop something."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from edged.runtime.errors import EdgedError

MAX_VALUES = 100_000
"""In one file, with its aliases written out."""

Place = tuple[str | int, ...]

_JSON_WORD = re.compile(r"true|false|null|-?(0|[1-9]\d{0,17})(\.\d+)?")
_TEXTS = ("name", "say", "notify", "device", "room", "topic", "publish")
_MAY_HOLD_COMMAS = {
    "say": "room|urgent",
    "notify": "urgent",
    "name": "once|confirm",
    "days": "at|after|before",
}
"""Each with the keys that may follow it, and whose colon may have been forgotten."""


class RuleFileError(EdgedError):
    """A rule file is wrong."""


class Reader:
    """Remembers each value's line.

    PyYAML's own types are those of YAML 1.1, in which `on` is true and `7:30` is 450. Here only
    what JSON would take for a number, a truth value or null is one.
    """

    def __init__(self, path: Path, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self._path = path
        self._text = text
        self._count = 0

    def read(self, node: yaml.Node, at: Place = ()) -> Any:
        if not at:
            self.lines.clear()
        self.lines.setdefault(at, node.start_mark.line + 1)
        self._count += 1
        if self._count > MAX_VALUES or len(at) > 20:
            raise self._fault(node, "this is too large or too deep for a rule file. Split it up")
        if not node.tag.startswith("tag:yaml.org"):
            raise self._fault(node, f"YAML drops {node.tag}. Put quotes round the text")
        if isinstance(node, yaml.SequenceNode):
            return [self.read(item, (*at, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, at)
        if not _is_plain(node):
            return node.value
        if re.match(r" +#\S", self._text[node.end_mark.index : node.end_mark.index + 80]) and (
            at and at[-1] in (*_TEXTS, "payload")
        ):
            fix = "Put quotes round the text, or a space after the #"
            raise self._fault(node, f"YAML takes what follows # for a comment. {fix}")
        is_text = _is_ours(at) and at and at[-1] in _TEXTS
        if _JSON_WORD.fullmatch(node.value.lower()) and not is_text:
            return json.loads(node.value.lower())
        return _unquoted(node.value) or None

    def _mapping(self, node: yaml.MappingNode, at: Place) -> dict[str, Any]:
        ours = _is_ours(at)
        found: dict[str, Any] = {}
        key, before = "", None
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self._fault(key_node, "a key must be a word. Put quotes round this text")
            is_empty = _is_plain(value_node) and not value_node.value
            if is_empty and ":" not in self._between(key_node.end_mark, value_node.start_mark):
                found[key] = self._rejoined(key if ours else "", before, key_node)
                continue
            key, before = key_node.value.lower() if ours else key_node.value, value_node
            if key in found:
                raise self._fault(key_node, f"{key} is given twice. Start each rule or step with -")
            if is_empty and key != "if":
                fix = "Give it one, in quotes if it starts with # or &, or take the line out"
                raise self._fault(key_node, f"{key} has no value. {fix}")
            self.lines[(*at, key)] = key_node.start_mark.line + 1
            found[key] = self.read(value_node, (*at, key))
        return {key: value for key, value in found.items() if value is not None or not ours}

    def _rejoined(self, key: str, before: yaml.Node | None, stray: yaml.Node) -> str:
        """Between braces a comma ends a value, and what follows it becomes a key with none."""
        following = _MAY_HOLD_COMMAS.get(key)
        if not (following and before and _is_plain(before) and _is_plain(stray)) or re.match(
            rf"(?i)({following})\b", stray.value
        ):
            raise self._fault(
                stray,
                f"{stray.value[:60]!r} stands alone. Between braces, put a colon and a space after "
                "each key, quotes round text, [ ] round a list, and a point in a decimal",
            )
        return _unquoted(" ".join(self._between(before.start_mark, stray.end_mark).split()))

    def _between(self, start: yaml.Mark, end: yaml.Mark) -> str:
        return re.sub(r"\s#.*", "", self._text[start.index : end.index])

    def _fault(self, node: yaml.Node, text: str) -> RuleFileError:
        return RuleFileError(f"{self._path}, line {node.start_mark.line + 1}: {text}.")


def _is_ours(at: Place) -> bool:
    """A payload's or a value's keys are some device's."""
    return not {"payload", "value"} & set(at)


def _is_plain(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _unquoted(text: str) -> str:
    """A word processor's quotation marks are meant as quotes."""
    return re.sub("^[\u201c\u2018](.*)[\u201d\u2019]$", r"\1", text)
