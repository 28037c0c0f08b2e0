"""Builders of exposes and device entries, for whatever presents devices in the dialect."""

from collections.abc import Iterable, Sequence

from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.properties import GETTABLE, REPORTED, SETTABLE

Expose = dict[str, Value]

EVENT = REPORTED
"""Reported when it happens, as a sleeping sensor does, and never on request."""
READ = REPORTED | GETTABLE
WRITE = SETTABLE
ALL = REPORTED | SETTABLE | GETTABLE

MEDIA_OPERATIONS = ("START", "PAUSE", "STOP", "NEXT", "PREVIOUS")
PLAYING = ("track", "artist", "album", "station")
STATUSES = ("playing", "running", "paused", "idle", "done", "returning", "docked")


def entry(
    id: str,
    friendly_name: str,
    exposes: Iterable[Expose],
    *,
    kind: Kind | None = None,
    label: str = "",
    room: str = "",
    floor: str = "",
    aliases: Sequence[str] = (),
    vendor: str = "",
    model: str = "",
    description: str = "",
) -> dict[str, Value]:
    """One element of `bridge/devices`. Giving a `kind` promises answers on `NAME/result`."""
    product = {"vendor": vendor, "model": model, "description": description}
    extras = {"kind": kind, "label": label, "room": room, "floor": floor, "aliases": list(aliases)}
    return {
        "ieee_address": id,
        "friendly_name": friendly_name,
        "type": "Router",
        "supported": True,
        "disabled": False,
        "definition": {**product, "exposes": list(exposes)},
        **{key: value for key, value in extras.items() if value},
    }


def binary(
    name: str, on: Value = "ON", off: Value = "OFF", *, access: int = ALL, key: str = ""
) -> Expose:
    return _generic("binary", name, key, access, value_on=on, value_off=off)


def numeric(
    name: str,
    minimum: float | None = None,
    maximum: float | None = None,
    *,
    step: float | None = None,
    unit: str = "",
    access: int = ALL,
    key: str = "",
) -> Expose:
    limits = {"value_min": minimum, "value_max": maximum, "value_step": step}
    return _generic("numeric", name, key, access, unit=unit or None, **limits)


def enum(name: str, values: Iterable[Value], *, access: int = ALL, key: str = "") -> Expose:
    return _generic("enum", name, key, access, values=list(values))


def text(name: str, *, access: int = ALL, key: str = "") -> Expose:
    return _generic("text", name, key, access)


def specific(expose_type: str, *features: Expose | None) -> Expose:
    """An expose that makes a device what it is. Features that are None are left out."""
    return {"type": expose_type, "features": [feature for feature in features if feature]}


def on_endpoint(expose: Expose, endpoint: str) -> Expose:
    """The expose as one gang of several, with the endpoint's name after each key."""
    if "property" in expose:
        return {**expose, "endpoint": endpoint, "property": f"{expose['property']}_{endpoint}"}
    features = [on_endpoint(feature, endpoint) for feature in expose["features"]]
    return {**expose, "endpoint": endpoint, "features": features}


def light(
    dimmable: bool = True,
    white: bool = True,
    color: bool = False,
    mireds: tuple[int, int] = (153, 500),
) -> Expose:
    xy = _generic("composite", "color_xy", "color", ALL, features=[numeric("x"), numeric("y")])
    return specific(
        "light",
        binary("state"),
        numeric("brightness", 0, 254) if dimmable else None,
        numeric("color_temp", *mireds, unit="mired") if white else None,
        xy if color else None,
    )


def switch() -> Expose:
    return specific("switch", binary("state"))


def fan(speeds: Sequence[str] | None = ("low", "medium", "high")) -> Expose:
    """With named speeds, with none at all, or with a percentage if `speeds` is None."""
    if speeds is None:
        return specific("fan", binary("state"), _percent("speed"))
    return specific(
        "fan", binary("state"), enum("mode", speeds, key="fan_mode") if speeds else None
    )


def cover(position: bool = True, tilt: bool = False, stop: bool = True) -> Expose:
    return specific(
        "cover",
        enum("state", ("OPEN", "CLOSE", "STOP") if stop else ("OPEN", "CLOSE")),
        _percent("position") if position else None,
        _percent("tilt") if tilt else None,
    )


def valve(position: bool = False) -> Expose:
    state = binary("state", "OPEN", "CLOSE")
    return specific("valve", state, _percent("position") if position else None)


def lock() -> Expose:
    bolt = enum("lock_state", ("locked", "unlocked", "not_fully_locked"), access=EVENT)
    return specific("lock", binary("state", "LOCK", "UNLOCK"), bolt)


def climate(
    modes: Sequence[str] = ("off", "heat", "auto"),
    minimum: float = 5,
    maximum: float = 35,
    step: float = 0.5,
    cooling: bool = False,
) -> Expose:
    heating = numeric("occupied_heating_setpoint", minimum, maximum, step=step, unit="°C")
    cooler = numeric("occupied_cooling_setpoint", minimum, maximum, step=step, unit="°C")
    return specific(
        "climate",
        heating,
        cooler if cooling else None,
        numeric("local_temperature", unit="°C", access=READ),
        enum("system_mode", modes) if modes else None,
    )


def media_player(
    power: bool = True,
    volume: bool = True,
    mute: bool = True,
    channel: bool = False,
    inputs: Sequence[str] = (),
    operations: Sequence[str] = MEDIA_OPERATIONS,
    searches: bool = False,
) -> Expose:
    return specific(
        "media_player",
        binary("state") if power else None,
        _percent("volume") if volume else None,
        binary("mute") if mute else None,
        numeric("channel", 1, 9999, step=1) if channel else None,
        enum("input", inputs) if inputs else None,
        *_operated(operations),
        *([search(), found(), *(text(name, access=READ) for name in PLAYING)] if searches else []),
    )


def search() -> Expose:
    return _generic("composite", "search", "", ALL, features=_search_fields(WRITE))


def found() -> Expose:
    return _generic("composite", "found", "", READ, features=_search_fields(READ))


def duck() -> Expose:
    """With no access, so that a duck is never taken for someone's command."""
    return numeric("duck", 0, 100, unit="%", access=0)


def _search_fields(access: int) -> list[Expose]:
    return [text(name, access=access) for name in ("name", "kind", "artist")]


def vacuum(operations: Sequence[str] = ("START", "PAUSE", "STOP", "DOCK")) -> Expose:
    return specific("vacuum", *_operated(operations))


def appliance(
    power: bool = True,
    modes: Sequence[str] = (),
    operations: Sequence[str] = ("START", "PAUSE", "STOP"),
) -> Expose:
    return specific(
        "appliance",
        binary("state") if power else None,
        enum("mode", modes) if modes else None,
        *_operated(operations),
    )


def humidifier(modes: Sequence[str] = ()) -> Expose:
    """Goes in an entry whose kind is HUMIDIFIER."""
    mode = enum("mode", modes) if modes else None
    return specific("appliance", binary("state"), _percent("target"), mode)


def scene() -> Expose:
    return specific("scene", _generic("binary", "activate", "", WRITE, value_on="ON"))


def _operated(operations: Sequence[str]) -> list[Expose]:
    status = enum("status", STATUSES, access=READ)
    return [enum("operation", operations, access=WRITE), status] if operations else [status]


def _percent(name: str) -> Expose:
    return numeric(name, 0, 100, unit="%")


def _generic(expose_type: str, name: str, key: str, access: int, **details: Value) -> Expose:
    given = {detail: value for detail, value in details.items() if value is not None}
    return {"type": expose_type, "name": name, "property": key or name, "access": access, **given}
