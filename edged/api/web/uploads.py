"""Takes a file that the page sends as a request's whole body."""

import asyncio

from aiohttp import web

PATIENCE_SECONDS = 60


async def read_upload(request: web.Request, most_bytes: int, too_large: str) -> bytes:
    """Not as a multipart form, whose files aiohttp would write to disk."""
    refusal = web.HTTPRequestEntityTooLarge(most_bytes, 0, text=too_large)
    if (request.content_length or 0) > most_bytes:
        raise refusal
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await request.clone(client_max_size=most_bytes).read()
    except web.HTTPRequestEntityTooLarge:
        raise refusal from None
    except (TimeoutError, ConnectionError):
        raise web.HTTPRequestTimeout(text="The file did not all arrive. Try again.") from None
