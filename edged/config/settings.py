"""Every configuration key, with its type and default. docs/configuration.md describes them."""

import os
import re
import socket
from datetime import time
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
)
from tzlocal import get_localzone

from mqtt_bridge.devices import Kind

SATELLITE_PORTS = {"esphome": 6053, "wyoming": 10700}


def _topic_safe(text: str) -> str:
    if not text or not text.isprintable() or {"+", "#"} & set(text):
        raise ValueError("it is part of an MQTT topic, so it cannot be empty or hold + or #")
    return text


def _one_level(text: str) -> str:
    if "/" in text:
        raise ValueError("it is one level of an MQTT topic, so it cannot hold /")
    return text


def _not_a_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it should be a number")
    return value


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    _without_login(parts.netloc)
    try:
        has_host = parts.hostname and parts.port != 0
    except ValueError:  # Its message quotes what stands in the port's place.
        has_host = False
    if parts.scheme not in ("http", "https") or not has_host:
        raise ValueError("it must be an address that starts with http:// or https://")
    return text.rstrip("/")


def _satellite_address(text: str) -> str:
    parts = urlsplit(text)
    _without_login(parts.netloc)
    try:
        has_host = parts.hostname and parts.hostname.encode("idna") and parts.port != 0
    except ValueError:
        has_host = False
    is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or " " in text)
    if parts.scheme not in SATELLITE_PORTS or not has_host or not is_bare:
        raise ValueError("it must be like esphome://HOST:6053 or wyoming://HOST:10700")
    return f"{parts.scheme}://{parts.netloc}"


def _without_login(host: str) -> str:
    if "@" in host:
        raise ValueError("it is shown in errors, so a login goes in this table's other keys")
    return host


def _mail_address(text: str) -> str:
    if not re.fullmatch(r"[\w.+'=-]+@[\w.-]+", text, re.ASCII):
        raise ValueError("it must be a bare address, such as ada@example.org")
    return text


def _span_of_day(value: object) -> object:
    if not isinstance(value, str):
        return value
    clock = r"\s*([01]?\d|2[0-3]):([0-5]\d)\s*"
    found = re.fullmatch(f"{clock}[-\u2013]{clock}", value)
    if value and not found:
        raise ValueError('it must be two times of day, such as "22:00-07:00"')
    return found and (time(int(found[1]), int(found[2])), time(int(found[3]), int(found[4])))


def _user_folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default) / "edged"


_any_case = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_one_or_many = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)

Names = Annotated[tuple[str, ...], _one_or_many]
File = Annotated[Path, AfterValidator(Path.expanduser)]
BaseTopic = Annotated[str, AfterValidator(lambda text: _topic_safe(text.strip("/")))]
TopicLevel = Annotated[str, AfterValidator(_topic_safe), AfterValidator(_one_level)]
Url = Annotated[str, AfterValidator(_web_address)]
SatelliteName = Annotated[str, Field(min_length=1, max_length=64)]
MailAddress = Annotated[str, AfterValidator(_mail_address)]
Seconds = Annotated[float, Field(gt=0, le=50)]
Percent = Annotated[int, Field(ge=10, le=100)]
Port = Annotated[int, Field(ge=1, le=65535), BeforeValidator(_not_a_flag)]


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False
    )


class BoxConfig(Section):
    name: TopicLevel = Field(default_factory=socket.gethostname)
    room: str = ""
    device: str = ""
    units: Annotated[Literal["celsius", "fahrenheit"], _any_case] = "celsius"
    locale: str = Field(default="", pattern=r"^([a-zA-Z]{2,3}[-_][a-zA-Z]{2}(\..*)?)?$")
    timezone: ZoneInfo = Field(default_factory=get_localzone)
    latitude: float | None = Field(default=None, ge=-90, le=90)
    longitude: float | None = Field(default=None, ge=-180, le=180)


class MqttConfig(Section):
    host: Annotated[str, AfterValidator(_without_login)] = Field(default="127.0.0.1", min_length=1)
    port: Port = 1883
    username: str = ""
    password_file: File | None = None
    base_topics: Annotated[tuple[BaseTopic, ...], _one_or_many] = ("zigbee2mqtt",)
    confirm_seconds: float = Field(default=2.0, gt=0, le=30)
    tls: bool = False
    ca_file: File | None = None
    cert_file: File | None = None
    key_file: File | None = None


class AudioConfig(Section):
    input: str = "default"
    output: str = "default"
    silence_ms: int = Field(default=640, ge=200, le=3000)
    no_room_silence_ms: int = Field(default=900, ge=0, le=4000)
    unfinished_silence_ms: int = Field(default=1500, ge=0, le=4000)
    volume: Percent = 80
    quiet_hours: Annotated[tuple[time, time] | None, BeforeValidator(_span_of_day)] = None
    quiet_volume: Percent = 30
    chime: bool = True
    duck_percent: int = Field(default=25, ge=0, le=100)


class WakeConfig(Section):
    word: Annotated[Names, Field(min_length=1)] = ("hey_jarvis",)
    sensitivity: float = Field(default=0.5, ge=0, le=1)


class ModelsConfig(Section):
    dir: File = Field(default_factory=lambda: _user_folder("XDG_CACHE_HOME", ".cache"))
    language: str = "default"
    quantization: Literal["Q8_0", "Q4_0"] = "Q4_0"
    speech: str = "default"
    voice: str = "default"
    gpu_layers: int = Field(default=0, ge=-1)
    threads: int = Field(default_factory=lambda: min(os.cpu_count() or 1, 4), ge=1, le=64)


class StorageConfig(Section):
    dir: File = Field(default_factory=lambda: _user_folder("XDG_STATE_HOME", ".local/state"))
    history_days: int = Field(default=30, ge=0, le=36500)


class GuardConfig(Section):
    unlock: bool = False
    mail: bool = False
    pin_file: File | None = None


class MemoryConfig(Section):
    enabled: bool = True
    default_user: str = ""


class JudgementConfig(Section):
    file: File | None = None
    model: File | None = None
    deadline_seconds: float = Field(default=3.0, gt=0, le=60)


class SharingConfig(Section):
    enabled: bool = True
    household: TopicLevel = "home"
    key_file: File | None = None


class WeatherConfig(Section):
    open_meteo: bool = False
    forecast_url: Url = "https://api.open-meteo.com/v1/forecast"
    geocoding_url: Url = "https://geocoding-api.open-meteo.com/v1/search"
    timeout_seconds: Seconds = 5


class CalendarConfig(Section):
    caldav_url: Url = ""
    username: str = ""
    password_file: File | None = None
    add_to: str = ""
    ics: Names = ()
    private_ics_file: File | None = None
    timeout_seconds: Seconds = 10


class ListsConfig(Section):
    sync: dict[str, str] = {}
    poll_seconds: float = Field(default=60.0, ge=1)


class MailConfig(Section):
    address: MailAddress = ""
    username: str = ""
    password_file: File | None = None
    imap_host: str = ""
    imap_port: Port = 993
    smtp_host: str = ""
    smtp_port: Port = 465
    tls: bool = True
    ca_file: File | None = None
    contacts: dict[str, MailAddress] = {}
    timeout_seconds: Seconds = 10

    @field_validator("tls")
    @classmethod
    def _plain_only_on_this_machine(cls, tls: bool, info: ValidationInfo) -> bool:
        hosts = {info.data.get("imap_host", ""), info.data.get("smtp_host", "")}
        if not tls and not hosts <= {"", "localhost", "127.0.0.1", "::1"}:
            raise ValueError("the password would cross the network in the clear")
        return tls


class GuideConfig(Section):
    xmltv: str = ""
    channels: dict[str, Annotated[int, Field(ge=0, le=9999)]] = {}
    timeout_seconds: Seconds = 20


class RulesConfig(Section):
    dir: File | None = None


class NtfyConfig(Section):
    url: str = ""
    token_file: File | None = None


class WebConfig(Section):
    enabled: bool = True
    host: str = Field(default="127.0.0.1", min_length=1)
    port: Port = 8420
    names: Names = ()
    token_file: File | None = None


class RoomConfig(Section):
    floor: str = ""
    aliases: Names = ()
    devices: Names = ()
    owners: Names = ()


class DeviceConfig(Section):
    name: str = ""
    room: str = ""
    aliases: Names = ()
    near: Names = ()
    kind: Annotated[Kind, _any_case] | None = None
    essential: bool | None = None
    hidden: bool = False


class SmartThingsConfig(Section):
    api_url: Url = "https://api.smartthings.com/v1"
    location: str = ""
    poll_seconds: float = Field(default=60.0, ge=1)


class HomeAssistantConfig(Section):
    url: Url = "http://127.0.0.1:8123"
    token_file: File | None = None
    discovery: bool = True


class MpdConfig(Section):
    host: Annotated[str, AfterValidator(_without_login)] = Field(default="127.0.0.1", min_length=1)
    port: Port = 6600
    password_file: File | None = None
    name: TopicLevel = "Music player"
    room: str = ""
    stations: dict[str, str] = {}
    fifo: File = Path("/run/mpd/edged.fifo")


class WyomingConfig(Section):
    enabled: bool = False
    host: str = Field(default="127.0.0.1", min_length=1)
    port: Port = 10500
    rooms: dict[str, str] = {}


class SatelliteConfig(Section):
    address: Annotated[str, AfterValidator(_satellite_address)]
    room: str = Field(default="", max_length=255)
    key_file: File | None = None

    @field_validator("key_file")
    @classmethod
    def _only_for_esphome(cls, key_file: Path | None, info: ValidationInfo) -> Path | None:
        if key_file and info.data.get("address", "").startswith("wyoming:"):
            raise ValueError("Wyoming has no encryption, so only an esphome:// address has a key")
        return key_file

    @property
    def protocol(self) -> str:
        return urlsplit(self.address).scheme

    @property
    def host(self) -> str:
        return urlsplit(self.address).hostname or ""

    @property
    def port(self) -> int:
        return urlsplit(self.address).port or SATELLITE_PORTS[self.protocol]


class Config(Section):
    box: BoxConfig = Field(default_factory=BoxConfig)
    mqtt: MqttConfig = Field(default_factory=MqttConfig)
    audio: AudioConfig = Field(default_factory=AudioConfig)
    wake: WakeConfig = Field(default_factory=WakeConfig)
    models: ModelsConfig = Field(default_factory=ModelsConfig)
    storage: StorageConfig = Field(default_factory=StorageConfig)
    guard: GuardConfig = Field(default_factory=GuardConfig)
    memory: MemoryConfig = Field(default_factory=MemoryConfig)
    judgement: JudgementConfig = Field(default_factory=JudgementConfig)
    sharing: SharingConfig = Field(default_factory=SharingConfig)
    weather: WeatherConfig = Field(default_factory=WeatherConfig)
    calendar: CalendarConfig = Field(default_factory=CalendarConfig)
    lists: ListsConfig = Field(default_factory=ListsConfig)
    mail: MailConfig = Field(default_factory=MailConfig)
    guide: GuideConfig = Field(default_factory=GuideConfig)
    rules: RulesConfig = Field(default_factory=RulesConfig)
    ntfy: NtfyConfig = Field(default_factory=NtfyConfig)
    web: WebConfig = Field(default_factory=WebConfig)
    rooms: dict[str, RoomConfig] = {}
    devices: dict[str, DeviceConfig] = {}
    smartthings: SmartThingsConfig = Field(default_factory=SmartThingsConfig)
    homeassistant: HomeAssistantConfig = Field(default_factory=HomeAssistantConfig)
    mpd: MpdConfig = Field(default_factory=MpdConfig)
    wyoming: WyomingConfig = Field(default_factory=WyomingConfig)
    satellites: dict[SatelliteName, SatelliteConfig] = {}

    @field_validator("satellites")
    @classmethod
    def _each_once(cls, satellites: dict[str, SatelliteConfig]) -> dict[str, SatelliteConfig]:
        names: dict[tuple[str, int], str] = {}
        for name, each in satellites.items():
            if (first := names.setdefault((each.host, each.port), name)) != name:
                raise ValueError(f"{first} and {name} have the same address")
        return satellites
