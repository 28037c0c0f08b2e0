"""The MQTT client, which passes messages to handlers and reconnects by itself."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from typing import Self

from paho.mqtt.matcher import MQTTMatcher

from mqtt_bridge.devices import Value
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.connection import Connection, Message
from mqtt_bridge.mqtt.filters import is_filter, with_filter
from mqtt_bridge.mqtt.payloads import encode

__all__ = ["Broker", "Client", "Message"]

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 2.0
CLOSE_SECONDS = 2.0
FRESH_SECONDS = 0.25
"""A broker that has sent something within this time is taken to be awake."""
STALL_SECONDS = 2.0
REMEMBERED_TOPICS = 50_000

Handler = Callable[[Message], None]


class Client:
    """Connects in the background for as long as its `async with` block lasts.

    Use it from the event loop only. Everything is QoS 0 in a clean session, so that a command is
    delivered now or never.
    """

    def __init__(
        self, broker: Broker, client_id: str, will: tuple[str, Value] | None = None
    ) -> None:
        self.broker = broker
        self.problem = f"Not yet connected to the broker at {broker}."
        """Why there is no connection, and what to do about it. Empty while there is one."""
        self._client_id = client_id
        self._will = (will[0], encode(will[1])) if will else None
        self._connection: Connection | None = None
        self._ready = asyncio.Event()
        self._handlers = MQTTMatcher()  # type: ignore[no-untyped-call]
        self._filters: set[str] = set()
        self._heard: dict[tuple[Handler, str], int | None] = {}
        self._on_connect: list[Callable[[], object]] = []
        self._logged: set[str] = set()

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            if connection := self._connection:
                if self._will:
                    self.publish(*self._will, retain=True)
                with contextlib.suppress(ConnectionError, TimeoutError):
                    await asyncio.wait_for(connection.round_trip(), CLOSE_SECONDS)
        finally:
            self._task.cancel()
            await asyncio.wait([self._task])
            self.problem = "The connection to the broker has been closed."

    @property
    def connected(self) -> bool:
        """Whether the broker has taken the login and the subscriptions."""
        return self._ready.is_set()

    async def wait_connected(self) -> None:
        while not self.connected:
            await self._ready.wait()

    def on_connect(self, callback: Callable[[], object]) -> None:
        """Call back at each connection from now on, once its retained messages are handled."""
        self._on_connect.append(callback)

    def subscribe(self, topic_filter: str, handler: Handler) -> None:
        if not is_filter(topic_filter):
            raise BridgeError(
                f"{topic_filter!r} is not a topic filter: + and # stand alone, and # comes last."
            )
        try:
            self._handlers[topic_filter].append(handler)
        except KeyError:
            self._handlers[topic_filter] = [handler]
        covering, needless = with_filter(self._filters, topic_filter)
        self._filters = (self._filters - needless) | {covering}
        if self._connection:
            # Even if the broker has this filter already: the handler needs what is retained.
            self._connection.subscribe([covering])
        if self._connection and needless:
            self._connection.unsubscribe(sorted(needless))

    def publish(self, topic: str, payload: Value, retain: bool = False) -> bool:
        """Send bytes, text or a JSON value now. False means that it will never be sent."""
        if self._connection is None:
            return False
        return self._connection.publish(topic, encode(payload), retain)

    async def sync(self) -> None:
        """Wait until the subscriptions are in force and their retained messages handled."""
        while True:
            await self.wait_connected()
            assert self._connection
            try:
                return await self._connection.round_trip()
            except ConnectionError:
                await asyncio.sleep(FIRST_RETRY_SECONDS)

    async def is_stalled(self) -> bool:
        """Whether the connection stands but the broker does not answer. May take a round trip."""
        connection = self._connection
        if connection is None or connection.quiet_seconds < FRESH_SECONDS:
            return False
        with contextlib.suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(STALL_SECONDS):
                await connection.round_trip()
                return False
        # A busy broker is late with the answer, but has been sending other things.
        return connection is not self._connection or connection.quiet_seconds >= FRESH_SECONDS

    async def _stay_connected(self) -> None:
        pause = FIRST_RETRY_SECONDS
        while True:
            try:
                await self._serve_one_connection()
            except BridgeError as error:
                self._report(str(error))
            except Exception as error:
                self._report(f"Could not connect to the broker at {self.broker} ({error!r}).")
            else:
                pause = FIRST_RETRY_SECONDS
                self._report(
                    f"The connection to the broker at {self.broker} was lost. If this keeps "
                    f"happening, check that no other client is called {self._client_id!r}."
                )
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_RETRY_SECONDS)

    async def _serve_one_connection(self) -> None:
        self._heard.clear()
        connection = await Connection.open(self.broker, self._client_id, self._will, self._dispatch)
        self._connection = connection
        try:
            with contextlib.suppress(ConnectionError):
                if self._filters:
                    connection.subscribe(sorted(self._filters))
                await connection.round_trip()
                self._mark_connected()
                await connection.wait_lost()
        finally:
            self._ready.clear()
            self._connection = None
            connection.close()

    def _mark_connected(self) -> None:
        log.info("Connected to the broker at %s", self.broker)
        self.problem = ""
        self._logged.clear()
        self._ready.set()
        for callback in list(self._on_connect):
            try:
                callback()
            except Exception:
                log.exception("Failed to act on connecting to the broker")

    def _report(self, problem: str) -> None:
        self.problem = problem
        if problem not in self._logged:
            self._logged.add(problem)
            log.warning("%s Still trying.", problem)

    def _dispatch(self, message: Message) -> None:
        matching = self._handlers.iter_match(message.topic)  # type: ignore[no-untyped-call]
        for handler in dict.fromkeys(handler for group in matching for handler in group):
            if self._is_news(handler, message):
                try:
                    handler(message)
                except Exception:
                    log.exception("Failed to handle a message on %s", message.topic)

    def _is_news(self, handler: Handler, message: Message) -> bool:
        """False for a retained message if the handler has had it, or a live one on its topic.

        Each subscription makes the broker resend what is retained, and amqtt also sends it on
        connecting, for other clients' filters.
        """
        key = (handler, message.topic)
        fingerprint = hash(message.payload) if message.retained else None
        if message.retained and key in self._heard and self._heard[key] in (None, fingerprint):
            return False
        if len(self._heard) >= REMEMBERED_TOPICS:
            self._heard.clear()
        self._heard[key] = fingerprint
        return True
