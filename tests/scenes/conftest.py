from dataclasses import replace

import pytest

from mqtt_bridge import simulated as sim
from tests.support.automation import ClockedHouse


@pytest.fixture
async def house(tmp_path, mosquitto):
    """The box is in the den, where the floor lamp is red at 20% and the blind is half open."""
    red = {"x": 0.7, "y": 0.3, "hue": 0, "saturation": 100}
    lamp = sim.light("Floor lamp", "Den", color=True, state="ON", brightness=51)
    lamp.update(color=red)
    devices = [
        lamp,
        sim.light("Ceiling light", "Den"),
        sim.cover("Den blind", "Den", state="OPEN", position=50),
        sim.cover("Skylight", "Den", state="OPEN", position=100),
        sim.garage("Side gate", "Den", state="OPEN"),
        sim.lock("Patio door", "Den", state="UNLOCK"),
        sim.tv("TV", "Den", state="ON"),
        sim.light("Hall light", "Hall", state="ON", brightness=127, color_temp=200),
        sim.button("Button", "Hall"),
        sim.light("Bedside lamp", "Bedroom"),
    ]
    async with ClockedHouse(mosquitto.broker, tmp_path) as house:
        floors = {"Den": "Ground", "Hall": "Ground", "Bedroom": "First"}
        house.settings["rooms"] = {room: {"floor": floor} for room, floor in floors.items()}
        await house.furnish([replace(device, retain=True) for device in devices], retain=False)
        await house.boot()
        yield house
