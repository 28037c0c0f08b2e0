"""Fetches an address or reads a file, within limits of time and size."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from edged.english import say
from edged.feeds.errors import ServiceError

MAX_BYTES = 50_000_000
MAX_REPLY_BYTES = 2_000_000
"""For a reply that the daemon parses itself."""

_STATUSES = {
    401: say.services.REFUSED_LOGIN,
    403: say.services.FORBIDDEN,
    404: say.services.NOT_FOUND,
    412: say.services.CHANGED,
    429: say.services.TOO_OFTEN,
}


@dataclass(frozen=True)
class Response:
    body: bytes
    url: str
    """Where it came from, after any redirects."""
    etag: str


async def request(
    url: str,
    seconds: float,
    method: str = "GET",
    query: Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    body: bytes | None = None,
    most_bytes: int = MAX_REPLY_BYTES,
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
                raise ServiceError(_STATUSES.get(status, say.services.http_error(status)))
            received = bytearray()
            async for chunk in response.content.iter_any():
                received += chunk
                if len(received) > most_bytes:
                    raise ServiceError(say.services.TOO_BIG)
            return Response(bytes(received), str(response.url), response.headers.get("ETag", ""))
    except TimeoutError:
        raise ServiceError(say.services.TOO_SLOW) from None
    except aiohttp.ClientSSLError:
        raise ServiceError(say.services.UNTRUSTED) from None
    except (aiohttp.ClientError, ValueError):
        raise ServiceError(say.services.UNREACHABLE) from None


async def read_source(source: str, seconds: float) -> bytes:
    """From a web address, or else a file."""
    if "://" in source:
        url = source.replace("webcal://", "https://", 1)
        return (await request(url, seconds, most_bytes=MAX_BYTES)).body
    try:
        async with asyncio.timeout(seconds):
            return await asyncio.to_thread(_read_file, Path(source).expanduser())
    except TimeoutError:
        raise ServiceError(say.services.TOO_SLOW) from None


async def version_of(source: str, seconds: float) -> str:
    """Something that changes when a file does. Empty for an address."""
    if "://" in source:
        return ""
    try:
        async with asyncio.timeout(seconds):
            status = await asyncio.to_thread(Path(source).expanduser().stat)
    except OSError:  # Reading it will say what is wrong.
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


def _read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ServiceError(say.services.unopened(path.name)) from error
    if len(data) > MAX_BYTES:
        raise ServiceError(say.services.TOO_BIG)
    return data
