"""Finds what a person would want, from the tastes that were read in their memories."""
