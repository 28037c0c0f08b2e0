"""Which property a call sets, raises or lowers, and to what wire value."""

from edged.english import colors, say
from edged.english.numbers import (
    POINTS,
    digits,
    fraction,
    in_fahrenheit,
    is_degrees,
    multiple,
    number,
    span_of,
)
from edged.grounding import climate, properties
from edged.grounding.results import Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Call, Verb
from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect import units

SPEEDS = ("low", "medium", "high")

# The size of a small, an ordinary and a large step: in percent, degrees Celsius or mireds.
_STEPS = {
    "brightness": (10, 20, 40),
    "volume": (5, 10, 20),
    "color_temp": (30, 60, 120),
    "temperature": (0.5, 1, 3),
    "share": (10, 25, 50),
    "other": (1, 1, 5),
}
_OPENINGS = ("position", "tilt")
CLOSED_WORDS = frozenset({"closed", "shut", "down", "lowered"})


def property_for(call: Call, device: Device, situation: Situation) -> Property | None:
    """The property that the call names, or that its value or the kind of device implies."""
    said = call.to or call.by
    if call.prop in ("", "color", "warmth", "temperature") and device.kind is Kind.LIGHT:
        white, color = properties.settable(device, "warmth"), properties.settable(device, "color")
        if colors.mireds(call.to):
            return white or color
        if colors.hex_of(call.to):
            return color
    if call.prop:
        prop = properties.settable(device, call.prop)
        if call.prop == "mode" and call.to and not _offers(prop, call.to):
            prop = _listing(device, call.to) or prop  # The model calls any kind of mode a mode.
    elif is_degrees(said) or span_of(said):
        prop = properties.settable(device, "target")
    elif call.to and call.to not in POINTS and (listed := _listing(device, call.to)):
        prop = listed
    elif call.to in POINTS and _blows(call, device):
        prop = properties.settable(device, "speed")
    else:
        prop = properties.level(device)
    if prop and prop.name in climate.SET_POINTS and device.kind is Kind.CLIMATE:
        return climate.set_point(call, device, situation)
    return prop


def _blows(call: Call, device: Device) -> bool:
    """An air conditioner's "low" and "max" are its fan's, but the heating's are temperatures."""
    has_fan = device.kind is Kind.CLIMATE and properties.settable(device, "speed") is not None
    return has_fan and climate.side_of(call, device) != "heat"


def _offers(prop: Property | None, said: str) -> bool:
    return prop is not None and properties.option(prop, said) is not None


def _listing(device: Device, said: str) -> Property | None:
    """The enum that has these words among its values. A bare number is a level, not an option."""
    if digits(said).removesuffix(" percent").isdigit():
        return None
    usual = [device.properties.get(name) for name in ("mode", "speed", "input", "preset")]
    if found := [prop for prop in usual if prop and prop.settable and _offers(prop, said)]:
        return found[0]
    if device.kind is not Kind.CLIMATE:
        return None
    modes = [p for p in device.properties.values() if p.settable and p.name.endswith("_mode")]
    found = [prop for prop in modes if _offers(prop, said)]
    return found[0] if len(found) == 1 else None


def new_value(call: Call, device: Device, prop: Property, situation: Situation) -> Value | Refusal:
    """A refusal's text is a clause, to follow the device's name: "goes from 5 to 30 degrees"."""
    now = situation.value(device, prop.name)
    if prop.name == "color":
        code = colors.hex_of(call.to)
        return {"hex": code} if code else Refusal(say.devices.no_colour(call.to))
    if prop.type == "binary":
        return {"on": prop.on, "off": prop.off}.get(call.to, Refusal(say.devices.ONLY_ON_OR_OFF))
    if prop.type == "enum":
        return _option(call, prop, now)
    if prop.type == "text":
        return _text(call, now)
    if call.to and prop.name in _OPENINGS:
        return _opening(call, device, prop, situation)
    if call.to:
        return absolute(call.to, device, prop, situation)
    if not isinstance(now, int | float):
        if prop.name not in ("brightness", "speed", *_OPENINGS):
            return Refusal(say.devices.no_level(prop.name))
        now = units.full_scale(prop) / 2
    return _relative(call, prop, now, situation)


def _opening(call: Call, device: Device, prop: Property, situation: Situation) -> Value | Refusal:
    """A cover's number says how open it is, so "70 percent closed" is 30."""
    if is_degrees(call.to):
        return Refusal(say.devices.NOT_IN_DEGREES)
    value = absolute(call.to, device, prop, situation)
    said = set(call.to.split())
    closedness = said & CLOSED_WORDS or (call.verb == Verb.CLOSE and "open" not in said)
    if isinstance(value, Refusal) or not closedness or call.to in ("min", "low", "high"):
        return value
    return units.snapped(prop, units.full_scale(prop) - value)


def absolute(said: str, device: Device, prop: Property, situation: Situation) -> Value | Refusal:
    low, high = _range(prop)
    if prop.name == "color_temp" and (white := colors.mireds(said)):
        return min(max(white, low), high)
    if number(said) is None and (named := properties.option(prop, said)) is not None:
        return named
    point = POINTS.get(said, fraction(said) if units.is_share(prop) else None)
    if said == "high" and prop.name == "speed" and high <= 3:
        point = 1
    if point is not None and high < float("inf"):
        if units.is_share(prop):
            return units.snapped(prop, max(high * point, _least(prop)))
        return units.snapped(prop, low + (high - low) * point)
    amount = number(said)
    wire = climate.amount_of(said, device, prop, situation.fahrenheit)
    if amount is None or wire is None:
        return Refusal(say.devices.not_a_value(said))
    if prop.name == "speed" and high < 20 and "percent" not in said and amount <= high:
        wire = amount  # One of a few steps.
    if not (0 if units.is_share(prop) else low) <= round(wire, 1) <= high:
        return Refusal(say.devices.goes_from(situation.said(prop, low), situation.said(prop, high)))
    return units.snapped(prop, max(wire, low) if wire else wire)


def _relative(call: Call, prop: Property, now: float, situation: Situation) -> Value | Refusal:
    direction = -1 if call.verb == Verb.LOWER else 1
    travels = prop.name in _OPENINGS
    if call.times:
        if (factor := multiple(call.times)) is None:
            return Refusal(say.devices.not_a_value(call.times))
        wanted = now * factor
    elif units.is_share(prop) and (share := fraction(call.by)):
        # A blind moves by a share of its travel; a lamp or a speaker, of its present level.
        wanted = now + direction * share * (units.full_scale(prop) if travels else now)
    else:
        wanted = now + direction * max(_step(call.by, prop, situation), prop.step or 0)
    low, high = _range(prop)
    return units.snapped(prop, min(max(wanted, low, min(_least(prop), now)), high))


def _step(by: str, prop: Property, situation: Situation) -> float:
    """In the property's own unit."""
    size = {"little": 0, "lot": 2}.get(by, 1)
    amount = number(by)
    if units.is_temperature(prop):
        if amount is None:
            amount = _STEPS["temperature"][size]
        elif in_fahrenheit(by, situation.fahrenheit):
            amount *= 5 / 9
        return amount * (9 / 5 if prop.unit == "°F" else 1)
    steps = (
        _STEPS.get(prop.name)
        or _STEPS["share" if units.is_share(prop) or prop.unit == "%" else "other"]
    )
    if amount is None or prop.name == "color_temp":
        amount = steps[size]
    elif {"notch", "notches", "step", "steps", "level", "levels"} & set(by.split()):
        amount *= steps[0]
    return max(units.to_wire(prop, amount, False), 1 if units.full_scale(prop) > 1 else 0)


def _range(prop: Property) -> tuple[float, float]:
    if units.is_share(prop):
        return prop.minimum or 0, units.full_scale(prop)
    if prop.name == "color_temp":
        return prop.minimum or 150, prop.maximum or 500
    infinity = float("inf")
    return (
        -infinity if prop.minimum is None else prop.minimum,
        infinity if prop.maximum is None else prop.maximum,
    )


def _least(prop: Property) -> float:
    """Turning something down never turns it off."""
    share = {"brightness": 0.01, "volume": 0.01, "speed": 0.1}.get(prop.name)
    return max(share * units.full_scale(prop), 1) if share else -float("inf")


def _option(call: Call, prop: Property, now: Value) -> Value | Refusal:
    if call.to and (named := properties.option(prop, call.to)) is not None:
        return named
    steps = prop.speeds or [v for v in prop.values if v in SPEEDS or str(v).isdigit()]
    if steps and not call.to:
        index = steps.index(now) if now in steps else -1
        return steps[min(max(index + (-1 if call.verb == Verb.LOWER else 1), 0), len(steps) - 1)]
    amount = POINTS.get(call.to, fraction(call.to) or number(call.to))
    if steps and amount is not None and 0 <= amount <= 100:
        counted = call.to not in POINTS and "percent" not in call.to and 1 <= amount <= len(steps)
        share = amount / len(steps) if counted else amount / 100 if amount > 1 else amount
        return steps[max(round(share * len(steps) + 0.16), 1) - 1]
    return Refusal(say.devices.takes(prop.values))


def _text(call: Call, now: Value) -> Value | Refusal:
    """A TV's channel is text, but mostly a number."""
    if call.to:
        return digits(call.to).removeprefix("channel ")
    if not str(now).isdigit():
        return Refusal(say.devices.NO_NUMBERED_CHANNEL)
    return str(
        max(int(now) + int(number(call.by) or 1) * (-1 if call.verb == Verb.LOWER else 1), 1)
    )


def is_amount(said: str) -> bool:
    return said in POINTS or number(said) is not None


def is_room_temperature(said: str, fahrenheit: bool) -> bool:
    """Whether a number with no unit, given for a room, is likelier degrees than a brightness."""
    low, high = (60, 80) if fahrenheit else (15, 28)
    return "percent" not in said and low <= (number(said) or 0) <= high
