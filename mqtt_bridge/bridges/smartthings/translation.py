"""Makes a Thing of each component of a SmartThings device that a person would name."""

import re

from mqtt_bridge.bridges.smartthings.account import Record
from mqtt_bridge.bridges.smartthings.capabilities import traits_of
from mqtt_bridge.bridges.smartthings.parts import MAIN, Order, Part, parts_of
from mqtt_bridge.bridges.smartthings.shapes import snake_case
from mqtt_bridge.bridges.things import ACTIVATE, Thing, Trait
from mqtt_bridge.devices import Kind
from mqtt_bridge.mqtt.payloads import text_at

# By category: what people call it, whatever its label.
_APPLIANCES = {
    "Refrigerator": "fridge",
    "KimchiRefrigerator": "fridge",
    "Dishwasher": "dishwasher",
    "Washer": "washer",
    "Dryer": "dryer",
    "Oven": "oven",
    "Range": "oven",
    "Microwave": "microwave",
    "Cooktop": "hob",
    "KitchenHood": "hood",
    "ClothingCareMachine": "",
    "WaterHeater": "water heater",
    "WineCellar": "",
}
# The first kind that has one of its capabilities or, on something that obeys, its categories.
_KINDS = (
    (Kind.LOCK, "lock", ""),
    (Kind.GARAGE, "doorControl garageDoorControl", "GarageDoor"),
    (Kind.COVER, "windowShade windowShadeLevel", ""),
    (Kind.VALVE, "valve", ""),
    (Kind.VACUUM, "robotCleanerMovement samsungce.robotCleanerOperatingState", "RobotCleaner"),
    (Kind.APPLIANCE, "dishwasherOperatingState washerOperatingState dryerOperatingState", ""),
    (Kind.PURIFIER, "", "AirPurifier"),
    (Kind.HUMIDIFIER, "", "Humidifier Dehumidifier"),
    (Kind.CLIMATE, "thermostatMode thermostatHeatingSetpoint thermostatCoolingSetpoint", ""),
    (Kind.CLIMATE, "airConditionerMode", "AirConditioner"),
    (Kind.TV, "tvChannel", "Television Projector"),
    (Kind.SPEAKER, "mediaPlayback", "Speaker NetworkAudio Receiver"),
    (Kind.FAN, "fanSpeed fanSpeedPercent", "Fan"),
    (Kind.LIGHT, "switchLevel colorControl colorTemperature", "Light"),
    (Kind.SWITCH, "switch", ""),
    (Kind.SPEAKER, "audioVolume", ""),
)
_PART_NAMES = {"icemaker": "ice maker", "cvroom": "flex zone", "onedoor": "compartment"}
_COMPARTMENTS = ("cooler", "freezer", "icemaker", "cvroom")


def things_of(record: Record, room: str, scale: str) -> list[Thing[Order]]:
    """The main component has the device's label and id, even if nothing of it is understood."""
    listing, parts = record.listing, parts_of(record, scale)
    label = text_at(listing, "label").strip() or text_at(listing, "name").strip() or record.id
    categories = parts[MAIN].categories if MAIN in parts else ()
    appliance = next((_APPLIANCES[each] for each in categories if each in _APPLIANCES), None)
    makers = (text_at(listing, key, "manufacturerName") for key in ("ocf", "viper"))
    vendor = next(filter(None, makers), text_at(listing, "deviceManufacturerCode"))

    things = []
    for part in parts.values():
        kind = _kind_of(part, in_appliance=appliance is not None)
        traits = traits_of(part, kind)
        if part.id == MAIN:
            name, called = label, appliance or ""
        elif traits:
            name = f"{label} {_name_of(part)}"
            called = _name_of(part) if part.id in _COMPARTMENTS else ""
        else:
            continue
        names = (called, f"{called} door") if "contact" in traits else (called,)
        id, aliases = thing_id(record.id, part.id), names if called else ()
        things.append(
            Thing(id, name, kind, traits, record.online, room, aliases=aliases, vendor=vendor)
        )
    return things


def thing_id(device_id: str, component: str) -> str:
    return device_id if component == MAIN else f"{device_id}:{component}"


def device_id(thing: Thing[Order]) -> str:
    return thing.id.partition(":")[0]


def scene(id: str, name: str) -> Thing[Order]:
    trait = Trait(ACTIVATE, None, lambda _: Order(MAIN, "scene", "execute"))
    return Thing(id, name or id, Kind.SCENE, {trait.name: trait})


def _kind_of(part: Part, in_appliance: bool) -> Kind:
    has = part.capabilities.keys()
    if in_appliance:
        # A fridge has a set point without being a thermostat, and a screen without being a TV.
        is_extra = part.id != MAIN and "switch" in has and "temperatureMeasurement" not in has
        is_machine = any(id.endswith("OperatingState") for id in has)
        return Kind.SWITCH if is_extra and not is_machine else Kind.APPLIANCE
    category = part.categories[0] if part.categories and has & {"switch", "windowShade"} else None
    for kind, capabilities, categories in _KINDS:
        if has & set(capabilities.split()) or category in categories.split():
            return kind
    return Kind.SENSOR


def _name_of(part: Part) -> str:
    if part.label.strip() not in ("", part.id):
        return part.label.strip()
    stem, number = re.sub(r"[-_]?\d+$", "", part.id), re.search(r"\d+$", part.id)
    name = _PART_NAMES.get(stem) or snake_case(stem).replace("_", " ")
    return f"{name} {int(number[0]) if number else ''}".strip()
