"""YAML files in; rules out, or each fault with its line and its fix."""

import difflib
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from edged.automation.rules import model
from edged.automation.rules.model import Rule
from edged.config import Config
from edged.errors import EdgedError
from edged.textfiles import read_text

SUFFIXES = (".yaml", ".yml")
MAX_VALUES = 100_000
"""In one file, with its aliases written out."""

_JSON_WORD = re.compile(r"true|false|null|-?(0|[1-9]\d{0,17})(\.\d+)?")
_Path = tuple[str | int, ...]


class RuleFileError(EdgedError):
    """A rule file is wrong."""


def folder_of(config: Config) -> Path:
    return config.rules.dir or config.storage.dir / "rules"


def files_in(folder: Path) -> list[Path]:
    """Leaves out what editors and macOS put beside a file, such as `.#a.yaml` and `._a.yaml`."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise RuleFileError(
            f"Cannot read {folder}: {error.strerror}. Check [rules] dir and its permissions."
        ) from error
    return [p for p in paths if p.suffix.lower() in SUFFIXES and not p.name.startswith((".", "~"))]


def read_rules(path: Path) -> list[tuple[int, Rule]]:
    """Each with the line on which it starts."""
    rules: dict[str, tuple[int, Rule]] = {}
    faults: list[str] = []
    reader = _Reader(path)
    for node in _rule_nodes(path):
        line = node.start_mark.line + 1
        try:
            rule = Rule.model_validate(reader.read(node), context=model.FROM_FILE)
        except ValidationError as error:
            faults += map(reader.explain, _causes(error.errors()))
        else:
            if rule.name.casefold() in rules:
                faults.append(f"{path}, line {line}: two rules are called {rule.name}. Rename one.")
            rules[rule.name.casefold()] = (line, rule)
    if faults:
        raise RuleFileError("\n".join(dict.fromkeys(faults[:20])))
    return list(rules.values())


def write_rules(rules: Iterable[Rule]) -> str:
    plain = [rule.model_dump(mode="json", exclude_defaults=True) for rule in rules]
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)


def _rule_nodes(path: Path) -> list[yaml.Node]:
    # YAML forbids tabs in indentation, and knows nothing of what is pasted in from web pages.
    text = read_text(path).replace("\u00a0", " ")
    text = re.sub(r"(?m)^[ \t]+", lambda found: found[0].expandtabs(2), text)
    text = re.sub(r"(?m)\t+(?=#|$)|(?<=[:-])\t+", " ", text).rstrip("\x1a")
    text = re.sub(r"(?m)^```\w* *$", "", text)
    if not text.strip():
        # More likely a failed save than a wish to be rid of its rules.
        raise RuleFileError(f"{path} is empty. Write a rule in it, or delete it.")
    try:
        documents = list(yaml.compose_all(text, yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise RuleFileError(
            f"{path}, line {mark.line + 1 if mark else 1}: {error.problem}. Check the indentation, "
            "and put quotes round text that holds a colon or starts with a symbol."
        ) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise RuleFileError(f"{path} is not YAML text. Save it as plain text in UTF-8.") from error
    lists = [d.value if isinstance(d, yaml.SequenceNode) else [d] for d in documents if d.value]
    return [node for nodes in lists for node in nodes]


class _Reader:
    """Turns nodes into plain values and remembers their lines.

    PyYAML's own types are those of YAML 1.1, in which `on` is true and `7:30` is 450. Here only
    what JSON would take for a number, a truth value or null is one.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[_Path, int] = {}
        self._count = 0

    def read(self, node: yaml.Node, at: _Path = ()) -> Any:
        if not at:
            self._lines.clear()
        self._lines.setdefault(at, node.start_mark.line + 1)
        self._count += 1
        if self._count > MAX_VALUES or len(at) > 20:
            raise self._fault(node, "this is too large or too deep for a rule file. Split it up")
        if isinstance(node, yaml.SequenceNode):
            return [self.read(item, (*at, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, at)
        if isinstance(node, yaml.ScalarNode) and not node.style:
            if _JSON_WORD.fullmatch(node.value.lower()):
                return json.loads(node.value.lower())
            # A word processor's quotation marks are meant as quotes.
            return re.sub("^[\u201c\u2018](.*)[\u201d\u2019]$", r"\1", node.value) or None
        return node.value

    def _mapping(self, node: yaml.MappingNode, at: _Path) -> dict[str, Any]:
        ours = not {"payload", "value"} & set(at)
        found: dict[str, Any] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self._fault(key_node, "a key must be a word. Put quotes round this text")
            key = key_node.value.lower() if ours else key_node.value
            if key in found:
                raise self._fault(key_node, f"{key} is given twice. Start each rule or step with -")
            self._lines[(*at, key)] = key_node.start_mark.line + 1
            found[key] = self.read(value_node, (*at, key))
        return {key: value for key, value in found.items() if value is not None or not ours}

    def _fault(self, node: yaml.Node, text: str) -> RuleFileError:
        return RuleFileError(f"{self._path}, line {node.start_mark.line + 1}: {text}.")

    def explain(self, fault: ErrorDetails) -> str:
        at: _Path = ()
        for part in fault["loc"]:
            at = (*at, part) if (*at, part) in self._lines else at
        return f"{self._path}, line {self._lines[at]}: {_explain(fault, at)}"


def _causes(faults: Sequence[ErrorDetails]) -> list[ErrorDetails]:
    """A misspelt key also leaves one missing, and a bad step leaves its list too short."""
    unknown = [fault for fault in faults if fault["type"] == "extra_forbidden"]
    return unknown or [fault for fault in faults if fault["type"] != "too_short"] or list(faults)


def _explain(fault: ErrorDetails, at: _Path) -> str:
    key = next((part for part in reversed(at) if isinstance(part, str)), "the rule")
    if fault["type"] == "extra_forbidden":
        owner = [part for part in fault["loc"][:-1] if isinstance(part, str)][-1:] or ["Rule"]
        fields = getattr(model, owner[0], model.State).model_fields
        known = [field.alias or name for name, field in fields.items()]
        close = difflib.get_close_matches(key, known, n=1)
        fix = f"Did you mean {close[0]}?" if close else f"The keys here are {', '.join(known)}."
        return f"unknown key {key}. {fix}"
    if fault["type"] == "missing":
        return f"{fault['loc'][-1]} is missing. Add it."
    if fault["type"] == "model_type":
        return "expected keys and values here. A rule has name, when and then, a line each."
    if fault["type"] == "too_short":
        return f"{key} is empty. Give it at least one entry."
    reason = fault["msg"].removeprefix("Value error, ").replace("Input", "it")
    if isinstance(fault["input"], dict | list):
        return f"in {key}, {reason}."
    return f"{key} cannot be {str(fault['input'])[:60]!r}: {reason}."
