"""Reads sums, amounts and dates."""
