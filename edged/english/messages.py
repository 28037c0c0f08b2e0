"""A reply as a typed value, which becomes English only when it is turned into text.

A template may use these formats: `{:and}` and `{:or}` list several things, and `{:;}` several
clauses; `{:is}` is "is" or "are" to suit a name; `{:count item}` is "2 items"; `{:duration}` takes
seconds; and `{:sentence}` adds a capital and a full stop.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Any, Generic, TypeVarTuple

from edged.english.phrasing import counted, is_or_are, listing, sentence
from edged.english.times.texts import duration_text

Values = TypeVarTuple("Values")


@dataclass(frozen=True)
class Message:
    wording: str | Callable[..., str]
    values: tuple[Any, ...] = ()

    def __str__(self) -> str:
        if callable(self.wording):
            return self.wording(*self.values)
        return _English().format(self.wording, *self.values)

    def swapped(self, old: "Message", new: "Message") -> "Message":
        """The same message, with `new` wherever it has `old`."""
        values = (v.swapped(old, new) if isinstance(v, Message) else v for v in self.values)
        return new if self == old else Message(self.wording, tuple(values))


Text = str | Message
"""A message, or words that are not ours: a name, or something that the speaker said."""
Texts = Sequence[Text]


class Line(Generic[*Values]):
    """Makes messages from a template, or from a function if the wording takes thought."""

    def __init__(self, wording: str | Callable[[*Values], str]) -> None:
        self._wording = wording

    def __call__(self, *values: *Values) -> Message:
        return Message(self._wording, values)


class _English(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec.split(maxsplit=1):
            case ["and" | "or" as joiner]:
                return listing(value, joiner)
            case [";"]:
                return "; ".join(map(str, value))
            case ["is"]:
                return is_or_are(value)
            case ["count", noun]:
                return counted(value, noun)
            case ["duration"]:
                return duration_text(value)
            case ["sentence"]:
                return sentence(value)
        return format(value, format_spec)
