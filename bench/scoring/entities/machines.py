"""Things that run: thermostats, humidifiers, media players, vacuums and appliances."""

from types import MappingProxyType

from bench.scoring.entities.base import Entity, celsius, last_word, number, on_off
from bench.scoring.files import Values
from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.reports import Report


class Climate(Entity):
    KIND = Kind.CLIMATE
    STATES = ("off", "heat")
    SYNONYMS = MappingProxyType({"hvac_mode": "state", "target_temperature": "temperature"})

    @property
    def unit(self) -> Value:
        return self.given.get("unit_of_measurement", self.given.get("temperature_unit"))

    def defaults(self) -> Values:
        usual: Values = dict.fromkeys(("temperature", "current_temperature"))
        return usual | ({"fan_mode": None} if "fan_modes" in self.given else {})

    def exposes(self) -> list[ex.Expose]:
        modes = self.given.get("hvac_modes", ("off", "heat", "cool", "auto"))
        limits = self.optional("min_temp", "max_temp")
        limits = {key: celsius(value, self.unit) for key, value in limits.items()}
        lowest, highest = limits.get("min_temp", 7), limits.get("max_temp", 35)
        found = [ex.climate([last_word(mode) for mode in modes], lowest, highest)]
        if "fan_mode" in self.held:
            found.append(ex.enum("fan_mode", self.given["fan_modes"]))
        return found

    def report(self) -> Report:
        report = {"system_mode": self.held["state"], "fan_mode": self.held.get("fan_mode")}
        for key, attribute in (
            ("occupied_heating_setpoint", "temperature"),
            ("local_temperature", "current_temperature"),
        ):
            if self.held[attribute] is not None:
                report[key] = celsius(self.held[attribute], self.unit)
        return report

    def obey(self, key: str, value: Value) -> None:
        if key == "occupied_heating_setpoint":
            # Home Assistant shows Fahrenheit in whole degrees.
            self.held["temperature"] = round(value * 1.8 + 32) if self.unit == "°F" else value
        else:
            self.held["state" if key == "system_mode" else key] = value


class Humidifier(Entity):
    KIND = Kind.HUMIDIFIER

    def defaults(self) -> Values:
        return {"humidity": 50} | self.optional("mode")

    def exposes(self) -> list[ex.Expose]:
        found = [ex.humidifier(self.given.get("available_modes", ()))]
        if "current_humidity" in self.given:
            found.append(ex.numeric("humidity", unit="%", access=ex.READ))
        return found

    def report(self) -> Report:
        return {
            "state": on_off(self.held["state"] == "on"),
            "target": number(self.held["humidity"]),
            "mode": self.held.get("mode"),
            "humidity": self.given.get("current_humidity"),
        }

    def obey(self, key: str, value: Value) -> None:
        attribute = "humidity" if key == "target" else key
        self.held[attribute] = value.lower() if key == "state" else value


class MediaPlayer(Entity):
    STATES = ("off", "playing")

    _volume = 0.5
    """The level that unmuting goes back to."""
    _muted = False

    @property
    def kind(self) -> Kind:
        return Kind.TV if self.device_class == "tv" else Kind.SPEAKER

    def defaults(self) -> Values:
        usual = {"volume_level": self._volume, "media_track": 1}
        return usual | self.optional("media_channel", "source")

    def settle(self, laid: Values) -> None:
        volume = number(laid.get("volume_level", self._volume))
        self._volume = volume / 100 if volume > 1 else volume  # One inventory gives a percentage.
        self._muted = bool(laid.get("is_volume_muted", self._muted))
        self.held["volume_level"] = 0 if self._muted else self._volume

    def derived(self) -> Values:
        return {"is_volume_muted": self._muted}

    def exposes(self) -> list[ex.Expose]:
        def has(*features: str) -> bool:
            return any(self.supports(feature, unlisted=True) for feature in features)

        operations = {
            "START": has("play", "pause"),
            "PAUSE": has("pause"),
            "STOP": has("stop"),
            "NEXT": has("next_track"),
            "PREVIOUS": has("previous_track"),
        }
        player = ex.media_player(
            power=has("turn_on", "turn_off"),
            volume=has("volume_set", "volume_step"),
            mute=has("volume_mute"),
            channel="media_channel" in self.held,
            inputs=self.given.get("source_list", ()),
            operations=[operation for operation, offered in operations.items() if offered],
        )
        return [player]

    def report(self) -> Report:
        state = self.held["state"]
        return {
            "state": on_off(state not in ("off", "standby")),
            "status": state if state in ("playing", "paused") else "idle",
            "volume": round(self._volume * 100),
            "mute": on_off(self._muted),
            "channel": self.held.get("media_channel"),
            "input": self.held.get("source"),
        }

    def obey(self, key: str, value: Value) -> None:
        match key, value:
            case "state", "OFF":
                self.held["state"] = "off"
            case "state", _ if self.held["state"] in ("off", "standby"):
                self.held["state"] = "playing"
            case "volume", _:
                self.settle({"volume_level": value / 100})
            case "mute", _:
                self.settle({"is_volume_muted": value == "ON"})
            case "channel" | "input", _:
                self.held["media_channel" if key == "channel" else "source"] = value
            case "operation", "NEXT" | "PREVIOUS":
                step = 1 if value == "NEXT" else -1
                self.held["media_track"] = number(self.held["media_track"]) + step
            case "operation", _:
                self.held["state"] = {"START": "playing", "PAUSE": "paused", "STOP": "idle"}[value]


class Vacuum(Entity):
    KIND = Kind.VACUUM
    STATES = ("docked", "cleaning")
    SYNONYMS = MappingProxyType({"activity": "state"})

    def exposes(self) -> list[ex.Expose]:
        features = {"START": "start", "PAUSE": "pause", "STOP": "stop", "DOCK": "return_home"}
        return [ex.vacuum([op for op, f in features.items() if self.supports(f, unlisted=True)])]

    def report(self) -> Report:
        status = "running" if self.held["state"] == "cleaning" else self.held["state"]
        return {"status": status if status in ex.STATUSES else "idle"}

    def obey(self, key: str, value: Value) -> None:
        self.held["state"] = {"START": "cleaning", "PAUSE": "paused"}.get(value, "returning")


class Appliance(Entity):
    """Our own domain: Home Assistant has none for a washer or an oven."""

    KIND = Kind.APPLIANCE
    STATES = ("idle", "running")

    def defaults(self) -> Values:
        return self.optional("mode", "temperature", "remaining")

    def exposes(self) -> list[ex.Expose]:
        found = [ex.appliance(power=False, modes=self.given.get("available_modes", ()))]
        if "temperature" in self.held:
            limits = (self.given.get("min_temp"), self.given.get("max_temp"))
            found.append(ex.numeric("target", *limits, step=1, unit="°C"))
        if "remaining" in self.held:
            found.append(ex.numeric("remaining", unit="min", access=ex.READ))
        return found

    def report(self) -> Report:
        return self.held | {"status": self.held["state"], "target": self.held.get("temperature")}

    def obey(self, key: str, value: Value) -> None:
        if key == "operation":
            self.held["state"] = {"START": "running", "PAUSE": "paused", "STOP": "idle"}[value]
        else:
            self.held["temperature" if key == "target" else key] = value
