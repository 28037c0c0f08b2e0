"""Scores the real daemon on cases in Home Assistant's format."""
