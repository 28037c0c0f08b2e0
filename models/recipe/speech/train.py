"""`make train-speech` trains Whisper's adapter. Seeded, and safe to stop and rerun."""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor
from tqdm import tqdm

from models.recipe.speech.lessons import Lesson, Lessons
from models.recipe.speech.network import Whisper
from models.recipe.speech.reading import readings
from models.recipe.speech.sentences import sentences
from models.recipe.speech.speaking import speak
from models.recipe.train import PARTS, WARM_UP_STEPS, download_base

BATCH = 16
RATE = 6e-4
DECODER_RATE = 0.4
"""Of the encoder's. A decoder that learns quickly forgets all words but a home's."""
SAVE_EVERY = 50


def loss_of(whisper: Whisper, lessons: Sequence[Lesson]) -> Tensor:
    """For a token, on average: how much less likely the right ones are than they should be."""
    sequences = [[*each.prompt, *each.choices[:-1, 0].tolist()] for each in lessons]
    ends = zip(accumulate(map(len, sequences)), lessons, strict=True)
    rows = torch.cat([torch.arange(end - len(each.choices), end) for end, each in ends])
    logits = whisper.logits(whisper.encode([each.samples for each in lessons]), sequences, rows)
    choices = torch.cat([each.choices for each in lessons])
    shares = torch.cat([each.shares for each in lessons])
    given = logits.log_softmax(1).gather(1, choices)
    return (torch.xlogy(shares, shares) - shares * given).sum(1).mean()


def _part(
    whisper: Whisper, lessons: Lessons, seed: tuple[int, ...]
) -> tuple[float, Sequence[Tensor]]:
    random = np.random.default_rng(seed)
    loss = loss_of(whisper, [lessons.draw(random) for _ in range(BATCH // PARTS)])
    return loss.item(), torch.autograd.grad(loss, list(whisper.parameters()))


def train(whisper: Whisper, lessons: Lessons, options: argparse.Namespace) -> None:
    out, steps, first = options.out, options.steps, 0
    groups = [{"params": stack.parameters()} for stack in (whisper.encoder, whisper.decoder)]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    if (out / "checkpoint.pt").exists():
        weights, moments, first = torch.load(out / "checkpoint.pt")
        whisper.load_state_dict(weights)
        optimizer.load_state_dict(moments)

    lately: list[float] = []
    bar = tqdm(range(first, steps), "Training", steps, initial=first, mininterval=10)
    with ThreadPoolExecutor(PARTS) as pool:
        for step in bar:
            seeds = [(options.seed, step, part) for part in range(PARTS)]
            losses, parts = zip(*pool.map(partial(_part, whisper, lessons), seeds), strict=True)
            for parameter, *gradients in zip(whisper.parameters(), *parts, strict=True):
                parameter.grad = torch.stack(gradients).mean(0)
            torch.nn.utils.clip_grad_norm_(whisper.parameters(), 1.0)
            for group, share in zip(optimizer.param_groups, (1, DECODER_RATE), strict=True):
                group["lr"] = options.rate * share * min((step + 1) / WARM_UP_STEPS, 1)
            optimizer.step()

            lately = [*lately, *losses][-60:]
            bar.set_postfix(loss=f"{np.mean(lately):.3f}", refresh=False)
            if (step + 1) % SAVE_EVERY == 0 or step + 1 == steps:
                state = whisper.state_dict(), optimizer.state_dict(), step + 1
                torch.save(state, out / "checkpoint.part")
                os.replace(out / "checkpoint.part", out / "checkpoint.pt")
                save_file(whisper.adapter(), out / "adapter.safetensors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=150)
    parser.add_argument("--sentences", type=int, default=2700, help="how many are spoken")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=RATE, help="the learning rate")
    parser.add_argument("--clips", type=Path, default=Path("build/speech"), help="kept for reruns")
    parser.add_argument("--out", type=Path, default=Path("build/speech/base"))
    parser.add_argument("--student", type=Path, help="a folder with another English Whisper")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(max(1, (os.cpu_count() or 1) // PARTS))
    options.out.mkdir(parents=True, exist_ok=True)

    base = download_base("speech")
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    speak(sentences(tokenizer, options.seed), options.sentences, options.clips / "spoken")
    read = readings(base, options.clips / "readings.pt")
    lessons = Lessons(tokenizer, options.clips / "spoken", read)
    train(Whisper(options.student or base, adapted=True), lessons, options)


if __name__ == "__main__":
    main()
