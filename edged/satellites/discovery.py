"""Lists the ESPHome and Wyoming devices that advertise themselves by mDNS. It connects to none."""

import asyncio
from dataclasses import dataclass

from yarl import URL
from zeroconf import IPVersion, ServiceInfo, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

from edged.runtime.errors import explained

SERVICES = {"_esphomelib._tcp.local.": "esphome", "_wyoming._tcp.local.": "wyoming"}
LISTEN_SECONDS = 3
MAX_FOUND = 200


@dataclass(frozen=True, order=True)
class Found:
    """It may be no satellite, but a plug or a speech service: their adverts look the same."""

    name: str
    address: str
    product: str = ""
    encrypted: bool = False
    takes_key: bool = False
    """It has no encryption key yet, like a Voice PE out of its box."""


async def discover() -> list[Found]:
    adverts: dict[str, str] = {}

    def note(service_type: str, name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is not ServiceStateChange.Removed and len(adverts) < MAX_FOUND:
            adverts[name] = service_type

    with explained("Cannot look for satellites", "Check that this box is on the network."):
        async with AsyncZeroconf() as mdns:
            async with AsyncServiceBrowser(mdns.zeroconf, list(SERVICES), handlers=[note]):
                await asyncio.sleep(LISTEN_SECONDS)
            asking = (mdns.async_get_service_info(kind, name) for name, kind in adverts.items())
            answers = await asyncio.gather(*asking, return_exceptions=True)
    found = (_found(each) for each in answers if isinstance(each, ServiceInfo))
    return sorted(set(filter(None, found)))


def _found(info: ServiceInfo) -> Found | None:
    protocol, properties = SERVICES[info.type], info.decoded_properties
    host = (info.server or "").rstrip(".")
    # A name outlasts a new lease, but a Wyoming satellite advertises none that can be looked up.
    if protocol == "wyoming" or not host.replace("-", "").replace(".", "").isalnum():
        host = next(iter(info.parsed_addresses(IPVersion.V4Only)), "")
    if not (host and info.port):
        return None
    return Found(
        _printable(properties.get("friendly_name") or info.get_name()),
        str(URL.build(scheme=protocol, host=host, port=info.port)),
        _printable(properties.get("project_name") or ""),
        encrypted="api_encryption" in properties,
        takes_key="api_encryption_supported" in properties,
    )


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:64]
