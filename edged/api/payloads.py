"""Parses and checks the payloads of the `command` and `call` topics."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, StrictStr, ValidationError

from edged.runtime.errors import EdgedError
from edged.turns.messages import MAX_TEXT_CHARACTERS
from mqtt_bridge.mqtt.payloads import MAX_DEPTH, decode, value_at

MAX_BYTES = 65_536
MAX_COMMANDS = 100

Name = Annotated[str, Field(max_length=200)]
Id = Annotated[StrictStr, Field(max_length=200)] | StrictInt


class BadPayloadError(EdgedError):
    def __init__(self, text: str, request_id: Any = None) -> None:
        super().__init__(text)
        self.id = request_id if isinstance(request_id, str) or type(request_id) is int else None


class CommandPayload(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    text: str = Field(min_length=1, max_length=MAX_TEXT_CHARACTERS)
    id: Id | None = None
    user: Name | None = None
    room: Name | None = None
    conversation: Id | None = None
    speak: StrictBool | None = None


class OneCommand(BaseModel):
    device: Name
    property: Name
    value: Any


class CallPayload(BaseModel):
    commands: list[OneCommand] = Field(min_length=1, max_length=MAX_COMMANDS)
    id: Id | None = None
    confirm: StrictBool = False


Payload = TypeVar("Payload", CommandPayload, CallPayload)


def read_command(payload: bytes) -> CommandPayload:
    """Plain text, or a JSON object. Broken JSON is refused, not read aloud to the model."""
    text = _text_of(payload)
    if text.startswith(("{", "[")):
        return _checked(CommandPayload, text, '{"text": "turn on the lamp"}')
    return _validated(CommandPayload, {"text": text})


def read_call(payload: bytes) -> CallPayload:
    example = '{"commands": [{"device": "Lamp", "property": "state", "value": "ON"}]}'
    return _checked(CallPayload, _text_of(payload), example)


def _text_of(payload: bytes) -> str:
    if len(payload) > MAX_BYTES:
        raise BadPayloadError(f"The payload is over the limit of {MAX_BYTES:,} bytes.")
    try:
        return payload.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise BadPayloadError("The payload is not text. Send it as UTF-8.") from None


def _checked(shape: type[Payload], text: str, example: str) -> Payload:
    data = decode(text.encode())
    if not isinstance(data, dict):
        raise BadPayloadError(
            f"The payload is not a JSON object such as {example}, nested at most {MAX_DEPTH} deep."
        )
    return _validated(shape, data)


def _validated(shape: type[Payload], data: dict[str, Any]) -> Payload:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        depth = 3 if fault["loc"][:1] == ("commands",) else 1
        where = ".".join(map(str, fault["loc"][:depth]))
        text = f"In the payload, {where or 'a key'} is wrong: {fault['msg'].lower()}."
        raise BadPayloadError(text, value_at(data, "id")) from None
