"""Notes what each of the tuned model's matrices is given, for `edged.weights.rounding`.

It changes little from one adapter to the next, so it need not be run again after a short training.
"""

import random
from collections import defaultdict
from functools import partial

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from edged.runtime import assets
from models.recipe.corpus import Corpus
from models.recipe.lesson import Teacher
from models.recipe.network import Network, Projection
from models.recipe.train import BATCH, download_base

SENTENCES = 280
DIRECTIONS = 32


def _described(rows: Tensor) -> dict[str, Tensor]:
    sizes = rows.square().mean(0).sqrt().clamp_min(1e-6)
    _, strengths, axes = torch.svd_lowrank(rows / sizes / len(rows) ** 0.5, 2 * DIRECTIONS, niter=3)
    correlations = (axes * strengths)[:, :DIRECTIONS]
    return {"sizes": sizes, "directions": (correlations * 127).round().to(torch.int8).contiguous()}


@torch.no_grad()
def main() -> None:
    torch.manual_seed(0)
    base, corpus, rng = download_base("language"), Corpus(0), random.Random(0)
    network = Network(base)
    network.load_adapter(load_file(assets.ADAPTER / "adapter.safetensors"))
    given: dict[str, list[Tensor]] = defaultdict(list)

    def note(name: str, _: nn.Module, arguments: tuple[Tensor]) -> None:
        # Or the first token, whose inputs are huge, would be all that counted.
        given[name].append(functional.normalize(arguments[0]).bfloat16())

    for name, module in network.layers.named_modules():
        if isinstance(module, Projection):
            module.register_forward_pre_hook(partial(note, name))
    teacher = Teacher(network, Tokenizer.from_file(str(base / "tokenizer.json")))
    examples = [each for at in range(SENTENCES) if (each := corpus.draw(corpus.deal(at), rng))]
    for start in range(0, len(examples), BATCH):
        teacher.losses(examples[start : start + BATCH])
    tensors = {
        f"{name}.{part}": tensor
        for name, rows in given.items()
        for part, tensor in _described(torch.cat(rows).float()).items()
    }
    save_file(tensors, assets.ADAPTER / "inputs.safetensors")


if __name__ == "__main__":
    main()
