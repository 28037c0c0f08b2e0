"""Runs llama.cpp on a toy model, which tells a bad build from a bad file and needs no download.

`python -m edged.model_checks.toy_model` exits with 0 if the build suits this processor.
"""

import resource
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import gguf
import numpy as np

_SIZE = 256
"""Of every dimension, and of the vocabulary. The quick kernels take only multiples of 32."""
_NORMS = ("blk.0.attn_norm", "blk.0.ffn_norm", "output_norm")
_LAYER = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")


def write_toy(path: Path) -> None:
    """One layer of random weights, half in each quantization that edged builds."""
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(1)
    writer.add_context_length(_SIZE)
    writer.add_embedding_length(_SIZE)
    writer.add_feed_forward_length(_SIZE)
    writer.add_head_count(4)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_vocab_size(_SIZE)
    writer.add_tokenizer_model("none")
    for name in _NORMS:
        writer.add_tensor(f"{name}.weight", np.ones(_SIZE, np.float32))
    random = np.random.default_rng(0)
    for number, name in enumerate(["token_embd", *(f"blk.0.{each}" for each in _LAYER)]):
        kind = gguf.GGMLQuantizationType["Q4_0" if number % 2 else "Q8_0"]
        weights = random.normal(0, 0.05, (_SIZE, _SIZE)).astype(np.float32)
        writer.add_tensor(f"{name}.weight", gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def run_toy() -> bool:
    from edged.language.llama import Llama

    with tempfile.TemporaryDirectory() as folder:
        write_toy(path := Path(folder, "toy.gguf"))
        llama = Llama(str(path), n_ctx=_SIZE, n_threads=1, n_threads_batch=1, verbose=False)
    with closing(llama):
        llama.eval(list(range(35)))  # A batch and a lone token go through different kernels.
        llama.eval([1])
        return bool(np.isfinite(llama.next_logits()).all())


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.exit(0 if run_toy() else "it gives no numbers")
