"""What a rule is: the one definition behind spoken rules, rule files and their JSON Schema."""

import json
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    JsonValue,
    PlainSerializer,
    PlainValidator,
    Tag,
    TypeAdapter,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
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


def _topic(text: str) -> str:
    if not text.isprintable() or {"+", "#"} & set(text):
        raise ValueError("a topic to publish on cannot hold + or #")
    return text


def _filter(text: str) -> str:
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


class State(Part):
    """A device's property has one of some values, or is past a threshold."""

    device: str = ""
    """Its name or id. Leave it out to mean any device that has the property."""
    property: str = ""
    """By default the device's main one, such as state, contact or occupancy."""
    is_: Many[Scalar] = Field((), alias="is")
    above: float | None = None
    below: float | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.device and not self.property:
            raise ValueError("name a device, a property or both")
        if bool(self.is_) == (self.above is not None or self.below is not None):
            raise ValueError("give either is, or above and below")
        if self.above is not None and self.below is not None and self.above >= self.below:
            raise ValueError("nothing is both above and below those; to mean either, use any")
        return self


class AnyOf(Part):
    any: Many[State] = Field(min_length=1)


class AllOf(Part):
    all: Many[State] = Field(min_length=1)


class Edge(Part):
    for_: Length | None = Field(None, alias="for")
    """How long it must stay so."""
    margin: float | None = Field(None, ge=0)
    """How far a value must come back from its threshold before it can fire again."""


class StateTrigger(Edge, State):
    """A state begins, a threshold is crossed or a button is pressed."""


class AnyTrigger(Edge, AnyOf):
    """Any one of these begins."""


class AllTrigger(Edge, AllOf):
    """The last of these begins."""


class TimeTrigger(Part):
    at: Time
    days: OnDays = Days()


class IntervalTrigger(Part):
    every: Length


class DelayTrigger(Part):
    after: Length
    """Counted from when the rule is first loaded. It fires once."""


class TopicTrigger(Part):
    topic: Annotated[Text, AfterValidator(_filter)]
    payload: JsonValue = None
    """Text that the message must equal, or keys that its JSON must have."""


class Window(Part):
    """A part of the day, which may run past midnight."""

    after: Time | None = None
    before: Time | None = None
    days: OnDays = Days()


class Set(Part):
    device: Text
    property: Text = "state"
    value: JsonValue
    """As on the wire, or on, off, open, closed or toggle."""


class Say(Part):
    say: Text
    """{device} and {value} stand for what fired the rule."""
    room: str = ""
    urgent: bool = False


class Notify(Part):
    notify: Text
    """A message for a phone, through ntfy."""
    urgent: bool = False


class Publish(Part):
    publish: Annotated[Text, AfterValidator(_topic)]
    payload: JsonValue = ""


class Wait(Part):
    wait: Length


class WaitUntil(Part):
    until: Time


def _by_key(kinds: Mapping[str, type[Part]]) -> Discriminator:
    """Tell the members of a union apart by a key, so that a fault is explained only once."""

    def tag(value: object) -> str | None:
        if isinstance(value, dict):
            return next((kind.__name__ for key, kind in kinds.items() if key in value), None)
        return type(value).__name__

    message = f"it needs one of the keys {', '.join(kinds)}"
    return Discriminator(tag, custom_error_type="kind", custom_error_message=message)


Trigger = Annotated[
    Annotated[StateTrigger, Tag("StateTrigger")]
    | Annotated[AnyTrigger, Tag("AnyTrigger")]
    | Annotated[AllTrigger, Tag("AllTrigger")]
    | Annotated[TimeTrigger, Tag("TimeTrigger")]
    | Annotated[IntervalTrigger, Tag("IntervalTrigger")]
    | Annotated[DelayTrigger, Tag("DelayTrigger")]
    | Annotated[TopicTrigger, Tag("TopicTrigger")],
    _by_key(
        {
            "device": StateTrigger,
            "property": StateTrigger,
            "any": AnyTrigger,
            "all": AllTrigger,
            "at": TimeTrigger,
            "every": IntervalTrigger,
            "after": DelayTrigger,
            "topic": TopicTrigger,
        }
    ),
]
Requirement = Annotated[
    Annotated[State, Tag("State")]
    | Annotated[AnyOf, Tag("AnyOf")]
    | Annotated[Window, Tag("Window")],
    _by_key(
        {"device": State, "property": State, "any": AnyOf}
        | dict.fromkeys(("after", "before", "days"), Window)
    ),
]
Step = Annotated[
    Annotated[Set, Tag("Set")]
    | Annotated[Say, Tag("Say")]
    | Annotated[Notify, Tag("Notify")]
    | Annotated[Publish, Tag("Publish")]
    | Annotated[Wait, Tag("Wait")]
    | Annotated[WaitUntil, Tag("WaitUntil")],
    _by_key(
        {"device": Set, "say": Say, "notify": Notify, "publish": Publish}
        | {"wait": Wait, "until": WaitUntil}
    ),
]


class Rule(Part):
    name: Text
    when: Trigger
    if_: Many[Requirement] = Field((), alias="if")
    """All must hold when the trigger fires. An unknown state does not."""
    then: Many[Step] = Field(min_length=1)
    once: bool = False
    confirm: bool = False
    """Lets the rule unlock a door, or open a garage door or gate."""

    @model_validator(mode="after")
    def _ends_with_an_action(self) -> Self:
        if isinstance(self.then[-1], Wait | WaitUntil):
            raise ValueError("its last step only waits; add what should happen after that")
        return self


def json_schema() -> str:
    """The text of rules/rule.schema.json. A file holds one rule or a list of them."""
    schema = TypeAdapter(Rule | list[Rule]).json_schema()
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "edged rules"}
    return json.dumps(header | schema, indent=2) + "\n"
