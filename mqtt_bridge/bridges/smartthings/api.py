"""Makes requests to the SmartThings API, within its rate limits."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from urllib.parse import quote

import aiohttp
from yarl import URL

from mqtt_bridge.bridges.smartthings.errors import ApiError, refusal, unreachable
from mqtt_bridge.bridges.smartthings.tokens import PersonalToken, SavedGrant
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.mqtt.payloads import decode, list_at, text_at

REQUEST_SECONDS = 20
SILENCE_SECONDS = 120
"""The event stream is dead after this long without a byte."""
LONGEST_WAIT_SECONDS = 60
MAX_PAGES = 500
_EVERYTHING = ""


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        headers={"Accept": "application/json", "User-Agent": "edged (SmartThings bridge)"},
        timeout=aiohttp.ClientTimeout(total=REQUEST_SECONDS),
        read_bufsize=2**20,  # It bounds the length of an event.
    )


class Api:
    def __init__(
        self, session: aiohttp.ClientSession, api_url: str, tokens: PersonalToken | SavedGrant
    ) -> None:
        self._session = session
        self._base = URL(api_url)
        self._tokens = tokens
        self._holds: dict[str, tuple[float, int]] = {}
        """Until when a path, or every path, must be left alone, and the status that said so."""

    def url(self, *path: str, **query: str) -> URL:
        parts = (quote(part, safe="") for part in path)
        return self._base.joinpath(*parts, encoded=True).with_query(query)

    def checked_url(self, address: str) -> URL:
        """An address from a reply, if the token may go there."""
        try:
            url = self._base.join(URL(address))
            if address and (url.scheme == "https" or url.origin() == self._base.origin()):
                return url
        except ValueError:
            pass
        raise ApiError("SmartThings checked_url an address that is not HTTPS, so it was not used")

    async def call(self, method: str, url: URL, body: Value = None) -> Value:
        """Never waits out a rate limit, since a command must not arrive late."""
        async with self._request(method, url, json=body) as response:
            return decode(await response.read())

    async def get(self, url: URL) -> dict[str, Value]:
        """Waits out a short rate limit, so that a long listing need not start again."""
        try:
            reply = await self.call("GET", url)
        except ApiError as error:
            if error.status != 429 or error.pause_seconds > LONGEST_WAIT_SECONDS:
                raise
            await asyncio.sleep(error.pause_seconds + 0.05)
            reply = await self.call("GET", url)
        if not isinstance(reply, dict):
            raise ApiError("the reply is not SmartThings'; check smartthings.api_url")
        return reply

    async def items(self, url: URL) -> list[Value]:
        """Every page of a list."""
        items: list[Value] = []
        visited: set[URL] = set()
        while url not in visited and len(visited) < MAX_PAGES:
            visited.add(url)
            page = await self.get(url)
            if not isinstance(page.get("items"), list):
                raise ApiError("SmartThings sent a list with no items, so the last good one stays")
            items += list_at(page, "items")
            if not (following := text_at(page, "_links", "next", "href")):
                return items
            url = self.checked_url(following)
        raise ApiError("SmartThings sent a list whose pages never end")

    @asynccontextmanager
    async def lines(self, url: URL) -> AsyncIterator[aiohttp.StreamReader]:
        patience = aiohttp.ClientTimeout(connect=REQUEST_SECONDS, sock_read=SILENCE_SECONDS)
        async with self._request("GET", url, "text/event-stream", timeout=patience) as response:
            yield response.content

    @asynccontextmanager
    async def _request(
        self, method: str, url: URL, accept: str = "application/json", **options: Value
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        async def send(token: str) -> aiohttp.ClientResponse:
            headers = {"Authorization": f"Bearer {token}", "Accept": accept}
            return await self._session.request(
                method, url, headers=headers, allow_redirects=False, **options
            )

        self._check_holds(url.path)
        try:
            response = await send(token := await self._tokens.access())
            if response.status == 401:
                response.release()
                response = await send(await self._tokens.access(refused=token))
            async with response:
                pause = self._note_rate_limit(url.path, response.status, response.headers)
                if response.status >= 300:
                    raise refusal(response.status, decode(await response.read()), pause)
                yield response
        except ApiError as error:
            if error.status in (402, 418):
                self._hold(_EVERYTHING, error.pause_seconds, error.status)
            raise
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, TimeoutError) as error:
            raise unreachable() from error

    def _note_rate_limit(self, path: str, status: int, headers: Mapping[str, str]) -> float:
        if status != 429 and headers.get("X-RateLimit-Remaining") != "0":
            return 0
        said = as_number(headers.get("X-RateLimit-Reset") or headers.get("Retry-After"))
        seconds = LONGEST_WAIT_SECONDS if said is None else min(max(said, 0.5), 3600)
        self._hold(path, seconds, 429)
        return seconds if status == 429 else 0

    def _hold(self, path: str, seconds: float, status: int) -> None:
        self._holds.setdefault(path, (time.monotonic() + seconds, status))

    def _check_holds(self, path: str) -> None:
        now = time.monotonic()
        self._holds = {held: hold for held, hold in self._holds.items() if hold[0] > now}
        if hold := self._holds.get(_EVERYTHING) or self._holds.get(path):
            raise refusal(hold[1], pause_seconds=hold[0] - now)
