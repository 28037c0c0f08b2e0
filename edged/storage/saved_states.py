"""Keeps the devices' last known states through a restart, since most sensors cannot be asked.

They have a file of their own: they are neither shared with other boxes nor worth a backup.
"""

import asyncio
import logging
import time
from pathlib import Path
from typing import Self

from edged.config import Config
from edged.config.broker import topic_of
from mqtt_bridge.client import Client, Message
from mqtt_bridge.devices import Change, Value
from mqtt_bridge.files import write_whole
from mqtt_bridge.home.home import Home
from mqtt_bridge.home.states import FLEETING
from mqtt_bridge.mqtt.payloads import decode, encode, list_at, value_at
from mqtt_bridge.waiting import wait_at_most

log = logging.getLogger(__name__)

FILE_NAME = "states.json"
READINGS_SECONDS = 900.0
"""How long anything may go unsaved that is not a door opening, a leak or the like."""
BATCH_SECONDS = 0.5
# To spare an SD card, writes average one in three minutes at most, however busy the home is.
SECONDS_PER_WRITE = 180.0
BURST_WRITES = 10
ASK_SECONDS = 2.0


class SavedStates:
    """Restores the home on entry, saves it from then on, and answers `edged devices`."""

    def __init__(self, config: Config, home: Home, client: Client) -> None:
        self._path = config.storage.dir / FILE_NAME
        self._topic = topic_of(config.box.name, "states")
        self._home = home
        self._client = client
        self._urgent = asyncio.Event()
        self._closing = asyncio.Event()
        self._written: dict[str, Value] = {}
        self._failing = False

    async def __aenter__(self) -> Self:
        self._home.restore(await asyncio.to_thread(_read, self._path))
        self._written = _to_the_second(self._home.snapshot())
        self._home.on_change(self._see)
        self._client.subscribe(f"{self._topic}/get", self._answer)
        self._task = asyncio.create_task(self._keep_saving())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closing.set()
        self._urgent.set()
        await self._task

    def _see(self, change: Change) -> None:
        prop = change.prop
        cannot_be_asked = prop.type == "binary" and not (prop.gettable and prop.settable)
        lasts = prop.name not in FLEETING  # Motion would use up the writes that a door needs.
        if prop.name != "action" and ((cannot_be_asked and lasts) or change.old is None):
            self._urgent.set()

    def _answer(self, message: Message) -> None:
        if not message.retained:
            home = self._home
            heard = [id for id, device in home.devices.items() if not home.is_restored(device)]
            self._client.publish(self._topic, {"states": home.snapshot(), "heard": heard})

    async def _keep_saving(self) -> None:
        paid_until = 0.0
        while not self._closing.is_set():
            await wait_at_most(READINGS_SECONDS, self._urgent)
            overdrawn = paid_until - time.monotonic() - (BURST_WRITES - 1) * SECONDS_PER_WRITE
            await wait_at_most(max(BATCH_SECONDS, overdrawn), self._closing)
            self._urgent.clear()
            paid_until = max(paid_until, time.monotonic()) + SECONDS_PER_WRITE
            await self._save()
        await self._save()

    async def _save(self) -> None:
        if (snapshot := _to_the_second(self._home.snapshot())) == self._written:
            return
        try:
            # It tells who is at home and which doors are open, so it is private.
            await asyncio.to_thread(write_whole, self._path, encode(snapshot), 0o600)
        except OSError as error:
            if not self._failing:
                advice = "After a restart, sensors will be unknown until they report."
                log.error("Cannot write %s: %s. %s", self._path, error.strerror, advice)
            self._failing = True
        else:
            self._written, self._failing = snapshot, False


async def known_to_the_box(config: Config, client: Client) -> tuple[Value, list[Value]]:
    """The running box's snapshot and the ids that it has heard from, or else what it last saved."""
    topic = topic_of(config.box.name, "states")
    answers: asyncio.Queue[Value] = asyncio.Queue()
    client.subscribe(topic, lambda message: answers.put_nowait(decode(message.payload)))
    await client.sync()
    client.publish(f"{topic}/get", {})
    try:
        async with asyncio.timeout(ASK_SECONDS):
            answer = await answers.get()
    except TimeoutError:
        return _read(config.storage.dir / FILE_NAME), []
    return value_at(answer, "states"), list_at(answer, "heard")


def _to_the_second(snapshot: dict[str, Value]) -> dict[str, Value]:
    """So that two snapshots of a quiet home are equal."""
    return {
        id: {**state, "heard_at": state["heard_at"] and int(state["heard_at"])}
        for id, state in snapshot.items()
    }


def _read(path: Path) -> Value:
    try:
        snapshot = decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        log.warning(
            "Cannot read %s: %s. Sensors are unknown until they report.", path, error.strerror
        )
        return {}
    if not isinstance(snapshot, dict):
        log.warning("%s is damaged, so sensors are unknown until they report.", path)
    return snapshot
