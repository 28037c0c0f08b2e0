"""Lights: brightness from 0 to 255, colour as RGB and whites in kelvin."""

import colorsys
from types import MappingProxyType

from bench.scoring.entities.base import Entity, last_word, number, on_off
from bench.scoring.files import Values, as_list
from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.reports import Report

_COLOR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_XYZ_TO_SRGB = ((3.2406, -1.5372, -0.4986), (-0.9689, 1.8758, 0.0415), (0.0557, -0.2040, 1.0570))


class Light(Entity):
    KIND = Kind.LIGHT
    SYNONYMS = MappingProxyType({"rgbw_color": "rgb_color"})

    _last_set = "rgb_color"

    @property
    def _modes(self) -> set[str]:
        return set(map(last_word, as_list(self.given.get("supported_color_modes"))))

    def canonical(self, values: Values) -> Values:
        found = super().canonical(values)
        if isinstance(color := found.get("rgb_color"), list) and len(color) == 4:
            found["rgb_color"] = [min(part + color[3], 255) for part in color[:3]]
        return found

    def defaults(self) -> Values:
        usual: Values = {"brightness": 255} if self._modes - {"onoff"} else {}
        usual |= {"rgb_color": [255, 255, 255]} if self._modes & _COLOR_MODES else {}
        usual |= {"color_temp_kelvin": 4000} if "color_temp" in self._modes else {}
        usual |= self.optional("brightness", "rgb_color", "color_temp_kelvin")
        # Only a lit light has a brightness in Home Assistant, so one with no state is on.
        return usual | {"state": "on" if self.given.get("brightness") else "off"}

    def derived(self) -> Values:
        if self.held["state"] != "on":
            return dict.fromkeys(("brightness", "color_mode", "rgb_color", "color_temp_kelvin"))
        if self._shows_color():
            hue, saturation, _ = colorsys.rgb_to_hsv(*self.held["rgb_color"])
            mode = min(self._modes & _COLOR_MODES, default="rgb")
            return {"color_mode": mode, "hs_color": [hue * 360, saturation * 100]}
        if "color_temp_kelvin" in self.held:
            return {"color_mode": "color_temp"}
        return {"color_mode": "brightness" if "brightness" in self.held else "onoff"}

    def exposes(self) -> list[ex.Expose]:
        light = ex.light(False, "color_temp_kelvin" in self.held, "rgb_color" in self.held)
        if "brightness" in self.held:
            light["features"].append(ex.numeric("brightness", 0, 255))
        return [light]

    def report(self) -> Report:
        report: Report = {"state": on_off(self.held["state"] == "on")}
        if "brightness" in self.held:
            report["brightness"] = number(self.held["brightness"])
        if "color_temp_kelvin" in self.held:
            report["color_temp"] = round(1e6 / number(self.held["color_temp_kelvin"]))
            report["color_mode"] = "color_temp"
        if "rgb_color" in self.held:
            report["color"] = {"hex": "#" + bytes(self.held["rgb_color"]).hex()}
        return report | ({"color_mode": "xy"} if self._shows_color() else {})

    def obey(self, key: str, value: Value) -> None:
        is_off = value == "OFF" or (key == "brightness" and value == 0)
        self.held["state"] = "off" if is_off else "on"
        if key == "brightness" and not is_off:
            self.held["brightness"] = round(value)
        elif key == "color":
            self._last_set = "rgb_color"
            self.held["rgb_color"] = rgb_of(value)
        elif key == "color_temp":
            self._last_set = "color_temp_kelvin"
            self.held["color_temp_kelvin"] = round(1e6 / value)

    def _shows_color(self) -> bool:
        return "rgb_color" in self.held and self._last_set == "rgb_color"


def rgb_of(color: dict[str, Value]) -> list[int]:
    """Any of the wire's forms of a colour."""
    if "hex" in color:
        return list(bytes.fromhex(color["hex"][1:]))
    if "r" in color:
        return [round(color[part]) for part in "rgb"]
    if "x" in color:
        xyz = (color["x"], color["y"], 1 - color["x"] - color["y"])
        linear = [max(0, sum(a * b for a, b in zip(r, xyz, strict=True))) for r in _XYZ_TO_SRGB]
        return [round(255 * _gamma(part / max(linear))) for part in linear]
    hue = number(color.get("hue", color.get("h", 0)))
    saturation = number(color.get("saturation", color.get("s", 100)))
    return [round(255 * part) for part in colorsys.hsv_to_rgb(hue / 360, saturation / 100, 1)]


def _gamma(linear: float) -> float:
    return 12.92 * linear if linear <= 0.0031308 else float(1.055 * linear ** (1 / 2.4) - 0.055)
