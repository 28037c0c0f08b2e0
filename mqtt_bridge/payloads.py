"""Bytes on the wire to JSON values and back."""

import json
import math

from mqtt_bridge.devices import Value


def encode(payload: Value) -> bytes:
    """Bytes and text go as they are, and anything else as JSON."""
    if isinstance(payload, bytes):
        return payload
    if not isinstance(payload, str):
        payload = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
    return str(payload).encode(errors="replace")


def decode(payload: bytes) -> Value:
    """The JSON value, or None if there is none."""
    try:
        return json.loads(payload)
    except (ValueError, RecursionError):
        return None


def is_number(value: Value) -> bool:
    """Python's JSON reader lets NaN, infinity and integers of any size through."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return abs(value) < 1e300 and math.isfinite(value)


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
