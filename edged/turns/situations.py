"""Builds the situation that a request is grounded in, from the live home and the settings."""

from collections.abc import Sequence

from edged.config import Config
from edged.grounding.directory import Directory
from edged.grounding.results import Failure, Outcome, Refusal
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, Call, Verb
from edged.memory import Memory
from edged.runtime.clock import Clock
from edged.turns.messages import Request
from mqtt_bridge.client import Client
from mqtt_bridge.devices import Device, Value
from mqtt_bridge.home.home import Home


class Situations:
    def __init__(
        self, config: Config, home: Home, client: Client, clock: Clock, memory: Memory
    ) -> None:
        self._config = config
        self._home = home
        self._client = client
        self._clock = clock
        self._memory = memory
        memory.room_names.on_change(lambda _: self._index())
        self._index()
        home.on_devices(self._index)

    def _index(self) -> None:
        aliases = {room: each.aliases for room, each in self._config.rooms.items()}
        for name in self._memory.room_names.records.values():
            aliases[name.room] = (*aliases.get(name.room, ()), name.text)
        self.directory = Directory(self._home.devices.values(), aliases)

    def situation(self, request: Request) -> Situation:
        box = self._config.box
        return Situation(
            self.directory,
            self._value,
            self._clock.now(),
            offline=self._offline,
            room=request.room or box.room,
            user=request.user,
            heard=request.text,
            satellite=request.satellite,
            fahrenheit=box.units == "fahrenheit",
            own_device="" if request.room else box.device,
            age=lambda device: (self._home.age(device), self._home.is_restored(device)),
            scenes=tuple(self._memory.scenes.records.values()),
        )

    def _offline(self, device: Device) -> bool:
        return self._home.available(device) is False

    def _value(self, device: Device, name: str) -> Value:
        """What an unreachable device last said may no longer be so, which makes it unknown."""
        return None if self._offline(device) else self._home.value(device, name)

    def explained(self, outcomes: list[Outcome], calls: Sequence[Call]) -> list[Outcome]:
        """Say what is really wrong when the box has no view of the home, not "I don't know it"."""
        if not all(call.verb in (*DEVICE_VERBS, *ASKING_VERBS, Verb.RANK) for call in calls):
            return outcomes
        asks = any(call.verb in (*ASKING_VERBS, Verb.RANK) for call in calls)
        refused = any(isinstance(outcome, Refusal) for outcome in outcomes)
        if not self._client.connected and (asks or refused):
            return [Failure(say.devices.BROKER_AWAY)]
        if not self._home.devices and refused:
            return [Refusal(say.devices.NO_DEVICES)]
        return outcomes
