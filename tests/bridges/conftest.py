from contextlib import AsyncExitStack

import pytest

from mqtt_bridge.bridges.smartthings.bridge import Settings, run
from tests.bridges.cloud import Cloud, household
from tests.bridges.onlooker import looking_on, running


@pytest.fixture
async def seen(mosquitto):
    async with looking_on(mosquitto.broker) as onlooker:
        yield onlooker


@pytest.fixture
async def cloud():
    async with Cloud(household()) as server:
        yield server


@pytest.fixture
async def smartthings(mosquitto, cloud, tmp_path):
    """Starts the bridge, with any settings given. `smartthings.stop()` ends it."""

    async def start(**changes):
        settings = {"personal_token": "personal", "confirm_seconds": 20} | changes
        bridge = run(mosquitto.broker, Settings(cloud.url, tmp_path / "tokens.json", **settings))
        await stack.enter_async_context(running(bridge))

    async with AsyncExitStack() as stack:
        start.stop = stack.aclose
        yield start
