import asyncio
import sys
from contextlib import aclosing, asynccontextmanager

import numpy as np
import pytest

from edged.audio.sound import RATE, Audio
from edged.audio.sound_cards import Cards
from edged.hearing import Microphone, microphone
from edged.hearing.microphone import GAP
from edged.runtime.errors import EdgedError
from tests.support.virtual_audio import virtual_audio

# Prints the pitch of each tenth of a second that is loud.
PITCH_METER = """
import asyncio, numpy as np
from edged.hearing import Microphone

async def main():
    sound = np.zeros(0)
    async for frame in Microphone("PULSE").frames():
        sound = np.append(sound, frame)
        if len(sound) >= 1600:
            if sound.std() > 0.3:
                print(np.abs(np.fft.rfft(sound[:1600])).argmax() * 10, flush=True)
            sound = sound[:0]

asyncio.run(main())
"""


def tone(hertz, seconds, rate=RATE):
    time = np.arange(round(seconds * rate)) / rate
    return Audio((0.5 * np.sin(2 * np.pi * hertz * time)).astype(np.float32), rate)


@asynccontextmanager
async def pitch_meter(audio):
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PITCH_METER, env=audio.env, stdout=pipe, stderr=pipe
    )
    try:
        async with asyncio.timeout(180):
            yield child
    finally:
        child.kill()
        await child.communicate()


async def test_hears_through_portaudio_and_again_after_being_unplugged():
    with virtual_audio() as audio:
        async with pitch_meter(audio) as meter:
            audio.wait_for_listener()
            audio.play(tone(440, 1.5))
            await meter.stdout.readuntil(b"440\n")

            audio.unplug()
            await meter.stderr.readuntil(b"Trying again until it works.")
            audio.plug_in()
            await meter.stderr.readuntil(b"is working now")

            audio.play(tone(880, 1.5))
            await meter.stdout.readuntil(b"880\n")


class FussyPortAudio:
    """Stands for hardware: a USB card that takes 48 kHz stereo only, and is listed at start."""

    class PortAudioError(Exception):
        pass

    def __init__(self):
        self.plugged_in = ["USB Mic (hw:1,0)"]
        self.opened = []
        self._initialize()

    def _initialize(self):
        self._listed = list(self.plugged_in)

    def _terminate(self):
        pass

    def query_devices(self):
        card = {"max_input_channels": 2, "default_samplerate": 44_100.0}
        return [{"name": name, "index": i, **card} for i, name in enumerate(self._listed)]

    def InputStream(self, device, samplerate, channels, callback, **_):  # noqa: N802
        if (samplerate, channels) != (48_000, 2) or self._listed[device] not in self.plugged_in:
            raise self.PortAudioError("Invalid sample rate")
        self.opened.append(device)
        stereo = np.repeat(tone(440, 1, 48_000).samples[:, np.newaxis], 2, axis=1)

        class OneSecond:
            samplerate = 48_000

            def start(self):
                for block in np.split(stereo, 50):
                    callback(block)

            def close(self):
                pass

        return OneSecond()


@pytest.fixture
def portaudio(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", FussyPortAudio())
    monkeypatch.setattr(microphone, "cards", Cards())
    monkeypatch.setattr(microphone, "STALL_SECONDS", 0.01)
    monkeypatch.setattr(microphone, "RETRY_SECONDS", 0.01)
    return sys.modules["sounddevice"]


async def test_resamples_a_fussy_card_and_finds_it_under_a_new_index(portaudio, caplog):
    async with aclosing(Microphone("usb mic").frames()) as frames:
        heard = []
        while (frame := await anext(frames)) is not GAP:
            heard.append(frame)
        portaudio.plugged_in = []
        returning = ["Webcam (hw:1,0)", "USB Mic (hw:2,0)"]
        asyncio.get_running_loop().call_later(0.2, portaudio.plugged_in.extend, returning)
        assert len(await anext(frames))

    assert np.abs(np.fft.rfft(np.concatenate(heard), RATE)).argmax() == 440
    assert portaudio.opened == [0, 1]
    assert [record.levelname for record in caplog.records] == ["ERROR", "WARNING"]


def test_a_wrong_name_lists_the_inputs(portaudio):
    with pytest.raises(EdgedError, match=r'no audio input "jabra".*audio\.input.*"USB Mic'):
        Cards().check("jabra", "input")


def test_a_missing_library_gives_the_line_that_installs_it(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.syspath_prepend(tmp_path)

    with pytest.raises(EdgedError, match="sudo apt install libportaudio2"):
        Cards().check("default", "input")
