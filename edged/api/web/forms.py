"""Reads a request's JSON, and says what is wrong with it in the words of the page's forms."""

from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from edged.runtime.errors import EdgedError

Shape = TypeVar("Shape", bound=BaseModel)

_FIXES = {
    "too_long": "give at most {max_length}",
    "string_too_long": "use at most {max_length} characters",
    "string_too_short": "it is empty",
    "missing": "it is missing",
    "enum": "choose one from the list",
    "value_error": "{error}",
}


async def read(shape: type[Shape], request: web.Request) -> Shape:
    # Another site's form can post text, but not JSON.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send the request as application/json.")
    try:
        return parse(shape, await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise web.HTTPRequestEntityTooLarge(
            request.client_max_size,
            0,
            text=f"That is over {request.client_max_size} bytes. Shorten it.",
        ) from None


def parse(shape: type[Shape], sent: str | bytes) -> Shape:
    try:
        return shape.model_validate_json(sent)
    except ValidationError as error:
        raise EdgedError(_explained(error.errors()[0], shape)) from None


def _explained(fault: ErrorDetails, shape: type[BaseModel]) -> str:
    """A field's `title` is its label on the page. Only a program can get the others wrong."""
    key, *within = fault["loc"] or ("request",)
    field = shape.model_fields.get(str(key))
    label = f"“{field.title}”" if field and field.title else f"the {key}"
    entry = f", number {within[0] + 1}" if within and isinstance(within[0], int) else ""
    if fault["type"] in _FIXES:
        fix = _FIXES[fault["type"]].format_map(fault.get("ctx", {}))
    else:
        fix = fault["msg"][:1].lower() + fault["msg"][1:]
    return f"Check {label}{entry}: {fix}."
