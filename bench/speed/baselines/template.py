"""The baseline that reads a sentence with Home Assistant's own templates."""

from collections.abc import Iterable
from typing import Any

from hassil import Intents, TextSlotList, recognize_best
from hassil.intents import SlotList
from home_assistant_intents import get_intents

from bench.speed.baselines.orders import Order
from bench.speed.home import ROOM
from mqtt_bridge.devices import Kind
from mqtt_bridge.simulated_device import SimulatedDevice

_PLAYER = "media_player"
_DOMAINS = {Kind.TV: _PLAYER, Kind.SPEAKER: _PLAYER, Kind.SENSOR: "binary_sensor"}
_COVER_CLASSES = ("curtain", "shutter", "blind")

# For each intent that moves one of the home's devices: its action, and the domain it implies.
_INTENTS = {
    "HassTurnOn": ("turn_on", ""),
    "HassTurnOff": ("turn_off", ""),
    "HassLightSet": ("set_{slot}", "light"),
    "HassSetPosition": ("set_position", "cover"),
    "HassClimateSetTemperature": ("set_temperature", "climate"),
    "HassSetVolume": ("set_volume", _PLAYER),
    "HassSetVolumeRelative": ("volume_{direction}", _PLAYER),
    "HassMediaPause": ("pause", _PLAYER),
    "HassMediaUnpause": ("start", _PLAYER),
    "HassMediaNext": ("next", _PLAYER),
    "HassMediaPrevious": ("previous", _PLAYER),
    "HassMediaPlayerMute": ("mute", _PLAYER),
    "HassMediaPlayerUnmute": ("unmute", _PLAYER),
    "HassVacuumStart": ("start", "vacuum"),
    "HassVacuumReturnToBase": ("dock", "vacuum"),
}
_VALUE_SLOTS = ("brightness", "color", "position", "temperature", "volume_level", "volume_step")


class Templates:
    def __init__(self, devices: Iterable[SimulatedDevice]) -> None:
        self._intents = Intents.from_dict(get_intents("en") or {})
        self._entities = [(device, _entity(device)) for device in devices]
        entities = [entity for _, entity in self._entities]
        names = [(e["name"], e["name"], {"domain": e["domain"]}) for e in entities]
        self._lists: dict[str, SlotList] = {
            "name": TextSlotList.from_tuples(names, allow_template=False),
            "area": TextSlotList.from_strings({e["area"] for e in entities}, allow_template=False),
            "floor": TextSlotList.from_strings([]),
        }

    def understand(self, text: str) -> list[Order]:
        found = recognize_best(
            text,
            self._intents,
            self._lists,
            intent_context={"area": ROOM},
            language="en",
            best_slot_name="name",
        )
        if found is None or found.intent.name not in _INTENTS:
            return []
        action, domain = _INTENTS[found.intent.name]
        slots: dict[str, Any] = {"domain": domain} if domain else {}
        slots |= {name: entity.value for name, entity in found.entities.items()}
        slot = next((name for name in _VALUE_SLOTS if name in slots), "")
        value = str(slots.get(slot, ""))
        direction = "down" if value == "down" or value.startswith("-") else "up"
        return [
            Order(device, action.format(slot=slot, direction=direction), value)
            for device, entity in self._entities
            if all(slots.get(key, held) == held for key, held in entity.items())
        ]


def _entity(device: SimulatedDevice) -> dict[str, str]:
    """The device as Home Assistant would know it."""
    [gang] = device.gangs()
    return {
        "name": device.name,
        "area": gang.room,
        "domain": _DOMAINS.get(gang.kind, gang.kind.value),
        "device_class": next((each for each in _COVER_CLASSES if each in device.name), ""),
    }
