"""Puts speech in a simulated room, with noise or a television, before a cheap microphone."""

from collections.abc import Sequence

import numpy as np
import pyroomacoustics
import soxr
from numpy.random import Generator
from scipy.signal import fftconvolve

from edged.audio.sound import RATE, Samples, read_recording
from models.recipe.public import DATA
from models.recipe.spoiling import UNTAUGHT_NOISE, coloured, mixed, noise

ROOMS = 120


class Rooms:
    def __init__(self, talk: Sequence[Samples]) -> None:
        """`talk` is what televisions and other people say."""
        random = np.random.default_rng(0)
        self._echoes = [_echoes(random) for _ in range(ROOMS)]
        self._talk = talk
        recorded = (read_recording(f).samples for f in sorted(DATA.glob("audio/background/noise*")))
        self._noises = [each[: -int(len(each) * UNTAUGHT_NOISE)] for each in recorded]

    def heard(self, speech: Samples, random: Generator, loudest_talk_db: float = 10) -> Samples:
        """`loudest_talk_db` is how near another voice may come to the speaker's."""
        from_speaker, from_elsewhere = self._echoes[random.integers(ROOMS)]
        if random.random() < 0.55:
            speech = _through(speech, from_speaker)
        chance = random.random()
        if chance < 0.6:
            speech = mixed(speech, self.noise(len(speech), random), random.uniform(3, 25))
        elif chance < 0.72:
            programme = self._talk[int(random.integers(len(self._talk)))]
            television = _through(np.resize(programme, len(speech)), from_elsewhere)
            speech = mixed(speech, television, loudest_talk_db + random.uniform(0, 14))
        if random.random() < 0.9:
            speech = mixed(speech, random.standard_normal(len(speech)), random.uniform(28, 65))
        return _recorded(speech, random)

    def noise(self, length: int, random: Generator) -> Samples:
        if random.random() < 0.6:
            return np.asarray(noise(length, self._talk, random), np.float32)
        lengths = np.array([len(each) for each in self._noises])
        sound = self._noises[random.choice(len(lengths), p=lengths / lengths.sum())]
        return np.resize(
            paced(np.roll(sound, random.integers(len(sound)))[:length], random), length
        )


def paced(sound: Samples, random: Generator) -> Samples:
    return np.asarray(soxr.resample(sound, RATE * random.uniform(0.9, 1.12), RATE, "LQ"))


def _echoes(random: Generator) -> list[Samples]:
    """From a speaker, and from somewhere else, to the microphone."""
    size = random.uniform((2.5, 3, 2.3), (6, 7, 3.2))
    absorption, order = pyroomacoustics.inverse_sabine(random.uniform(0.18, 0.65), size)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, RATE, materials=walls, max_order=min(order, 24))
    microphone, speaker, elsewhere = random.uniform(0.3, size - 0.3, (3, 3))
    room.add_microphone(microphone)
    room.add_source(microphone + (speaker - microphone) * random.uniform(0.15, 1))
    room.add_source(elsewhere)
    room.compute_rir()
    return [np.asarray(each, np.float32) for each in room.rir[0]]


def _through(sound: Samples, echo: Samples) -> Samples:
    return np.asarray(fftconvolve(sound, echo)[: len(sound)], np.float32)


def _recorded(sound: Samples, random: Generator) -> Samples:
    if random.random() < 0.6:
        gains = random.normal(0, 4, 8)
        gains[:2] -= random.uniform(0, 20) * (random.random() < 0.4)
        gains[-1] -= random.uniform(0, 40) * (random.random() < 0.3)
        size = -len(sound) % 4096  # Or the transform may be very slow.
        sound = np.asarray(coloured(np.pad(sound, (0, size)), gains)[: len(sound)], np.float32)
    peak = 10 ** (random.uniform(-32, 5) / 20)
    return np.asarray((sound * peak / np.abs(sound).max()).clip(-1, 1), np.float32)
