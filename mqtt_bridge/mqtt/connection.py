"""One connection to a broker, from its opening to its loss: paho, driven by the event loop.

Each connection has a paho client of its own, so nothing unsent can outlive an outage. Reading on
the event loop needs no queue: when handlers fall behind, TCP holds the broker back.
"""

import asyncio
import logging
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self, cast

import paho.mqtt.client as paho
from paho.mqtt.reasoncodes import ReasonCode

from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.broker import Broker, dial

log = logging.getLogger(__name__)

ANSWER_SECONDS = 10
ASK_AGAIN_SECONDS = 5
MESSAGES_PER_TURN = 20  # Then other tasks get the event loop.
UNUSED_FILTER = "edged/unused"


@dataclass(frozen=True)
class Message:
    topic: str
    payload: bytes
    retained: bool


class Connection:
    """Made by `open`. Whatever waits on the broker raises ConnectionError once it is lost."""

    def __init__(self, client: paho.Client, on_message: Callable[[Message], None]) -> None:
        self._paho = client
        self._on_message = on_message
        self._loop = asyncio.get_running_loop()
        self._socket = cast(socket.socket, client.socket())
        self._heard_at = self._loop.time()
        self._inbox: list[Message] = []
        self._login_result: asyncio.Future[ReasonCode] = self._loop.create_future()
        self._unanswered: dict[int | None, tuple[list[str], asyncio.Future[None]]] = {}
        self._lost: asyncio.Future[None] = self._loop.create_future()
        client.on_connect = lambda _c, _u, _flags, reason, _p: self._login_result.set_result(reason)
        client.on_subscribe = client.on_unsubscribe = self._answered
        client.on_message = self._received
        client.on_socket_close = lambda *_: self._forget_socket()
        self._loop.add_reader(self._socket, self._read)
        self._tick()

    @classmethod
    async def open(
        cls,
        broker: Broker,
        client_id: str,
        will: tuple[str, bytes] | None,
        on_message: Callable[[Message], None],
    ) -> Self:
        """Connect and log in, or raise BridgeError with the cause and the fix."""
        connection = cls(await asyncio.to_thread(dial, broker, client_id, will), on_message)
        try:
            await connection._log_in(broker)
        except BaseException:
            connection.close()
            raise
        return connection

    @property
    def quiet_seconds(self) -> float:
        """Since the broker last sent anything."""
        return self._loop.time() - self._heard_at

    def publish(self, topic: str, payload: bytes, retain: bool) -> bool:
        sent = self._paho.publish(topic, payload, retain=retain)
        self._write()
        return sent.rc == paho.MQTT_ERR_SUCCESS

    def subscribe(self, filters: list[str]) -> None:
        _, number = self._paho.subscribe([(topic_filter, 0) for topic_filter in filters])
        self._unanswered[number] = (filters, self._loop.create_future())
        self._write()

    def unsubscribe(self, filters: list[str]) -> asyncio.Future[None]:
        _, number = self._paho.unsubscribe(filters)
        answer: asyncio.Future[None] = self._loop.create_future()
        self._unanswered[number] = (filters, answer)
        self._write()
        return answer

    async def round_trip(self) -> None:
        """Return once the broker has dealt with all that was sent, retained messages included."""
        for number in list(self._unanswered):
            await self._wait_for_answer(number)
        # Retained messages follow a subscription's acknowledgement, and nothing marks their end.
        # The answer to a later request does, and this request needs no permission.
        self.unsubscribe([UNUSED_FILTER])
        await self._wait_for_answer(next(reversed(self._unanswered)))

    async def wait_lost(self) -> None:
        await asyncio.shield(self._lost)

    def close(self) -> None:
        if not self._lost.done():
            self._paho.disconnect()
        self._forget_socket()
        self._socket.close()

    async def _log_in(self, broker: Broker) -> None:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._wait(self._login_result)
        except (ConnectionError, TimeoutError) as error:
            fix = (
                "It may want a client certificate: check cert_file and key_file."
                if broker.tls
                else "Check the port, and set tls = true if the broker expects TLS."
            )
            raise BridgeError(f"The broker at {broker} took no MQTT connection. {fix}") from error
        if (verdict := self._login_result.result()).is_failure:
            who = f"as {broker.username!r}" if broker.username else "without a username"
            raise BridgeError(
                f"The broker at {broker} refused the login {who} ({verdict}). "
                "Check the username and the password."
            )

    async def _wait_for_answer(self, number: int | None) -> None:
        """Mosquitto drops even an acknowledgement while a client's queue is full.

        So once the broker has gone quiet, the answer to a later request stands for it.
        """
        if number not in self._unanswered:
            return
        answers = [self._unanswered[number][1]]
        while not any(answer.done() for answer in answers):
            with suppress(TimeoutError):
                async with asyncio.timeout(ASK_AGAIN_SECONDS):
                    await self._wait(*answers)
                    break
            if self.quiet_seconds >= ASK_AGAIN_SECONDS:
                answers.append(self.unsubscribe([UNUSED_FILTER]))
        if dropped := self._unanswered.pop(number, None):
            dropped[1].set_result(None)

    async def _wait(self, *answers: asyncio.Future[Any]) -> None:
        await asyncio.wait([*answers, self._lost], return_when=asyncio.FIRST_COMPLETED)
        if not any(answer.done() for answer in answers):
            raise ConnectionError("The connection to the broker was lost")

    def _answered(self, _c: Any, _u: Any, number: int, reasons: list[ReasonCode], _p: Any) -> None:
        if number not in self._unanswered:
            return
        filters, answer = self._unanswered.pop(number)
        answer.set_result(None)
        for topic_filter, reason in zip(filters, reasons, strict=False):
            if reason.is_failure:
                log.error("The broker refused %r. Allow it in its access list.", topic_filter)

    def _received(self, _c: Any, _u: Any, message: paho.MQTTMessage) -> None:
        self._inbox.append(Message(message.topic, bytes(message.payload), bool(message.retain)))

    def _read(self) -> None:
        self._heard_at = self._loop.time()
        for _ in range(MESSAGES_PER_TURN):
            try:
                self._paho.loop_read()
            except Exception:  # Whatever is at the other end does not speak MQTT.
                log.debug("Could not read from the broker", exc_info=True)
                self.close()
            if not self._inbox:
                break
            self._on_message(self._inbox.pop())
        # Bytes that TLS has already decrypted do not make the socket readable again.
        opened = self._socket
        if isinstance(opened, ssl.SSLSocket) and not self._lost.done() and opened.pending():
            self._loop.call_soon(self._read)

    def _write(self) -> None:
        if self._paho.want_write():
            self._paho.loop_write()
        if self._lost.done():
            return
        if self._paho.want_write():
            self._loop.add_writer(self._socket, self._write)
        else:
            self._loop.remove_writer(self._socket)

    def _tick(self) -> None:
        self._timer = self._loop.call_later(1, self._tick)
        self._paho.loop_misc()
        self._write()

    def _forget_socket(self) -> None:
        if not self._lost.done():
            self._lost.set_result(None)
            self._timer.cancel()
            self._loop.remove_reader(self._socket)
            self._loop.remove_writer(self._socket)
