"""Serves the page for as long as an `async with` block lasts."""

import errno
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from yarl import URL

from edged.api.web.access import Access
from edged.api.web.api import Api, explain_errors
from edged.api.web.box import Box
from edged.api.web.feed import Updates
from edged.api.web.talk import Talk
from edged.api.web.voices import VoiceUploads
from edged.config.settings import WebConfig

log = logging.getLogger(__name__)

STATIC = Path(__file__).with_name("static")
PORTS_TRIED = 10
MAX_BODY_BYTES = 16_384

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"  # So that no string can be parsed as HTML.
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@asynccontextmanager
async def serve(box: Box) -> AsyncIterator[str | None]:
    """Gives the page's address, or None if it has none: the house matters more than the page."""
    access, feed, talk = Access(box.config.web), Updates(box), Talk(box)
    app = web.Application(
        middlewares=[access.check, explain_errors], client_max_size=MAX_BODY_BYTES
    )
    app.add_routes([web.get("/", _index), web.static("/static", STATIC), *Api(box, feed).routes()])
    app.add_routes([*VoiceUploads(box.voices).routes(), *talk.routes()])
    app.on_response_prepare.append(_add_headers)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        yield await _listen(runner, box.config.web)
    finally:
        feed.close()
        await talk.close()
        await runner.cleanup()


async def _listen(runner: web.AppRunner, config: WebConfig) -> str | None:
    for port in range(config.port, min(config.port + PORTS_TRIED, 65536)):
        try:
            await web.TCPSite(runner, config.host, port).start()
        except OSError as error:
            fault = error
            if error.errno != errno.EADDRINUSE:
                break
        else:
            host = socket.gethostname() if config.host in ("0.0.0.0", "::") else config.host
            address = str(URL.build(scheme="http", host=host, port=port, path="/"))
            taken = f", as port {config.port} is taken" * (port != config.port)
            log.info("The web page is at %s%s", address, taken)
            return address
    log.error("There is no web page: %s. Change web.host or web.port.", fault.strerror)
    return None


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
