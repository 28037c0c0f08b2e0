"""Encodes and decodes JSON payloads, and reads values from them whatever their shape."""

import json
import math
import re

from mqtt_bridge.devices import Value

MAX_DEPTH = 64
"""Zigbee2MQTT's device list nests about a dozen deep. Python's own limit depends on the caller."""

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def encode(payload: Value) -> bytes:
    """Bytes and text go as they are, and anything else as JSON."""
    if isinstance(payload, bytes):
        return payload
    if not isinstance(payload, str):
        payload = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
    return str(payload).encode(errors="replace")


def decode(payload: bytes) -> Value:
    """The JSON value, or None if there is none or it nests too deeply."""
    try:
        text = payload.decode(json.detect_encoding(payload))
        value = json.loads(text)
        if text.count("[") + text.count("{") > MAX_DEPTH and _is_too_deep(value):
            return None
        # JSON can spell half a character, which could be neither stored, logged nor sent on.
        return json.loads(encode([value]))[0] if _SURROGATE.search(text) else value
    except (ValueError, RecursionError):
        return None


def _is_too_deep(value: Value) -> bool:
    level: list[Value] = [[value]]
    for _ in range(MAX_DEPTH + 1):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inner for each in values if isinstance(each, (dict, list))]
    return bool(level)


def is_number(value: Value) -> bool:
    """Python's JSON reader lets NaN, infinity and integers of any size through."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return abs(value) < 1e300 and math.isfinite(value)


def is_scalar(value: Value) -> bool:
    return isinstance(value, str | bool) or is_number(value)


def text_at(holder: Value, *path: str) -> str:
    """The text under these keys, or "" if the shape is anything else."""
    found = value_at(holder, *path)
    return found if isinstance(found, str) else ""


def list_at(holder: Value, *path: str) -> list[Value]:
    found = value_at(holder, *path)
    return found if isinstance(found, list) else []


def value_at(holder: Value, *path: str) -> Value:
    for key in path:
        holder = holder.get(key) if isinstance(holder, dict) else None
    return holder
