"""Reads and writes calls in the label notation of models/README.md."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from edged.english.words import plain
from edged.language.calls import (
    MAX_CALLS,
    SLOTS,
    UNSAID,
    VERBS,
    Call,
    InvalidCallError,
    Verb,
    validate,
)
from edged.language.threads import Cue


@dataclass(frozen=True)
class Example:
    """A plain sentence with its right reading. `source` is a row id, or a file and line."""

    sentence: str
    calls: tuple[Call, ...]
    source: str
    cue: Cue = None
    written: str = ""
    """The sentence with its punctuation, if it had any."""
    rivals: tuple[tuple[tuple[Call, ...], float], ...] = ()
    """Other readings, each with its grade. The label's own is 1."""


def read_label(label: str, sentence: str, marked: Sequence[str] = ()) -> tuple[Call, ...]:
    """Read `off=$1 room=here; ...` about a plain sentence whose marked spans are given."""
    calls = tuple(_read_call(part, sentence, marked) for part in label.split(";"))
    if len(calls) > MAX_CALLS:
        raise InvalidCallError(f"a sentence holds at most {MAX_CALLS} calls")
    return calls


def _read_call(label: str, sentence: str, marked: Sequence[str]) -> Call:
    (verb, _, what), *pairs = (pair.partition("=") for pair in shlex.split(label))
    if verb not in VERBS:
        raise InvalidCallError(f"there is no verb {verb!r}")
    slots: dict[str, Any] = {}
    for slot, _, written in pairs:
        if slot not in SLOTS:
            raise InvalidCallError(f"there is no slot {slot!r}")
        if value := _read_value(written, sentence, marked):
            slots[slot] = (*slots.get(slot, ()), value) if SLOTS[slot].many else value
    what = _read_value(what, sentence, marked)
    return validate(Call(Verb(verb), "" if what == UNSAID else what, **slots), sentence)


def _read_value(written: str, sentence: str, marked: Sequence[str]) -> str:
    if mark := re.fullmatch(r"\$(\d)", written):
        if not 1 <= int(mark[1]) <= len(marked):
            raise InvalidCallError(f"the sentence has no span {written}")
        return plain(marked[int(mark[1]) - 1])
    if span := re.fullmatch(r"(\d+)\.\.(\d+)", written):
        return " ".join(sentence.split()[int(span[1]) : int(span[2])])
    return plain(written)


def write_label(calls: Sequence[Call], sentence: str) -> str:
    """The label with each span as a range of word positions, so that it quotes no public data."""

    def value_of(value: str, choices: Sequence[str]) -> str:
        if value in choices:
            return value
        start = f" {sentence} "[: f" {sentence} ".index(f" {value} ")].count(" ")
        return f"{start}..{start + len(value.split())}"

    def pairs(call: Call) -> list[str]:
        slots = {**SLOTS, call.verb: VERBS[call.verb].what}
        return [
            f"{key}={value_of(each, slots[key].choices)}"
            for key, value in call.as_json().items()
            for each in ([value] if isinstance(value, str) else value)
        ]

    return "; ".join(" ".join(pairs(call)) for call in calls)
