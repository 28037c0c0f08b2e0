"""Things that are on or off, open or shut: switches, fans, locks, covers, valves and scenes."""

from types import MappingProxyType

from bench.scoring.entities.base import Entity, number, on_off
from bench.scoring.files import Values
from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.reports import Report


class Switch(Entity):
    KIND = Kind.SWITCH

    def exposes(self) -> list[ex.Expose]:
        return [ex.switch()]

    def report(self) -> Report:
        return {"state": on_off(self.held["state"] == "on")}

    def obey(self, key: str, value: Value) -> None:
        self.held["state"] = value.lower()


class Fan(Entity):
    KIND = Kind.FAN

    def defaults(self) -> Values:
        has_speed = self.supports("set_speed", unlisted="percentage" in self.given)
        usual: Values = {"percentage": 100} if has_speed else {}
        usual |= {"oscillating": False} if self.supports("oscillate") else {}
        usual |= {"preset_mode": None} if "preset_modes" in self.given else {}
        return usual | self.optional("oscillating")

    def settle(self, laid: Values) -> None:
        if self.held.get("percentage") == 0:
            self.held["percentage"] = 100

    def derived(self) -> Values:
        return {"percentage": self.held.get("percentage", 100) if self.held["state"] == "on" else 0}

    def exposes(self) -> list[ex.Expose]:
        found = [ex.fan(None if "percentage" in self.held else ())]
        if "oscillating" in self.held:
            found.append(ex.binary("oscillation"))
        if "preset_mode" in self.held:
            found.append(ex.enum("mode", self.given["preset_modes"]))
        return found

    def report(self) -> Report:
        return {
            "state": on_off(self.held["state"] == "on"),
            "speed": number(self.derived()["percentage"]),
            "oscillation": on_off(self.held.get("oscillating")),
            "mode": self.held.get("preset_mode"),
        }

    def obey(self, key: str, value: Value) -> None:
        match key:
            case "oscillation":
                self.held["oscillating"] = value == "ON"
            case "mode":
                self.held |= {"state": "on", "preset_mode": value}
            case "speed" if value:
                self.held |= {"state": "on", "percentage": round(value)}
            case "state" if value == "ON":
                if self.held["state"] != "on" and "percentage" in self.held:
                    self.held["percentage"] = 100
                self.held["state"] = "on"
            case _:
                self.held["state"] = "off"


class Lock(Entity):
    KIND = Kind.LOCK
    STATES = ("unlocked", "locked")

    def exposes(self) -> list[ex.Expose]:
        return [ex.specific("lock", ex.binary("state", "LOCK", "UNLOCK"))]

    def report(self) -> Report:
        return {"state": "LOCK" if self.held["state"] == "locked" else "UNLOCK"}

    def obey(self, key: str, value: Value) -> None:
        self.held["state"] = "locked" if value == "LOCK" else "unlocked"


class Cover(Entity):
    STATES = ("closed", "open")
    SYNONYMS = MappingProxyType(
        dict.fromkeys(("current_valve_position", "current_cover_position"), "current_position")
    )

    @property
    def kind(self) -> Kind:
        return Kind.GARAGE if self.device_class in ("garage", "gate") else Kind.COVER

    def defaults(self) -> Values:
        positioned = self.supports("set_position", unlisted="current_position" in self.given)
        return {"current_position": 0} if positioned else {}

    def settle(self, laid: Values) -> None:
        if "current_position" not in self.held:
            return
        position = self.held["current_position"] = number(self.held["current_position"])
        if "current_position" in laid and (position or "state" not in laid):
            self.held["state"] = self.STATES[position > 0]
        elif self.held["state"] in self.STATES:
            self.held["current_position"] = (position or 100) if self.held["state"] == "open" else 0

    def derived(self) -> Values:
        whole_way = 0 if self.held["state"] == "closed" else 100
        return {"current_position": self.held.get("current_position", whole_way)}

    def exposes(self) -> list[ex.Expose]:
        return [ex.cover("current_position" in self.held, stop=self.supports("stop"))]

    def report(self) -> Report:
        position = self.derived()["current_position"]
        return {"state": "OPEN" if position else "CLOSE", "position": position}

    def obey(self, key: str, value: Value) -> None:
        if value != "STOP":
            position = round(number({"OPEN": 100, "CLOSE": 0}.get(value, value)))
            self.lay({"state": self.STATES[position > 0], "current_position": position})


class Valve(Cover):
    @property
    def kind(self) -> Kind:
        return Kind.VALVE

    def exposes(self) -> list[ex.Expose]:
        return [ex.valve("current_position" in self.held)]


class Scene(Entity):
    KIND = Kind.SCENE
    STATES = ("idle", "activated")

    def exposes(self) -> list[ex.Expose]:
        return [ex.scene()]

    def obey(self, key: str, value: Value) -> None:
        self.held["state"] = "activated"

    def canonical(self, values: Values) -> Values:
        """`activated: true` is that state."""
        state = {"state": values["activated"]} if "activated" in values else {}
        return super().canonical({k: v for k, v in values.items() if k != "activated"} | state)
