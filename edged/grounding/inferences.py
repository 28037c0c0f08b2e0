"""Works out what no device reports: a washer's cycle, a thermostat's last mode, a colour's name.

Each is kept as a property of its device, so rules can watch it and it is saved with the rest.
"""

from functools import partial

from edged.grounding.cycles import WORKING_WATTS, pause_seconds
from edged.runtime.clock import Cancel, Clock
from mqtt_bridge.devices import Change, Command, Device
from mqtt_bridge.home.home import Home
from mqtt_bridge.mqtt.payloads import text_at


class Inferences:
    def __init__(self, home: Home, clock: Clock) -> None:
        self._home = home
        self._clock = clock
        self._pauses: dict[str, Cancel] = {}
        home.on_change(self._see)
        home.on_set(self._note_colors)
        home.on_devices(self._resume_pauses)

    def close(self) -> None:
        while self._pauses:
            self._pauses.popitem()[1]()

    def _see(self, change: Change) -> None:
        device, prop = change.device, change.prop
        if prop.name in ("power", "state") and "cycle" in device.properties:
            self._judge(device, change.live)
        elif prop.name in ("mode", "preset") and change.new not in ("off", *prop.forced):
            self._home.infer(device, f"last_{prop.name}", change.new, change.live)

    def _note_colors(self, commands: list[Command]) -> None:
        for command in commands:
            if command.prop.name == "color":
                for light in self._home.moved_by(command.device):
                    self._home.infer(light, "last_color", text_at(command.value, "hex"))

    def _resume_pauses(self) -> None:
        """A saved cycle may have been in a pause, which no report will repeat."""
        for device in self._home.devices.values():
            if self._home.value(device, "cycle") == "running":
                self._judge(device, live=False)

    def _judge(self, device: Device, live: bool) -> None:
        watts, power = self._home.value(device, "power"), device.properties.get("state")
        unplugged = power is not None and self._home.value(device, "state") == power.off
        was = self._home.value(device, "cycle")
        if not unplugged and watts is None:
            return
        if unplugged or watts > WORKING_WATTS:
            self._pauses.pop(device.id, lambda: None)()
        if not unplugged and watts > WORKING_WATTS:
            self._home.infer(device, "cycle", "running", live)
        elif was is None:
            self._home.infer(device, "cycle", "idle", live)
        elif was == "running" and unplugged:
            self._finish(device)
        elif was == "running" and device.id not in self._pauses:
            finish = partial(self._finish, device)
            self._pauses[device.id] = self._clock.call_later(pause_seconds(device), finish)

    def _finish(self, device: Device) -> None:
        self._pauses.pop(device.id, None)
        self._home.infer(device, "cycle", "done")
