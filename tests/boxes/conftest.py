import pytest

from bench.boxes.household import Household


@pytest.fixture
async def empty_house(mosquitto, tmp_path):
    """The home and its broker, with no box started."""
    async with Household(mosquitto, tmp_path) as household:
        yield household


@pytest.fixture
async def home(empty_house):
    """Three daemon processes that have met: `.hall`, `.kitchen` and `.study`."""
    await empty_house.start()
    return empty_house
