"""Connects to an ESPHome satellite, and passes its sound to the voice loop."""

import asyncio
import base64
import logging
import math
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import numpy as np
from aioesphomeapi import (
    ZERO_NOISE_PSK,
    APIClient,
    APIConnectionError,
    DeviceInfo,
    EncryptionPlaintextAPIError,
    InvalidAuthAPIError,
    InvalidEncryptionKeyAPIError,
    ProtocolAPIError,
    RequiresEncryptionAPIError,
    ResolveAPIError,
    VoiceAssistantAudioSettings,
    VoiceAssistantCommandFlag,
    VoiceAssistantFeature,
)

from edged.config.settings import SatelliteConfig
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_text
from edged.satellites.connections import Join
from edged.satellites.esphome_link import EsphomeLink
from edged.satellites.pcm import Decoder
from edged.satellites.reply_server import serve_replies
from edged.voice.link import SatelliteError, unreachable
from edged.voice.satellite import Satellite

CONNECT_SECONDS = 10
KEEPALIVE_SECONDS = 3
"""The library gives a device up after four and a half of these."""
_NEW_KEY_SECONDS = 0.5
"""The firmware begins to use it a moment after saying that it has it."""

# It logs each bad frame in full, and sound may be among them. Our own line gives the cause.
logging.getLogger("aioesphomeapi").setLevel(logging.CRITICAL)


async def describe(config: SatelliteConfig) -> str:
    async with _connected(config, _key_of(config), _Ending()) as (client, info):
        _features_of(client, info)
    name = "".join(filter(str.isprintable, (info.friendly_name or info.name)[:100]))
    return f'the ESPHome satellite "{name}"'


async def give_key(config: SatelliteConfig) -> None:
    """Have a device that has no key take the one in `key_file`."""
    key = (_key_of(config) or "").encode()

    async def send(under: str | None) -> bool:
        async with _connected(config, under, _Ending()) as (client, info):
            _features_of(client, info)
            return await client.noise_encryption_set_key(key)

    try:
        taken = await send(ZERO_NOISE_PSK)
    except SatelliteError:  # Older firmware takes it only in the clear.
        taken = await send(None)
    if not taken:
        raise SatelliteError("will not take a key. Unplug it for a moment, and try again.")
    await asyncio.sleep(_NEW_KEY_SECONDS)


async def serve(config: SatelliteConfig, join: Join) -> None:
    ending = _Ending()
    async with _connected(config, _key_of(config), ending) as (client, info):
        features = _features_of(client, info)
        async with asyncio.timeout(CONNECT_SECONDS):
            entities, _ = await client.list_entities_services()
        async with serve_replies(client.connected_address or config.host) as server:
            link = EsphomeLink(client, features, entities, server)
            session = _Session(link, ending)
            unsubscribe = client.subscribe_voice_assistant(
                handle_start=session.start,
                handle_stop=session.stop,
                handle_audio=session.hear,
                handle_announcement_finished=link.announcement_finished,
            )
            try:
                await link.check_is_heeded(session.has_started)
                async with join(link) as satellite:
                    session.attach(satellite)
                    await ending.wait()
            finally:
                with suppress(APIConnectionError):
                    unsubscribe()


class _Ending:
    """Carries the first fault out of the library's callbacks."""

    def __init__(self) -> None:
        self._fault: SatelliteError | None = None
        self._ended = asyncio.Event()

    def end(self, fault: SatelliteError) -> None:
        self._fault = self._fault or fault
        self._ended.set()

    async def disconnected(self, expected: bool) -> None:
        self.end(SatelliteError("lost the connection. Check its power and its network."))

    @contextmanager
    def at_a_fault(self) -> Iterator[None]:
        try:
            yield
        except SatelliteError as fault:
            self.end(fault)

    async def wait(self) -> None:
        await self._ended.wait()
        assert self._fault
        raise self._fault


class _Session:
    _satellite: Satellite

    def __init__(self, link: EsphomeLink, ending: _Ending) -> None:
        self.has_started = asyncio.Event()
        self._link = link
        self._ending = ending
        self._attached = asyncio.Event()
        self._decoder = Decoder()
        self._gain = np.float32(1)

    def attach(self, satellite: Satellite) -> None:
        self._satellite = satellite
        self._link.on_stream_end = satellite.pause
        self._attached.set()

    async def start(
        self, _: str, flags: int, settings: VoiceAssistantAudioSettings, phrase: str | None
    ) -> int:
        """Returns 0, which asks for the sound over this connection and not over open UDP."""
        self.has_started.set()
        await self._attached.wait()
        # The firmware leaves this to the server.
        asked = settings.volume_multiplier
        self._gain = np.float32(min(asked, 64) if math.isfinite(asked) and asked > 0 else 1)
        self._decoder = Decoder()
        woke = not flags & VoiceAssistantCommandFlag.USE_WAKE_WORD
        with self._ending.at_a_fault():
            self._link.begin(woke)
            if woke:
                self._satellite.wake((phrase or "")[:100], pressed=not phrase)
            else:
                self._satellite.listen_for_wake_word()
        return 0

    async def stop(self, abort: bool) -> None:
        if not self._attached.is_set():
            return
        with self._ending.at_a_fault():
            if not abort:
                self._satellite.finish()
            elif self._link.abandon():
                self._satellite.cancel()

    async def hear(self, data: bytes, _: bytes | None = None) -> None:
        if not self._attached.is_set():
            return
        samples = self._decoder.decode(data) * self._gain
        with self._ending.at_a_fault():
            # What is not wanted still counts towards a flood.
            self._satellite.hear(samples if self._link.wants_sound() else samples[:0])


@asynccontextmanager
async def _connected(
    config: SatelliteConfig, key: str | None, ending: _Ending
) -> AsyncIterator[tuple[APIClient, DeviceInfo]]:
    client = APIClient(
        config.host, config.port, client_info="edged", keepalive=KEEPALIVE_SECONDS, noise_psk=key
    )
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            await client.connect(ending.disconnected, login=True, log_errors=False)
            info = await client.device_info()
        yield client, info
    except (APIConnectionError, TimeoutError) as error:
        raise _explained(error, config) from error
    finally:
        client.force_disconnect()


def _explained(error: Exception, config: SatelliteConfig) -> SatelliteError:
    match error:
        case RequiresEncryptionAPIError():
            return SatelliteError("wants its encryption key. Put that in a file, as its key_file.")
        case EncryptionPlaintextAPIError():
            return SatelliteError("has no encryption key. Give it one, or remove its key_file.")
        case InvalidEncryptionKeyAPIError():
            return SatelliteError(
                f"refuses the key in {config.key_file}. Copy the right one from its YAML or from "
                "Home Assistant."
            )
        case InvalidAuthAPIError():
            return SatelliteError("wants a password. Give it an encryption key instead.")
        case ProtocolAPIError():
            return SatelliteError("sends something other than ESPHome. Check its address and port.")
        case ResolveAPIError():
            return unreachable(config.address, "no such host")
    return unreachable(config.address, "no answer")


def _features_of(client: APIClient, info: DeviceInfo) -> VoiceAssistantFeature:
    assert client.api_version
    features = VoiceAssistantFeature(info.voice_assistant_feature_flags_compat(client.api_version))
    if not features:
        raise SatelliteError("is an ESPHome device with no voice assistant. Check its address.")
    if VoiceAssistantFeature.API_AUDIO not in features:
        raise SatelliteError("would send its sound unencrypted, by UDP. Update its firmware.")
    return features


def _key_of(config: SatelliteConfig) -> str | None:
    """It is read at each try, so a key that has been mended needs no restart."""
    if not (file := config.key_file):
        return None
    if os.path.exists(file) and not os.access(file, os.R_OK):
        raise SatelliteError(
            f"has its key in {file}, which edged may not read. "
            f"Run: sudo chgrp edged {file}; sudo chmod 640 {file}"
        )
    try:
        key = read_text(file).strip().strip("\"'")
    except EdgedError as error:
        raise SatelliteError(f"needs its key. {error}") from error
    if not _is_key(key):
        raise SatelliteError(f"has no key in {file}. A key is 44 characters, and ends in =.")
    return key


def _is_key(text: str) -> bool:
    with suppress(ValueError):
        return len(base64.b64decode(text, validate=True)) == 32
    return False
