"""Fixtures that any test may use."""

import socket
from datetime import datetime
from functools import partial
from typing import get_args
from zoneinfo import ZoneInfo

import pytest

from bench.rig.clock import ManualClock
from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from edged.config import Config
from edged.weights.catalogue import Role
from edged.weights.models import place_of
from models.recipe.public import DATA


def pytest_collection_modifyitems(items):
    """Without this, a test would download the model, or pass on what the box does without it."""
    models = Config().models
    absent = [role for role in get_args(Role) if not place_of(role, models).path.exists()]
    reason = f"needs the models that `make setup` pulls. Absent: {', '.join(absent)}"
    for item in items:
        if absent and item.get_closest_marker("models"):
            item.add_marker(pytest.mark.skip(reason))


@pytest.fixture
def mosquitto():
    """A real broker for this test alone: `.broker`, `.port`, `.stop()` and `.start()`."""
    with Mosquitto() as server:
        yield server


@pytest.fixture(scope="session")
def shared_data():
    """The folder of third-party recordings and captures, which is kept out of the repository."""
    if not DATA.is_dir():
        pytest.skip(f"needs the third-party data in {DATA}, or wherever DATA_DIR says")
    return DATA


@pytest.fixture
async def house(mosquitto, tmp_path):
    """A daemon on a simulated home, with a scripted model. Begin with `await house.start(...)`."""
    async with House(mosquitto.broker, tmp_path) as house:
        yield house


@pytest.fixture
def clock():
    """Half past eight on the morning of Wednesday, 11 March 2026."""
    return ManualClock(datetime(2026, 3, 11, 8, 30, tzinfo=ZoneInfo("America/Toronto")))


@pytest.fixture
def start(house, clock):
    """Starts the house in Ottawa, on that clock."""
    box = {"timezone": "America/Toronto", "latitude": 45.4215, "longitude": -75.6972}
    return partial(house.start, clock=clock, box=box)


@pytest.fixture
def silent_port():
    """It takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


@pytest.fixture
def closed_port():
    """It is ours, and refuses connections."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound.getsockname()[1]
