"""Saved scenes."""
