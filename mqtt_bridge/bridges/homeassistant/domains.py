"""Gives each of Home Assistant's domains its kind of device and its traits."""

from collections.abc import Callable
from enum import IntFlag

from mqtt_bridge import exposes
from mqtt_bridge.bridges import conversions
from mqtt_bridge.bridges.conversions import reciprocal, scaled
from mqtt_bridge.bridges.ducking import DUCK
from mqtt_bridge.bridges.homeassistant import searching, sensors
from mqtt_bridge.bridges.homeassistant.entity import Entity, Order, Traits
from mqtt_bridge.bridges.homeassistant.registries import Listing
from mqtt_bridge.bridges.things import ACTIVATE, BOLT, COLOR, Thing, Trait, by_name
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.exposes import READ, WRITE
from mqtt_bridge.mqtt.payloads import list_at, text_at

# The bits of `supported_features` that are used here.
Cover = IntFlag("Cover", {"OPEN": 1, "CLOSE": 2, "POSITION": 4, "STOP": 8, "TILT": 128})
Fan = IntFlag("Fan", {"SPEED": 1, "OSCILLATE": 2})
Climate = IntFlag("Climate", {"TARGET": 1, "RANGE": 2})
Vacuum = IntFlag("Vacuum", {"PAUSE": 4, "STOP": 8, "RETURN": 16, "START": 8192})


class Player(IntFlag):
    PAUSE = 1
    VOLUME = 4
    MUTE = 8
    PREVIOUS = 16
    NEXT = 32
    TURN_ON = 128
    TURN_OFF = 256
    PLAY_MEDIA = 512
    SOURCE = 2048
    STOP = 4096
    PLAY = 16384
    SEARCH = 4194304


_PLAYING = {"track": "media_title", "artist": "media_artist", "album": "media_album_name"}
_OPENNESS = {"open": "OPEN", "opening": "OPEN", "closing": "OPEN", "closed": "CLOSE"}


def _light(entity: Entity) -> Traits:
    modes = set(list_at(entity.attributes, "supported_color_modes"))
    yield entity.power()
    if modes - {"onoff", "unknown"}:
        yield Trait(
            exposes.numeric("brightness", 0, 254),
            scaled(entity.number("brightness"), 254 / 255),
            lambda value: Order("turn_on", {"brightness": scaled(value, 255 / 254)}),
        )
    if "color_temp" in modes:
        ends = (reciprocal(entity.number(f"{end}_color_temp_kelvin")) for end in ("max", "min"))
        yield Trait(
            exposes.numeric("color_temp", *ends, unit="mired"),
            reciprocal(entity.number("color_temp_kelvin")),
            lambda value: Order("turn_on", {"color_temp_kelvin": reciprocal(value)}),
        )
    if modes & {"hs", "xy", "rgb", "rgbw", "rgbww"}:
        pair = list_at(entity.attributes, "hs_color")
        is_colored = len(pair) == 2 and entity.text("color_mode") != "color_temp"
        now = {"hue": pair[0], "saturation": pair[1]} if is_colored else None
        yield Trait(
            COLOR,
            now,
            lambda v: Order("turn_on", {"hs_color": conversions.hue_and_saturation(v, now)}),
        )


def _switch(entity: Entity) -> Traits:
    yield entity.power()


def _fan(entity: Entity) -> Traits:
    yield entity.power()
    if entity.supports(Fan.SPEED):
        yield entity.percent("speed", "percentage", "set_percentage", "percentage")
    if entity.supports(Fan.OSCILLATE):
        yield entity.toggle("oscillating", "oscillating", "oscillate")
    yield entity.choice("preset", "preset_mode", "preset_modes", "set_preset_mode")


def _cover_or_valve(entity: Entity) -> Traits:
    it = entity.domain
    services = {"OPEN": f"open_{it}", "CLOSE": f"close_{it}"}
    services |= {"STOP": f"stop_{it}"} if entity.supports(Cover.STOP) else {}
    if entity.supports(Cover.OPEN | Cover.CLOSE):
        yield entity.switched(exposes.enum("state", services), _OPENNESS, services)
    if entity.supports(Cover.POSITION):
        yield entity.percent("position", "current_position", f"set_{it}_position", "position")
    if entity.supports(Cover.TILT):
        service = "set_cover_tilt_position"
        yield entity.percent("tilt", "current_tilt_position", service, "tilt_position")


def _lock(entity: Entity) -> Traits:
    services = {"LOCK": "lock", "UNLOCK": "unlock"}
    # While the bolt moves it reads as it last stood, so that nothing is confirmed early.
    meanings = {"locked": "LOCK", "unlocking": "LOCK"}
    meanings |= dict.fromkeys(("unlocked", "locking", "jammed", "open", "opening"), "UNLOCK")
    yield entity.switched(exposes.binary("state", *services), meanings, services)
    bolt = {"locked": "locked", "unlocked": "unlocked", "open": "unlocked"}
    yield Trait(BOLT, (bolt | {"jammed": "not_fully_locked"}).get(entity.state))


def _climate(entity: Entity) -> Traits:
    def set_point(name: str, key: str, partner: str = "") -> Trait[Order]:
        def order(value: float) -> Order:
            # Home Assistant takes both ends of a range or neither.
            others = {partner: entity.number(partner)} if partner else {}
            degrees = conversions.from_celsius(value, entity.degrees)
            return Order("set_temperature", {key: degrees}, unless_given=others)

        limits = entity.number("min_temp"), entity.number("max_temp")
        step = entity.number("target_temp_step") or 0.5
        expose = conversions.set_point(name, *limits, step, entity.degrees)
        now = conversions.to_celsius(entity.number(key), entity.degrees)
        return Trait(expose, now, order, lambda value: conversions.nearest(value, entity.degrees))

    modes = list_at(entity.attributes, "hvac_modes")
    yield Trait(
        exposes.enum("mode", modes),
        entity.state if entity.state in modes else None,
        lambda value: Order("set_hvac_mode", {"hvac_mode": value}),
    )
    is_ranged = entity.number("target_temp_low") is not None or not entity.supports(Climate.TARGET)
    if entity.supports(Climate.RANGE) and is_ranged:
        yield set_point("target", "target_temp_low", "target_temp_high")
        yield set_point("cooling_target", "target_temp_high", "target_temp_low")
    elif entity.supports(Climate.TARGET):
        yield set_point("target", "temperature")
    yield entity.choice("speed", "fan_mode", "fan_modes", "set_fan_mode")
    yield entity.choice("preset", "preset_mode", "preset_modes", "set_preset_mode")
    yield entity.reading("temperature", "current_temperature", entity.degrees)
    yield entity.reading("humidity", "current_humidity", "%")


def _media_player(entity: Entity) -> Traits:
    if entity.supports(Player.TURN_ON | Player.TURN_OFF):
        yield entity.power()
    if entity.supports(Player.VOLUME):
        yield Trait(
            exposes.numeric("volume", 0, 100, unit="%"),
            scaled(entity.number("volume_level"), 100),
            lambda value: Order("volume_set", {"volume_level": value / 100}),
        )
        yield None if entity.text("device_class") == "tv" else Trait(DUCK)
    if entity.supports(Player.SEARCH) and entity.supports(Player.PLAY_MEDIA):
        yield from searching.traits(entity)
    for name, attribute in _PLAYING.items():
        yield Trait(exposes.text(name, access=READ), entity.text(attribute) or None)
    if entity.supports(Player.MUTE):
        yield entity.toggle("mute", "is_volume_muted", "volume_mute")
    if entity.supports(Player.SOURCE):
        yield entity.choice("input", "source", "source_list", "select_source")
    if entity.supports(Player.PLAY_MEDIA) and entity.text("device_class") == "tv":
        yield Trait(
            exposes.numeric("channel", 1, 9999, step=1, access=WRITE),
            None,
            lambda value: Order(
                "play_media", {"media_content_type": "channel", "media_content_id": str(value)}
            ),
        )
    yield entity.operations(
        START=(Player.PLAY, "media_play"),
        PAUSE=(Player.PAUSE, "media_pause"),
        STOP=(Player.STOP, "media_stop"),
        NEXT=(Player.NEXT, "media_next_track"),
        PREVIOUS=(Player.PREVIOUS, "media_previous_track"),
    )
    idle = dict.fromkeys(("idle", "on", "off", "standby"), "idle")
    yield entity.status({"playing": "playing", "buffering": "playing", "paused": "paused", **idle})


def _vacuum(entity: Entity) -> Traits:
    yield entity.operations(
        START=(Vacuum.START, "start"),
        PAUSE=(Vacuum.PAUSE, "pause"),
        STOP=(Vacuum.STOP, "stop"),
        DOCK=(Vacuum.RETURN, "return_to_base"),
    )
    same = {state: state for state in ("docked", "idle", "paused", "returning")}
    yield entity.status({"cleaning": "running", **same})
    yield entity.choice("speed", "fan_speed", "fan_speed_list", "set_fan_speed")


def _humidifier(entity: Entity) -> Traits:
    limits = entity.number("min_humidity") or 0, entity.number("max_humidity") or 100
    yield entity.power()
    yield Trait(
        exposes.numeric("target", *limits, step=1, unit="%"),
        entity.number("humidity"),
        lambda value: Order("set_humidity", {"humidity": round(value)}),
    )
    yield entity.choice("mode", "mode", "available_modes", "set_mode")
    yield entity.reading("humidity", "current_humidity", "%")


def _scene(_: Entity) -> Traits:
    yield Trait(ACTIVATE, None, lambda _: Order("turn_on"))


DOMAINS: dict[str, tuple[Kind, Callable[[Entity], Traits]]] = {
    "light": (Kind.LIGHT, _light),
    "switch": (Kind.SWITCH, _switch),
    "input_boolean": (Kind.SWITCH, _switch),
    "fan": (Kind.FAN, _fan),
    "cover": (Kind.COVER, _cover_or_valve),
    "valve": (Kind.VALVE, _cover_or_valve),
    "lock": (Kind.LOCK, _lock),
    "climate": (Kind.CLIMATE, _climate),
    "media_player": (Kind.SPEAKER, _media_player),
    "vacuum": (Kind.VACUUM, _vacuum),
    "humidifier": (Kind.HUMIDIFIER, _humidifier),
    "scene": (Kind.SCENE, _scene),
    "script": (Kind.SCENE, _scene),
    "sensor": (Kind.SENSOR, sensors.sensor),
    "binary_sensor": (Kind.SENSOR, sensors.binary_sensor),
    "weather": (Kind.WEATHER, sensors.weather),
}
_CLASS_KINDS = {
    ("cover", "garage"): Kind.GARAGE,
    ("cover", "gate"): Kind.GARAGE,
    ("cover", "door"): Kind.GARAGE,  # It lets people in, so it is guarded too.
    ("media_player", "tv"): Kind.TV,
}


def name_of(state: Value) -> str:
    own_name: str = state["entity_id"].partition(".")[2].replace("_", " ")
    return text_at(state, "attributes", "friendly_name").strip() or own_name


def kind_of(state: Value) -> Kind:
    """Of an entity whose domain is bridged."""
    domain = state["entity_id"].partition(".")[0]
    device_class = text_at(state, "attributes", "device_class")
    return _CLASS_KINDS.get((domain, device_class), DOMAINS[domain][0])


def thing_of(state: Value, listing: Listing) -> Thing[Order] | None:
    """From one element of `get_states`. None if its domain is not bridged."""
    entity = Entity(state["entity_id"], state["state"], state["attributes"], listing.degrees)
    if entity.domain not in DOMAINS:
        return None
    _, traits = DOMAINS[entity.domain]
    return Thing(
        entity.id,
        name_of(state),
        kind_of(state),
        by_name(traits(entity)),
        available=entity.state != "unavailable",
        room=listing.room,
        floor=listing.floor,
        aliases=listing.aliases,
        vendor=listing.vendor,
        model=listing.model,
    )
