"""What a rule is: the one definition behind spoken rules, rule files and their JSON Schema."""

import json
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Discriminator,
    Field,
    JsonValue,
    Tag,
    TypeAdapter,
    model_validator,
)

from edged.scheduling.schedule import Days
from edged.skills.rules.fields import (
    Length,
    Many,
    OnDays,
    Scalar,
    Text,
    Time,
    publishable,
    topic_filter,
)
from edged.skills.rules.fields import Part as Part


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
    early: Length | None = None
    """How long before that time to fire, so that a fade ends at it."""


class IntervalTrigger(Part):
    every: Length


class DelayTrigger(Part):
    after: Length
    """Counted from when the rule is first loaded. It fires once."""


class TopicTrigger(Part):
    topic: Annotated[Text, AfterValidator(topic_filter)]
    payload: JsonValue = None
    """Text that the message must equal, or keys that its JSON must have."""


class Window(Part):
    """A part of the day, which may run past midnight."""

    after: Time | None = None
    before: Time | None = None
    days: OnDays = Days()


class Weather(Part):
    weather: Text
    """Such as raining, sunny, cold or not windy. With a limit: temperature, wind or humidity."""
    above: str = ""
    below: str = ""
    day: str = ""
    """Such as today, tonight or tomorrow. Leave it out for the present."""
    place: str = ""


class Calendar(Part):
    calendar: Text
    """Words of an event."""
    day: str = ""
    """By default today, or in a trigger, the present."""


Outside = Weather | Calendar


class Set(Part):
    device: Text
    property: Text = "state"
    value: JsonValue
    """As on the wire, or on, off, open, closed or toggle."""
    over: Length | None = None
    """Fades a brightness, a shade of white or a volume over this long."""


class Say(Part):
    say: Text
    """{device} and {value} stand for what fired the rule."""
    room: str = ""
    urgent: bool = False


class Notify(Part):
    notify: Text
    """A message for a phone, through ntfy."""
    urgent: bool = False


class Report(Part):
    report: Literal["calendar", "weather", "temperature", "rain", "snow", "wind", "sun", "humidity"]
    """Reads out the calendar, or the forecast."""
    day: str = ""
    """By default today."""
    place: str = ""
    room: str = ""


class Publish(Part):
    publish: Annotated[Text, AfterValidator(publishable)]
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
    | Annotated[TopicTrigger, Tag("TopicTrigger")]
    | Annotated[Weather, Tag("Weather")]
    | Annotated[Calendar, Tag("Calendar")],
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
            "weather": Weather,
            "calendar": Calendar,
        }
    ),
]
Requirement = Annotated[
    Annotated[State, Tag("State")]
    | Annotated[AnyOf, Tag("AnyOf")]
    | Annotated[Window, Tag("Window")]
    | Annotated[Weather, Tag("Weather")]
    | Annotated[Calendar, Tag("Calendar")],
    _by_key(
        {"device": State, "property": State, "any": AnyOf}
        | dict.fromkeys(("after", "before", "days"), Window)
        | {"weather": Weather, "calendar": Calendar}
    ),
]
Step = Annotated[
    Annotated[Set, Tag("Set")]
    | Annotated[Say, Tag("Say")]
    | Annotated[Notify, Tag("Notify")]
    | Annotated[Publish, Tag("Publish")]
    | Annotated[Wait, Tag("Wait")]
    | Annotated[WaitUntil, Tag("WaitUntil")]
    | Annotated[Report, Tag("Report")],
    _by_key(
        {"device": Set, "say": Say, "notify": Notify, "publish": Publish}
        | {"wait": Wait, "until": WaitUntil, "report": Report}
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
