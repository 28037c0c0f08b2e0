import subprocess
import sys

import pytest

from edged.english.reckoning.units import NAMED
from edged.language import say

CONVERSIONS = [
    ("a cup and a half", "ml", "1 and a half metric cups is 375 millilitres."),
    ("1½ US cups", "ml", "1 and a half US cups is about 355 millilitres."),
    ("half a pint", "milliliters", "Half an imperial pint is about 284 millilitres."),
    ("a US pint", "cups", "1 US pint is 2 US cups."),
    ("a US pint", "pints", "1 US pint is about 0.833 imperial pints."),
    ("a tablespoon", "teaspoons", "1 metric tablespoon is 3 metric teaspoons."),
    ("an American cup", "ounces", "1 US cup is 8 US fluid ounces."),
    ("ounce", "grams", "1 ounce is about 28.3 grams."),
    ("6 ounces", "metric", "6 ounces is about 170 grams."),
    ("350°F", "celsius", "350 degrees Fahrenheit is about 177 degrees Celsius."),
    ("three fifty degrees", "C", "350 degrees Fahrenheit is about 177 degrees Celsius."),
    ("-4°C", "fahrenheit", "Minus 4 degrees Celsius is 24.8 degrees Fahrenheit."),
    ("ten below zero", "fahrenheit", "Minus 10 degrees Celsius is 14 degrees Fahrenheit."),
    ("gas mark 4", "celsius", "Gas mark 4 is about 180 degrees Celsius."),
    ("gas six", "fahrenheit", "Gas mark 6 is about 400 degrees Fahrenheit."),
    ("200 degrees", "gas mark", "200 degrees Celsius is about gas mark 6."),
    ("425 degrees", "gas mark", "425 degrees Fahrenheit is about gas mark 7."),
    ("eleven stone four", "kilos", "11 stone 4 pounds is about 71.7 kilograms."),
    ("80 kg", "stone", "80 kilograms is about 12 stone 8 and a half pounds."),
    ("7 lb 6 oz", "grams", "7 pounds 6 ounces is about 3345 grams."),
    ("5'11\"", "cm", "5 feet 11 inches is 180.34 centimetres."),
    ("180 cm", "feet", "180 centimetres is about 5 feet 11 inches."),
    ("182.8 cm", "feet and inches", "182.8 centimetres is about 6 feet."),
    ("a 9-inch", "cm", "9 inches is 22.86 centimetres."),
    ("5k", "miles", "5 kilometres is about 3.11 miles."),
    ("70 mph", "km/h", "70 miles per hour is about 113 kilometres per hour."),
    ("20 m²", "square feet", "20 square metres is about 215 square feet."),
    ("a day", "seconds", "1 day is 86,400 seconds."),
    ("a year", "months", "1 year is 12 months."),
    ("a year", "days", "1 year is about 365 days."),
    ("a US cup of plain flour", "grams", "1 US cup of plain flour is about 125 grams."),
    ("200g", "cups of flour", "200 grams of flour is about 1 and a half metric cups."),
    ("a litre of water", "weight", "1 litre of water is about 1000 grams."),
    ("a stick of butter", "grams", "1 stick of butter is about 113 grams."),
    ("3 miles", "kilos", "I can't turn miles into kilograms, as they measure different things."),
    ("20 pounds", "euros", say.kitchen.NO_SUCH_UNIT),
    ("2**9999 m", "feet", say.kitchen.NO_SUCH_UNIT),
    ("12", "inches", say.kitchen.NO_SUCH_UNIT),
    ("180 fan", "gas mark", say.kitchen.NO_SUCH_UNIT),
    ("a stick of celery", "grams", say.kitchen.NO_SUCH_UNIT),
    ("gas mark 12", "celsius", say.kitchen.NO_GAS_MARK),
    ("20 celsius", "gas mark", say.kitchen.NO_GAS_MARK),
    ("-300 celsius", "kelvin", say.kitchen.TOO_COLD),
    ("a cup of almond flour", "grams", say.kitchen.unknown_weight("almond flour")),
]


@pytest.mark.parametrize(("amount", "unit", "reply"), CONVERSIONS)
async def test_converts(ask, amount, unit, reply):
    assert await ask(f"What's {amount} in {unit}?", "convert", amount, to=unit) == str(reply)


@pytest.mark.parametrize(
    ("box", "amount", "reply"),
    [
        ({"locale": "en_US.UTF-8"}, "a pint", "1 US pint is about 473"),
        ({"locale": "en-us"}, "an imperial pint", "1 imperial pint is about 568"),
        ({"locale": "en_AU"}, "a tablespoon", "1 Australian tablespoon is 20"),
        ({"locale": "en_GB", "timezone": "America/Chicago"}, "a cup", "1 metric cup is 250"),
        ({"timezone": "America/Chicago"}, "a cup", "1 US cup is about 237"),
        ({"timezone": "America/Toronto"}, "a gallon", "1 imperial gallon is 4546.09"),
        ({"timezone": "UTC", "units": "fahrenheit"}, "a gallon", "1 US gallon is about 3785"),
        ({"timezone": "UTC"}, "a cup", "1 metric cup is 250"),
    ],
)
async def test_cups_and_pints_are_the_homes_unless_said(ask, box, amount, reply):
    assert await ask(f"{amount} in ml", "convert", amount, box, to="ml") == f"{reply} millilitres."


async def test_every_unit_is_one_that_pint_knows(ask):
    for unit in {unit for unit in NAMED.values() if unit.base}:
        reply = await ask(f"2 {unit.plural}", "convert", f"2 {unit.plural}", to=unit.plural)
        assert " is 2 " in reply or " is about 2 " in reply


async def test_asks_for_what_is_missing(house):
    await house.start(box={"locale": "en_US"})

    assert await house.say("convert 3 hours => convert='3 hours'") == "Into what?"
    assert await house.say("minutes => answer=minutes") == "3 hours is 180 minutes."
    assert await house.say("a cup in grams => convert='a cup' to=grams") == "Of which ingredient?"
    assert await house.say("sugar => answer=sugar") == "1 US cup of sugar is about 200 grams."


def test_the_daemon_does_not_load_pint_until_it_is_needed():
    check = "import sys, edged.daemon; print('pint' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "False\n"
