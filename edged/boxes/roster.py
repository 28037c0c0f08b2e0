"""Tracks which boxes are running, by heartbeats and last wills, and which acts on each rule.

The broker gives every box the same messages in the same order. A box counts from its heartbeat's
place in that order, to itself as to the rest, so they agree on an owner without a vote. A box that
has met no other sends one heartbeat a connection, and is never held up.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from edged.boxes.channel import MAX_NAME, BoxChannel, Name, Note, parsed
from edged.boxes.outsiders import Outsiders
from edged.boxes.sharing import Sharing
from edged.config.broker import topic_of
from edged.scheduling.ownership import Ownership
from mqtt_bridge.mqtt.connection import Message
from mqtt_bridge.mqtt.payloads import decode, text_at

log = logging.getLogger(__name__)

BEAT_S = 2.0
LEASE_S = 6.0
"""A box whose own heartbeats have not come back for this long is cut off."""
SILENT_S = 6.5
"""The others give it up after this, at their next heartbeat: later, yet within the keep-alive."""
MAX_BOXES = 64
_LOOK_S = 0.25


class Beat(Note):
    room: Name = ""
    satellite_rooms: tuple[Name, ...] = ()
    speaks: bool = True
    judges: bool = False
    """Whether it has a larger model for others to ask."""
    hello: bool = False
    """Asks the others to answer at once."""
    sent: float
    """By the sender's monotonic clock, so of use only to the sender."""


@dataclass
class _Seen:
    beat: Beat
    at: float


@dataclass(eq=False)
class Roster(Ownership):
    channel: BoxChannel
    sharing: Sharing
    room: str
    speaks: bool
    judges: Callable[[], bool]
    satellite_rooms: Callable[[], list[str]]

    def __post_init__(self) -> None:
        self.met = asyncio.Event()
        """Set once it has ever heard another box run. Until then it ignores what is retained."""
        self._has_shared = False
        self._outsiders = Outsiders(self.channel.client, self._notify_if_changed)
        self._outsiders.insiders.add(self.channel.box)
        self._client = self.channel.client
        self._box = self.channel.box
        self._seen: dict[str, _Seen] = {}
        self._offline: set[str] = set()
        self._entered = self._counted = self._was_counted = False
        self._lease_until = time.monotonic() + LEASE_S
        self._met_at = float("-inf")
        self._callbacks: list[Callable[[], object]] = []
        self._notified: tuple[object, ...] = ()

    def start(self) -> None:
        self._client.subscribe(self.channel.topic("boxes/+"), self._on_beat)
        if self.met.is_set():
            self._watch_wills()

    def watch_outsiders(self) -> None:
        """For a box that may hold the rules and timers of boxes that it no longer shares with."""
        self._has_shared = True
        self._outsiders.start()

    def leave(self) -> None:
        """Act on nothing, as what this box knows may be out of date."""
        self._entered = self._counted = False

    def enter(self) -> None:
        """Once it has caught up, on each connection."""
        self._entered = True
        self._renew(time.monotonic())
        self._beat(hello=True)
        self._notify_if_changed()

    async def keep_beating(self) -> None:
        if self.alone:
            await self.met.wait()
        while True:
            for _ in range(round(BEAT_S / _LOOK_S)):
                await asyncio.sleep(_LOOK_S)
                self._notify_if_changed()
            if self.others:
                self._beat()

    @property
    def others(self) -> dict[str, Beat]:
        """By name, as last known."""
        return {name: seen.beat for name, seen in self._seen.items() if name not in self._offline}

    @property
    def in_touch(self) -> bool:
        heard = self._counted and time.monotonic() < self._lease_until
        return self._client.connected and self._entered and (heard or not self.others)

    @property
    def has_company(self) -> bool:
        return bool(self.others) and self.in_touch

    @property
    def unmet(self) -> bool:
        return not self.met.is_set()

    @property
    def alone(self) -> bool:
        return self.unmet and not self._has_shared

    def fires(self, maker: str) -> bool:
        if self._may_run_outside(maker):
            return False
        speaks = {name: beat.speaks for name, beat in self.others.items()}
        speaks[self._box] = self.speaks
        owner = maker if maker in speaks else min(speaks, key=lambda name: (not speaks[name], name))
        return self.unmet or (self.in_touch and owner == self._box)

    def rings(self, maker: str) -> bool:
        if self.unmet or self.in_touch:
            return self.fires(maker)
        # It cannot know that any other box is alive. The wait outlasts a broker's restart.
        return (maker == self._box and self._was_counted) or self._is_cut_off

    async def confirm(self, maker: str) -> bool:
        if self.unmet:
            return self.fires(maker)
        round_trip = asyncio.create_task(self._client.sync())
        try:
            while self.in_touch and not round_trip.done():
                await asyncio.wait([round_trip], timeout=_LOOK_S)
        finally:
            round_trip.cancel()
        answered = round_trip.done()
        await self.sharing.merge()  # Another box may have just said that it has done the job.
        return answered and self.fires(maker)

    async def hand_on(self) -> None:
        if not self.unmet:
            await self.sharing.send()

    def on_change(self, callback: Callable[[], object]) -> None:
        self._callbacks.append(callback)

    @property
    def _is_cut_off(self) -> bool:
        catching_up = self._client.connected and not self._entered
        return not (self.in_touch or catching_up) and time.monotonic() >= self._lease_until

    def _may_run_outside(self, maker: str) -> bool:
        if self.alone or maker in ("", self._box):
            return False
        return maker in self._outsiders.running or not (self._entered or self._is_cut_off)

    def _beat(self, hello: bool = False) -> None:
        if self._entered:
            beat = Beat(
                box=self._box,
                room=self.room,
                satellite_rooms=tuple(room[:MAX_NAME] for room in self.satellite_rooms()),
                speaks=self.speaks,
                judges=self.judges(),
                hello=hello,
                sent=time.monotonic(),
            )
            self.channel.send(f"boxes/{self._box}", beat, retain=not self.unmet)

    def _on_beat(self, message: Message) -> None:
        if not message.payload:
            self._on_cleared(message.topic.rpartition("/")[2])
        opened = self.channel.opened(message, heartbeat=True)
        beat = parsed(Beat, opened) if opened else None
        if beat is None or message.topic != self.channel.topic(f"boxes/{beat.box}"):
            return
        self._outsiders.insiders.add(beat.box)
        self._notify_if_changed()
        if beat.box == self._box:
            if not message.retained:
                self._on_echo(beat)
        elif not (message.retained and self.unmet):
            self._on_other(beat, live=not message.retained)
        self._notify_if_changed()

    def _on_cleared(self, name: str) -> None:
        """A box that leaves clears every heartbeat, and those that stay send theirs again."""
        if name == self._box:
            self._beat()
        else:
            self._outsiders.insiders.discard(name)

    def _on_other(self, beat: Beat, live: bool) -> None:
        now, is_new = time.monotonic(), beat.box not in self.others
        if is_new and len(self.others) >= MAX_BOXES:
            return
        if self.in_touch and not self.others:
            self._lease_until = now + LEASE_S  # It had nobody to send heartbeats to.
        self._seen[beat.box] = _Seen(beat, now)
        if not live:
            return
        self._offline.discard(beat.box)
        if self.unmet:
            self.met.set()
            self._met_at = now
            self._watch_wills()
            if not self._has_shared:
                self.watch_outsiders()
        if is_new or beat.hello:
            self._beat()

    def _on_echo(self, beat: Beat) -> None:
        now = time.monotonic()
        if not self._entered or beat.sent > now:
            return
        if now >= self._lease_until:
            self._renew(beat.sent)
        self._counted = self._was_counted = True
        self._lease_until = max(self._lease_until, beat.sent + LEASE_S)
        self._seen = {name: s for name, s in self._seen.items() if s.at > beat.sent - SILENT_S}

    def _renew(self, since: float) -> None:
        """Start the time-outs again: this box was away, so the others may never have been."""
        self._lease_until = since + LEASE_S
        for seen in self._seen.values():
            seen.at = time.monotonic()

    def _watch_wills(self) -> None:
        self._client.subscribe(topic_of("+", "status"), self._on_status)

    def _on_status(self, message: Message) -> None:
        name, state = message.topic.split("/")[1], text_at(decode(message.payload), "state")
        if message.retained and name in self._seen and time.monotonic() < self._met_at + 1:
            return  # The box that it has just met may be about to replace an old "offline".
        if state == "offline" and (message.retained or name in self._seen):
            self._offline.add(name)
        elif state == "online" and message.retained:
            self._offline.discard(name)
        self._notify_if_changed()

    def _notify_if_changed(self) -> None:
        state = (sorted(self.others), self.in_touch, self._is_cut_off), self._outsiders.running
        if self.alone or state == self._notified:
            return
        if not self.unmet and state[:1] != self._notified[:1]:
            self._log_company()
        self._notified = state
        for callback in self._callbacks:
            callback()

    def _log_company(self) -> None:
        if self.in_touch:
            names = ", ".join(sorted(self.others)) or "none"
            log.info("The household's other running boxes: %s", names)
        elif self._is_cut_off:
            log.warning(
                "Cut off from the household, so no rule fires here. Check the network, and that "
                "the broker lets this box read and write %s",
                self.channel.topic("#"),
            )
