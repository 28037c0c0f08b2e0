"""The speaker and a real MPD, playing into a virtual card whose sound reaches the microphone."""

import asyncio
import os
import shutil
import sys
import time
import wave
from contextlib import asynccontextmanager, closing

import pytest

from bench.rig.mpd import NOWHERE, Mpd
from bench.rig.playing import made_up_music
from edged.audio.echo.mpd_fifo import MpdFifo, mpd_output
from edged.audio.sound import RATE
from edged.cli.setup import music
from edged.config import Config
from tests.support.virtual_audio import virtual_audio

needs_mpd = pytest.mark.skipif(not shutil.which("mpd"), reason="needs: apt install mpd")

# Prints by how many decibels each second of sound was cancelled. Its voice is a rush of noise.
METER = """
import asyncio, sys, numpy as np
from pathlib import Path
from edged.audio.echo.canceller import EchoCanceller
from edged.audio.echo.mpd_fifo import MpdFifo
from edged.audio.sound import Audio
from edged.hearing.microphone import Microphone, without_echo
from edged.speaking import Speaker

class Rush:
    async def synthesize(self, text):
        return Audio(np.random.default_rng().normal(0, 0.1, 66_150).astype(np.float32), 22_050)

async def talk(speaker):
    while sys.argv[1] == "talk":
        await speaker.say("Hush.")

async def main():
    speaker, raw, clean = Speaker("pulse", Rush()), [], []
    async def recorded():
        async for frame in Microphone("pulse").frames():
            raw.extend(frame)
            yield frame
    talking = asyncio.create_task(talk(speaker))
    canceller = EchoCanceller([MpdFifo(Path(sys.argv[2])).read, speaker.playback])
    async for frame in without_echo(recorded(), canceller):
        clean.extend(frame)
        if len(clean) >= 16_000:
            if (level := np.std(raw[: len(clean)])) > 0.001:
                print(20 * np.log10(level / (np.std(clean) + 1e-9)), flush=True)
            del raw[: len(clean)], clean[:]

asyncio.run(main())
"""


@asynccontextmanager
async def meter(audio, mode, fifo):
    """Yields a wait for a well cancelled second. A busy machine only makes that longer."""
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-c", METER, mode, fifo, env=audio.env, stdout=asyncio.subprocess.PIPE
    )

    async def cancelled():
        while float(await child.stdout.readline()) < 20:
            pass

    try:
        async with asyncio.timeout(120):
            yield cancelled
    finally:
        child.kill()
        await child.communicate()


def queue_music(mpd, seconds):
    with wave.open(str(mpd.folder / "music/tune.wav"), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes((made_up_music(seconds, seed=1).T * 32767).astype("<i2").tobytes())
    mpd.add([])
    mpd.ask("add", "tune.wav")
    mpd.ask("repeat", 1)


async def test_the_speakers_sound_is_taken_out_of_the_microphones(tmp_path):
    with virtual_audio(echo=True) as audio:
        async with meter(audio, "talk", tmp_path / "no-fifo") as cancelled:
            await cancelled()


@needs_mpd
async def test_so_is_mpds_music(tmp_path):
    fifo = tmp_path / "edged.fifo"
    with virtual_audio(echo=True) as audio:
        server = audio.env["PULSE_SERVER"]
        card = f'audio_output {{\ntype "pulse"\nname "Card"\nserver "{server}"\n'
        card += 'sink "microphone"\nmixer_type "software"\n}\n'
        with Mpd(tmp_path, outputs=card + mpd_output(fifo)) as mpd:
            queue_music(mpd, 20)
            async with meter(audio, "listen", fifo) as cancelled:
                mpd.ask("play")
                await cancelled()


@needs_mpd
def test_the_pipe_is_picked_up_whenever_mpd_starts(tmp_path):
    path = tmp_path / "edged.fifo"
    with closing(MpdFifo(path)) as fifo:
        for _ in range(2):
            before = [fifo.read().end for _ in range(200)][-1]
            with Mpd(tmp_path, outputs=NOWHERE + mpd_output(path)) as mpd:
                queue_music(mpd, 2)
                mpd.ask("play")
                deadline = time.monotonic() + 60
                while (playback := fifo.read()).end < before + RATE // 4:
                    assert time.monotonic() < deadline
                    time.sleep(0.002)
                assert playback.before(playback.end, RATE // 4).std() > 0.01


def test_a_file_that_is_no_pipe_is_reported_once_and_not_read(tmp_path, caplog):
    (path := tmp_path / "edged.fifo").write_bytes(os.urandom(4000))
    fifo = MpdFifo(path)

    assert {fifo.read().end for _ in range(200)} == {0}
    assert caplog.text.count("it is not a named pipe. Set mpd.fifo") == 1


@needs_mpd
def test_setting_up_gives_the_lines_for_mpd_conf_until_they_are_there(tmp_path):
    output = mpd_output(fifo := tmp_path / "edged.fifo")

    def described(mpd):
        return music.describe(Config.model_validate({"mpd": {"port": mpd.port, "fifo": fifo}}))

    with Mpd(tmp_path) as mpd:
        mpd.add([{"title": "Blue"}], seconds=1)
        assert described(mpd)[0].endswith(output.strip())
    with Mpd(tmp_path, outputs=NOWHERE + output) as mpd:
        assert "mpd.conf" not in described(mpd)[0]
        mpd.ask("disableoutput", 0)
        assert "None of its outputs is enabled" in described(mpd)[1]
