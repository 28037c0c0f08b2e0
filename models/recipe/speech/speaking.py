"""Has synthetic voices say the training sentences, each in a throat of another size."""

import json
import random
import subprocess
import tempfile
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import numpy as np
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy.io import wavfile
from tqdm import tqdm

from edged.audio.sound import RATE, Samples, read_recording
from edged.runtime import assets
from edged.runtime.onnx_sessions import open_session
from models.recipe.speech.sentences import Sentence

VOICES = {
    "en_US-john-medium": 5,
    "en_US-ljspeech-medium": 4,
    "en_GB-cori-high": 0.6,
    "rms": 2.5,
    "awb": 2,
    "slt": 1.5,
    "kal16": 1,
}
"""Piper's and Flite's, and how often each speaks. Cori takes five times as long as the others."""
WAKE_WORDS = ("Hey Jarvis", "Alexa", "Hey Mycroft", "Okay Nabu", "Computer", "Hey House")
WAKE_SHARE = 0.25


class Voices:
    def __init__(self) -> None:
        entry = tomllib.loads(assets.CATALOGUE.read_text())["voice"]
        self._pipers = {}
        for name in filter(lambda name: "-" in name, VOICES):
            stem = f"en/{name.replace('-', '/')}/{name}.onnx"
            model, config = (
                Path(hf_hub_download(entry["repo"], file, revision=entry["revision"]))
                for file in (stem, f"{stem}.json")
            )
            settings = PiperConfig.from_dict(json.loads(config.read_bytes()))
            self._pipers[name] = PiperVoice(open_session(model), settings)

    def say(self, text: str, rng: random.Random) -> Samples:
        """Played faster or slower, which moves its pitch and formants together."""
        [name] = rng.choices(list(VOICES), list(VOICES.values()))
        throat, pace = rng.uniform(0.86, 1.16), rng.uniform(0.72, 1.1)
        if name in self._pipers:
            noises = rng.uniform(0.4, 0.85), rng.uniform(0.5, 1.1)
            style = SynthesisConfig(None, throat * pace, *noises)
            parts = list(self._pipers[name].synthesize(text, style))
            samples = np.concatenate([part.audio_float_array for part in parts])
            rate = parts[0].sample_rate
        else:
            samples, rate = _flite(name, text, throat * pace, rng.uniform(0.8, 1.3)), RATE
        loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
        sound = soxr.resample(samples[loud[0] : loud[-1] + 1], rate * throat, RATE)
        return np.asarray(sound * 0.9 / np.abs(sound).max(), np.float32)


def _flite(voice: str, text: str, stretch: float, pitch: float) -> Samples:
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        settings = ["--setf", f"duration_stretch={stretch}", "--setf", f"f0_shift={pitch}"]
        subprocess.run(["flite", "-voice", voice, *settings, "-t", text, file.name], check=True)
        return read_recording(Path(file.name)).samples


def speak(sentences: Iterable[Sentence], number: int, folder: Path) -> None:
    """Add to the folder until it has so many."""
    folder.mkdir(parents=True, exist_ok=True)
    done = len(list(folder.glob("*.json")))
    if done >= number:
        return
    voices = Voices()
    wanted = islice(enumerate(sentences), done, number)
    for index, sentence in tqdm(wanted, "Speaking", number, initial=done, mininterval=10):
        rng = random.Random(index)
        wake = rng.choice(WAKE_WORDS) if rng.random() < WAKE_SHARE else ""
        said = f"{wake}{rng.choice([' ', ', '])}{sentence.text}" if wake else sentence.text
        wavfile.write(folder / f"{index:05}.wav", RATE, voices.say(said, rng))
        (folder / f"{index:05}.json").write_text(json.dumps({**asdict(sentence), "wake": wake}))


def spoken(folder: Path) -> Iterator[tuple[Path, Sentence, str]]:
    """Each recording, its sentence, and the wake word that comes first, if any."""
    for path in sorted(folder.glob("*.json")):
        entry = json.loads(path.read_text())
        yield path.with_suffix(".wav"), Sentence(entry["text"], entry["names"]), entry["wake"]
