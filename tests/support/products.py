"""Simulated devices whose exposes have the shapes, and the traps, of real products'."""

from mqtt_bridge import exposes as ex
from mqtt_bridge.simulated import maker

_ROOM = ex.numeric("local_temperature", unit="°C", access=ex.READ)
_TUYA_TARGET = ex.numeric("current_heating_setpoint", 5, 35, step=0.5, unit="°C")
_HOLDS_OPEN = "In the `heat` mode it will remain continuously heating. Use `auto` instead."
_AC_MODES = ("off", "auto", "cool", "heat", "fan_only", "dry")


def _valve(*features):
    exposes = [ex.specific("climate", _TUYA_TARGET, _ROOM, *features)]
    return maker(exposes, target=20, temperature=19, mode="auto")


tuya_valve = _valve(ex.enum("system_mode", ("heat", "auto", "off")) | {"description": _HOLDS_OPEN})
preset_valve = _valve(
    ex.enum("system_mode", ("auto", "heat", "off")),
    ex.enum("preset", ("auto", "manual", "off", "on")),
)
plain_valve = _valve(ex.enum("system_mode", ("off", "heat", "auto")))

heat_pump = maker(
    [ex.climate(("off", "heat", "cool", "auto"), cooling=True)],
    target=19,
    cooling_target=25,
    temperature=23,
    mode="auto",
)
split_unit = maker(
    [
        ex.specific(
            "climate",
            ex.numeric("occupied_heating_setpoint", 16, 30, step=1, unit="°C"),
            _ROOM,
            ex.enum("system_mode", _AC_MODES),
            ex.enum("fan_mode", ("auto", "low", "medium", "high", "quiet")),
            ex.enum("swing_mode", ("off", "vertical")),
        )
    ],
    target=24,
    temperature=26,
    mode="cool",
    speed="medium",
)
ac_adapter = maker(
    [
        ex.switch(),
        ex.numeric("current_temperature", unit="°C", access=ex.EVENT),
        ex.numeric("target_temperature", 16, 32, step=0.5, unit="°C"),
        ex.enum("system_mode", _AC_MODES),
        ex.enum("mode", _AC_MODES[1:]),
        ex.numeric("fan_speed", 0, 5, step=1) | {"description": "Auto(0), First(1) - Maximum(5)"},
        ex.binary("quiet_mode"),
    ],
    state="ON",
    system_mode="cool",
    target_temperature=24,
    fan_speed=1,
)

venetian_blind = maker([ex.cover(tilt=True)], state="OPEN", position=60, tilt=50)


def ceiling_fan(name, modes, **state):
    speeds = ex.enum("mode", modes, key="fan_mode")
    exposes = [ex.specific("fan", ex.binary("state", key="fan_state"), speeds)]
    return maker(exposes, state="ON", speed="high")(name, **state)


metering_plug = maker(
    [ex.switch(), ex.numeric("power", unit="W", access=ex.EVENT)], state="ON", power=0
)
