"""Finds the devices on the broker, and blinks a light to show which one it is."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from logging.handlers import BufferingHandler

from edged.api.remote import Remote
from edged.config import Config
from edged.config.broker import visit
from edged.grounding.rooms import arranger
from edged.runtime.errors import EdgedError
from mqtt_bridge.devices import Command, Delivery, Device, Kind, Value
from mqtt_bridge.home.home import Home

BLINKS = 3
BLINK_SECONDS = 0.7
STATE_SECONDS = 5


@dataclass(frozen=True)
class Survey:
    devices: list[Device]
    """With the configuration's rooms, names and kinds."""
    warnings: list[str]
    """What the daemon would log about this home, such as why it has no device list."""
    box_online: bool
    reachable: list[Device]
    """Those that are not known to be offline."""
    satellites: Value = None
    """What the running box says of each."""

    @property
    def unplaced(self) -> list[Device]:
        things = (d for d in self.devices if d.kind not in (Kind.SCENE, Kind.WEATHER))
        return [d for d in things if not (d.room or d.members or d.hidden)]


async def survey(config: Config) -> Survey:
    with _warnings() as records:
        async with visit(config) as client:
            home = Home(client, config.mqtt.base_topics, arrange=arranger(config))
            remote = Remote(client, config.box.name)
            await home.start()
            await remote.start()
            # Lists arrive one by one, so only now is it known which names match nothing.
            records[:] = [record for record in records if record.name.startswith("mqtt_bridge")]
            home.rearrange()
            warnings = list(dict.fromkeys(record.getMessage() for record in records))
    devices = sorted(home.devices.values(), key=lambda device: device.name.casefold())
    reachable = [device for device in devices if home.available(device) is not False]
    return Survey(devices, warnings, remote.state == "online", reachable, remote.satellites)


def can_blink(device: Device) -> bool:
    """Only what dims is surely a lamp: a relay may feed a freezer, whatever it is called."""
    dims = "brightness" in device.properties and "state" in device.properties
    return device.kind is Kind.LIGHT and dims and not device.members


async def blink(config: Config, device_id: str) -> None:
    """Flash a light, and leave it as it was."""
    async with visit(config) as client:
        # Not arranged, so that the kind is the bridge's own.
        home = Home(client, config.mqtt.base_topics, config.mqtt.confirm_seconds)
        await home.start()
        device = home.devices.get(device_id)
        if device is None or not can_blink(device):
            raise EdgedError("Only a dimmable light is blinked: a relay may feed anything.")
        state = device.properties["state"]
        before = await _state_of(home, device)
        other = state.off if before == state.on else state.on
        try:
            for value in [other, *[before, other] * (BLINKS - 1)]:
                [result] = await home.send([Command(device, state, value)])
                if result.delivery in (Delivery.SILENT, Delivery.FAILED):
                    raise EdgedError(f"{device.name} did not answer. Check that it has power.")
                await asyncio.sleep(BLINK_SECONDS)
        finally:
            await home.send([Command(device, state, before)])


async def _state_of(home: Home, device: Device) -> object:
    for _ in range(STATE_SECONDS * 10):
        if (state := home.value(device, "state")) is not None:
            return state
        await asyncio.sleep(0.1)
    raise EdgedError(f"{device.name} does not say whether it is on. Check that it has power.")


@contextmanager
def _warnings() -> Iterator[list[logging.LogRecord]]:
    handler = BufferingHandler(capacity=10_000)
    handler.setLevel(logging.WARNING)
    logging.root.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logging.root.removeHandler(handler)
