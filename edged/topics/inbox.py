"""Requests from the broker in; exactly one reply for each out."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Self

from edged.connection import topic_of
from edged.topics.payloads import BadPayloadError, CallPayload, read_call, read_command
from edged.turns.messages import Reply, Request
from mqtt_bridge.client import Client, Message

log = logging.getLogger(__name__)

MAX_WAITING = 16
"""Requests past this many at once are refused, so a flood is over in seconds."""
REMEMBERED_IDS = 1000


class Inbox:
    """Serves `command`, `call` and `announce` for as long as its `async with` block lasts."""

    def __init__(
        self,
        client: Client,
        box: str,
        take_turn: Callable[[Request], Awaitable[Reply]],
        run_call: Callable[[CallPayload], Awaitable[Reply]],
        announce: Callable[[str], None],
    ) -> None:
        self._client = client
        self._box = box
        self._take_turn = take_turn
        self._run_call = run_call
        self._announce = announce
        self._replies: OrderedDict[str | int, asyncio.Task[Reply]] = OrderedDict()
        self._running: set[asyncio.Task[Reply]] = set()
        # One at a time, so that someone speaking to the box waits behind one turn at most.
        self._one_turn = asyncio.Lock()

    async def __aenter__(self) -> Self:
        handlers = {
            "command": self._on_command,
            "call": self._on_call,
            "announce": self._on_announce,
        }
        for leaf, handler in handlers.items():
            self._client.subscribe(topic_of(self._box, leaf), partial(self._receive, handler))
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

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

        async def turn() -> Reply:
            async with self._one_turn:
                reply = await self._take_turn(request)
            if command.speak:
                self._announce(reply.text)
            return reply

        self._once(command.id, turn)

    def _on_call(self, payload: bytes) -> None:
        call = read_call(payload)
        self._once(call.id, partial(self._run_call, call))

    def _on_announce(self, payload: bytes) -> None:
        announcement = read_command(payload)
        self._announce(announcement.text)
        self.publish(Reply(announcement.text, "done", announcement.id))

    def _once(self, request_id: str | int | None, work: Callable[[], Awaitable[Reply]]) -> None:
        """A repeated id gets the first one's reply again, and is not run again."""
        task = None if request_id is None else self._replies.get(request_id)
        if task is None:
            if len(self._running) >= MAX_WAITING:
                raise BadPayloadError("Too many requests at once. Try again shortly.", request_id)
            task = asyncio.create_task(_safely(work, request_id))
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        if request_id is not None:
            self._replies[request_id] = task
            if len(self._replies) > REMEMBERED_IDS:
                self._replies.popitem(last=False)
        task.add_done_callback(lambda done: done.cancelled() or self.publish(done.result()))

    def publish(self, reply: Reply) -> bool:
        return self._client.publish(topic_of(self._box, "reply"), reply.as_json())


async def _safely(work: Callable[[], Awaitable[Reply]], request_id: str | int | None) -> Reply:
    try:
        return await work()
    except Exception:
        log.exception("A request went wrong")
        return Reply("Something went wrong on my side.", "failed", request_id)
