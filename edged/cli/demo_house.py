"""The demo's home, and the tour of it."""

from dataclasses import dataclass, field

from mqtt_bridge import simulated
from mqtt_bridge.devices import Value
from mqtt_bridge.simulated_device import SimulatedDevice
from mqtt_bridge.simulator import Simulator

ROOM = "Living room"


def devices() -> list[SimulatedDevice]:
    return [
        simulated.light("Kitchen light", "Kitchen"),
        simulated.switch("Coffee machine", "Kitchen"),
        simulated.light("Floor lamp", ROOM, color=True),
        simulated.light("Ceiling light", ROOM, state="ON"),
        simulated.cover("Blinds", ROOM, position=100),
        simulated.tv("TV", ROOM),
        simulated.thermostat("Thermostat", ROOM),
        simulated.light("Bedroom light", "Bedroom"),
        simulated.fan("Bedroom fan", "Bedroom", state="ON"),
        simulated.climate_sensor("Bedroom sensor", "Bedroom", temperature=18.5),
        simulated.light("Hall light", "Hall"),
        simulated.lock("Front door", "Hall", state="UNLOCK"),
        simulated.contact_sensor("Kitchen window", "Kitchen"),
        simulated.vacuum("Vacuum", "Hall"),
    ]


@dataclass(frozen=True)
class DemoStop:
    """Something to say, and what must come of it."""

    words: str
    outcome: str
    state: dict[str, dict[str, Value]] = field(default_factory=dict)
    reply_has: str = ""

    def faults(self, reply: dict[str, Value], home: Simulator, sent_to: set[str]) -> list[str]:
        faults = [
            f"{name} has {key} {home[name].state.get(key)}, not {value}"
            for name, wanted in self.state.items()
            for key, value in wanted.items()
            if home[name].state.get(key) != value
        ]
        faults += [f"{name} was not asked for" for name in sent_to - self.state.keys()]
        if reply["outcome"] != self.outcome or self.reply_has not in reply["text"]:
            faults.append(f"the reply should have been {self.outcome} {self.reply_has}".strip())
        return faults


TOUR = (
    DemoStop("turn on the kitchen light.", "done", {"Kitchen light": {"state": "ON"}}),
    DemoStop("make the floor lamp blue.", "done", {"Floor lamp": {"color": {"hex": "#0000ff"}}}),
    DemoStop(
        "close the blinds and lock the front door.",
        "done",
        {"Blinds": {"state": "CLOSE"}, "Front door": {"state": "LOCK"}},
    ),
    DemoStop("what is the temperature in the bedroom?", "answered", reply_has="18.5"),
    DemoStop("turn on the garage lights.", "refused", reply_has="garage"),
    DemoStop("when the kitchen window opens, turn off the heating.", "done", reply_has="window"),
)
