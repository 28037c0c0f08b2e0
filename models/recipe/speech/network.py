"""Whisper with a LoRA adapter. Clips are packed without padding, as sentences are for SmolLM2."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from faster_whisper.feature_extractor import FeatureExtractor
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from edged.audio.sound import Samples
from models.recipe.network import SCALE, Projection

_ENCODER = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "o": ("self_attn.out_proj",),
    "up": ("fc1",),
    "down": ("fc2",),
}
_DECODER = {
    **_ENCODER,
    "cross_q": ("encoder_attn.q_proj",),
    "cross_kv": ("encoder_attn.k_proj", "encoder_attn.v_proj"),
    "cross_o": ("encoder_attn.out_proj",),
}
_KEPT = {"encoder": 0.75, "decoder": 0.5}
"""The share of what was learned that is shipped. With all of it, a hint spells fewer names."""
_HEAD_WIDTH = 64
_QUICK = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


@dataclass(frozen=True)
class Encoded:
    memories: list[Tensor]
    """For each layer of the decoder, the keys and values of every clip."""
    lengths: list[int]


class _Linear(Projection):
    def __init__(self, weights: dict[str, Tensor], names: list[str], adapted: bool) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        super().__init__(torch.cat(matrices), adapted)
        none = torch.zeros(len(matrices[0]))
        self._bias = torch.cat([weights.get(f"{name}.bias", none) for name in names])
        self.names = names

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x) + self._bias


def _attend(q: Tensor, kv: Tensor, asking: list[int], asked: list[int], causal: bool) -> Tensor:
    def heads(x: Tensor) -> Tensor:
        return x.view(1, len(x), -1, _HEAD_WIDTH).transpose(1, 2)

    kind = torch.float32 if torch.is_grad_enabled() else _QUICK  # Backwards, it is the slower.
    attended = (
        functional.scaled_dot_product_attention(
            heads(queries), *map(heads, both.chunk(2, dim=1)), is_causal=causal
        )
        for queries, both in zip(q.to(kind).split(asking), kv.to(kind).split(asked), strict=True)
    )
    return torch.cat([each[0].transpose(0, 1).flatten(1) for each in attended]).float()


class Whisper(nn.Module):
    def __init__(self, folder: Path, adapted: bool) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text())
        stored = load_file(folder / "model.safetensors")
        self._weights = {name.removeprefix("model."): w.float() for name, w in stored.items()}
        self._words = self._weights["decoder.embed_tokens.weight"].to(_QUICK)
        self._features = FeatureExtractor()

        def layer(stem: str, groups: dict[str, Any]) -> nn.ModuleDict:
            named = {key: [f"{stem}.{part}" for part in parts] for key, parts in groups.items()}
            return nn.ModuleDict({k: _Linear(self._weights, n, adapted) for k, n in named.items()})

        self.encoder, self.decoder = (
            nn.ModuleList(
                layer(f"{stack}.layers.{i}", groups) for i in range(config[f"{stack}_layers"])
            )
            for stack, groups in (("encoder", _ENCODER), ("decoder", _DECODER))
        )

    def encode(self, clips: Sequence[Samples]) -> Encoded:
        frames = [self._frames(clip) for clip in clips]
        x, lengths = torch.cat(frames), [len(each) for each in frames]
        layer: Any
        for i, layer in enumerate(self.encoder):
            x = self._self_attention(layer, x, lengths, f"encoder.layers.{i}")
            x = self._feed_forward(layer, x, f"encoder.layers.{i}")
        x = self._norm(x, "encoder.layer_norm")
        layers: Any = self.decoder
        return Encoded([layer["cross_kv"](x) for layer in layers], lengths)

    def logits(self, encoded: Encoded, sequences: Sequence[Sequence[int]], rows: Tensor) -> Tensor:
        """At some rows of the packed sequences."""
        words = self._weights["decoder.embed_tokens.weight"]
        places = self._weights["decoder.embed_positions.weight"]
        x = torch.cat([words[list(tokens)] + places[: len(tokens)] for tokens in sequences])
        lengths = [len(tokens) for tokens in sequences]
        layer: Any
        for i, (layer, memory) in enumerate(zip(self.decoder, encoded.memories, strict=True)):
            name = f"decoder.layers.{i}"
            x = self._self_attention(layer, x, lengths, name)
            q = layer["cross_q"](self._norm(x, f"{name}.encoder_attn_layer_norm"))
            x = x + layer["cross_o"](_attend(q, memory, lengths, encoded.lengths, causal=False))
            x = self._feed_forward(layer, x, name)
        return (self._norm(x[rows], "decoder.layer_norm").to(_QUICK) @ self._words.T).float()

    def adapter(self) -> dict[str, Tensor]:
        """As it is shipped. Projections that share an input share the first one's `a`."""
        tensors = {}
        for linear in filter(lambda module: isinstance(module, _Linear), self.modules()):
            each: Any = linear
            tensors[f"model.{each.names[0]}.a"] = each.a
            for name, b in zip(each.names, each.b.chunk(len(each.names)), strict=True):
                tensors[f"model.{name}.b"] = b * SCALE * _KEPT[name.partition(".")[0]]
        return {name: tensor.detach().half() for name, tensor in tensors.items()}

    def _frames(self, clip: Samples) -> Tensor:
        x = torch.from_numpy(np.asarray(self._features(clip, padding=0), np.float32))
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
            x = functional.gelu(functional.conv1d(x, weight, bias, stride, padding=1))
        return x.T + self._weights["encoder.embed_positions.weight"][: x.shape[1]]

    def _self_attention(self, layer: Any, x: Tensor, lengths: list[int], name: str) -> Tensor:
        qkv = layer["qkv"](self._norm(x, f"{name}.self_attn_layer_norm"))
        q, kv = qkv.tensor_split([x.shape[1]], dim=1)
        attended: Tensor = layer["o"](_attend(q, kv, lengths, lengths, name.startswith("decoder")))
        return x + attended

    def _feed_forward(self, layer: Any, x: Tensor, name: str) -> Tensor:
        wide = functional.gelu(layer["up"](self._norm(x, f"{name}.final_layer_norm")))
        narrow: Tensor = layer["down"](wide)
        return x + narrow

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return functional.layer_norm(x, weight.shape, weight, bias)
