"""Reads a stretch of time that is past."""
