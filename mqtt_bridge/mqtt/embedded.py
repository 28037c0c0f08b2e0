"""A broker inside this process, for the demo: amqtt on a free loopback port."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import amqtt.broker
from amqtt.session import Session

from mqtt_bridge.mqtt.broker import Broker

LOOPBACK = "127.0.0.1"
SHUTDOWN_SECONDS = 2


class _Server(amqtt.broker.Broker):  # type: ignore[misc]
    async def _publish_retained_messages_for_subscription(
        self, subscription: tuple[str, int], session: Session
    ) -> None:
        """amqtt calls this for everyone's filters when a client connects.

        If it then waits to send, and anyone subscribes meanwhile, it crashes that connection.
        """
        if any(each is session for each, _ in self._subscriptions.get(subscription[0], ())):
            await super()._publish_retained_messages_for_subscription(subscription, session)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


@asynccontextmanager
async def embedded_broker() -> AsyncIterator[Broker]:
    for chatty in ("amqtt", "transitions"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    broker = Broker(LOOPBACK, free_port())
    anyone = {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}}
    server = _Server(
        {"listeners": {"default": {"type": "tcp", "bind": str(broker)}}, "plugins": anyone}
    )
    await server.start()
    try:
        yield broker
    finally:
        # amqtt can leave a departed client's socket open, and Python 3.12 would wait for it.
        with suppress(TimeoutError):
            await asyncio.wait_for(server.shutdown(), SHUTDOWN_SECONDS)
