"""Merges Whisper and a LoRA adapter into a folder that faster-whisper loads, without PyTorch.

For each projection that it changes, the adapter holds `NAME.b` (out x rank), with its scale folded
in. Projections with one input share the first one's `NAME.a` (rank x in). Merging is `W += b @ a`.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from edged.weights.catalogue import TUNED_MARK

Weights = dict[str, NDArray[np.float32]]

_SHARES_INPUT_WITH = {
    "self_attn.k_proj": "self_attn.q_proj",
    "self_attn.v_proj": "self_attn.q_proj",
    "encoder_attn.v_proj": "encoder_attn.k_proj",
}


def convert(base_dir: Path, adapter: Path | None, quantization: str, out: Path) -> None:
    """No adapter gives the stock model."""
    config = json.loads((base_dir / "config.json").read_bytes())
    generation = json.loads((base_dir / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = load_file(base_dir / "model.safetensors")
    if adapter:
        _merge(weights, load_file(adapter))
    _fill(spec, weights)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    tokenizer = Tokenizer.from_file(str(base_dir / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(id_) for id_ in range(config["vocab_size"])])

    spec.validate()
    spec.optimize(quantization=quantization)
    out.mkdir()
    spec.save(str(out))
    # Without its own copy, faster-whisper fetches a tokenizer from the hub at every start.
    shutil.copy(base_dir / "tokenizer.json", out)
    if adapter:
        (out / TUNED_MARK).write_text("It was taught to need no fixed window.\n")


def _merge(weights: Weights, adapter: Weights) -> None:
    for name in (each.removesuffix(".b") for each in adapter if each.endswith(".b")):
        first = name
        for projection, other in _SHARES_INPUT_WITH.items():
            first = first.replace(projection, other)
        a, b = adapter[f"{first}.a"], adapter[f"{name}.b"]
        weights[f"{name}.weight"] += b.astype(np.float32) @ a.astype(np.float32)


def _fill(spec: Any, weights: Weights) -> None:
    _linear(spec.encoder.conv1, weights, "model.encoder.conv1")
    _linear(spec.encoder.conv2, weights, "model.encoder.conv2")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    for stack, name in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        _norm(stack.layer_norm, weights, f"{name}.layer_norm")
        for number, layer in enumerate(stack.layer):
            _layer(layer, weights, f"{name}.layers.{number}")


def _layer(spec: Any, weights: Weights, name: str) -> None:
    _attention(spec.self_attention, weights, f"{name}.self_attn", ["qkv"])
    if f"{name}.encoder_attn.q_proj.weight" in weights:
        _attention(spec.attention, weights, f"{name}.encoder_attn", ["q", "kv"])
    _linear(spec.ffn.linear_0, weights, f"{name}.fc1")
    _linear(spec.ffn.linear_1, weights, f"{name}.fc2")
    _norm(spec.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def _attention(spec: Any, weights: Weights, name: str, fused: list[str]) -> None:
    """`fused` lists the projections that CTranslate2 runs as one matrix."""
    weights[f"{name}.k_proj.bias"] = np.zeros_like(weights[f"{name}.q_proj.bias"])  # It has none.
    for linear, letters in zip(spec.linear[:-1], fused, strict=True):
        _linear(linear, weights, *(f"{name}.{letter}_proj" for letter in letters))
    _linear(spec.linear[-1], weights, f"{name}.out_proj")
    _norm(spec.layer_norm, weights, f"{name}_layer_norm")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    spec.weight = np.concatenate([weights.pop(f"{name}.weight") for name in names])
    spec.bias = np.concatenate([weights.pop(f"{name}.bias") for name in names])


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


if __name__ == "__main__":
    base, lora, kind, target = sys.argv[1:]
    convert(Path(base), Path(lora) if lora else None, kind, Path(target))
