"""Turns music down while the box listens and speaks.

The player's bridge holds the duck, and lets it lapse unless the box keeps renewing it.
"""

import asyncio
from typing import Self

from edged.config import Config
from edged.grounding.directory import Directory
from edged.speaking.output import SpeechOutput
from mqtt_bridge.devices import Change, Command, Device
from mqtt_bridge.home.home import Home
from mqtt_bridge.waiting import cancel_all, wait_at_most

RENEW_SECONDS = 2.0
UNDUCKED = 100


class Ducker:
    def __init__(self, config: Config, home: Home, speech: SpeechOutput) -> None:
        self._config = config
        self._home = home
        self._speech = speech
        self._news = asyncio.Event()
        self._ducked: list[Device] = []
        self._find_players()

    async def __aenter__(self) -> Self:
        self._home.on_devices(self._find_players)
        self._home.on_change(self._on_change)
        self._speech.on_busy(self._news.set)
        self._task = asyncio.create_task(self._follow())
        return self

    async def __aexit__(self, *_: object) -> None:
        await cancel_all(self._task)
        await self._duck([])

    def _find_players(self) -> None:
        """Those in the box's room, or with none if it has none; not one that it speaks through."""
        box, rooms = self._config.box, self._config.rooms
        players = [device for device in self._home.devices.values() if "duck" in device.properties]
        directory = Directory(players, {room: each.aliases for room, each in rooms.items()})
        here = directory.rooms(box.room) if box.room else {""}
        self._players = [
            player
            for player in players
            if player.room in here and player.name.casefold() != box.device.casefold()
        ]

    def _on_change(self, change: Change) -> None:
        if change.prop.name == "status" and change.device in self._players:
            self._news.set()

    async def _follow(self) -> None:
        while self._config.audio.duck_percent < UNDUCKED:
            self._news.clear()
            playing = [p for p in self._players if self._home.value(p, "status") == "playing"]
            await self._duck(playing if self._speech.busy else [])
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
