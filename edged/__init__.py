"""A voice assistant that runs a home over MQTT, with no cloud."""
