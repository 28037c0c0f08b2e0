"""Decides who may use the page: this machine, or whoever has the token; and never another site."""

import hmac
import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from edged.config.settings import WebConfig
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret

MIN_TOKEN_CHARACTERS = 16
PROTOCOL = "edged"
"""A WebSocket offers this, then the token as a protocol: a browser can set no other header."""
_MAKE_ONE = "Put the output of `openssl rand -hex 16` in web.token_file or EDGED_WEB_TOKEN."


class Access:
    def __init__(self, config: WebConfig) -> None:
        self._token = token = read_secret("EDGED_WEB_TOKEN", config.token_file)
        self._local = _is_loopback(config.host)
        if not token and (config.names or not self._local):
            raise EdgedError(
                f"With web.{'names' if self._local else 'host'} set, other machines could reach "
                f"the web page, so it needs a token. {_MAKE_ONE}"
            )
        usable = len(token) >= MIN_TOKEN_CHARACTERS and token.isascii() and token.isprintable()
        if (token or config.token_file) and not usable:
            raise EdgedError(
                f"The web page's token must be {MIN_TOKEN_CHARACTERS} or more ASCII characters "
                f"on one line. {_MAKE_ONE}"
            )
        machine = socket.gethostname()
        own = () if self._local else (machine, f"{machine.partition('.')[0]}.local")
        self._names = {name.lower() for name in ("localhost", config.host, *own, *config.names)}

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        if not self._is_ours(host):
            raise web.HTTPForbidden(text="This host name is not the box's. Add it to web.names.")
        if _is_from_another_site(request, host):
            raise web.HTTPForbidden(text="Requests from other sites are refused.")
        # The page's own files hold nothing private, and must load in order to ask for the token.
        if self._token and request.path.startswith("/api/") and not self._has_token(request):
            raise web.HTTPUnauthorized(
                text="That is not the token.", headers={"WWW-Authenticate": "Bearer"}
            )
        return await handler(request)

    def _has_token(self, request: web.Request) -> bool:
        given, wanted = request.headers.get("Authorization", ""), f"Bearer {self._token}"
        if not given:
            given, wanted = protocols_of(request)[-1], f"token.{self._token.encode().hex()}"
        return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at the box, but cannot own a bare address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name).is_loopback or not self._local
        return False


def protocols_of(request: web.Request) -> list[str]:
    return [each.strip() for each in request.headers.get("Sec-WebSocket-Protocol", "").split(",")]


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _is_from_another_site(request: web.Request, host: str) -> bool:
    """A link from another site to the page itself is allowed."""
    if origin := request.headers.get("Origin"):
        return origin.lower() not in (f"http://{host}", f"https://{host}")
    site = request.headers.get("Sec-Fetch-Site", "none")
    return site not in ("same-origin", "none") and request.path != "/"
