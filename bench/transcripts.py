"""Measures the transcriber on people's voices: home commands, and coffee orders in noise."""

import csv
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from edged.audio.sound import Samples, read_recording
from edged.english.numbers import digits
from edged.english.words import plain, words
from edged.hearing import Transcriber
from models.recipe.spoiling import UNTAUGHT_NOISE, mixed

NOISE_DB = 10


def listed(path: Path, column: str) -> list[tuple[Samples, str]]:
    """Each recording that the file lists, with its entry in the column."""
    with path.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [(read_recording(path.with_name(row["file"])).samples, row[column]) for row in rows]


async def commands(folder: Path, transcriber: Transcriber, limit: int | None) -> dict[str, float]:
    said = listed(folder / "commands/transcripts.tsv", "transcript")[:limit]
    heard = [await transcriber.transcribe(sound) for sound, _ in said]
    errors = [word_errors(text, got) for (_, text), got in zip(said, heard, strict=True)]
    return {"commands": len(said), "commands_exact": errors.count(0)}


async def orders(folder: Path, transcriber: Transcriber, limit: int | None) -> dict[str, float]:
    """Each order must hold some phrases. The noise is a part that Whisper was not taught with."""
    dishes = read_recording(folder / "background/noise_dishes.flac").samples
    dishes, random = dishes[-int(len(dishes) * UNTAUGHT_NOISE) :], np.random.default_rng(0)
    found = []
    for sound, phrases in listed(folder / "orders/phrases.tsv", "phrases")[:limit]:
        noise = np.resize(np.roll(dishes, random.integers(len(dishes))), len(sound))
        heard = digits(plain(await transcriber.transcribe(mixed(sound, noise, NOISE_DB))))
        found += [digits(plain(phrase)) in heard for phrase in phrases.split(";")]
    return {"phrases": len(found), "phrases_heard": sum(found)}


def word_errors(said: str, heard: str) -> int:
    return Levenshtein.distance(words(said), words(heard))
