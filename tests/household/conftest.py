import socket
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from bench.rig.clock import ManualClock

ZONE = "America/Toronto"


@pytest.fixture
def clock():
    """Half past eight on the morning of Wednesday, 11 March 2026."""
    return ManualClock(datetime(2026, 3, 11, 8, 30, tzinfo=ZoneInfo(ZONE)))


@pytest.fixture
def start(house, clock):
    box = {"timezone": ZONE, "latitude": 45.4215, "longitude": -75.6972}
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
