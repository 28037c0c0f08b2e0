"""Connects to the voice satellites that are configured, over ESPHome or Wyoming."""
