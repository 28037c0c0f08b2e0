"""An address or a file in; its bytes, within a time and a size, out."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from edged.clock import Clock
from edged.household.results import ServiceError

T = TypeVar("T")

MAX_BYTES = 50_000_000
UNREACHABLE = "can't be reached"
TOO_SLOW = "didn't answer in time"
TOO_BIG = "sent more than I can take"
UNREADABLE = "sent something that I can't read"
REFUSED_LOGIN = "refused my login"

_STATUSES = {
    401: REFUSED_LOGIN,
    403: "doesn't allow that",
    404: "has nothing at the address in my settings",
    412: "was changed meanwhile",
    429: "says that I have asked too often",
}


@dataclass(frozen=True)
class Response:
    body: bytes
    url: str
    """Where it came from, after any redirects."""


async def request(
    url: str,
    seconds: float,
    method: str = "GET",
    query: Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    body: bytes | None = None,
) -> Response:
    """No error repeats the address, which for a private calendar is as good as its password."""
    import aiohttp

    try:
        async with (
            asyncio.timeout(seconds),
            aiohttp.ClientSession() as session,
            session.request(method, url, params=query, headers=headers, data=body) as response,
        ):
            if (status := response.status) >= 300:
                raise ServiceError(_STATUSES.get(status, f"answered with error {status}"))
            received = bytearray()
            async for chunk in response.content.iter_any():
                received += chunk
                if len(received) > MAX_BYTES:
                    raise ServiceError(TOO_BIG)
            return Response(bytes(received), str(response.url))
    except TimeoutError:
        raise ServiceError(TOO_SLOW) from None
    except aiohttp.ClientSSLError:
        raise ServiceError("has a certificate that I don't trust") from None
    except (aiohttp.ClientError, ValueError):
        raise ServiceError(UNREACHABLE) from None


async def read_source(source: str, seconds: float) -> bytes:
    """From a web address, or else a file."""
    if "://" in source:
        return (await request(source.replace("webcal://", "https://", 1), seconds)).body
    return await asyncio.to_thread(_read_file, Path(source).expanduser())


def _read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ServiceError(f"has a file, {path.name}, that I can't open") from error
    if len(data) > MAX_BYTES:
        raise ServiceError(TOO_BIG)
    return data


class Cached(Generic[T]):
    """Something slow to load, kept for a while. A failure is not kept."""

    def __init__(self, load: Callable[[], Awaitable[T]], seconds: float, clock: Clock) -> None:
        self._load, self._seconds, self._clock = load, seconds, clock
        self._kept: tuple[float, T] | None = None
        self._loading = asyncio.Lock()

    async def get(self) -> T:
        async with self._loading:
            if self._kept is None or self._clock.monotonic() >= self._kept[0]:
                self._kept = (self._clock.monotonic() + self._seconds, await self._load())
            return self._kept[1]
