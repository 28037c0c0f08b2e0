"""One-line makers of simulated devices: `light("Floor lamp", "Den", state="ON")`.

Each takes a name, a room, a floor and aliases. Other keywords are the state to start in, by wire
key or property name, except `id` and `label`, which go in the entry.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Protocol

from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.simulated_device import SimulatedDevice


class Maker(Protocol):
    def __call__(
        self,
        name: str,
        room: str = "",
        floor: str = "",
        aliases: Sequence[str] = (),
        **state: Value,
    ) -> SimulatedDevice: ...


def maker(exposes: Sequence[ex.Expose], kind: Kind | None = None, **usual: Value) -> Maker:
    """A maker of devices with these exposes. With a `kind` they act as bridged ones."""

    def make(
        name: str, room: str = "", floor: str = "", aliases: Sequence[str] = (), **state: Value
    ) -> SimulatedDevice:
        digest = hashlib.sha256(f"{room}/{name}".encode()).hexdigest()
        id, label = state.pop("id", f"0x{digest[:16]}"), state.pop("label", "")
        entry = ex.entry(
            id, name, exposes, kind=kind, label=label, room=room, floor=floor, aliases=aliases
        )
        device = SimulatedDevice(entry)
        device.update(**usual)
        device.update(**state)
        return device

    return make


def light(
    name: str,
    room: str = "",
    dimmable: bool = True,
    white: bool = True,
    color: bool = False,
    **state: Value,
) -> SimulatedDevice:
    usual: dict[str, Value] = {"state": "OFF"}
    usual |= {"brightness": 254} if dimmable else {}
    usual |= {"color_temp": 370} if white else {}
    return maker([ex.light(dimmable, white, color)], **usual)(name, room, **state)


def group(
    id: int, name: str, members: Iterable[SimulatedDevice], scenes: Sequence[str] = ()
) -> dict[str, Value]:
    """An entry of `bridge/groups`, for `Simulator(groups=...)`."""
    return {
        "id": id,
        "friendly_name": name,
        "members": [{"ieee_address": m.entry["ieee_address"], "endpoint": 1} for m in members],
        "scenes": [{"id": number, "name": each} for number, each in enumerate(scenes, start=1)],
    }


_BATTERY = ex.numeric("battery", unit="%", access=ex.EVENT)
_HUMIDITY = ex.numeric("humidity", unit="%", access=ex.EVENT)
_TEMPERATURE = ex.numeric("temperature", unit="°C", access=ex.EVENT)


def _detector(name: str, on: bool = True) -> list[ex.Expose]:
    return [ex.binary(name, on, not on, access=ex.EVENT), _BATTERY]


switch = maker([ex.switch()], state="OFF")
fan = maker([ex.fan()], state="OFF", speed="medium")
cover = maker([ex.cover()], state="CLOSE")
lock = maker([ex.lock()], state="LOCK")
thermostat = maker([ex.climate()], target=20, temperature=19, mode="heat")

garage = maker([ex.cover(position=False)], Kind.GARAGE, state="CLOSE")
valve = maker([ex.valve()], Kind.VALVE, state="CLOSE")
tv = maker(
    [ex.media_player(channel=True, inputs=("TV", "HDMI 1", "HDMI 2"))],
    Kind.TV,
    state="OFF",
    volume=20,
    mute="OFF",
    channel=1,
    input="TV",
    status="idle",
    track=1,
)
speaker = maker(
    [ex.media_player()], Kind.SPEAKER, state="ON", volume=30, mute="OFF", status="idle", track=1
)
music_player = maker(
    [ex.media_player(power=False, mute=False, searches=True)],
    Kind.SPEAKER,
    volume=30,
    status="idle",
)
vacuum = maker([ex.vacuum(), _BATTERY], Kind.VACUUM, status="docked", battery=100)
appliance = maker(
    [ex.appliance(modes=("normal", "eco", "quick", "intensive"))],
    Kind.APPLIANCE,
    state="OFF",
    mode="normal",
    status="idle",
)
humidifier = maker(
    [ex.humidifier(), _HUMIDITY], Kind.HUMIDIFIER, state="OFF", target=50, humidity=40
)
scene = maker([ex.scene()], Kind.SCENE)

contact_sensor = maker(_detector("contact", on=False), contact=True, battery=100)
motion_sensor = maker(_detector("occupancy"), occupancy=False, battery=100)
leak_sensor = maker(_detector("water_leak"), water_leak=False, battery=100)
climate_sensor = maker(
    [_TEMPERATURE, _HUMIDITY, _BATTERY], temperature=21, humidity=45, battery=100
)
button = maker(
    [ex.enum("action", ("single", "double", "hold"), access=ex.EVENT), _BATTERY], battery=100
)
