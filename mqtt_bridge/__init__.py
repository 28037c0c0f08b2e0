"""Devices and the broker. Nothing here imports `edged`."""
