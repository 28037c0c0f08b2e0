"""Publishes a bridge's devices on the broker, and passes on and answers each `/set`."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Generic, Self

from mqtt_bridge.bridges.ducking import Ducks
from mqtt_bridge.bridges.things import Order, Thing
from mqtt_bridge.client import Client
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import text_at
from mqtt_bridge.peer import Peer, Status, friendly_name
from mqtt_bridge.waiting import cancel_all

log = logging.getLogger(__name__)

MAX_COMMANDS = 500
"""Those past this many at once are refused."""


class Receipt(Enum):
    """What the other system made of some orders."""

    FINISHED = auto()
    ACCEPTED = auto()
    UNVERIFIABLE = auto()  # Accepted, but the state that is known is too old to prove anything.


class Presenter(Generic[Order]):
    """Answers commands for as long as its `async with` block lasts.

    `send` passes orders on. A command that changes state is `ok` only if the state follows
    within `confirm_seconds` of its arrival.
    """

    def __init__(
        self,
        client: Client,
        base_topic: str,
        send: Callable[[Thing[Order], list[Order]], Awaitable[Receipt]],
        confirm_seconds: float,
        duck_file: Path | None = None,
    ) -> None:
        self._ducks = Ducks(self._set_volume, self._publish_again, duck_file)
        self._peer = Peer(client, base_topic, self._on_set)
        self._send = send
        self._confirm_seconds = confirm_seconds
        self._things: dict[str, Thing[Order]] = {}
        self._entries: dict[str, dict[str, Value]] = {}
        self._published: dict[str, Thing[Order]] = {}
        """By friendly name."""
        self._news = asyncio.Event()
        self._commands: set[asyncio.Task[None]] = set()
        self._starting: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        self._ducks.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await cancel_all(*self._commands, *filter(None, [self._starting]))
        await self._ducks.close()

    def show(self, things: Iterable[Thing[Order]]) -> None:
        """Replace every thing. The first call goes online: till then the last run's list stays."""
        self._things = {thing.id: thing for thing in things}
        entries = _entries(self._things.values(), self._entries)
        if entries != self._entries:
            self._entries = entries
            names = {entry["friendly_name"] for entry in entries.values()}
            self._published = {n: t for n, t in self._published.items() if n in names}
            self._peer.publish_devices(entries.values())
        for thing in self._things.values():
            self._publish(thing)
        self._starting = self._starting or asyncio.create_task(self._peer.start())

    def update(self, thing: Thing[Order]) -> None:
        """Take news of one thing, which costs the same in any home unless its entry changes."""
        entry = self._entries.get(thing.id, {})
        name = text_at(entry, "friendly_name")
        same_label = thing.id in self._things and self._things[thing.id].label == thing.label
        self._things[thing.id] = thing
        if same_label and thing.entry(name, text_at(entry, "label") or name) == entry:
            self._publish(thing)
        else:
            self.show(list(self._things.values()))

    def press(self, thing_id: str, action: str) -> None:
        if thing := self._things.get(thing_id):
            self._peer.publish_state(self._name(thing), {**thing.state, "action": action})

    def mark_offline(self) -> None:
        """Mark every thing unreachable until it is next shown."""
        for thing in list(self._things.values()):
            self.update(replace(thing, available=False))

    def _name(self, thing: Thing[Order]) -> str:
        return str(self._entries[thing.id]["friendly_name"])

    def _publish(self, thing: Thing[Order]) -> None:
        self._ducks.note(thing)
        name, thing = self._name(thing), self._ducks.unducked(thing)
        before, self._published[name] = self._published.get(name), thing
        if before is None or before.available != thing.available:
            self._peer.publish_availability(name, thing.available)
        if before is None or (before.id, before.state) != (thing.id, thing.state):
            self._peer.publish_state(name, thing.state)
        self._news.set()
        self._news.clear()

    def _publish_again(self, thing_id: str) -> None:
        if thing := self._things.get(thing_id):
            self._publish(thing)

    async def _set_volume(self, thing_id: str, volume: float) -> None:
        thing = self._things.get(thing_id)
        if thing is None or not thing.available or "volume" not in thing.traits:
            raise BridgeError("it is offline")
        await self._send(thing, thing.orders({"volume": volume}))

    def _on_set(self, name: str, request: Report) -> None:
        if len(self._commands) >= MAX_COMMANDS:
            self._peer.publish_result(name, request, "error", "too many commands are waiting")
            return
        task = asyncio.create_task(self._answer(name, self._published[name], request))
        self._commands.add(task)
        task.add_done_callback(self._commands.discard)

    async def _answer(self, name: str, thing: Thing[Order], request: Report) -> None:
        # A search may outlast the box's wait, which must not take it for silence.
        slow = asyncio.get_running_loop().call_later(
            self._confirm_seconds, self._peer.publish_result, name, request, "accepted"
        )
        if "search" not in request:
            slow.cancel()
        try:
            self._peer.publish_result(name, request, await self._obey(thing, request))
        except BridgeError as error:
            log.warning("A command for %s failed: %s", name, error)
            self._peer.publish_result(name, request, "error", str(error))
        except Exception:
            log.exception("A command for %s went wrong", name)
            self._peer.publish_result(name, request, "error", "its bridge went wrong")
        finally:
            slow.cancel()

    async def _obey(self, thing: Thing[Order], request: Report) -> Status:
        deadline = asyncio.get_running_loop().time() + self._confirm_seconds
        if request.keys() == {"duck"}:
            self._ducks.hold(thing, request["duck"])
            return "ok"
        wanted = thing.checked(request)
        if "volume" in wanted and self._ducks.take_volume(thing.id, wanted["volume"]):
            del wanted["volume"]
            self._publish_again(thing.id)
        receipt = await self._send(thing, thing.orders(wanted))
        if receipt is Receipt.UNVERIFIABLE:
            return "accepted"
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while False in (verdicts := self._verdicts(thing.id, wanted)):
                    await self._news.wait()
                return "ok" if receipt is Receipt.FINISHED or None not in verdicts else "accepted"
        if not self._things.get(thing.id, thing).available:
            raise BridgeError("it is offline")
        return "accepted"

    def _verdicts(self, thing_id: str, wanted: Mapping[str, Value]) -> list[bool | None]:
        thing = self._things.get(thing_id)
        if thing is None or not thing.available:
            return [False]  # What it last said is no proof.
        return [thing.shows(name, value) for name, value in wanted.items()]


def _entries(
    things: Iterable[Thing[Order]], before: Mapping[str, Value]
) -> dict[str, dict[str, Value]]:
    """Entries by id, with distinct names. Of two with one label, whichever had it keeps it."""

    def holds_its_label(thing: Thing[Order]) -> bool:
        return text_at(before, thing.id, "friendly_name") == friendly_name(thing.label, ())

    entries = {}
    names: set[str] = set()
    spoken: set[tuple[str, str]] = set()
    for thing in sorted(things, key=lambda thing: not holds_its_label(thing)):
        name = friendly_name(thing.label, names)
        # Rooms tell twins apart in speech. Within one room, only the number can.
        heard = (thing.label.casefold(), thing.room)
        entries[thing.id] = thing.entry(name, name if heard in spoken else thing.label)
        names.add(name)
        spoken.add(heard)
    return entries
