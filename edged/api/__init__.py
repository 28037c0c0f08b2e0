"""The ways in besides speech: MQTT topics, the web page and Wyoming."""
