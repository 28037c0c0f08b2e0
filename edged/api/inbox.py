"""Serves the requests that arrive over MQTT, and gives each exactly one reply."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Self

from boltons.cacheutils import LRI

from edged.api.airtime import Airtime
from edged.api.payloads import BadPayloadError, CallPayload, read_call, read_command
from edged.config.broker import topic_of
from edged.english import say
from edged.runtime.events import Announcement
from edged.turns.holds import Hold
from edged.turns.messages import Reply, Request
from mqtt_bridge.client import Client, Message
from mqtt_bridge.waiting import cancel_all

log = logging.getLogger(__name__)

MAX_WAITING = 16
"""Sentences past this many at once are refused, so a flood is over in seconds."""
MAX_AWAITING_SERVICE = 64
"""This many more may be waiting for a service, each until its deadline."""
MAX_CALLS_AT_ONCE = 100
STALE_SECONDS = 10
"""A sentence that has waited this long for its turn is refused, however slow the model is."""
BUSY = "Too many requests at once. Try again shortly."
STOPPING = "I was stopped before I could finish that."
REMEMBERED_IDS = 1000


@dataclass(eq=False)
class Inbox:
    """Serves `command`, `call` and `announce` for as long as its `async with` block lasts."""

    client: Client
    box: str
    take_turn: Callable[[Request, Callable[[], None]], Awaitable[Reply]]
    run_call: Callable[[CallPayload], Awaitable[Reply]]
    announce: Callable[[Announcement, bool], None]
    """It also takes whether the words are private."""

    def __post_init__(self) -> None:
        self.sentences = Client(self.client.broker, f"edged-{self.box}.command")
        """`command` has its own connection, so that no device's report waits behind a flood."""
        self._replies: dict[str | int, asyncio.Task[Reply]] = LRI(REMEMBERED_IDS)
        # Counted apart, so that a flood of sentences does not shut out other automations' calls.
        self._turns: set[asyncio.Task[Reply]] = set()
        self._awaiting_service: set[asyncio.Task[Reply]] = set()
        self._calls: set[asyncio.Task[Reply]] = set()
        self._airtime = Airtime()
        # One at a time, so that someone speaking to the box waits behind one turn at most.
        self._one_turn = asyncio.Lock()

    async def __aenter__(self) -> Self:
        for client, leaf, handler in (
            (self.sentences, "command", self._on_command),
            (self.client, "call", self._on_call),
            (self.client, "announce", self._on_announce),
        ):
            client.subscribe(topic_of(self.box, leaf), partial(self._receive, handler))
        await self.sentences.__aenter__()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.sentences.__aexit__()
        await cancel_all(*self._turns, *self._awaiting_service, *self._calls)

    def _receive(self, handler: Callable[[bytes], None], message: Message) -> None:
        if message.retained:
            log.warning("Ignoring a retained request on %s. Publish without retain.", message.topic)
            return
        try:
            handler(message.payload)
        except BadPayloadError as error:
            self.publish(Reply(str(error), "refused", error.id))

    def _on_command(self, payload: bytes) -> None:
        command = read_command(payload)
        conversation = "" if command.conversation in (None, "") else f"mqtt {command.conversation}"
        request = Request(
            command.text, "mqtt", command.id, command.user or "", command.room or "", conversation
        )
        stale_at = time.monotonic() + STALE_SECONDS

        async def turn() -> Reply:
            async with Hold(self._one_turn) as hold:
                if time.monotonic() > stale_at:
                    if command.id is not None:  # It never ran, so a second try must.
                        self._replies.pop(command.id, None)
                    return Reply(BUSY, "refused", command.id)
                reply = await self.take_turn(request, partial(self._make_way, hold))
            if command.speak and self._airtime.take(reply.text):
                self.announce(Announcement(reply.text), reply.private)
            return reply

        self._once(command.id, turn, self._turns, MAX_WAITING)

    def _make_way(self, hold: Hold) -> None:
        hold.let_go()
        task = asyncio.current_task()
        if task in self._turns and len(self._awaiting_service) < MAX_AWAITING_SERVICE:
            self._turns.remove(task)
            self._awaiting_service.add(task)
            task.add_done_callback(self._awaiting_service.discard)

    def _on_call(self, payload: bytes) -> None:
        call = read_call(payload)
        self._once(call.id, partial(self.run_call, call), self._calls, MAX_CALLS_AT_ONCE)

    def _on_announce(self, payload: bytes) -> None:
        announcement = read_command(payload)
        if not self._airtime.take(announcement.text):
            raise BadPayloadError(BUSY, announcement.id)
        self.announce(Announcement(announcement.text), False)
        self.publish(Reply(announcement.text, "done", announcement.id))

    def _once(
        self,
        request_id: str | int | None,
        work: Callable[[], Awaitable[Reply]],
        running: set[asyncio.Task[Reply]],
        most: int,
    ) -> None:
        """A repeated id gets the first one's reply again, and is not run again."""
        task = None if request_id is None else self._replies.get(request_id)
        if task is None:
            if len(running) >= most:
                raise BadPayloadError(BUSY, request_id)
            task = asyncio.create_task(_safely(work, request_id))
            running.add(task)
            task.add_done_callback(running.discard)
            if request_id is not None:
                self._replies[request_id] = task
        task.add_done_callback(partial(self._answer, request_id))

    def _answer(self, request_id: str | int | None, task: asyncio.Task[Reply]) -> None:
        self._send(Reply(STOPPING, "failed", request_id) if task.cancelled() else task.result())

    def publish(self, reply: Reply) -> bool:
        """For a reply that nobody on the broker asked for, which therefore says nothing private."""
        return self._send(reply.for_onlookers())

    def _send(self, reply: Reply) -> bool:
        """After an outage, either connection may be back first."""
        topic, payload = topic_of(self.box, "reply"), reply.as_json()
        return self.client.publish(topic, payload) or self.sentences.publish(topic, payload)


async def _safely(work: Callable[[], Awaitable[Reply]], request_id: str | int | None) -> Reply:
    try:
        return await work()
    except Exception:
        log.exception("A request went wrong")
        return Reply(str(say.turns.WENT_WRONG), "failed", request_id)
