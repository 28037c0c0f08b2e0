"""The speaker in a child process, playing through PortAudio into a virtual card."""

import itertools
import subprocess
import sys
import textwrap

import numpy as np

from edged.audio.sound import RATE
from tests.support.virtual_audio import virtual_audio

# So that order and pitch can be measured, the voice "says" "400 1." as a second of 400 Hz.
CHILD = """
import asyncio, numpy as np
from edged.audio.sound import Audio
from edged.speaking import Speaker

class Whistle:
    async def synthesize(self, text):
        hertz, seconds = map(int, text.strip(".").split())
        time = np.arange(22_050 * seconds) / 22_050
        return Audio((np.sin(2 * np.pi * hertz * time) / 2).astype(np.float32), 22_050)

async def main():
    speaker = Speaker({name!r}, Whistle())
{body}
    speaker.close()

asyncio.run(main())
"""


def run(name, body):
    """The pitches played, in order, and the log."""
    script = CHILD.format(name=name, body=textwrap.indent(textwrap.dedent(body), "    "))
    with virtual_audio() as audio, audio.recording() as played:
        child = subprocess.run(
            [sys.executable, "-c", script], env=audio.env, capture_output=True, timeout=120
        )
        samples = played().samples
    assert child.returncode == 0, child.stderr
    tenths = samples[: len(samples) // 1600 * 1600].reshape(-1, 1600)
    pitches = [np.abs(np.fft.rfft(t)).argmax() * RATE // 1600 for t in tenths if t.std() > 0.33]
    return [pitch for pitch, _ in itertools.groupby(pitches)], child.stderr.decode()


def test_plays_sentences_and_calls_in_order_at_the_right_pitch():
    pitches, _ = run("pulse", 'await asyncio.gather(*map(speaker.say, ["400 1. 600 1.", "800 1"]))')

    assert pitches == [400, 600, 800]


def test_stop_cuts_off_the_reply_and_those_waiting_but_not_the_next():
    pitches, _ = run(
        "pulse",
        """
        talking = asyncio.gather(speaker.say("400 200. 500 1."), speaker.say("600 1"))
        await asyncio.sleep(1)
        speaker.stop()
        await talking
        await speaker.say("800 1")
        """,
    )

    assert pitches in ([400, 800], [800])


def test_a_sentence_is_made_once_and_played_at_each_gain():
    pitches, _ = run(
        "pulse",
        """
        await speaker.say("400 1. 600 1.", gain=0.2)
        del Whistle.synthesize
        await speaker.say("600 1.")
        """,
    )

    assert pitches == [600]


def test_a_missing_card_is_logged_once_with_the_fix():
    pitches, log = run("jabra", 'await speaker.say("400 1"); await speaker.ring()')

    assert pitches == []
    assert log.count('There is no audio output "jabra". Set audio.output to') == 1


def test_none_plays_nothing():
    assert run("none", 'await speaker.say("400 1"); await speaker.chime()') == ([], "")
