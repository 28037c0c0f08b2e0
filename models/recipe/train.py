"""`make train` trains the adapter on phrases and labels. Seeded, and safe to stop and rerun."""

import argparse
import math
import os
import random
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from itertools import chain
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from tqdm import tqdm

from edged.language.calls import write
from edged.runtime import assets
from models.recipe import public
from models.recipe.corpus import Corpus
from models.recipe.labels import Example
from models.recipe.lesson import Teacher
from models.recipe.network import Network
from models.recipe.scored import digest

BATCH = 28
PARTS = 2
"""A batch is cut into this many parts, one a thread: quicker than threading each product."""
RETRIES = 7
"""At most this many places in a batch go to sources that the model lately misread."""
MISREAD_LOSS = math.log(2)
PEAK_RATE = 7e-4
WARM_UP_STEPS = 25
DECAY_SHARE = 0.7
SAVE_EVERY = 20


@dataclass
class Progress:
    step: int = 0
    dealt: int = 0
    misread: list[str] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)


def learning_rate(step: int, steps: int) -> float:
    """As a share of the peak. It is level at first, so that a young run can change its length."""
    return min((step + 1) / WARM_UP_STEPS, 1, (steps - step) / (steps * DECAY_SHARE))


def next_batch(corpus: Corpus, progress: Progress, seed: int) -> tuple[list[Example], int]:
    """New sentences from lately misread sources, then fresh ones; and how many are the former."""
    rng = random.Random(f"{seed} step {progress.step}")
    # Leave a gap of some hundreds of sentences, or a retry would only test short-term memory.
    due = progress.misread[:-60][:RETRIES]
    progress.misread = progress.misread[len(due) :][-300:]
    batch = [example for source in corpus.again(due) if (example := corpus.draw(source, rng))]
    retries = len(batch)
    while len(batch) < BATCH:
        if example := corpus.draw(corpus.deal(progress.dealt), rng):
            batch.append(example)
        progress.dealt += 1
    return batch, retries


def take_step(
    teacher: Teacher, network: Network, batch: list[Example], pool: ThreadPoolExecutor
) -> list[float]:
    """Leave the batch's gradients on the network, and return each sentence's loss."""
    sizes = [(len(e.sentence) + len(write(e.calls)) + 10) * (1 + len(e.rivals)) for e in batch]
    parts: list[list[int]] = [[] for _ in range(PARTS)]
    for index in sorted(range(len(batch)), key=sizes.__getitem__, reverse=True):
        min(parts, key=lambda part: sum(sizes[i] for i in part)).append(index)
    lessons = list(pool.map(lambda part: teacher.teach([batch[i] for i in part]), parts))
    each_gradient = zip(*(lesson.gradients for lesson in lessons), strict=True)
    for parameter, gradients in zip(network.parameters(), each_gradient, strict=True):
        parameter.grad = torch.stack(gradients).sum(0) / len(batch)
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    losses = (loss for lesson in lessons for loss in lesson.losses)
    return [loss for _, loss in sorted(zip(chain(*parts), losses, strict=True))]


def save(out: Path, network: Network, optimizer: torch.optim.Optimizer, progress: Progress) -> None:
    state = (network.state_dict(), optimizer.state_dict(), asdict(progress))
    torch.save(state, out / "checkpoint.part")
    os.replace(out / "checkpoint.part", out / "checkpoint.pt")
    save_file(network.adapter(), out / "adapter.safetensors")
    (out / "trained-on.txt").write_text("".join(f"{each}\n" for each in sorted(progress.seen)))


def train(base: Path, options: argparse.Namespace) -> None:
    out, steps, seed = options.out, options.steps, options.seed
    torch.manual_seed(seed)
    torch.set_num_threads(max(1, (os.cpu_count() or 1) // PARTS))
    corpus, network, progress = Corpus(seed, options.graded), Network(base), Progress()
    teacher = Teacher(network, Tokenizer.from_file(str(base / "tokenizer.json")))
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
    out.mkdir(parents=True, exist_ok=True)
    if (out / "checkpoint.pt").exists():
        weights, moments, saved = torch.load(out / "checkpoint.pt")
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
        progress = Progress(**saved)
    elif options.from_adapter:
        network.load_adapter(load_file(assets.ADAPTER / "adapter.safetensors"))
        progress.seen = set((assets.ADAPTER / "trained-on.txt").read_text().split())

    fresh: list[float] = []
    bar = tqdm(range(progress.step, steps), initial=progress.step, total=steps, mininterval=10)
    with ThreadPoolExecutor(PARTS) as pool:
        for step in bar:
            batch, retries = next_batch(corpus, progress, seed)
            losses = take_step(teacher, network, batch, pool)
            optimizer.param_groups[0]["lr"] = options.rate * learning_rate(step, steps)
            optimizer.step()

            judged = list(zip(batch, losses, strict=True))[retries:]
            progress.misread += [example.source for example, loss in judged if loss > MISREAD_LOSS]
            progress.seen.update(digest(example.sentence) for example in batch)
            progress.step = step + 1
            fresh = (fresh + losses[retries:])[-500:]
            right = sum(loss <= MISREAD_LOSS for loss in fresh) / len(fresh)
            bar.set_postfix(
                loss=f"{sum(fresh) / len(fresh):.2f}", right=f"{right:.0%}", refresh=False
            )
            if progress.step % SAVE_EVERY == 0 or progress.step == steps:
                save(out, network, optimizer, progress)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=PEAK_RATE, help="the peak learning rate")
    parser.add_argument("--out", type=Path, default=Path("build/train"))
    parser.add_argument("--base", type=Path, help="a folder with another size of SmolLM2")
    parser.add_argument("--from-adapter", action="store_true", help="start from the shipped one")
    parser.add_argument("--graded", type=Path, help="also learn from this file of graded readings")
    options = parser.parse_args()
    if not public.rows("train"):
        print(f"No public sentences in {public.DATA}: training on our own phrases alone.")
    train(options.base or download_base("language"), options)


def download_base(role: str) -> Path:
    entry = tomllib.loads(assets.CATALOGUE.read_text())[role]
    return Path(
        snapshot_download(
            entry["repo"], revision=entry["revision"], allow_patterns=list(entry["files"])
        )
    )


if __name__ == "__main__":
    main()
