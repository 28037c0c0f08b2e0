"""Fits the projection with which voices are compared, and tries the limits in `voice_matching`.

It is a linear discriminant, fitted to three in four of the LibriSpeech readers in `read-speech/`,
each in synthesised rooms and noises. `python -m bench.voices` tests on the others.
"""

from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from edged.audio.sound import RATE, Samples, read_recording
from edged.config import load_config
from edged.hearing.voice_encoder import PART_SECONDS, VoiceEncoder
from edged.hearing.voice_matching import PROJECTION, Matcher, Vector
from edged.weights import voiceprint_model
from models.recipe.public import DATA
from models.recipe.spoiling import in_a_room, mixed, noise

DIRECTIONS = 80
FOLDS = 3
CONDITIONS = ("clean", "noise at 15 dB", "any noise", "a room", "a noisy room", "a second one")
PART = int(PART_SECONDS * RATE)

Speaker = NDArray[np.float32]
"""Features, by part of the recording and by condition."""


def readers(held_out: bool) -> list[Path]:
    files = sorted(DATA.glob("audio/read-speech/*.opus"))
    if not files:
        raise click.ClickException(f"{DATA} has no audio/read-speech/. Set DATA_DIR.")
    return [file for number, file in enumerate(files) if (number % 4 == 0) == held_out]


def fit(speakers: Sequence[Speaker]) -> Vector:
    each = [speaker.reshape(-1, speaker.shape[-1]).astype(np.float64) for speaker in speakers]
    mean = np.vstack(each).mean(axis=0)
    within = np.cov(np.vstack([one - one.mean(axis=0) for one in each]).T)
    # Shrunk, as one recording of each reader shows too few of the ways in which a voice varies.
    values, axes = np.linalg.eigh(within + np.diag(within).mean() * np.eye(len(within)))
    whitening = axes / np.sqrt(values)
    centres = np.array([one.mean(axis=0) - mean for one in each]) @ whitening
    directions = np.linalg.svd(centres, full_matrices=False).Vh[:DIRECTIONS]
    return np.vstack([mean, directions @ whitening.T]).astype(np.float32)


def _spoiled(clip: Samples, talk: Sequence[Samples], random: Generator) -> list[Samples]:
    def noisy(speech: Samples, low_db: float, high_db: float) -> Samples:
        return mixed(speech, noise(len(speech), talk, random), random.uniform(low_db, high_db))

    room, *noisy_rooms = (in_a_room(clip, random) for _ in range(3))
    in_noise = [noisy(clip, 15, 15), noisy(clip, 5, 20)]
    return [clip, *in_noise, room, *(noisy(each, 8, 25) for each in noisy_rooms)]


def _cross_validate(speakers: Sequence[Speaker], random: Generator) -> None:
    right, guests = [], []
    for fold in range(FOLDS):
        matcher = Matcher(fit([each for n, each in enumerate(speakers) if n % FOLDS != fold]))
        unseen = [each for each in speakers[fold::FOLDS] if len(each) >= 4]
        for _ in range(300):
            *members, guest = (unseen[n] for n in random.choice(len(unseen), 5, replace=False))
            prints = {str(n): each[1:, 0].mean(axis=0) for n, each in enumerate(members)}
            right.append([matcher.best(each, prints) == "0" for each in members[0][0]])
            guests.append([bool(matcher.best(each, prints)) for each in guest[0]])
    for row in zip(CONDITIONS, np.mean(right, axis=0), np.mean(guests, axis=0), strict=True):
        click.echo("{:15} {:6.1%} right, {:4.1%} of guests taken for members".format(*row))


@click.command(help=__doc__)
def main() -> None:
    encoder, random = VoiceEncoder(voiceprint_model(load_config().models)), np.random.default_rng(0)
    talk = [encoder.speech_in(read_recording(file).samples) for file in readers(held_out=False)]
    speakers = [
        np.array([[*map(encoder.features, _spoiled(clip, talk, random))] for clip in clips])
        for speech in talk
        if len(clips := speech[: len(speech) // PART * PART].reshape(-1, PART))
    ]
    _cross_validate(speakers, random)
    np.save(PROJECTION, fit(speakers).astype(np.float16))
    click.echo(f"Wrote {PROJECTION}, from {len(speakers)} readers")


if __name__ == "__main__":
    main()
