"""Turns music down while the box listens and speaks.

The player's bridge holds the duck, and lets it lapse unless the box keeps renewing it.
"""

import asyncio
from typing import Self

from edged.config import Config
from edged.grounding.directory import Directory
from edged.speaking.outputs import OWN, Outputs
from mqtt_bridge.devices import Change, Command, Device
from mqtt_bridge.home.home import Home
from mqtt_bridge.waiting import cancel_all, wait_at_most

RENEW_SECONDS = 2.0
UNDUCKED = 100


class Ducker:
    def __init__(self, config: Config, home: Home, outputs: Outputs) -> None:
        self._config = config
        self._home = home
        self._outputs = outputs
        self._news = asyncio.Event()
        self._ducked: list[Device] = []
        self._find_players()

    async def __aenter__(self) -> Self:
        self._home.on_devices(self._find_players)
        self._home.on_change(self._on_change)
        self._outputs.on_busy(self._news.set)
        self._task = asyncio.create_task(self._follow())
        return self

    async def __aexit__(self, *_: object) -> None:
        await cancel_all(self._task)
        await self._duck([])

    def _find_players(self) -> None:
        self._players = [each for each in self._home.devices.values() if "duck" in each.properties]
        aliases = {room: each.aliases for room, each in self._config.rooms.items()}
        self._directory = Directory(self._players, aliases)

    def _is_in_the_way(self, player: Device) -> bool:
        """It is in a room where the box is busy, and is not what the box speaks through there."""
        return any(
            player.room in (self._directory.rooms(output.room) if output.room else {""})
            and (name != OWN or player.name.casefold() != self._config.box.device.casefold())
            for name, output in self._outputs.by_name.items()
            if output.speech.busy
        )

    def _on_change(self, change: Change) -> None:
        if change.prop.name == "status" and change.device in self._players:
            self._news.set()

    async def _follow(self) -> None:
        while self._config.audio.duck_percent < UNDUCKED:
            self._news.clear()
            playing = [p for p in self._players if self._home.value(p, "status") == "playing"]
            await self._duck(list(filter(self._is_in_the_way, playing)))
            if self._ducked:
                await wait_at_most(RENEW_SECONDS, self._news)
            else:
                await self._news.wait()

    async def _duck(self, players: list[Device]) -> None:
        """These, and no others."""
        shares = dict.fromkeys(self._ducked, UNDUCKED)
        shares |= dict.fromkeys(players, self._config.audio.duck_percent)
        self._ducked = players
        commands = [Command(p, p.properties["duck"], share) for p, share in shares.items()]
        await self._home.send(commands, wait_for=lambda _: False)
