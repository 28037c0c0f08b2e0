"""The shapes that capabilities come in. Each reads one into a Trait, or into None if it cannot."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from mqtt_bridge import exposes
from mqtt_bridge.bridges import conversions, things
from mqtt_bridge.bridges.conversions import reciprocal, scaled, to_celsius
from mqtt_bridge.bridges.smartthings.parts import Capability, Order, Part
from mqtt_bridge.bridges.things import Trait
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.exposes import READ, WRITE, Expose
from mqtt_bridge.mqtt.payloads import list_at, text_at, value_at

Shape = Callable[[Capability, Part], Trait[Order] | None]

# Where Samsung's word for a mode is not the one that other thermostats use.
_MODE_NAMES = {"wind": "fan_only"}
_RANGE_KEYS = ("minimum", "maximum", "step")
_BUTTON_NAMES = {"pushed": "single", "held": "hold", "pushed_2x": "double", "pushed_3x": "triple"}


def snake_case(word: str) -> str:
    """So that "rinseOnly" is heard and said as two words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[ -]", "_", word).lower()


def action_name(value: str) -> str:
    return _BUTTON_NAMES.get(value, value)


def states(
    expose: Expose,
    attribute: str,
    meanings: Mapping[str, Value],
    commands: Mapping[str, str] | None = None,
) -> Shape:
    """An attribute with fixed values, and a command without arguments for each wire value."""

    def read(capability: Capability, _: Part) -> Trait[Order]:
        order = (lambda value: capability.order(commands[value])) if commands else None
        return Trait(expose, meanings.get(capability.text(attribute)), order)

    return read


def alarm(name: str, attribute: str, true: str, false: str) -> Shape:
    return states(things.flag(name), attribute, {true: True, false: False})


def reading(name: str, attribute: str, unit: str = "") -> Shape:
    def read(capability: Capability, _: Part) -> Trait[Order]:
        expose = exposes.numeric(name, unit=capability.unit(attribute) or unit, access=READ)
        return Trait(expose, as_number(capability.value(attribute)))

    return read


def words(name: str, attribute: str) -> Shape:
    return lambda capability, _: Trait(
        exposes.text(name, access=READ), capability.text(attribute) or None
    )


def level(name: str, attribute: str, command: str, top: int = 100, own_top: int = 100) -> Shape:
    def read(capability: Capability, _: Part) -> Trait[Order]:
        return Trait(
            exposes.numeric(name, 0, top, unit="%" if top == 100 else ""),
            scaled(capability.value(attribute), top / own_top),
            lambda value: capability.order(command, scaled(value, own_top / top)),
        )

    return read


def choice(
    name: str, attribute: str, supported: str, command: str, usual: Sequence[str] = ()
) -> Shape:
    """`usual` stands in when the device does not say what it supports."""

    def read(capability: Capability, _: Part) -> Trait[Order] | None:
        def wire(value: str) -> str:
            return _MODE_NAMES.get(value) or snake_case(value)

        now = capability.text(attribute)
        options = {wire(value): value for value in capability.texts(supported) or usual}
        if not options:
            return Trait(exposes.text(name, access=READ), wire(now)) if now else None
        return Trait(
            exposes.enum(name, options),
            wire(now) or None,
            lambda value: capability.order(command, options[value]),
        )

    return read


def actions(
    name: str, commands: Mapping[str, str], supported: str = "", through: str = ""
) -> Shape:
    """Write-only values. Each is a command, or else an argument to the command `through`."""

    def read(capability: Capability, _: Part) -> Trait[Order] | None:
        listed = capability.texts(supported)
        offered = [value for value, word in commands.items() if not listed or word in listed]
        prefix = (through,) if through else ()
        expose = exposes.enum(name, offered, access=WRITE)
        trait = Trait(expose, None, lambda value: capability.order(*prefix, commands[value]))
        return trait if offered else None

    return read


def machine_status(job: str) -> Shape:
    def read(capability: Capability, _: Part) -> Trait[Order]:
        meanings = {"run": "running", "pause": "paused", "stop": "idle"}
        status = meanings.get(capability.text("machineState"))
        finished = capability.text(job) in ("finish", "finished")
        return Trait(things.STATUS, "done" if finished else status)

    return read


def remaining(capability: Capability, part: Part) -> Trait[Order] | None:
    """An idle machine reports the length of its programme here."""
    trait = reading("remaining", "remainingTime", "min")(capability, part)
    is_idle = capability.text("operatingState") == "ready"
    return replace(trait, value=0) if trait and is_idle else trait


def temperature(capability: Capability, _: Part) -> Trait[Order]:
    unit = capability.unit("temperature") or capability.scale
    expose = exposes.numeric("temperature", unit="°C", access=READ)
    return Trait(expose, to_celsius(capability.value("temperature"), unit))


def set_point(name: str, attribute: str, command: str) -> Shape:
    def read(capability: Capability, part: Part) -> Trait[Order]:
        unit = capability.unit(attribute) or capability.scale
        control, span = part["custom.thermostatSetpointControl"], f"{attribute}Range"
        low, high, step = (value_at(capability.value(span), key) for key in _RANGE_KEYS)
        limits_unit = capability.unit(span)
        if low is None:
            low, high = control.value("minimumSetpoint"), control.value("maximumSetpoint")
            limits_unit = control.unit("minimumSetpoint")
        if (as_number(low) or 0) >= (as_number(high) or 0):  # Some give -1000 for both.
            low = high = None
        whole_degrees = "thermostatHeatingSetpoint" not in part.capabilities
        step = step or (1 if whole_degrees else 0.5)
        return Trait(
            conversions.set_point(name, low, high, step, limits_unit or unit),
            to_celsius(capability.value(attribute), unit),
            lambda value: capability.order(command, conversions.from_celsius(value, unit)),
            reads_as=lambda value: conversions.nearest(value, unit),
        )

    return read


def color(capability: Capability, part: Part) -> Trait[Order]:
    """SmartThings counts hue in percent, not degrees."""
    hue, saturation = as_number(capability.value("hue")), as_number(capability.value("saturation"))
    now = None
    if hue is not None and saturation is not None:
        now = {"hue": round(hue * 3.6, 1), "saturation": saturation}

    def order(value: Value) -> Order:
        degrees, strength = conversions.hue_and_saturation(value, now)
        return capability.order(
            "setColor", {"hue": round(degrees / 3.6, 2), "saturation": strength}
        )

    return Trait(things.COLOR, None if _shows_white(part) else now, order)


def _shows_white(part: Part, margin_seconds: float = 2) -> bool:
    """A bulb keeps its last hue. Some report a white along with each colour, hence the margin."""
    white = part["colorTemperature"].reported_at("colorTemperature")
    colored = max(map(part["colorControl"].reported_at, ("hue", "saturation")))
    return bool(colored) and white > colored + margin_seconds


def white(capability: Capability, _: Part) -> Trait[Order]:
    span = capability.value("colorTemperatureRange")
    warmest = as_number(value_at(span, "minimum")) or 2000
    coolest = as_number(value_at(span, "maximum")) or 6500

    def order(mireds: float) -> Order:
        kelvin = min(max(reciprocal(mireds) or coolest, warmest), coolest)
        return capability.order("setColorTemperature", round(kelvin))

    expose = exposes.numeric("color_temp", reciprocal(coolest), reciprocal(warmest), unit="mired")
    return Trait(expose, reciprocal(capability.value("colorTemperature")), order)


def channel(capability: Capability, _: Part) -> Trait[Order]:
    return Trait(
        exposes.numeric("channel", 1, 9999, step=1),
        as_number(capability.value("tvChannel")),
        lambda value: capability.order("setTvChannel", str(value)),
    )


def inputs(capability: Capability, _: Part) -> Trait[Order] | None:
    """Each goes by its socket ("HDMI 1") and by the name that the TV has for it."""
    named = list_at(capability.attributes, "supportedInputSourcesMap", "value")
    labels = {text_at(each, "id"): text_at(each, "name") for each in named if text_at(each, "id")}
    ids = labels or capability.texts("supportedInputSources")
    sockets = {re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)", " ", id): id for id in ids}
    options = {label: id for id, label in labels.items() if label} | sockets
    names = {id: name for name, id in reversed(options.items())}
    trait = Trait(
        exposes.enum("input", options),
        names.get(now := capability.text("inputSource"), now or None),
        lambda value: capability.order("setInputSource", options[value]),
        reads_as=lambda value: names.get(options.get(value, "")),
    )
    return trait if options else None


def button(capability: Capability, _: Part) -> Trait[Order]:
    values = capability.texts("supportedButtonValues") or ["pushed", "held", "double"]
    return Trait(exposes.enum("action", map(action_name, values), access=exposes.EVENT))
