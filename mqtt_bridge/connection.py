"""One connection to a broker, from its opening to its loss: paho, driven by the event loop.

Each connection has a paho client of its own, so nothing unsent can outlive an outage. Reading on
the event loop needs no queue: when handlers fall behind, TCP holds the broker back.
"""

import asyncio
import logging
import socket
import ssl
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import paho.mqtt.client as paho
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from mqtt_bridge.errors import BridgeError

log = logging.getLogger(__name__)

KEEPALIVE_SECONDS = 10  # A broker that vanishes without a word is noticed within twice this.
ANSWER_SECONDS = 10
MESSAGES_PER_TURN = 100  # Then other tasks get the event loop.
UNUSED_FILTER = "edged/unused"


@dataclass(frozen=True)
class Broker:
    host: str
    port: int
    username: str = ""
    password: str = field(default="", repr=False)
    tls: bool = False
    ca_file: Path | str | None = None
    cert_file: Path | str | None = None
    key_file: Path | str | None = None

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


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
        self._socket: Any = client.socket()
        self._inbox: list[Message] = []
        self._verdict: asyncio.Future[ReasonCode] = self._loop.create_future()
        self._unanswered: dict[int | None, tuple[list[str], asyncio.Future[None]]] = {}
        self._lost: asyncio.Future[None] = self._loop.create_future()
        client.on_connect = lambda _c, _u, _flags, reason, _p: self._verdict.set_result(reason)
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
        connection = cls(await asyncio.to_thread(_dial, broker, client_id, will), on_message)
        try:
            await connection._log_in(broker)
        except BaseException:
            connection.close()
            raise
        return connection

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
        for _, answer in list(self._unanswered.values()):
            await self._wait(answer)
        # Retained messages follow a subscription's acknowledgement, and nothing marks their end.
        # The answer to a later request does, and this request needs no permission.
        await self._wait(self.unsubscribe([UNUSED_FILTER]))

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
                await self._wait(self._verdict)
        except (ConnectionError, TimeoutError) as error:
            fix = (
                "It may want a client certificate: check cert_file and key_file."
                if broker.tls
                else "Check the port, and set tls = true if the broker expects TLS."
            )
            raise BridgeError(f"The broker at {broker} took no MQTT connection. {fix}") from error
        if (verdict := self._verdict.result()).is_failure:
            who = f"as {broker.username!r}" if broker.username else "without a username"
            raise BridgeError(
                f"The broker at {broker} refused the login {who} ({verdict}). "
                "Check the username and the password."
            )

    async def _wait(self, answer: asyncio.Future[Any]) -> None:
        await asyncio.wait([answer, self._lost], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise ConnectionError("The connection to the broker was lost")

    def _answered(self, _c: Any, _u: Any, number: int, reasons: list[ReasonCode], _p: Any) -> None:
        filters, answer = self._unanswered.pop(number)
        answer.set_result(None)
        for topic_filter, reason in zip(filters, reasons, strict=False):
            if reason.is_failure:
                log.error("The broker refused %r. Allow it in its access list.", topic_filter)

    def _received(self, _c: Any, _u: Any, message: paho.MQTTMessage) -> None:
        self._inbox.append(Message(message.topic, bytes(message.payload), bool(message.retain)))

    def _read(self) -> None:
        for _ in range(MESSAGES_PER_TURN):
            self._paho.loop_read()
            if not self._inbox:
                break
            self._on_message(self._inbox.pop())
        # Bytes that TLS has already decrypted do not make the socket readable again.
        secure = isinstance(self._socket, ssl.SSLSocket)
        if secure and not self._lost.done() and self._socket.pending():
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


def _dial(broker: Broker, client_id: str, will: tuple[str, bytes] | None) -> paho.Client:
    """Look up the host, connect and shake hands, all of which block."""
    client = paho.Client(
        CallbackAPIVersion.VERSION2,
        client_id,
        clean_session=True,
        protocol=paho.MQTTv311,
        reconnect_on_failure=False,
    )
    client.on_socket_open = _send_without_delay
    if broker.username:
        client.username_pw_set(broker.username, broker.password or None)
    if will:
        client.will_set(*will, retain=True)
    if broker.tls:
        client.tls_set_context(_tls_context(broker))
    try:
        client.connect(broker.host, broker.port, KEEPALIVE_SECONDS)
    except ssl.SSLCertVerificationError as error:
        raise BridgeError(
            f"The TLS certificate of the broker at {broker} is not trusted "
            f"({error.verify_message}). Set ca_file to the authority that signed it, "
            "and host to the name that it was issued for."
        ) from error
    except (ssl.SSLError, ConnectionResetError) as error:
        raise BridgeError(
            f"The broker at {broker} broke off the connection. Check that the port "
            "and tls agree with its listener, and cert_file if it wants a client certificate."
        ) from error
    except (OSError, ValueError) as error:
        raise BridgeError(
            f"The broker at {broker} cannot be reached ({error}). "
            "Check that it is running, and the host and port."
        ) from error
    if client.socket() is None:
        raise BridgeError(f"The broker at {broker} hung up. Check the port and the TLS settings.")
    return client


def _send_without_delay(_c: Any, _u: Any, opened: Any) -> None:
    opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _tls_context(broker: Broker) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=broker.ca_file)
    except OSError as error:
        raise BridgeError(
            f"The TLS ca_file {broker.ca_file} cannot be used ({error.strerror}). "
            "It must be a readable PEM certificate."
        ) from error
    if broker.cert_file:
        try:
            # With no password given, OpenSSL would ask for one at the terminal.
            context.load_cert_chain(broker.cert_file, broker.key_file, password="")
        except OSError as error:
            raise BridgeError(
                f"The TLS cert_file {broker.cert_file} or its key_file cannot be used "
                f"({error.strerror}). They must be a readable PEM pair with no passphrase."
            ) from error
    return context
