"""A call that sets, raises or lowers something, and a device, in; the new wire value out."""

from edged.grounding import colors, properties, units
from edged.grounding.naming import spoken
from edged.grounding.results import Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Call
from edged.language.numbers import digits, fraction, number
from edged.language.phrasing import listing
from mqtt_bridge.devices import Device, Kind, Property, Value

# Where a word stands in a property's range.
_POINTS = {"max": 1.0, "full": 1.0, "high": 0.8, "medium": 0.5, "low": 0.25, "min": 0.0}
_MULTIPLES = {"double": 2.0, "twice": 2.0, "triple": 3.0}
_SPEEDS = ("low", "medium", "high")

# The size of a small, an ordinary and a large step: in percent, degrees Celsius or mireds.
_STEPS = {
    "brightness": (10, 20, 40),
    "volume": (5, 10, 20),
    "color_temp": (30, 60, 120),
    "temperature": (0.5, 1, 3),
    "share": (10, 25, 50),
    "other": (1, 1, 5),
}
WARMEST_ROOM_CELSIUS = 45
"""No thermostat is set above this in Celsius or below it in Fahrenheit, which reveals the scale."""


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
    elif is_degrees(said):
        prop = properties.settable(device, "target")
    elif call.to and call.to not in _POINTS and (listed := _listing(device, call.to)):
        prop = listed
    else:
        prop = properties.level(device)
    cooling = device.properties.get("cooling_target")
    if prop and prop.name == "target" and cooling and situation.value(device, "mode") == "cool":
        return cooling
    return prop


def is_degrees(said: str) -> bool:
    return not {"degree", "degrees", "celsius", "centigrade", "fahrenheit"}.isdisjoint(said.split())


def _listing(device: Device, said: str) -> Property | None:
    """The enum that has these words among its values. A bare number is a level, not an option."""
    if digits(said).removesuffix(" percent").isdigit():
        return None
    names = ("mode", "speed", "input", "preset")
    enums = [p for name in names if (p := device.properties.get(name)) and p.settable]
    return next((prop for prop in enums if properties.option(prop, said) is not None), None)


def new_value(call: Call, device: Device, prop: Property, situation: Situation) -> Value | Refusal:
    """A refusal's text is a clause, to follow the device's name: "goes from 5 to 30 degrees"."""
    now = situation.value(device, prop.name)
    if prop.name == "color":
        code = colors.hex_of(call.to)
        return {"hex": code} if code else Refusal(f"has no colour that I know as {call.to}")
    if prop.type == "binary":
        return {"on": prop.on, "off": prop.off}.get(call.to, Refusal("can only be on or off"))
    if prop.type == "enum":
        return _option(call, prop, now)
    if prop.type == "text":
        return _text(call, now)
    if call.to:
        return _absolute(call.to, device, prop, situation)
    if not isinstance(now, int | float):
        if prop.name not in ("brightness", "position", "speed"):
            return Refusal(f"hasn't told me its {spoken(prop.name)}, so give me a number")
        now = units.full_scale(prop) / 2
    return _relative(call, prop, now, situation)


def _absolute(said: str, device: Device, prop: Property, situation: Situation) -> Value | Refusal:
    low, high = _range(prop)
    if prop.name == "color_temp" and (white := colors.mireds(said)):
        return min(max(white, low), high)
    point = _POINTS.get(said, fraction(said) if units.is_share(prop) else None)
    if point is not None and high < float("inf"):
        if units.is_share(prop):
            return units.snapped(prop, max(high * point, _least(prop)))
        return units.snapped(prop, low + (high - low) * point)
    amount = number(said)
    if amount is None:
        return Refusal(f"can't be set to {said}")
    wire = units.to_wire(prop, amount, _scale_meant(said, amount, device, prop, situation))
    if prop.name == "speed" and high < 20 and "percent" not in said and amount <= high:
        wire = amount  # One of a few steps.
    if not (0 if units.is_share(prop) else low) <= round(wire, 1) <= high:
        ends = [units.say(prop, end, situation.fahrenheit) for end in (low, high)]
        return Refusal(f"goes from {ends[0]} to {ends[1]}")
    return units.snapped(prop, max(wire, low) if wire else wire)


def _scale_meant(
    said: str, amount: float, device: Device, prop: Property, situation: Situation
) -> bool:
    """Whether it is Fahrenheit. "72 degrees" can only be that, unless the device heats so far."""
    for_a_room = device.kind is Kind.CLIMATE and (prop.maximum or 0) <= (
        WARMEST_ROOM_CELSIUS if prop.unit != "°F" else 120
    )
    likely = amount > WARMEST_ROOM_CELSIUS if for_a_room else situation.fahrenheit
    return units.in_fahrenheit(said, likely)


def _relative(call: Call, prop: Property, now: float, situation: Situation) -> Value | Refusal:
    direction = -1 if call.verb == "lower" else 1
    if call.times:
        factor = _MULTIPLES.get(call.times.split()[0]) or number(call.times)
        if factor is None:
            return Refusal(f"can't be set to {call.times}")
        wanted = now * (factor / 100 if "percent" in call.times else factor)
    elif units.is_share(prop) and (share := fraction(call.by)):
        wanted = now * (1 + direction * share)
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
        elif units.in_fahrenheit(by, situation.fahrenheit):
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
    steps = [each for each in prop.values if each in _SPEEDS or str(each).isdigit()]
    if steps and not call.to:
        index = steps.index(now) if now in steps else -1
        return steps[min(max(index + (-1 if call.verb == "lower" else 1), 0), len(steps) - 1)]
    amount = _POINTS.get(call.to, fraction(call.to) or number(call.to))
    if steps and amount is not None and 0 <= amount <= 100:
        counted = call.to not in _POINTS and "percent" not in call.to and 1 <= amount <= len(steps)
        share = amount / len(steps) if counted else amount / 100 if amount > 1 else amount
        return steps[max(round(share * len(steps) + 0.16), 1) - 1]
    return Refusal(f"takes {listing((spoken(str(each)) for each in prop.values[:8]), 'or')}")


def _text(call: Call, now: Value) -> Value | Refusal:
    """A TV's channel is text, but mostly a number."""
    if call.to:
        return digits(call.to).removeprefix("channel ")
    if not str(now).isdigit():
        return Refusal("isn't on a numbered channel")
    return str(max(int(now) + int(number(call.by) or 1) * (-1 if call.verb == "lower" else 1), 1))


def is_amount(said: str) -> bool:
    return said in _POINTS or number(said) is not None


def is_room_temperature(said: str, fahrenheit: bool) -> bool:
    """Whether a number with no unit, given for a room, is likelier degrees than a brightness."""
    low, high = (60, 80) if fahrenheit else (15, 28)
    return "percent" not in said and low <= (number(said) or 0) <= high
