"""Reads rule files, giving each fault with its line and its fix."""

import difflib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from edged.runtime.files import read_text
from edged.skills.rules import model
from edged.skills.rules.fields import FROM_FILE
from edged.skills.rules.model import Rule
from edged.skills.rules.yaml_values import Place, Reader, RuleFileError


def read_rules(path: Path) -> list[tuple[int, Rule]]:
    """Each with the line on which it starts."""
    rules: dict[str, tuple[int, Rule]] = {}
    faults: list[str] = []
    text = _tidied(path)
    reader = Reader(path, text)
    for node in _rule_nodes(path, text):
        line = node.start_mark.line + 1
        try:
            rule = Rule.model_validate(reader.read(node), context=FROM_FILE)
        except ValidationError as error:
            faults += (_fault_text(path, reader.lines, each) for each in _causes(error.errors()))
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


def _tidied(path: Path) -> str:
    # YAML forbids tabs in indentation, and knows nothing of what is pasted in from web pages.
    text = read_text(path).replace("\u00a0", " ")
    text = re.sub(r"(?m)^[ \t]+", lambda found: found[0].expandtabs(2), text)
    text = re.sub(r"(?m)\t+(?=#|$)|(?<=[:-])\t+", " ", text).rstrip("\x1a")
    text = re.sub(r"(?m)^```\w* *$", "", text)
    if not text.strip():
        # More likely a failed save than a wish to be rid of its rules.
        raise RuleFileError(f"{path} is empty. Write a rule in it, or delete it.")
    return text


def _rule_nodes(path: Path, text: str) -> list[yaml.Node]:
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


def _fault_text(path: Path, lines: dict[Place, int], fault: ErrorDetails) -> str:
    at: Place = ()
    for part in fault["loc"]:
        at = (*at, part) if (*at, part) in lines else at
    return f"{path}, line {lines[at]}: {_explain(fault, at)}"


def _causes(faults: Sequence[ErrorDetails]) -> list[ErrorDetails]:
    """A misspelt key also leaves one missing, and a bad step leaves its list too short."""
    unknown = [fault for fault in faults if fault["type"] == "extra_forbidden"]
    return unknown or [fault for fault in faults if fault["type"] != "too_short"] or list(faults)


def _explain(fault: ErrorDetails, at: Place) -> str:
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
