"""Opens a socket to a broker, or raises an error that names the fix."""

import socket
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import paho.mqtt.client as paho
from paho.mqtt.enums import CallbackAPIVersion

from mqtt_bridge.errors import BridgeError

KEEPALIVE_SECONDS = 10  # A broker that vanishes without a word is noticed within twice this.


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


def dial(broker: Broker, client_id: str, will: tuple[str, bytes] | None) -> paho.Client:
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
    except (ssl.SSLError, ConnectionResetError, BrokenPipeError) as error:
        raise _broken_off(broker) from error
    except (OSError, ValueError) as error:
        raise BridgeError(
            f"The broker at {broker} cannot be reached ({error}). "
            "Check that it is running, and the host and port."
        ) from error
    if client.socket() is None:
        raise _broken_off(broker)
    return client


def _broken_off(broker: Broker) -> BridgeError:
    """TLS 1.3 refuses a client after the handshake, so which step meets that is down to timing."""
    return BridgeError(
        f"The broker at {broker} broke off the connection. Check that the port "
        "and tls agree with its listener, and cert_file if it wants a client certificate."
    )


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
