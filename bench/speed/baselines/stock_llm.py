"""The baseline that has an untuned chat model, shown the whole home, read each sentence."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bench.speed.baselines.orders import ACTIONS, Order
from bench.speed.home import ROOM
from edged.language.llama import Llama
from mqtt_bridge.simulated_device import SimulatedDevice

_MOST_ACTIONS = 2
_MOST_TOKENS = 96
_EXAMPLES: dict[str, list[tuple[str, ...]]] = {
    "Turn off the porch light.": [("Porch light", "turn_off")],
    "Desk lamp to 70 percent.": [("Desk lamp", "set_brightness", "70")],
    "Open the patio curtains.": [("Patio curtains", "open")],
    "Make it 18 degrees.": [("Thermostat", "set_temperature", "18")],
    "Put the towel heater on and pause the television.": [
        ("Towel heater", "turn_on"),
        ("Television", "pause"),
    ],
    "Turn the corner lamp green.": [("Corner lamp", "set_color", "green")],
    "Make the television louder.": [("Television", "volume_up")],
    "Put on the light in the bedroom.": [("Bedroom light", "turn_on")],
}


class StockModel:
    def __init__(self, devices: Mapping[str, SimulatedDevice], path: Path, threads: int) -> None:
        self._devices = devices
        self._llama = Llama(
            str(path),
            n_ctx=2048,
            n_threads=threads,
            n_threads_batch=threads,
            use_mmap=False,
            chat_format="chatml",
            verbose=False,
        )
        # llama-cpp-python keeps whatever a prompt shares with the last, so this is read once.
        self._prefix: list[Any] = [{"role": "system", "content": _instructions(devices)}]
        for request, actions in _EXAMPLES.items():
            answer = [dict(zip(("device", "action", "value"), a, strict=False)) for a in actions]
            self._prefix += [
                {"role": "user", "content": f"Request: {request}"},
                {"role": "assistant", "content": json.dumps(answer)},
            ]
        action = {
            "type": "object",
            "properties": {
                "device": {"enum": list(devices)},
                "action": {"enum": list(ACTIONS)},
                "value": {"type": "string"},
            },
            "required": ["device", "action"],
        }
        self._schema = {"type": "array", "items": action, "minItems": 1, "maxItems": _MOST_ACTIONS}

    def understand(self, text: str) -> list[Order]:
        states = "\n".join(f"{name}: {_state(device)}" for name, device in self._devices.items())
        completion: Any = self._llama.create_chat_completion(
            [*self._prefix, {"role": "user", "content": f"States:\n{states}\n\nRequest: {text}"}],
            response_format={"type": "json_object", "schema": self._schema},
            temperature=0,
            max_tokens=_MOST_TOKENS,
        )
        try:
            actions = json.loads(completion["choices"][0]["message"]["content"])
        except ValueError:  # It ran out of tokens.
            return []
        return [Order(self._devices[a["device"]], a["action"], a.get("value", "")) for a in actions]

    def close(self) -> None:
        self._llama.close()


def _instructions(devices: Mapping[str, SimulatedDevice]) -> str:
    gangs = {name: device.gangs()[0] for name, device in devices.items()}
    listed = "\n".join(f"{name} ({gang.kind}, {gang.room})" for name, gang in gangs.items())
    return (
        f"You control a smart home. The user is in the {ROOM}. Answer each request with a JSON "
        f"list of actions.\nActions: {', '.join(ACTIONS)}\nDevices:\n{listed}"
    )


def _state(device: SimulatedDevice) -> str:
    keys = ("state", "status", "occupied_heating_setpoint", "occupancy")
    return next(str(device.state[key]).lower() for key in keys if key in device.state)
