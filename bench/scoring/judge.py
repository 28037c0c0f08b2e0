"""Finds every way in which what happened differs from what a step expected."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bench.scoring.case_home import CaseHome
from bench.scoring.cases import Expectation
from bench.scoring.files import Values
from edged.english.words import plain
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.commands import as_number


@dataclass(frozen=True)
class Difference:
    entity: str
    key: str
    wanted: Value
    found: Value
    moved: bool
    """Whether the box changed this value, which makes it a wrong action and not a miss."""
    right_device: bool
    """Whether the entity was meant to change, and did in some way."""
    right_property: bool

    def __str__(self) -> str:
        return f"{self.entity} {self.key} is {self.found!r}, not {self.wanted!r}"


def view(case_home: CaseHome, expected: Expectation) -> dict[str, Values]:
    """Of every entity: what can change, plus what is expected of it, less what is ignored."""
    named = _named(case_home, expected)
    views = {}
    for id, entity in case_home.entities.items():
        shown = entity.shown() if id in named else {}
        ignored = entity.canonical(dict.fromkeys(expected.ignore_changes.get(id, ())))
        values = entity.held | {key: shown.get(key) for key in named.get(id, ())}
        if id in named:  # A case that expects a player to play need not say what.
            ignored |= dict.fromkeys({"media_title", "media_artist"} - named[id].keys())
        views[id] = {key: value for key, value in values.items() if key not in ignored}
    return views


def differences(
    case_home: CaseHome, expected: Expectation, before: Mapping[str, Values]
) -> list[Difference]:
    """`before` is the `view` from before the step."""
    named = _named(case_home, expected)
    found = []
    for id, after in view(case_home, expected).items():
        changes = named.get(id, {})
        moved = {key for key in after if not agrees(before[id].get(key), after[key])}
        for key, value in after.items():
            wanted = changes.get(key, before[id].get(key))
            if not agrees(wanted, value):
                right_device = bool(changes and moved)
                right_property = key in changes and key in moved
                found.append(
                    Difference(id, key, wanted, value, key in moved, right_device, right_property)
                )
    return found


def agrees(wanted: Value, found: Value) -> bool:
    """Equality, in which "1" is 1, and `{above, below}` is any number strictly between."""
    actual = as_number(found)
    if isinstance(wanted, dict) and wanted and wanted.keys() <= {"above", "below"}:
        lowest, highest = wanted.get("above", -math.inf), wanted.get("below", math.inf)
        return actual is not None and float(lowest) < actual < float(highest)
    if isinstance(wanted, list) and isinstance(found, list):
        return len(wanted) == len(found) and all(map(agrees, wanted, found))
    if actual is not None and (exact := as_number(wanted)) is not None:
        return math.isclose(exact, actual)
    return bool(wanted == found)


def reply_faults(expected: Expectation, text: str, outcome: str) -> Iterator[str]:
    responses = expected.expect_response
    if responses and not any(each.casefold() in text.casefold() for each in responses):
        yield f"the reply has none of {list(responses)}"
    if expected.expect_changes and "Sorry" in text:
        yield "the reply says Sorry"
    if expected.expect_outcome and outcome not in expected.expect_outcome:
        yield f"the outcome is {outcome}, not {' or '.join(expected.expect_outcome)}"
    for wordings in expected.expect_words:
        if not _says(text, wordings):
            yield f"the reply does not say {' or '.join(wordings)}"
    for words in expected.forbid_words:
        if _says(text, [words]):
            yield f"the reply says {words}"


def announcement_faults(expected: Expectation, heard: Sequence[str]) -> Iterator[str]:
    facts = expected.expect_announcement
    if facts is None:
        yield from (f"it announced {text!r}" for text in heard[:1])
    elif not any(all(_says(text, wordings) for wordings in facts) for text in heard):
        about = " and ".join(" or ".join(wordings) for wordings in facts)
        yield f"nothing was announced about {about}" if about else "nothing was announced"


def _says(text: str, wordings: Sequence[str]) -> bool:
    """By whole words, so that "know" is not "no" and 17 is not 7."""
    return any(f" {plain(words)} " in f" {plain(text)} " for words in wordings)


def _named(case_home: CaseHome, expected: Expectation) -> dict[str, Values]:
    changes = expected.expect_changes.items()
    return {id: case_home.entity(id).canonical(values) for id, values in changes}
