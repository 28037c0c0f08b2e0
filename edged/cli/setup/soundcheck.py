"""Tests a sound card by recording from it or playing on it."""

import queue
import re

import numpy as np

from edged.audio.sound import Audio, Samples
from edged.audio.sound_cards import Direction, cards, usable_cards
from edged.hearing.microphone import STALL_SECONDS
from edged.runtime.errors import EdgedError


def card_names(direction: Direction) -> list[str]:
    """Without ALSA's numbers, which change when cards are plugged in in another order."""
    try:
        import sounddevice
    except Exception:  # No PortAudio, or no sound server. Trying a card will say which.
        return []
    found = usable_cards(sounddevice, direction)
    return list(dict.fromkeys(re.sub(r" \(hw:\d+,\d+\)$", "", card["name"]) for card in found))


def record(name: str, seconds: float) -> Audio:
    """Raises EdgedError, with the fix, if the microphone gives nothing or is muted."""
    blocks: queue.Queue[Samples] = queue.Queue()
    with cards.stream(name, "input", callback=lambda block, *_: blocks.put(block.copy())) as stream:
        rate = round(stream.samplerate)
        stream.start()
        try:
            count = round(seconds * rate / stream.blocksize)
            samples = np.concatenate([blocks.get(timeout=STALL_SECONDS) for _ in range(count)])
        except queue.Empty:
            raise EdgedError(
                f'The audio input "{name}" opens but gives no sound. Plug it in again.'
            ) from None
    if not samples.any():
        raise EdgedError(
            f'The audio input "{name}" gives pure silence. Unmute it, in `alsamixer` or on the '
            "device, or set audio.input to another."
        )
    return Audio(samples.mean(axis=1), rate)


def peak_percent(audio: Audio) -> int:
    return round(100 * float(np.abs(audio.samples).max()))


def play(name: str, audio: Audio) -> None:
    with cards.stream(name, "output") as stream:
        samples = audio.resampled(round(stream.samplerate)).samples.clip(-1, 1)
        stream.start()
        stream.write(np.repeat(samples[:, np.newaxis], stream.channels, axis=1))
        stream.stop()
