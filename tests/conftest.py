"""Fixtures that any test may use."""

from pathlib import Path

import pytest

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto


@pytest.fixture
def mosquitto():
    """A real broker for this test alone: `.broker`, `.port`, `.stop()` and `.start()`."""
    with Mosquitto() as server:
        yield server


@pytest.fixture(scope="session")
def shared_data():
    """The folder of third-party recordings and captures, which is kept out of the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the third-party data in ../shared/data")
    return folder


@pytest.fixture
async def house(mosquitto, tmp_path):
    """A daemon on a simulated home, with a scripted model. Begin with `await house.start(...)`."""
    house = House(mosquitto.broker, tmp_path)
    yield house
    await house.close()
