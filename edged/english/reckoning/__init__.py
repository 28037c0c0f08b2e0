"""Reads sums, amounts and dates, and words the numbers that come of them."""

from edged.english.reckoning.chances import dice, flips, options, whole_bound
from edged.english.reckoning.dates import Asked, asked_about, day_of, moments_of
from edged.english.reckoning.measures import (
    Amount,
    Conversion,
    Misread,
    as_measured,
    as_said,
    conversion,
)
from edged.english.reckoning.spelling import spellings
from edged.english.reckoning.sum_parser import read_sum, wants_fraction
from edged.english.reckoning.sums import Op, Sum, Term
from edged.english.reckoning.symbols import with_symbols
from edged.english.reckoning.units import GAS_MARK, Unit

__all__ = [
    "GAS_MARK",
    "Amount",
    "Asked",
    "Conversion",
    "Misread",
    "Op",
    "Sum",
    "Term",
    "Unit",
    "as_measured",
    "as_said",
    "asked_about",
    "conversion",
    "day_of",
    "dice",
    "flips",
    "moments_of",
    "options",
    "read_sum",
    "spellings",
    "wants_fraction",
    "whole_bound",
    "with_symbols",
]
