"""Maps each SmartThings capability to a trait.

Where two rows give one property, the first wins. So a lock or a garage door that also has a
`switch` cannot be opened by "on". Only `operation` gathers values from several rows.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from mqtt_bridge.bridges.smartthings import shapes
from mqtt_bridge.bridges.smartthings.parts import Order, Part
from mqtt_bridge.bridges.smartthings.shapes import (
    Shape,
    actions,
    alarm,
    choice,
    level,
    reading,
    set_point,
    states,
    words,
)
from mqtt_bridge.bridges.things import BOLT, STATUS, Trait
from mqtt_bridge.devices import Kind
from mqtt_bridge.exposes import READ, binary, enum


class Row(NamedTuple):
    capability: str
    shape: Shape
    only_for: Collection[Kind] = tuple(Kind)


def _each(meanings: Mapping[str, str]) -> dict[str, str]:
    """From a meaning and the values that have it, to each value's meaning."""
    return {value: meaning for meaning, values in meanings.items() for value in values.split(",")}


def _machine(capability: str, job: str) -> list[Row]:
    orders = {"START": "run", "PAUSE": "pause", "STOP": "stop"}
    return [
        Row(capability, actions("operation", orders, "supportedMachineStates", "setMachineState")),
        Row(capability, shapes.machine_status(job)),
        Row(capability, words("job", job)),
        Row(capability, words("completion_time", "completionTime")),
    ]


_PLAYERS = (Kind.TV, Kind.SPEAKER)
_TRUE_FALSE = {"true": "ON", "false": "OFF"}
_ON_OFF = {"on": "ON", "off": "OFF"}
_OPENING = {"OPEN": "open", "CLOSE": "close"}
_OPENNESS = _each({"OPEN": "open,partially open,opening,closing", "CLOSE": "closed"})
_DOOR = states(enum("state", _OPENING), "door", _OPENNESS, _OPENING)
_SHADE = {**_OPENING, "STOP": "pause"}
_LOCKING = {"LOCK": "lock", "UNLOCK": "unlock"}
_UNLOCKED = "unlocked,unlocked with timeout,unlatched"
_LOCKED = _each({"LOCK": "locked", "UNLOCK": f"{_UNLOCKED},not fully locked"})
_BOLT = _each({"locked": "locked", "unlocked": _UNLOCKED, "not_fully_locked": "not fully locked"})
_MUTING = {"ON": "mute", "OFF": "unmute"}
_PLAYING = {"START": "play", "PAUSE": "pause", "STOP": "stop"}
_SKIPPING = {"NEXT": "nextTrack", "PREVIOUS": "previousTrack"}
_SKIP = actions("operation", _SKIPPING, "supportedTrackControlCommands")
_PLAYBACK = _each(
    {
        "playing": "playing,buffering,fast forwarding,rewinding",
        "paused": "paused",
        "idle": "stopped",
    }
)
_CLEANING = _each(
    {
        "running": "cleaning,moving,point,after,relocal,findingPet,patrol,creatingMap",
        "paused": "paused,pause",
        "returning": "homing",
        "docked": "charging,charged,chargingForRemainingJob,emptyStation,washingMop,dryingMop",
        "idle": "idle,off,powerOff,powerSaving,reserve,error,alarm",
    }
)
_ROBOT = "samsungce.robotCleanerOperatingState"
_ROBOT_ORDERS = {"START": "start", "PAUSE": "pause", "DOCK": "returnToHome"}
_OLD_ROBOT_MODES = {"START": "auto", "STOP": "stop"}
_OLD_ROBOT_CLEAN = actions("operation", _OLD_ROBOT_MODES, through="setRobotCleanerCleaningMode")
_OLD_ROBOT_DOCK = actions("operation", {"DOCK": "homing"}, through="setRobotCleanerMovement")
_COOLING = ("coolingSetpoint", "setCoolingSetpoint")
_THERMOSTAT = ("thermostatMode", "supportedThermostatModes", "setThermostatMode")
_THERMOSTAT_FAN = ("thermostatFanMode", "supportedThermostatFanModes", "setThermostatFanMode")
_AC = ("airConditionerMode", "supportedAcModes", "setAirConditionerMode")
_AC_FAN = ("fanMode", "supportedAcFanModes", "setFanMode")
_COURSE = ("washingCourse", "supportedCourses", "setWashingCourse")
_OVEN = {"ready": "idle", "running": "running", "paused": "paused"}
_REMOTE = binary("remote_control", access=READ)

TABLE = [
    # What opens
    Row("lock", states(binary("state", *_LOCKING), "lock", _LOCKED, _LOCKING), [Kind.LOCK]),
    Row("lock", states(BOLT, "lock", _BOLT), [Kind.LOCK]),
    Row("doorControl", _DOOR, [Kind.GARAGE]),
    Row("garageDoorControl", _DOOR, [Kind.GARAGE]),
    Row("windowShade", states(enum("state", _SHADE), "windowShade", _OPENNESS, _SHADE)),
    Row("windowShadeLevel", level("position", "shadeLevel", "setShadeLevel")),
    Row("switchLevel", level("position", "level", "setLevel"), [Kind.COVER, Kind.GARAGE]),
    Row("valve", states(binary("state", *_OPENING), "valve", _OPENNESS, _OPENING), [Kind.VALVE]),
    # Switches, lights and fans
    Row("switch", states(binary("state"), "switch", _ON_OFF, {"ON": "on", "OFF": "off"})),
    Row("switchLevel", level("brightness", "level", "setLevel", top=254), [Kind.LIGHT]),
    Row("colorTemperature", shapes.white),
    Row("colorControl", shapes.color),
    Row("fanSpeedPercent", level("speed", "percent", "setPercent")),
    Row("fanSpeed", level("speed", "fanSpeed", "setFanSpeed", top=3, own_top=3)),
    Row("switchLevel", level("speed", "level", "setLevel"), [Kind.FAN]),
    # Heating and cooling
    Row("thermostatHeatingSetpoint", set_point("target", "heatingSetpoint", "setHeatingSetpoint")),
    Row("thermostatCoolingSetpoint", set_point("cooling_target", *_COOLING), [Kind.CLIMATE]),
    Row("thermostatCoolingSetpoint", set_point("target", *_COOLING), [Kind.APPLIANCE]),
    Row("thermostatMode", choice("mode", *_THERMOSTAT, usual=("off", "heat", "cool", "auto"))),
    Row("airConditionerMode", choice("mode", *_AC, usual=("auto", "cool", "dry", "heat"))),
    Row("airConditionerFanMode", choice("speed", *_AC_FAN)),
    Row("thermostatFanMode", choice("fan_mode", *_THERMOSTAT_FAN)),
    Row("thermostatOperatingState", words("running_state", "thermostatOperatingState")),
    # Appliances
    *_machine("dishwasherOperatingState", "dishwasherJobState"),
    *_machine("washerOperatingState", "washerJobState"),
    *_machine("dryerOperatingState", "dryerJobState"),
    Row("samsungce.dishwasherWashingCourse", choice("mode", *_COURSE)),
    Row("hca.washerMode", choice("mode", "mode", "supportedModes", "setMode")),
    Row("hca.dryerMode", choice("mode", "mode", "supportedModes", "setMode")),
    Row("samsungce.dishwasherOperation", shapes.remaining),
    Row("samsungce.washerOperatingState", shapes.remaining),
    Row("samsungce.dryerOperatingState", shapes.remaining),
    Row("ovenOperatingState", states(STATUS, "machineState", _OVEN)),
    Row("remoteControlStatus", states(_REMOTE, "remoteControlEnabled", _TRUE_FALSE)),
    # Vacuums
    Row(_ROBOT, actions("operation", _ROBOT_ORDERS)),
    Row(_ROBOT, states(STATUS, "operatingState", _CLEANING)),
    Row("robotCleanerCleaningMode", _OLD_ROBOT_CLEAN),
    Row("robotCleanerMovement", _OLD_ROBOT_DOCK),
    Row("robotCleanerMovement", states(STATUS, "robotCleanerMovement", _CLEANING)),
    # Televisions and speakers
    Row("audioVolume", level("volume", "volume", "setVolume")),
    Row("audioMute", states(binary("mute"), "mute", {"muted": "ON", "unmuted": "OFF"}, _MUTING)),
    Row("tvChannel", shapes.channel),
    Row("samsungvd.mediaInputSource", shapes.inputs),
    Row("mediaInputSource", shapes.inputs),
    Row("samsungvd.audioInputSource", words("input", "inputSource")),
    Row("mediaPlayback", actions("operation", _PLAYING, "supportedPlaybackCommands"), _PLAYERS),
    Row("mediaTrackControl", _SKIP, _PLAYERS),
    Row("mediaPlayback", states(STATUS, "playbackStatus", _PLAYBACK), _PLAYERS),
    Row("audioVolume", actions("volume_step", {"UP": "volumeUp", "DOWN": "volumeDown"}), _PLAYERS),
    Row("tvChannel", actions("channel_step", {"UP": "channelUp", "DOWN": "channelDown"})),
    # Sensors
    Row("contactSensor", alarm("contact", "contact", "closed", "open")),
    Row("motionSensor", alarm("occupancy", "motion", "active", "inactive")),
    Row("presenceSensor", alarm("presence", "presence", "present", "not present")),
    Row("waterSensor", alarm("water_leak", "water", "wet", "dry")),
    Row("smokeDetector", alarm("smoke", "smoke", "detected", "clear")),
    Row("gasDetector", alarm("gas", "gas", "detected", "clear")),
    Row("carbonMonoxideDetector", alarm("carbon_monoxide", "carbonMonoxide", "detected", "clear")),
    Row("accelerationSensor", alarm("vibration", "acceleration", "active", "inactive")),
    Row("temperatureMeasurement", shapes.temperature),
    Row("relativeHumidityMeasurement", reading("humidity", "humidity", "%")),
    Row("illuminanceMeasurement", reading("illuminance", "illuminance", "lx")),
    Row("carbonDioxideMeasurement", reading("co2", "carbonDioxide", "ppm")),
    Row("airQualitySensor", reading("air_quality", "airQuality")),
    Row("dustSensor", reading("pm25", "fineDustLevel")),
    Row("powerMeter", reading("power", "power", "W")),
    Row("energyMeter", reading("energy", "energy", "kWh")),
    Row("battery", reading("battery", "battery", "%")),
    Row("button", shapes.button),
]


def traits_of(part: Part, kind: Kind) -> dict[str, Trait[Order]]:
    traits: dict[str, Trait[Order]] = {}
    for row in TABLE:
        applies = row.capability in part.capabilities and kind in row.only_for
        if applies and (trait := row.shape(part[row.capability], part)):
            first = traits.setdefault(trait.name, trait)
            if trait.name == "operation":
                traits[trait.name] = _joined(first, trait)
    return traits


def _joined(*operations: Trait[Order]) -> Trait[Order]:
    orders: dict[str, Order] = {}
    for trait in operations:
        for value in trait.expose["values"]:
            if trait.order:
                orders.setdefault(value, trait.order(value))
    expose = {**operations[0].expose, "values": list(orders)}
    return replace(operations[0], expose=expose, order=orders.__getitem__)
