"""Makes clean speech sound as it would in a home, with synthesised rooms and noises."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from edged.audio.sound import RATE, Samples

Wave = NDArray[np.floating]

UNTAUGHT_NOISE = 1 / 3
"""The last part of each recording of noise, which is kept for measuring."""


def mixed(speech: Samples, noise: Wave, snr_db: float) -> Samples:
    gain = speech.std() / noise.std() / 10 ** (snr_db / 20)
    return np.asarray(speech + gain * noise, np.float32)


def in_a_room(speech: Samples, random: Generator) -> Samples:
    """With an echo of 0.15 to 0.6 s, through a microphone that is some decibels from flat."""
    seconds = random.uniform(0.15, 0.6)
    time = np.arange(int(seconds * RATE)) / RATE
    response = random.standard_normal(len(time)) * 10 ** (-3 * time / seconds)
    response *= 10 ** (-random.uniform(0, 12) / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(speech) + len(response)).bit_length()
    echoed = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))
    heard = coloured(echoed, random.normal(0, 3, 8))[: len(speech)]
    return np.asarray(heard * speech.std() / heard.std(), np.float32)


def noise(length: int, talk: Sequence[Samples], random: Generator) -> Wave:
    """A hum or hiss, alone or with clatter, or else a babble made from `talk`."""
    slope = np.linspace(0, random.uniform(-35, 5), 8)
    steady = coloured(random.standard_normal(length), slope + random.normal(0, 5, 8))
    match random.integers(4):
        case 0:
            return steady
        case 1:
            talkers = (talk[each] for each in random.integers(len(talk), size=4))
            babble = [np.resize(each / each.std(), length) for each in talkers]
            return np.asarray(np.sum(babble, axis=0))
    return mixed(_clatter(length, random), steady, random.uniform(-5, 15))


def _clatter(length: int, random: Generator) -> Samples:
    sound, time = np.zeros(length, np.float32), np.arange(RATE // 3) / RATE
    for start in random.integers(length, size=random.integers(2, 12)):
        ringing = np.sin(2 * np.pi * np.outer(random.uniform(300, 7000, 4), time)).sum(axis=0)
        knock = ringing + random.uniform(0, 2) * random.standard_normal(len(time))
        knock *= random.lognormal() * np.exp(-time / random.uniform(0.005, 0.08))
        sound[start : start + len(time)] += knock[: length - start]
    return sound


def coloured(sound: Wave, gains_db: Wave) -> Wave:
    """The gains are an octave apart, up to 8 kHz."""
    octaves = np.log2(np.fft.rfftfreq(len(sound), 1 / RATE).clip(62.5) / 62.5)
    gains = 10 ** (np.interp(octaves, np.arange(len(gains_db)), gains_db) / 20)
    return np.fft.irfft(np.fft.rfft(sound) * gains, len(sound))
