import base64
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime

import pytest

from bench.rig.clock import ManualClock
from bench.rig.esphome_peer import EsphomePeer
from edged.config.settings import AudioConfig, ModelsConfig, WakeConfig
from edged.hearing import Listener, Transcriber
from edged.speaking import Voice
from edged.speaking.kept_voice import KeptVoice
from edged.voice.models import VoiceModels
from edged.weights import speech_model, voice_model
from mqtt_bridge.simulated import light
from tests.satellites.wyoming_rig import PACKAGES, WyomingSatellite
from tests.support.waiting import until


@pytest.fixture(scope="package")
def transcriber():
    with closing(Transcriber(speech_model(ModelsConfig()), threads=1, gpu=False)) as transcriber:
        yield transcriber


@pytest.fixture(scope="package")
def voice():
    with closing(Voice(voice_model(ModelsConfig()), steady=True)) as voice:
        yield KeptVoice(voice)


@pytest.fixture
def speak(house, voice):
    """The sound of a line, which the scripted model then knows."""

    async def speak(line, wake=""):
        sound = await voice.synthesize(wake + house.interpreter.expect(line))
        return sound.resampled().samples / 2

    return speak


@pytest.fixture
def clock():
    return ManualClock(datetime(2027, 1, 4, 12, tzinfo=UTC))


@pytest.fixture
def key_file(tmp_path):
    (file := tmp_path / "key").write_bytes(base64.b64encode(bytes(range(32))) + b"\n")
    file.chmod(0o600)
    return file


@pytest.fixture
async def esphome(key_file):
    """Plugs in an ESPHome device that has the key."""
    async with AsyncExitStack() as stack:
        key = key_file.read_text().strip()
        yield lambda **options: stack.enter_async_context(EsphomePeer(**{"key": key} | options))


@pytest.fixture
async def wyoming():
    """Starts the real package."""
    if not PACKAGES.is_dir():
        pytest.skip("needs wyoming-satellite, which `make test` installs")
    async with AsyncExitStack() as stack:
        yield lambda wakes_itself: stack.enter_async_context(WyomingSatellite(wakes_itself))


@pytest.fixture
def start(house, clock, transcriber, voice, key_file):
    """Starts a box in the hall with those satellites, by room. It has a sound card if given one."""

    def is_joined(name, peer):
        is_awaited = isinstance(peer, EsphomePeer) and name not in house.daemon._outputs.by_name
        return peer.subscribed and not is_awaited

    async def start(cards=None, devices=(), wait=True, guard=None, **peers):
        models = VoiceModels(transcriber, speaker=cards, voice=voice)
        if cards:
            models.listener = Listener(WakeConfig(), transcriber, AudioConfig())
        tables = {
            name: {"address": peer.address, "room": name.title()}
            | ({"key_file": key_file} if isinstance(peer, EsphomePeer) else {})
            for name, peer in peers.items()
        }
        lights = [light(f"{room} light", room, state="ON") for room in ("Hall", "Bedroom", "Study")]
        await house.start(
            *lights,
            *devices,
            room="Hall",
            clock=clock,
            voice_models=models,
            satellites=tables,
            box={"timezone": "UTC"},
            guard=guard or {},
            web={"enabled": False},
        )
        if cards:
            house.daemon.listen(cards)
        if wait:
            await until(lambda: all(map(is_joined, peers, peers.values())))

    return start


@pytest.fixture
def tell(speak):
    """Wakes a satellite, says a line, and returns the words of the reply."""

    async def tell(peer, line):
        said, played = len(peer.said), len(peer.played)
        peer.wake(await speak(line))
        await until(lambda: peer.played[played:], 60)
        return peer.said[said]

    return tell


@pytest.fixture
def state(house):
    """What the box's status says of a satellite."""
    return lambda name: (house.remote.satellites or {}).get(name, {})
