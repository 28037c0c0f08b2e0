"""Deals training clips: commands and read speech, with and without a wake word and a hint."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from edged.audio.sound import CHUNK, RATE, Samples, read_recording, silence
from models.recipe.public import DATA
from models.recipe.speech.reading import BEFORE, CHOICES, END, NO_TIMES, START, Reading
from models.recipe.speech.rooms import Rooms, paced
from models.recipe.speech.sentences import Sentence, written
from models.recipe.speech.speaking import spoken

READ_SHARE, WORDLESS_SHARE = 0.45, 0.04
HINT_SHARE, WAKE_SHARE, JOINED_SHARE = 0.7, 0.25, 0.08
_HINT_TOKENS = 30


@dataclass(frozen=True, eq=False)
class Lesson:
    samples: Samples
    prompt: list[int]
    choices: Tensor
    """At each place of the answer, the tokens that are right. The first is the one written."""
    shares: Tensor


class Lessons:
    def __init__(self, tokenizer: Tokenizer, commands: Path, readings: list[Reading]) -> None:
        self._tokenizer = tokenizer
        self._commands = list(spoken(commands))
        self._readings = readings
        self._rooms = Rooms([reading.samples for reading in readings])
        self._vocabulary = tokenizer.get_vocab()
        self._names = sorted({name for _, said, _ in self._commands for name in said.names})
        alexas = sorted(DATA.glob("audio/wake/alexa/*"))
        # `bench` tests on the first twenty, and on every fourth.
        files = [("Alexa", file) for n, file in enumerate(alexas) if n >= 20 and n % 4]
        files += [("Jarvis", file) for file in sorted(DATA.glob("audio/wake/jarvis/*"))]
        self._wakes = [(word, _trimmed(read_recording(file).samples)) for word, file in files]

    def draw(self, random: Generator) -> Lesson:
        kind, said, wake = random.random(), Sentence(""), ""
        if kind < READ_SHARE:
            reading = self._readings[random.integers(len(self._readings))]
            speech, answer = paced(reading.samples, random), (reading.choices, reading.shares)
        else:
            speech = silence(0)
            if kind > READ_SHARE + WORDLESS_SHARE:
                speech, said, wake = self._command(random)
            answer = _certain([*self._encode(said.text), END])
        if not wake and random.random() < (WAKE_SHARE if len(speech) else 0.6):
            speech, wake = self._after_a_wake_word(speech, random)
        opening = _certain(self._encode(f"{wake}." if wake else ""))
        choices, shares = (torch.cat(parts) for parts in zip(opening, answer, strict=True))
        prompt = [*self._hint(said, random), START, NO_TIMES]
        return Lesson(self._in_a_home(speech, random), prompt, choices, shares)

    def _command(self, random: Generator) -> tuple[Samples, Sentence, str]:
        """Or a few, with pauses that must not be taken for the end."""
        path, said, wake = self._commands[random.integers(len(self._commands))]
        speech = read_recording(path).samples
        while random.random() < JOINED_SHARE and len(speech) < 8 * RATE:
            path, more, its_wake = self._commands[random.integers(len(self._commands))]
            if not its_wake:
                gap = silence(random.uniform(0.1, 1.1))
                speech = np.concatenate([speech, gap, read_recording(path).samples])
                said = Sentence(f"{said.text} {more.text}", (*said.names, *more.names))
        return speech, said, wake

    def _after_a_wake_word(self, speech: Samples, random: Generator) -> tuple[Samples, str]:
        """A person's. From a satellite only its tail may come, which is not written."""
        word, sound = self._wakes[random.integers(len(self._wakes))]
        sound = paced(sound, random)
        if len(speech):
            sound *= speech.std() / sound.std() * 10 ** (random.normal(2, 5) / 20)
        if random.random() < 0.12:
            word, sound = "", sound[-int(random.uniform(0.05, 0.2) * RATE) :]
        gap = silence(random.choice([0, random.uniform(0, 0.3), random.uniform(0, 1)]))
        return np.concatenate([sound, gap, speech]), word

    def _in_a_home(self, speech: Samples, random: Generator) -> Samples:
        margins = (RATE * (0.03 + random.exponential(0.22, 2).clip(max=1.2))).astype(int)
        if len(speech):
            sound = self._rooms.heard(np.pad(speech, tuple(margins)), random)
        else:
            sound = self._rooms.noise(RATE // 2 + 2 * margins.sum(), random)
            sound *= 10 ** (random.uniform(-45, -5) / 20) / np.abs(sound).max()
        padding = random.uniform(1, 8) if random.random() < 0.04 else random.uniform(0.1, 0.45)
        return np.pad(sound, (0, int(padding * RATE)))

    def _hint(self, said: Sentence, random: Generator) -> list[int]:
        """As the transcriber gives it. Most of its names are not said, and some are nearly said."""
        if random.random() > HINT_SHARE:
            return []
        names = [name for name in said.names if random.random() < 0.6]
        names += map(str, random.choice(self._names, random.integers(2, 10)))
        for name in said.names:
            alike = [n for n in self._names if n != name and set(n.split()) & set(name.split())]
            names[1:1] = map(str, random.permutation(alike)[: random.integers(3)])
        while len(names) > 1 and len(self._encode(", ".join(names))) > _HINT_TOKENS:
            names.pop()
        shown = (written(str(name), self._vocabulary)[:-1] for name in random.permutation(names))
        lower = random.random() < 0.5
        return [BEFORE, *self._encode(", ".join(n.lower() if lower else n for n in shown) + ".")]

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(f" {text}", add_special_tokens=False).ids if text else []


def _certain(tokens: list[int]) -> tuple[Tensor, Tensor]:
    choices = torch.tensor(tokens, dtype=torch.long)[:, None].expand(-1, CHOICES)
    return choices, functional.pad(torch.ones(len(tokens), 1), (0, CHOICES - 1))


def _trimmed(sound: Samples) -> Samples:
    levels = sound[: len(sound) // CHUNK * CHUNK].reshape(-1, CHUNK).std(axis=1)
    loud = np.flatnonzero(levels > max(levels.max() / 15, min(levels.max() / 4, 3 * levels.min())))
    middle = loud[abs(loud - levels.argmax()) < 0.8 * RATE / CHUNK]
    return sound[max(middle[0] - 1, 0) * CHUNK : (middle[-1] + 1) * CHUNK]
