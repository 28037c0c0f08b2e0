"""Connects to the configured broker, and names this box's topics on it."""

import asyncio
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from edged.config import Config
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret
from mqtt_bridge.client import Broker, Client

CONNECT_SECONDS = 5


def broker_of(config: Config) -> Broker:
    mqtt = config.mqtt
    password = read_secret("EDGED_MQTT_PASSWORD", mqtt.password_file)
    tls = mqtt.tls, mqtt.ca_file, mqtt.cert_file, mqtt.key_file
    return Broker(mqtt.host, mqtt.port, mqtt.username, password, *tls)


def topic_of(box: str, leaf: str) -> str:
    return f"edged/{box}/{leaf}"


@asynccontextmanager
async def visit(config: Config) -> AsyncIterator[Client]:
    """A connection for a command-line tool, which gives up where the daemon would keep trying."""
    async with Client(broker_of(config), f"edged-cli-{uuid.uuid4().hex[:8]}") as client:
        try:
            await asyncio.wait_for(client.wait_connected(), CONNECT_SECONDS)
        except TimeoutError:
            raise EdgedError(client.problem) from None
        yield client
