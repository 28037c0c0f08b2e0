"""The box on MQTT: its own topics, under `edged/BOX/`."""
