"""The box as Home Assistant sees it: a device by MQTT discovery, and a conversation agent."""
