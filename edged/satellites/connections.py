"""Keeps a connection to each configured satellite, and to nothing else."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib import import_module
from typing import Protocol

from edged.config.settings import SatelliteConfig
from edged.voice.link import FloodError, Link, SatelliteError
from edged.voice.satellite import Satellite
from edged.voice.satellites import Satellites
from mqtt_bridge.waiting import wait_at_most

log = logging.getLogger(__name__)

FIRST_TRY_SECONDS = 3
RETRY_SECONDS = (0.5, 1, 2, 5)
AFTER_FLOOD_SECONDS = 10
STEADY_SECONDS = 60
"""After a connection this long, a fault is news again."""

Join = Callable[[Link], AbstractAsyncContextManager[Satellite]]


class SatelliteProtocol(Protocol):
    async def serve(self, config: SatelliteConfig, join: Join) -> None:
        """One connection. It ends in a `SatelliteError` that says why."""

    async def describe(self, config: SatelliteConfig) -> str:
        """What is at that address, without taking it over."""


def protocol_of(config: SatelliteConfig) -> SatelliteProtocol:
    """Imported only now, as aioesphomeapi takes 8 MB."""
    return import_module(f"edged.satellites.{config.protocol}")


class Connections:
    def __init__(
        self,
        configured: Mapping[str, SatelliteConfig],
        satellites: Satellites,
        on_change: Callable[[], object],
    ) -> None:
        self.states = {
            name: {"address": config.address, "state": "connecting"}
            for name, config in configured.items()
        }
        """For the box's status. One that is offline also has a `fault`."""
        self._configured = configured
        self._protocols = {name: protocol_of(config) for name, config in configured.items()}
        self._satellites = satellites
        self._on_change = on_change
        self._all_tried = asyncio.Event()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for name in self._configured:
                tasks.create_task(self._keep_connected(name))
            await wait_at_most(FIRST_TRY_SECONDS, self._all_tried)
            self._satellites.outputs.start()

    async def _keep_connected(self, name: str) -> None:
        config, failures, reported, is_news = self._configured[name], 0, "", True

        @asynccontextmanager
        async def join(link: Link) -> AsyncIterator[Satellite]:
            nonlocal is_news
            if not self._satellites.can_hear:
                raise SatelliteError("cannot be used, as this box has loaded no speech model.")
            async with self._satellites.join(name, config.room or name, link) as satellite:
                if is_news:
                    log.info('The satellite "%s" is connected', name)
                is_news = False
                self._note(name, state="online")
                yield satellite

        while True:
            began, wait_s = time.monotonic(), 0.0
            try:
                await self._protocols[name].serve(config, join)
                fault = "closed the connection."
            except SatelliteError as error:
                fault = str(error)
                wait_s = AFTER_FLOOD_SECONDS if isinstance(error, FloodError) else 0
            except Exception:
                fault = "met a fault in edged. The log has the details."
                if fault != reported:
                    log.exception('The connection to the satellite "%s" went wrong', name)
            if self.states[name]["state"] == "online" and time.monotonic() - began > STEADY_SECONDS:
                failures, reported = 0, ""
            if fault != reported:
                log.warning('The satellite "%s" %s Trying again until it works.', name, fault)
                reported, is_news = fault, True
            self._note(name, state="offline", fault=fault)
            await asyncio.sleep(wait_s or RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1

    def _note(self, name: str, **state: str) -> None:
        state["address"] = self._configured[name].address
        if state != self.states[name]:
            self.states[name] = state
            self._on_change()
        if all(each["state"] != "connecting" for each in self.states.values()):
            self._all_tried.set()
