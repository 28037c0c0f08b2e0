"""Reads anyone's `/set` message as Zigbee2MQTT would: whom it reaches, and what it asks."""

import re
from contextlib import suppress

from mqtt_bridge.devices import Command, Device, Value
from mqtt_bridge.dialect.commands import wire_value
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.home.device_index import DeviceIndex
from mqtt_bridge.mqtt.payloads import decode


def commands_in(index: DeviceIndex, topic: str, payload: bytes) -> list[Command]:
    """A value that edged could not send, such as TOGGLE, is passed on as it came."""
    devices, endpoint, attribute = parse_set_topic(index, topic)
    if not devices or not payload:
        return []
    text, request = payload.decode(errors="replace"), decode(payload)
    if attribute:
        request = {attribute: text if request is None else request}
    elif not isinstance(request, dict):
        request = {"state": text}
    asked: dict[str, Value] = request | {f"{key}_{endpoint}": v for key, v in request.items()}
    commands = []
    for device in devices:
        for prop in device.properties.values():
            if prop.settable and prop.key in asked:
                value = asked[prop.key]
                with suppress(BridgeError):
                    value = wire_value(prop, value)
                if prop.name != "activate" or value == prop.on:
                    commands.append(Command(device, prop, value))
    return commands


def parse_set_topic(index: DeviceIndex, topic: str) -> tuple[list[Device], str, str]:
    """The devices, endpoint and attribute of `BASE/NAME[/ENDPOINT]/set[/ATTRIBUTE]`."""
    # A name may itself hold slashes, and even "/set".
    for found in re.finditer(r"/set(?=/|$)", topic):
        address, attribute = topic[: found.start()], topic[found.end() + 1 :]
        if devices := index.at_address(address):
            return devices, "", attribute
        address, _, endpoint = address.rpartition("/")
        if devices := index.at_address(address):
            return devices, endpoint, attribute
    return [], "", ""
