"""Merges every source's devices, indexed so that a message costs the same in any home."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from mqtt_bridge.devices import Device, Kind
from mqtt_bridge.home.sources import Source


class DeviceIndex:
    """The devices as they are now. A change makes a new DeviceIndex."""

    def __init__(
        self, sources: Iterable[Source], arrange: Callable[[list[Device]], list[Device]]
    ) -> None:
        self.source_at: dict[str, Source] = {}
        self._offered = [(source, source.devices) for source in sources]
        parsed: dict[str, Device] = {}
        for source, _ in self._offered:
            # A hub may also offer a Zigbee device that an earlier source has at first hand.
            earlier = {_address(device).casefold() for device in parsed.values()}
            for device in source.devices:
                if device.id.casefold() not in earlier and device.id not in parsed:
                    parsed[device.id] = device
                    self.source_at[device.topic] = source
        self.devices = {device.id: device for device in arrange(list(parsed.values()))}
        at_topic, groups_of = defaultdict(list), defaultdict(list)
        for device in self.devices.values():
            at_topic[device.topic].append(device)
            for member in device.members:
                groups_of[member].append(device)
        self.at_topic: dict[str, list[Device]] = dict(at_topic)
        self.groups_of: dict[str, list[Device]] = dict(groups_of)

    def find(self, name_or_id: str) -> list[Device]:
        return list(self._by_name.get(name_or_id.strip().casefold(), ()))

    def members(self, group: Device, having: str) -> list[Device]:
        members = (self.devices.get(member) for member in group.members)
        return [member for member in members if member and having in member.properties]

    def listeners(self, device: Device, having: str) -> list[Device]:
        """The members that a command to a group, or to a group's scene, is meant for."""
        if _is_zigbee_scene(device):
            return [each for each in self.moved_by(device) if each.topic != device.topic]
        return self.members(device, having)

    def moved_by(self, device: Device) -> list[Device]:
        """A group's members, those of a Zigbee scene's owner, or else the device itself."""
        if _is_zigbee_scene(device):
            device = self.devices.get(device.id.rpartition("/scene/")[0], device)
        members = (self.devices.get(member) for member in device.members)
        return [member for member in members if member] if device.members else [device]

    def at_address(self, address: str) -> list[Device]:
        """Those that take commands under `BASE/NAME`, `BASE/IEEE_ADDRESS` or `BASE/GROUP_ID`."""
        base, _, last = address.rpartition("/")
        spellings = (address, f"{base}/{last.casefold()}")
        return next((list(self._by_address[s]) for s in spellings if s in self._by_address), [])

    def newcomers(self, before: "DeviceIndex") -> list[Device]:
        """The devices that are new, or whose messages must now be read differently."""
        return [
            device
            for device in self.devices.values()
            if (old := before.devices.get(device.id)) is None
            or (device.topic, device.properties) != (old.topic, old.properties)
        ]

    @cached_property
    def _by_address(self) -> dict[str, list[Device]]:
        by_topic: dict[str, list[Device]] = defaultdict(list)
        by_id = {}
        for source, devices in self._offered:
            for device in devices:
                # One that an earlier source has at first hand can still be reached this way.
                known = self.devices.get(device.id)
                by_topic[device.topic] += [known] if known else self.find(device.id) or [device]
                if not _is_zigbee_scene(device):
                    id = device.id.rpartition("/")[2] if device.members else _address(device)
                    by_id[f"{source.base_topic}/{id.casefold()}"] = by_topic[device.topic]
        return {**by_topic, **by_id}

    @cached_property
    def _by_name(self) -> dict[str, list[Device]]:
        by_name, by_id = defaultdict(list), defaultdict(list)
        for device in self.devices.values():
            by_id[device.id.casefold()].append(device)
            for name in set(map(str.casefold, self._names(device))):
                by_name[name].append(device)
        return {**by_name, **by_id}

    def _names(self, device: Device) -> tuple[str, ...]:
        if _is_zigbee_scene(device):  # Its topic is its owner's.
            return (device.name,)
        friendly_name = device.topic.removeprefix(f"{self.source_at[device.topic].base_topic}/")
        return device.name, friendly_name, _address(device)


def _is_zigbee_scene(device: Device) -> bool:
    return device.kind is Kind.SCENE and "/scene/" in device.id


def _address(device: Device) -> str:
    """The id without its gang."""
    return device.id if device.members or _is_zigbee_scene(device) else device.id.partition("/")[0]
