"""Sends a notification to a phone, through the configured ntfy topic."""

import aiohttp

from edged.config.settings import NtfyConfig
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret

NOT_SET_UP = "no phone is set up; set [ntfy] url to the address of an ntfy topic"
_TIMEOUT = aiohttp.ClientTimeout(total=10)


async def notify(config: NtfyConfig, text: str, urgent: bool) -> None:
    """Errors never quote the address: whoever knows a topic's name can read it."""
    if not config.url:
        raise EdgedError(NOT_SET_UP)
    headers = {"Title": "edged", "Priority": "urgent" if urgent else "default"}
    if token := read_secret("EDGED_NTFY_TOKEN", config.token_file):
        headers["Authorization"] = f"Bearer {token}"
    try:
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT, headers=headers) as session,
            session.post(config.url, data=text.encode(), allow_redirects=False) as response,
        ):
            status = response.status
    except (aiohttp.ClientError, TimeoutError, ValueError):
        raise EdgedError("the ntfy server could not be reached; check [ntfy] url") from None
    if status != 200:
        raise EdgedError(f"the ntfy server answered {status}; check [ntfy] url and token_file")
