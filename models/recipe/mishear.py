"""`python -m models.recipe.mishear`: speak training phrases with Piper, and keep what Whisper
gets wrong, under the label of what was meant. It runs in the product's environment.
"""

import asyncio
import random
from contextlib import closing
from difflib import SequenceMatcher

import numpy as np
from tqdm import tqdm

from edged import weights
from edged.config import Config
from edged.english.numbers import digits
from edged.english.words import plain
from edged.hearing import Transcriber
from edged.language.calls import DEVICE_VERBS, InvalidCallError
from edged.speaking import Voice
from models.recipe.labels import Example, read_label, write_label
from models.recipe.templates import PHRASES, load_fillers, load_templates

SENTENCES = 260
NOISE_DB = 12
HEADER = "# Model-written phrases as Whisper misheard Piper saying them. Made by recipe/mishear.py."


def relabelled(example: Example, heard: str) -> str | None:
    """The label with its spans moved to the heard words; None if the meaning was lost."""
    said, got = example.sentence.split(), heard.split()
    matcher = SequenceMatcher(a=said, b=got, autojunk=False)
    new_words = set(got) - set(said)
    if digits(heard) == digits(example.sentence) or matcher.ratio() < 0.6:
        return None
    if new_words & {*DEVICE_VERBS, "up", "down", "not", "don't"}:
        return None
    moved = {len(said): len(got)}
    for tag, start, end, new_start, _ in matcher.get_opcodes():
        offsets = range(end - start if tag == "equal" else 1)
        moved |= {start + offset: new_start + offset for offset in offsets}
    try:
        pairs = [
            pair.partition("=") for pair in write_label(example.calls, example.sentence).split()
        ]
        label = " ".join(f"{key}={_moved(value, moved)}" for key, _, value in pairs)
        read_label(label, heard)
    except (KeyError, InvalidCallError):
        return None
    return label


def _moved(value: str, moved: dict[int, int]) -> str:
    start, is_span, end = value.removesuffix(";").partition("..")
    if not is_span:
        return value
    if moved[int(start)] >= moved[int(end)]:
        raise KeyError(value)
    return f"{moved[int(start)]}..{moved[int(end)]}" + ";" * value.endswith(";")


async def main() -> None:
    models, rng, fillers = Config().models, random.Random(1), load_fillers()
    templates = [
        t for name in ("commands", "questions") for t in load_templates(PHRASES / f"{name}.phrases")
    ]
    noise = np.random.default_rng(1)
    lines = [HEADER]
    with (
        closing(Voice(weights.voice_model(models), steady=True)) as voice,
        closing(Transcriber(weights.speech_model(models), threads=1)) as transcriber,
    ):
        for template in tqdm(rng.sample(templates, SENTENCES), mininterval=10):
            example = template.draw(fillers, rng)
            samples = (await voice.synthesize(example.sentence)).resampled().samples
            hiss = noise.normal(0, samples.std() * 10 ** (-NOISE_DB / 20), len(samples))
            heard = plain(await transcriber.transcribe((samples + hiss).astype(np.float32)))
            if label := relabelled(example, heard):
                lines.append(f"{heard} => {label}")
    (PHRASES / "misheard.phrases").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
