"""Merges SmolLM2 and a LoRA adapter into one quantized GGUF file, without PyTorch.

The adapter holds `LAYER.NAME.a` (rank x in) and `LAYER.NAME.b` (out x rank), with its scale
folded in, so that merging is `W += b @ a`. A layer that has no tensors is left as it is.
"""

import ctypes
import json
import math
import re
import sys
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import ml_dtypes  # noqa: F401 (importing it teaches numpy bfloat16)
import numpy as np
from gguf import GGMLQuantizationType as Kind
from llama_cpp._logger import set_verbose
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file
from tqdm import tqdm

from edged.runtime.errors import EdgedError
from edged.weights.rounding import Inputs, to_q4_0

TUNED_KEY = "edged.tuned"
INPUTS = "inputs.safetensors"
_DELICATE = ("embed_tokens.weight", "k_proj.weight", "v_proj.weight")
"""In four bits, these lose the most for their size."""
_EMBEDDINGS = "model.embed_tokens.weight"
_NEVER_SEEN = re.compile("[A-Z]|Ċ|ĉ|ĠĠ")
"""The tuned model reads and writes no capitals, line ends, tabs or double spaces."""

Tensor = NDArray[np.floating[Any]]
Update = tuple[Tensor, Tensor]

# Each of the adapter's names covers these projections, whose rows it stacks in this order.
_ADAPTED = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "o": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}


def is_tuned(path: Path) -> bool:
    """Whether `convert` merged an adapter into this GGUF file. Only its header is read."""
    set_verbose(False)
    parameters = llama_cpp.llama_model_default_params()
    parameters.vocab_only = True
    model = llama_cpp.llama_model_load_from_file(bytes(path), parameters)
    if not model:
        raise EdgedError(
            f"{path} is not a GGUF file that llama.cpp reads. Correct models.language."
        )
    value = ctypes.create_string_buffer(8)
    llama_cpp.llama_model_meta_val_str(model, TUNED_KEY.encode(), value, len(value))
    llama_cpp.llama_model_free(model)
    return value.value == b"true"


def convert(base_dir: Path, adapter: Path | None, quantization: str, out: Path) -> None:
    """`quantization` is F16, Q8_0 or Q4_0. No adapter gives the stock model.

    For Q4_0, a file beside the adapter may describe each matrix's inputs, which loses less.
    """
    config = json.loads((base_dir / "config.json").read_bytes())
    weights = base_dir / "model.safetensors"
    with safe_open(weights, "numpy") as base:
        shapes = {name: base.get_slice(name).get_shape() for name in base.offset_keys()}
    tokenizer = json.loads((base_dir / "tokenizer.json").read_bytes())
    tokens = _vocabulary(tokenizer, tuned=adapter is not None)
    shapes[_EMBEDDINGS][0] = config["vocab_size"] = len(tokens)
    updates = _read_adapter(adapter, shapes) if adapter else {}
    inputs = _read_inputs(adapter.with_name(INPUTS)) if adapter else {}
    kinds = {name: _kind_of(name, shape, Kind[quantization]) for name, shape in shapes.items()}

    writer = gguf.GGUFWriter(out, "llama")
    writer.add_bool(TUNED_KEY, adapter is not None)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _describe_model(writer, config)
    _describe_tokenizer(writer, config, tokenizer, tokens)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, shape in shapes.items():
        stored = gguf.quant_shape_to_byte_shape(shape, kinds[name])
        its_name = f"{names[name.removesuffix('.weight')]}.weight"
        writer.add_tensor_info(its_name, stored, np.dtype(np.uint8), math.prod(stored), kinds[name])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    head_size = config["hidden_size"] // config["num_attention_heads"]
    for name in tqdm(shapes, "Converting", unit="tensor", disable=None):
        # Opened for each tensor, so that the pages already read do not pile up in memory.
        with safe_open(weights, "numpy") as base:
            tensor = base.get_tensor(name).astype(np.float32)
        if name == _EMBEDDINGS:
            tensor = tensor[list(tokens.values())]
        if name in updates:
            a, b = updates[name]
            tensor += b @ a
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            tensor = _interleave_halves(tensor, head_size)
        if kinds[name] == Kind.Q4_0 and name in inputs:
            writer.write_tensor_data(to_q4_0(tensor, inputs[name]))
        else:
            writer.write_tensor_data(gguf.quantize(tensor, kinds[name]))
    writer.close()


def _vocabulary(tokenizer: dict[str, Any], tuned: bool) -> dict[str, int]:
    """In order, each with its number in the base model. Every pass scores all that are kept."""
    numbered = sorted(tokenizer["model"]["vocab"].items(), key=lambda pair: pair[1])
    return {t: n for t, n in numbered if not (tuned and len(t) > 1 and _NEVER_SEEN.search(t))}


def _kind_of(name: str, shape: list[int], usual: Kind) -> Kind:
    if len(shape) == 1:
        return Kind.F32
    return Kind.Q8_0 if usual == Kind.Q4_0 and name.endswith(_DELICATE) else usual


def _read_inputs(path: Path) -> dict[str, Inputs]:
    """`LAYER.NAME.sizes`, and `LAYER.NAME.directions` in 127ths."""
    tensors = load_file(path) if path.is_file() else {}
    inputs: dict[str, Inputs] = {}
    for stem in {name.rpartition(".")[0] for name in tensors}:
        layer, _, group = stem.partition(".")
        directions = (tensors[f"{stem}.directions"] / 127).astype(np.float32)
        targets = (f"model.layers.{layer}.{part}.weight" for part in _ADAPTED[group])
        inputs |= dict.fromkeys(targets, Inputs(tensors[f"{stem}.sizes"], directions))
    return inputs


def _read_adapter(path: Path, shapes: dict[str, list[int]]) -> dict[str, Update]:
    """Split the adapter into an update for each of the base model's tensors that it changes."""
    tensors = {name: tensor.astype(np.float32) for name, tensor in load_file(path).items()}
    updates = {}
    for stem in {name.rpartition(".")[0] for name in tensors}:
        layer, _, group = stem.partition(".")
        try:
            a, b = tensors[f"{stem}.a"], tensors[f"{stem}.b"]
            targets = [f"model.layers.{layer}.{part}.weight" for part in _ADAPTED[group]]
            ends = np.cumsum([shapes[target][0] for target in targets])
            fits = (len(b), a.shape[1]) == (ends[-1], shapes[targets[0]][1])
        except KeyError:
            fits = False
        if not fits:
            raise EdgedError(f"{stem} in {path} does not fit the base model. Run `make train`.")
        for target, rows in zip(targets, np.split(b, ends[:-1]), strict=True):
            updates[target] = a, rows
    return updates


def _interleave_halves(tensor: Tensor, head_size: int) -> Tensor:
    """Hugging Face rotates a head's two halves together; llama.cpp rotates neighbouring rows."""
    halves = tensor.reshape(-1, 2, head_size // 2, tensor.shape[1])
    return halves.swapaxes(1, 2).reshape(tensor.shape)


def _describe_model(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(
    writer: gguf.GGUFWriter,
    config: dict[str, Any],
    tokenizer: dict[str, Any],
    tokens: dict[str, int],
) -> None:
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(list(tokens))
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(
        [m for m in tokenizer["model"]["merges"] if m.replace(" ", "") in tokens]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


if __name__ == "__main__":
    base, lora, kind, target = sys.argv[1:]
    convert(Path(base), Path(lora) if lora else None, kind, Path(target))
