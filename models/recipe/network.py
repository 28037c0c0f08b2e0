"""SmolLM2 with a LoRA adapter, written for training on a small CPU.

Two things make it about twice as quick as a stock implementation: sentences are packed without
padding, and on x86 the frozen weights are multiplied as 8-bit integers, forwards and backwards.
"""

import json
import platform
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

RANK = 16
SCALE = 2.0
FROZEN_LAYERS = 6
"""The lowest layers get no adapter, so the backward pass stops above them."""

PROJECTIONS = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "o": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}


def _hadamard(size: int) -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix) / 2**0.5
    return matrix


_ROTATION = _hadamard(64)


def _rotate(x: Tensor) -> Tensor:
    """Spread the model's few huge activations over their neighbours; dot products are unchanged."""
    return (x.reshape(-1, len(_ROTATION)) @ _ROTATION).view(x.shape)


class Int8Matrix:
    """Multiplies by a fixed matrix: `x @ weight.T`."""

    def __init__(self, weight: Tensor) -> None:
        weight = _rotate(weight)
        # Seven bits, because AVX2 adds pairs of products in sixteen.
        self._scales = weight.abs().amax(1).clamp_min(1e-12) / 63
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        rounded = (weight / self._scales[:, None]).round().to(torch.int8)
        self._packed = torch.ops.onednn.qlinear_prepack(rounded, None)

    def __call__(self, x: Tensor) -> Tensor:
        x = _rotate(x)
        scales = torch.maximum(x.amax(1), -x.amin(1)).clamp_min(1e-20)[:, None] / 127
        rounded = x.div_(scales).add_(128.5).to(torch.uint8)
        weight = (self._packed, self._scales, self._zeros)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            rounded, 1.0, 128, *weight, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return product.mul_(scales)


class _Adapted(torch.autograd.Function):
    """`x @ (weight + b @ a).T`, adding in place so that no wide tensor is written twice."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, a: Tensor, b: Tensor, projection: "Projection") -> Tensor:
        low = x @ a.T
        ctx.save_for_backward(x, a, b, low)
        ctx.projection = projection
        return projection.frozen(x).addmm_(low, b.T)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor, None]:
        (x, a, b, low), (upstream,) = ctx.saved_tensors, gradients
        through = upstream @ b
        downstream = ctx.projection.transposed(upstream).addmm_(through, a)
        return downstream, through.T @ x, upstream.T @ low, None


class Projection(nn.Module):
    def __init__(self, weight: Tensor, adapted: bool) -> None:
        super().__init__()
        on_x86 = platform.machine() in ("x86_64", "AMD64")
        matrix = Int8Matrix if on_x86 else lambda weight: lambda x: x @ weight.T
        self.frozen = matrix(weight)
        self.adapted = adapted
        if adapted:
            self.transposed = matrix(weight.T.contiguous())
            self.a = nn.Parameter(
                nn.init.kaiming_uniform_(torch.empty(RANK, weight.shape[1]), 5**0.5)
            )
            self.b = nn.Parameter(torch.zeros(len(weight), RANK))

    def forward(self, x: Tensor) -> Tensor:
        return _Adapted.apply(x, self.a, self.b * SCALE, self) if self.adapted else self.frozen(x)


def _groups(lengths: Sequence[int]) -> list[Tensor]:
    """For each run of sentences of about one length, the places that they fill when padded."""
    runs: list[list[int]] = []
    for length in lengths:
        if not runs or max(length, *runs[-1]) > 2 * min(length, *runs[-1]):
            runs.append([])
        runs[-1].append(length)
    return [torch.arange(max(run)) < torch.tensor(run)[:, None] for run in runs]


class Network(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._config = json.loads((folder / "config.json").read_text())
        weights = load_file(folder / "model.safetensors")
        self._embedding = weights["model.embed_tokens.weight"].float()
        self._norms = {name: w.float() for name, w in weights.items() if "norm" in name}
        self.layers = nn.ModuleList(
            nn.ModuleDict(
                {
                    name: Projection(
                        torch.cat([weights[f"model.layers.{i}.{p}.weight"] for p in parts]).float(),
                        adapted=i >= FROZEN_LAYERS,
                    )
                    for name, parts in PROJECTIONS.items()
                }
            )
            for i in range(self._config["num_hidden_layers"])
        )

    def forward(
        self, sequences: Sequence[Sequence[int]], rows: Tensor, vocabulary: Tensor
    ) -> Tensor:
        """The logits of some tokens of the vocabulary, at some rows of the packed sequences."""
        groups = _groups([len(sequence) for sequence in sequences])
        sizes = [int(filled.sum()) for filled in groups]
        x = self._embedding[torch.tensor([token for sequence in sequences for token in sequence])]
        layer: Any
        for i, layer in enumerate(self.layers):
            qkv = layer["qkv"](self._norm(x, f"layers.{i}.input_layernorm"))
            x = x + layer["o"](torch.cat(list(map(self._attend, qkv.split(sizes), groups))))
            if i == len(self.layers) - 1:
                x = x[rows]
            both = layer["gate_up"](self._norm(x, f"layers.{i}.post_attention_layernorm"))
            gate, up = both.chunk(2, dim=-1)
            x = x + layer["down"](functional.silu(gate) * up)
        return self._norm(x, "norm") @ self._embedding[vocabulary].T

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight = self._norms[f"model.{name}.weight"]
        return functional.rms_norm(x, weight.shape, weight, self._config["rms_norm_eps"])

    def _attend(self, qkv: Tensor, filled: Tensor) -> Tensor:
        """Unpack to one row a sentence, attend within each, and pack again."""
        heads, shared = self._config["num_attention_heads"], self._config["num_key_value_heads"]
        width = self._config["hidden_size"] // heads
        places = filled.flatten().nonzero()[:, 0]
        rates = self._config["rope_theta"] ** (-torch.arange(0, width, 2) / width)
        angles = ((places % filled.shape[1])[:, None] * rates)[:, None]
        qk, v = qkv.view(len(qkv), -1, width).split([heads + shared, shared], dim=1)
        (first, second), cos, sin = qk.chunk(2, dim=-1), angles.cos(), angles.sin()
        qk = torch.cat([first * cos - second * sin, second * cos + first * sin], dim=-1)

        def unpack(x: Tensor) -> Tensor:
            padded = x.new_zeros(filled.numel(), *x.shape[1:]).index_copy(0, places, x)
            return padded.view(*filled.shape, -1, width).transpose(1, 2)

        q, k = qk.split([heads, shared], dim=1)
        attended = functional.scaled_dot_product_attention(
            unpack(q), unpack(k), unpack(v), is_causal=True, enable_gqa=True
        )
        return attended.transpose(1, 2).reshape(filled.numel(), -1).index_select(0, places)

    def adapter(self) -> dict[str, Tensor]:
        """The tensors as they are shipped: half precision, with the scale folded into `b`."""
        return {
            name.removeprefix("layers."): (p * (SCALE if name.endswith(".b") else 1))
            .detach()
            .half()
            for name, p in self.named_parameters()
        }

    def load_adapter(self, tensors: dict[str, Tensor]) -> None:
        self.load_state_dict(
            {
                f"layers.{name}": tensor.float() / (SCALE if name.endswith(".b") else 1)
                for name, tensor in tensors.items()
            }
        )
