"""A house whose devices do things at chosen times."""

import pytest

from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated as sim

_POWER = ex.numeric("power", unit="W", access=ex.EVENT)
_ENERGY = ex.numeric("energy", unit="kWh", access=ex.EVENT)
plug = sim.maker([ex.switch(), _POWER], state="ON", power=0)
counting_plug = sim.maker([ex.switch(), _POWER, _ENERGY], state="ON", power=0, energy=10)
meter = sim.maker([_POWER, _ENERGY], power=0, energy=1000)


class Day:
    """It begins at 8:30 am."""

    def __init__(self, house, clock):
        self.house = house
        self.clock = clock

    async def at(self, time, name=None, **state):
        """Go on to the next such time of day, when a device may report."""
        await self.house.settle()
        hour, minute = map(int, time.split(":"))
        now = self.clock.now()
        await self.clock.advance((now.replace(hour=hour, minute=minute) - now).seconds)
        if name:
            self.house.home.report(name, **state)
            await self.house.settle()

    async def off_until(self, time):
        await self.house.settle()
        await self.house.shut_down()
        hour, minute = map(int, time.split(":"))
        now = self.clock.now()
        await self.clock.advance((now.replace(hour=hour, minute=minute) - now).seconds)
        await self.house.boot()


@pytest.fixture
def day(house, clock):
    return Day(house, clock)
