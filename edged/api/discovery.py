"""Makes the box appear as a device in Home Assistant, through MQTT discovery."""

import re
from importlib.metadata import version
from typing import Any

from edged.config.broker import topic_of
from mqtt_bridge.bridges.homeassistant.duplicates import BOX_PREFIX
from mqtt_bridge.client import Client, Message

LONGEST_STATE = 255
_STATUS = "{{ value_json.state }}"
_TEXT = f"{{{{ value_json.text[:{LONGEST_STATE}] }}}}"


def advertise(client: Client, box: str) -> None:
    """Now, and again whenever the broker or Home Assistant comes back."""
    topic, device = f"homeassistant/device/{_id_of(box)}/config", _device(box)

    def publish() -> None:
        client.publish(topic, device, retain=True)

    def on_status(message: Message) -> None:
        if message.payload == b"online":
            publish()

    client.subscribe("homeassistant/status", on_status)
    client.on_connect(publish)
    publish()


def _id_of(box: str) -> str:
    """Only letters, digits, `_` and `-` may be in it, and two boxes must never share one."""
    return BOX_PREFIX + re.sub(r"[^A-Za-z0-9-]", lambda found: f"_{ord(found[0]):x}_", box)


def _device(box: str) -> dict[str, Any]:
    status = topic_of(box, "status")
    while_online = {"availability_topic": status, "availability_template": _STATUS}
    # Home Assistant would keep every sentence in its history, for all its users to read.
    opt_in = {"enabled_by_default": False, **while_online}
    components: dict[str, dict[str, Any]] = {
        "status": {
            "platform": "binary_sensor",
            "device_class": "connectivity",
            "state_topic": status,
            "value_template": _STATUS,
            "payload_on": "online",
            "payload_off": "offline",
        },
        "last_heard": {
            "platform": "sensor",
            "state_topic": topic_of(box, "event"),
            "value_template": "{% if value_json.type == 'transcript' %}"
            + _TEXT
            + "{% else %}{{ this.state }}{% endif %}",
            **opt_in,
        },
        "last_reply": {
            "platform": "sensor",
            "state_topic": topic_of(box, "reply"),
            "value_template": _TEXT,
            **opt_in,
        },
        "mute": {
            "platform": "switch",
            "state_topic": topic_of(box, "mute"),
            "command_topic": topic_of(box, "mute/set"),
            **while_online,
        },
        "command": {
            "platform": "text",
            # Always blank. With no topic, what was last typed, even a PIN, would be its state.
            "state_topic": status,
            "value_template": "{{ '' }}",
            "command_topic": topic_of(box, "command"),
            "command_template": "{{ {'text': value, 'conversation': 'homeassistant'} | to_json }}",
            **while_online,
        },
        "speak": {
            "platform": "notify",
            "command_topic": topic_of(box, "announce"),
            "command_template": "{{ {'text': value} | to_json }}",
            **while_online,
        },
    }
    return {
        "device": {"identifiers": [_id_of(box)], "name": f"edged {box}", "model": "edged"},
        "origin": {"name": "edged", "sw_version": version("edged")},
        "components": {
            key: {"name": key.replace("_", " ").capitalize(), "unique_id": f"{_id_of(box)}_{key}"}
            | component
            for key, component in components.items()
        },
    }
