"""Reads and writes Zigbee2MQTT's messages, which every bridge uses."""
