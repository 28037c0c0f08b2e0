"""Serves sound to an ESPHome satellite, at addresses that cannot be guessed and soon lapse."""

import asyncio
import logging
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web
from yarl import URL

from edged.satellites.pcm import FILE_TYPES

LIFETIME_SECONDS = 20
"""A satellite asks at once, and a download that has begun is not cut off."""
MAX_FILES = 4

_QUIET = logging.Logger(__name__, logging.CRITICAL)
"""Anyone on the network can send this server junk, which is no news."""


@dataclass(frozen=True)
class Offer:
    url: str
    data: bytes
    content_type: str
    fetched: asyncio.Event = field(default_factory=asyncio.Event)


class ReplyServer:
    def __init__(self) -> None:
        self.address = URL()
        self._offers: dict[str, Offer] = {}

    def offer(self, data: bytes, kind: str) -> Offer:
        path = f"/{secrets.token_urlsafe(24)}.{kind}"  # Some firmware goes by the ending.
        offer = self._offers[path] = Offer(
            str(self.address.with_path(path)), data, FILE_TYPES[kind]
        )
        asyncio.get_running_loop().call_later(LIFETIME_SECONDS, self._offers.pop, path, None)
        for old in list(self._offers)[:-MAX_FILES]:
            del self._offers[old]
        return offer

    async def answer(self, request: web.BaseRequest) -> web.Response:
        offer = self._offers.get(request.path)
        if offer is None or request.method not in ("GET", "HEAD"):
            return web.Response(status=404)
        offer.fetched.set()
        headers = {"Cache-Control": "no-store"}
        return web.Response(body=offer.data, content_type=offer.content_type, headers=headers)


@asynccontextmanager
async def serve_replies(satellite_ip: str) -> AsyncIterator[ReplyServer]:
    """It listens only on the address by which the box reaches that satellite."""
    server = ReplyServer()
    handler = web.Server(server.answer, access_log=None, logger=_QUIET, keepalive_timeout=10)
    runner = web.ServerRunner(handler, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host := _own_address_towards(satellite_ip), 0).start()
        server.address = URL.build(scheme="http", host=host, port=runner.addresses[0][1])
        yield server
    finally:
        await runner.cleanup()


def _own_address_towards(ip: str) -> str:
    family = socket.AF_INET6 if ":" in ip else socket.AF_INET
    with socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((ip, 9))  # This only looks up the route; nothing is sent.
        return str(probe.getsockname()[0])
