"""What `mqtt_bridge.client` is built from, and an embedded broker."""
