"""Suggests landmarks for a device from a photo of it in its place."""
