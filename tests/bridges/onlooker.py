"""A bridge's devices as the daemon's `Home` sees them, and as any other MQTT client does."""

import asyncio
from contextlib import asynccontextmanager

from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home
from mqtt_bridge.mqtt.payloads import decode
from tests.support.waiting import until


class Onlooker:
    def __init__(self, client):
        self.client = client
        self.home = Home(client, ["zigbee2mqtt"])
        self.changes = []
        self._results = []
        self.home.on_change(self.changes.append)
        client.subscribe(
            "+/+/result", lambda message: self._results.append(decode(message.payload))
        )

    def __getitem__(self, name_or_id):
        [device] = self.home.find(name_or_id)
        return device

    def value(self, name, prop):
        return next((self.home.value(device, prop) for device in self.home.find(name)), None)

    def available(self, name):
        return next(map(self.home.available, self.home.find(name)), None)

    async def set(self, name, **request):
        """The bridge's answer."""
        self._results.clear()
        self.client.publish(f"{self[name].topic}/set", request)
        [result] = await until(lambda: self._results, 60)
        assert result["request"] == request
        return result


@asynccontextmanager
async def looking_on(broker):
    async with Client(broker, "onlooker") as client:
        onlooker = Onlooker(client)
        await onlooker.home.start()
        yield onlooker


@asynccontextmanager
async def running(bridge):
    """Run a bridge's coroutine, and fail if it has stopped by itself."""
    task = asyncio.create_task(bridge)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled(), task.result()
