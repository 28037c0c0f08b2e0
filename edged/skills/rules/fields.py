"""The kinds of value in a rule, each read as people write it."""

from collections.abc import Callable
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)

from edged.language import days_text, duration, duration_text, time_text, written_days, written_time
from edged.scheduling.schedule import Days, TimeOfDay

T = TypeVar("T")
Scalar = bool | int | float | str

MAX_PARTS = 500
FROM_FILE = "file"
"""The validation context for what a person wrote."""


def _reader(read: Callable[[str], T | None], kind: type[T], fix: str) -> PlainValidator:
    def validate(value: object) -> T:
        if isinstance(value, kind):
            return value
        # Unquoted, the time 7.30 arrives as a number.
        text = f"{value:.2f}" if isinstance(value, float) else str(value)
        found = read(" and ".join(map(str, value)) if isinstance(value, list) else text)
        if found is None:
            raise ValueError(fix)
        return found

    return PlainValidator(validate)


def _seconds(value: object, info: ValidationInfo) -> int:
    # Code may give seconds. In a file, a bare 10 could as well be minutes.
    in_code = isinstance(value, int) and info.context != FROM_FILE
    seconds = duration(str(value), 1 if in_code else None)
    if seconds is None:
        raise ValueError("write a length of up to a year with its unit, such as 10 minutes")
    return round(seconds)


def publishable(text: str) -> str:
    if not text.isprintable() or {"+", "#"} & set(text):
        raise ValueError("a topic to publish on cannot hold + or #")
    return text


def topic_filter(text: str) -> str:
    levels = text.split("/")
    if levels[-1] == "#":
        levels.pop()
    if not text.isprintable() or any({"+", "#"} & set(each) for each in levels if each != "+"):
        raise ValueError("+ must be a whole level of the topic, and # the whole last one")
    return text


def _as_tuple(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _or_just_one(schema: dict[str, Any]) -> None:
    many = {
        key: schema.pop(key) for key in ("type", "items", "minItems", "maxItems") if key in schema
    }
    schema["anyOf"] = [many["items"], many]


_TEXT = WithJsonSchema({"type": "string"})
Text = Annotated[str, Field(min_length=1, max_length=2000)]
Length = Annotated[int, PlainValidator(_seconds), PlainSerializer(duration_text), _TEXT]
Time = Annotated[
    TimeOfDay,
    _reader(written_time, TimeOfDay, "write a time such as 7:30, 10 pm or sunset - 15 minutes"),
    PlainSerializer(time_text, return_type=str),
    _TEXT,
]
OnDays = Annotated[
    Days,
    _reader(written_days, Days, "write days such as weekdays, [mon, thu] or 25 December"),
    PlainSerializer(days_text, return_type=str),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
Many = Annotated[
    tuple[T, ...],
    Field(max_length=MAX_PARTS, json_schema_extra=_or_just_one),
    BeforeValidator(_as_tuple),
]


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
    )

    @classmethod
    def of(cls, **fields: Any) -> Self:
        """Build one in code, where `if_` stands for the key `if`."""
        return cls.model_validate({key.rstrip("_"): value for key, value in fields.items()})
