"""The units and ingredients that the box knows by name."""

from dataclasses import dataclass, replace
from fractions import Fraction

from edged.english.reckoning.figures import Words, figure


@dataclass(frozen=True)
class Unit:
    name: str
    plural: str
    base: str = ""
    """Its name in pint, or that of the unit of which it is `size`. Money has none."""
    size: Fraction = Fraction(1)
    system: str = ""
    """Whose cup or pint it is."""


def _unit(name: str, base: str = "", plural: str = "", size: Fraction | int = 1) -> Unit:
    return Unit(name, plural or f"{name}s", base, Fraction(size))


GAS_MARK = _unit("gas mark")
DEGREES = _unit("degree")
CELSIUS = _unit("degree Celsius", "degree_Celsius", "degrees Celsius")
FAHRENHEIT = _unit("degree Fahrenheit", "degree_Fahrenheit", "degrees Fahrenheit")
STERLING = _unit("pound")
SMALL_CHANGE = {STERLING: ("penny", "pence")} | {
    _unit(name): ("cent", "cents") for name in ("dollar", "euro")
}

# Each with its other names. A name ending in "metre" or "litre" is also known with "er".
_UNITS = {
    _unit("milligram", "milligram"): "mg",
    _unit("gram", "gram"): "g, gramme, grammes",
    _unit("kilogram", "kilogram"): "kg, kgs, kilo, kilos",
    _unit("tonne", "metric_ton"): "metric ton, metric tons",
    _unit("ton", "short_ton"): "",
    _unit("ounce", "ounce"): "oz",
    _unit("pound", "pound"): "lb, lbs",
    _unit("stone", "stone", "stone"): "stones, st",
    _unit("millilitre", "milliliter"): "ml, mls, mil, mils, mills, cc",
    _unit("centilitre", "centiliter"): "cl",
    _unit("decilitre", "deciliter"): "dl",
    _unit("litre", "liter"): "l",
    _unit("teaspoon", "teaspoon"): "tsp, tsps, tea spoon, tea spoons, teaspoonful, teaspoonfuls",
    _unit("dessertspoon", "milliliter", size=10): "dessert spoon, dessert spoons",
    _unit("tablespoon", "tablespoon"): "tbsp, tbsps, tbs, table spoon, table spoons, tablespoonful",
    _unit("fluid ounce", "fluid_ounce"): "fl oz, floz, fluid oz",
    _unit("cup", "cup"): "cupful, cupfuls",
    _unit("pint", "pint"): "pt",
    _unit("quart", "quart"): "qt",
    _unit("gallon", "gallon"): "gal",
    _unit("stick", "ounce", size=4): "",
    _unit("millimetre", "millimeter"): "mm",
    _unit("centimetre", "centimeter"): "cm, cms",
    _unit("metre", "meter"): "m",
    _unit("kilometre", "kilometer"): "km, kms",
    _unit("inch", "inch", "inches"): "",
    _unit("foot", "foot", "feet"): "ft",
    _unit("yard", "yard"): "yd, yds",
    _unit("mile", "mile"): "",
    _unit("nautical mile", "nautical_mile"): "",
    _unit("square metre", "are", size=Fraction(1, 100)): "sq m, m squared, metres squared",
    _unit("square kilometre", "hectare", size=100): "sq km, km squared",
    _unit("square foot", "square_foot", "square feet"): "sq ft",
    _unit("square yard", "square_yard"): "",
    _unit("square mile", "square_mile"): "",
    _unit("acre", "square_yard", size=4840): "",  # The acre in pint is the US survey's.
    _unit("hectare", "hectare"): "",
    _unit("mile per hour", "mile_per_hour", "miles per hour"): "mph, miles an hour",
    _unit("kilometre per hour", "kilometer_per_hour", "kilometres per hour"): (
        "kph, kmh, km h, km per hour, km an hour, kilometres an hour"
    ),
    _unit("metre per second", "meter_per_second", "metres per second"): "metres a second",
    _unit("knot", "knot"): "",
    _unit("second", "second"): "sec, secs",
    _unit("minute", "minute"): "min, mins",
    _unit("hour", "hour"): "hr, hrs",
    _unit("day", "day"): "",
    _unit("week", "week"): "",
    _unit("fortnight", "fortnight"): "",
    _unit("month", "day", size=Fraction(365, 12)): "",
    _unit("year", "day", size=365): "",
    _unit("calorie", "kilocalorie"): "kcal, kilocalorie, kilocalories",  # As on a packet.
    _unit("kilojoule", "kilojoule"): "kj",
    _unit("bar", "bar", "bar"): "bars",
    _unit("PSI", "psi", "PSI"): "pounds per square inch",
    _unit("kelvin", "kelvin", "kelvin"): "degrees kelvin",
    CELSIUS: "celsius, centigrade, c, degrees c, degrees centigrade",
    FAHRENHEIT: "fahrenheit, f, degrees f",
    DEGREES: "",
    GAS_MARK: "gas, gas mark number",
    _unit("dollar"): "bucks",
    _unit("euro"): "",
}
NAMED = {
    spelling: unit
    for unit, others in _UNITS.items()
    for name in filter(None, (unit.name.lower(), unit.plural.lower(), *others.split(", ")))
    for spelling in (name, name.replace("metre", "meter").replace("litre", "liter"))
} | dict.fromkeys(("sterling", "quid"), STERLING)

_COUNTRIES = {"US": "us|u s|american", "GB": "uk|british|english", "AU": "australian|aussie"}
_COUNTRIES |= {"CA": "canadian", "imperial": "imperial", "metric": "metric"}
_IMPERIAL = {
    "fluid ounce": "imperial_fluid_ounce",
    "pint": "imperial_pint",
    "quart": "imperial_quart",
    "gallon": "imperial_gallon",
    "ton": "long_ton",
}
_METRIC_ML = {"cup": 250, "tablespoon": 15, "teaspoon": 5}
_NAMES = "|".join(sorted(NAMED, key=len, reverse=True))

GRAMS_IN_A_US_CUP = {
    "water": 237,
    "milk": 245,
    "cream": 238,
    "yoghurt": 245,
    "oil": 218,
    "butter": 227,
    "honey": 340,
    "golden syrup": 340,
    "maple syrup": 315,
    "flour": 125,
    "cornflour": 120,
    "cocoa": 85,
    "sugar": 200,
    "brown sugar": 215,
    "icing sugar": 120,
    "salt": 290,
    "rice": 190,
    "oats": 90,
}
# A whole name is looked up, since almond flour is not flour, nor peanut butter butter.
_KINDS = {
    "flour": "plain|white|all purpose|self raising|self rising|bread|strong|wholemeal|whole wheat",
    "sugar": "white|granulated|caster|castor",
    "brown sugar": "light|dark|soft|packed",
    "butter": "salted|unsalted|melted|softened",
    "oil": "olive|vegetable|sunflower|canola|rapeseed|cooking",
    "milk": "whole|skimmed|semi skimmed|skim",
    "cream": "single|double|heavy",
    "rice": "white|basmati|long grain|uncooked|dry",
    "oats": "rolled|porridge",
    "salt": "table|fine",
    "water": "cold|warm|hot|boiling",
}
INGREDIENTS = (
    {name: name for name in GRAMS_IN_A_US_CUP}
    | {f"{kind} {name}": name for name, kinds in _KINDS.items() for kind in kinds.split("|")}
    | dict.fromkeys(
        ("powdered sugar", "confectioners sugar", "confectioner's sugar"), "icing sugar"
    )
    | dict.fromkeys(("cornstarch", "corn starch"), "cornflour")
    | {"cocoa powder": "cocoa", "yogurt": "yoghurt"}
)


def take_unit(words: Words) -> tuple[Unit, str] | None:
    """The next unit, with the country or system that was said before it, if any."""
    if found := words.take(_NAMES):
        return NAMED[found[0]], ""
    for country, names in _COUNTRIES.items():
        if found := words.take(rf"(?:{names}) ({_NAMES})"):
            return NAMED[found[1]], country
    return None


def as_used_in(country: str, unit: Unit) -> Unit:
    """That country's cup, spoon, pint or ton. Any other unit is the same everywhere."""
    if unit.name not in _IMPERIAL and unit.name not in _METRIC_ML:
        return unit
    if country == "US":
        return replace(unit, system="US")
    if unit.name in _IMPERIAL:
        return replace(unit, base=_IMPERIAL[unit.name], system="imperial")
    if (country, unit.name) == ("imperial", "cup"):
        return replace(unit, base="imperial_cup", system="imperial")
    if (country, unit.name) == ("AU", "tablespoon"):
        return replace(unit, base="milliliter", size=Fraction(20), system="Australian")
    return replace(unit, base="milliliter", size=Fraction(_METRIC_ML[unit.name]), system="metric")


def amount_text(value: Fraction, unit: Unit | None, as_fraction: bool = False) -> str:
    """Such as "2.5 litres", "3 quarters of a US cup" or "22 pounds and 50 pence"."""
    number = figure(value, as_fraction)
    if unit is None:
        return number
    if unit == GAS_MARK:
        return f"gas mark {number}"
    if unit in SMALL_CHANGE and value > 0 and value % 1 and (value * 100).denominator == 1:
        whole, change = divmod(int(value * 100), 100)
        coins = f"{change} {SMALL_CHANGE[unit][change != 1]}"
        return f"{amount_text(Fraction(whole), unit)} and {coins}" if whole else coins
    is_a_share = 0 < value < 1 and not number[-1].isdigit()
    name = f"{unit.system} {unit.name if is_a_share or value == 1 else unit.plural}".strip()
    if not is_a_share:
        return f"{number} {name}"
    one = f"{'an' if name.startswith((*'aeioA', 'hour')) else 'a'} {name}"
    return f"half {one}" if value == Fraction(1, 2) else f"{number} of {one}"
