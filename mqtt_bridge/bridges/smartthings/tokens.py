"""Supplies a working access token, from a personal token or a saved OAuth grant."""

import asyncio
import base64
import json
import logging
import os
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import aiohttp

from mqtt_bridge.bridges.smartthings.errors import LOG_IN, ApiError, refusal, unreachable
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.files import write_whole
from mqtt_bridge.mqtt.payloads import decode, text_at, value_at

log = logging.getLogger(__name__)

DAY_SECONDS = 86_400


@dataclass(frozen=True, repr=False)
class Grant:
    client_id: str
    client_secret: str
    access_token: str = ""
    refresh_token: str = ""
    renew_at: float = 0
    """In seconds since the epoch."""


class PersonalToken:
    def __init__(self, token: str) -> None:
        self._token = token.strip()
        if not (self._token.isascii() and self._token.isprintable()):
            raise BridgeError("The SmartThings token holds stray characters. Copy it again.")

    async def access(self, refused: str = "") -> str:
        if refused:
            reason = f"the personal token has expired or is wrong; {LOG_IN}"
            raise ApiError(reason, 401, pause_seconds=300)
        return self._token


class SavedGrant:
    """Renews itself. A refresh token works once, so losing its successor means logging in again."""

    def __init__(self, session: aiohttp.ClientSession, api_url: str, file: Path) -> None:
        self._session = session
        self._api_url = api_url
        self._file = file
        self._grant = self._saved = load_grant(file)
        self._dead_token = ""
        self._renewal: asyncio.Task[None] | None = None

    async def access(self, refused: str = "") -> str:
        """`refused` is a token that has just drawn a 401."""
        if self._grant != self._saved:
            self._save()
        is_spent = refused == self._grant.access_token or time.time() >= self._grant.renew_at
        if is_spent or self._grant.refresh_token == self._dead_token:
            if self._renewal is None or self._renewal.done():
                self._renewal = asyncio.create_task(self._renew())
            # Callers share one renewal, which outlives any that is cancelled.
            await asyncio.shield(self._renewal)
        return self._grant.access_token

    async def finish(self) -> None:
        """Let a renewal that is under way reach the disk."""
        if self._renewal:
            await asyncio.gather(self._renewal, return_exceptions=True)

    async def _renew(self) -> None:
        if self._adopt_new_login() and time.time() < self._grant.renew_at:
            return
        token = self._grant.refresh_token
        if token == self._dead_token:
            raise _lapsed()
        form = {"grant_type": "refresh_token", "refresh_token": token}
        try:
            self._grant = await request_tokens(self._session, self._api_url, self._grant, form)
        except ApiError as error:
            if error.status == 401:
                self._dead_token = token
            raise
        self._save()

    def _adopt_new_login(self) -> bool:
        try:
            on_disk = load_grant(self._file)
        except BridgeError:
            return False  # The grant in memory still works, and saving its successor mends this.
        if is_new := on_disk != self._saved:
            self._grant = self._saved = on_disk
        return is_new

    def _save(self) -> None:
        try:
            save_grant(self._file, self._grant)
        except BridgeError as error:
            log.error("%s Until then, restarting the bridge will lose the login.", error)
        else:
            self._saved = self._grant


async def request_tokens(
    session: aiohttp.ClientSession, api_url: str, app: Grant, form: dict[str, str]
) -> Grant:
    basic = base64.b64encode(f"{app.client_id}:{app.client_secret}".encode()).decode()
    try:
        async with session.post(
            f"{api_url}/oauth/token",
            data={**form, "client_id": app.client_id},
            headers={"Authorization": f"Basic {basic}"},
            allow_redirects=False,
        ) as response:
            status, body = response.status, decode(await response.read())
    except (aiohttp.ClientError, TimeoutError) as error:
        raise unreachable() from error
    # The body of a refusal quotes the token, so none of it is passed on.
    if status in (400, 401):
        raise _lapsed()
    access, refresh = text_at(body, "access_token"), text_at(body, "refresh_token")
    if status != 200 or not (access and refresh):
        raise refusal(status)
    lifetime = as_number(value_at(body, "expires_in")) or DAY_SECONDS
    renew_at = time.time() + lifetime * 0.9
    return replace(app, access_token=access, refresh_token=refresh, renew_at=renew_at)


def _lapsed() -> ApiError:
    return ApiError(f"the SmartThings login is not valid; {LOG_IN}", 401)


def load_grant(file: Path) -> Grant:
    try:
        saved = decode(file.read_bytes())
    except OSError as error:
        raise BridgeError(
            f"Cannot read {file}: {error.strerror}. Log in as the user that runs the bridge."
        ) from error
    keys = ("client_id", "client_secret", "access_token", "refresh_token")
    texts = {key: text_at(saved, key) for key in keys}
    if not all(texts.values()):
        raise BridgeError(f"{file} is damaged. To replace it, {LOG_IN}.")
    return Grant(**texts, renew_at=as_number(saved.get("renew_at")) or 0)


def save_grant(file: Path, grant: Grant) -> None:
    """All or nothing, and readable by its owner alone from the first byte."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            file.chmod(0o600)
        write_whole(file, json.dumps(asdict(grant)).encode(), 0o600)
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        raise BridgeError(
            f"Cannot save {file}: {error.strerror}. Check the folder's owner and free space."
        ) from error
