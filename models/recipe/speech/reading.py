"""Cuts read speech into clips, and keeps what the untaught Whisper makes of each, in its window."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from tqdm import tqdm

from edged.audio.sound import RATE, Samples, read_recording
from models.recipe.public import DATA
from models.recipe.speech.network import Whisper

END, START, NO_TIMES, BEFORE = 50256, 50257, 50362, 50360
"""Whisper's own tokens, in the English models."""
CHOICES = 32
CUTTINGS = 2
_WINDOW_SECONDS = 10
_STEP = RATE // 50
_BATCH = 8
_LEAST_SURE = -0.55
"""A clip's mean log-probability. Below it, the teacher is guessing."""


@dataclass(frozen=True, eq=False)
class Reading:
    samples: Samples
    choices: Tensor
    """At each place, the teacher's likeliest tokens. It took the first."""
    shares: Tensor


def readings(teacher: Path, store: Path) -> list[Reading]:
    """From three in four of the readers: `bench` tests on the others."""
    if not store.exists():
        files = sorted(DATA.glob("audio/read-speech/*.opus"))
        files = [file for number, file in enumerate(files) if number % 4]
        if not files:
            raise SystemExit(f"{DATA} has no audio/read-speech/. Set DATA_DIR.")
        random = np.random.default_rng(0)
        recordings = [read_recording(file).samples for file in files]
        clips = [c for each in recordings * CUTTINGS for c in _cut(each, random)]
        clips = sorted([*clips, *(r[: 13 * RATE] for r in recordings[::3])], key=len)
        whisper = Whisper(teacher, adapted=False)
        barred = json.loads((teacher / "generation_config.json").read_text())["suppress_tokens"]
        starts = tqdm(range(0, len(clips), _BATCH), "Reading", mininterval=10)
        read = [r for at in starts for r in _read(whisper, clips[at : at + _BATCH], barred)]
        torch.save([(torch.tensor(r.samples).half(), r.choices, r.shares) for r in read], store)
    return [Reading(sound.float().numpy(), *rest) for sound, *rest in torch.load(store)]


def _cut(recording: Samples, random: Generator) -> Iterator[Samples]:
    """At the quietest moment near each chosen length."""
    power = np.square(recording[: len(recording) // _STEP * _STEP]).reshape(-1, _STEP).mean(axis=1)
    power, start = np.convolve(power, np.ones(5), "same"), 0
    while len(power) - start > 40:
        earliest = start + int(random.uniform(0.8, 4) * 50)
        near = power[earliest : earliest + 60]
        end = earliest + int(near.argmin()) if len(near) else len(power)
        yield recording[start * _STEP : end * _STEP]
        start = end


@torch.no_grad()
def _read(whisper: Whisper, clips: Sequence[Samples], barred: list[int]) -> Iterator[Reading]:
    window = max(_WINDOW_SECONDS * RATE, len(clips[-1]) + 3 * RATE)
    encoded = whisper.encode([np.pad(clip, (0, window - len(clip))) for clip in clips])
    sequences = [[START, NO_TIMES] for _ in clips]
    steps: list[tuple[Tensor, Tensor]] = []
    while len(steps) < 8 + 6 * len(clips[-1]) / RATE and any(END not in s for s in sequences):
        rows = torch.arange(1, len(clips) + 1) * len(sequences[0]) - 1
        logits = whisper.logits(encoded, sequences, rows)
        logits[:, barred] = logits[:, END + 1 :] = -torch.inf
        likeliest = logits.softmax(1).topk(CHOICES)
        steps.append(likeliest)
        for sequence, token in zip(sequences, likeliest.indices[:, 0].tolist(), strict=True):
            sequence.append(token)
    shares, choices = (torch.stack(part, dim=1) for part in zip(*steps, strict=True))
    for number, (clip, sequence) in enumerate(zip(clips, sequences, strict=True)):
        length = sequence.index(END) - 1 if END in sequence else 0
        if length > 1 and shares[number, :length, 0].log().mean() > _LEAST_SURE:
            yield Reading(clip, choices[number, :length].clone(), shares[number, :length].clone())
