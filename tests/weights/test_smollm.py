"""The conversion, on a Llama small enough to check number by number."""

import json

import gguf
import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from edged.config.settings import ModelsConfig
from edged.runtime.errors import EdgedError
from edged.weights import language_model, models, smollm

SHAPES = {
    "self_attn.q_proj": (64, 64),
    "self_attn.k_proj": (32, 64),
    "self_attn.v_proj": (32, 64),
    "self_attn.o_proj": (64, 64),
    "mlp.gate_proj": (96, 64),
    "mlp.up_proj": (96, 64),
    "mlp.down_proj": (64, 96),
    "input_layernorm": (64,),
    "post_attention_layernorm": (64,),
}
CONFIG = {
    "num_hidden_layers": 2,
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "max_position_embeddings": 128,
    "rms_norm_eps": 1e-5,
    "rope_theta": 10_000,
    "vocab_size": 32,
    "bos_token_id": 0,
    "eos_token_id": 0,
}


@pytest.fixture
def base(tmp_path):
    """Every weight is 1, so whatever else comes out came from the adapter."""
    shapes = {f"model.layers.{n}.{name}": shape for n in (0, 1) for name, shape in SHAPES.items()}
    shapes |= {"model.embed_tokens": (32, 64), "model.norm": (64,)}
    weights = {f"{name}.weight": np.ones(s, ml_dtypes.bfloat16) for name, s in shapes.items()}
    save_file(weights, tmp_path / "model.safetensors")
    tokens = ["<|im_end|>", "Ċ", "Ab", "ab", *"Aabcdefghijklmnopqrstuvwxyz0"]
    tokenizer = {
        "added_tokens": [{"content": tokens[0]}],
        "model": {"vocab": {token: i for i, token in enumerate(tokens)}, "merges": ["A b", "a b"]},
    }
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer))
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    return tmp_path


def adapter(path, **rows):
    """Adds its number to each row, in layer 1."""
    tensors = {}
    for name, count in rows.items():
        tensors[f"1.{name}.a"] = np.ones((1, 96 if name == "down" else 64), np.float16)
        tensors[f"1.{name}.b"] = np.arange(count, dtype=np.float16)[:, np.newaxis]
    save_file(tensors, path)
    return path


def test_merges_each_part_of_the_adapter_into_its_own_rows(base):
    lora = adapter(base / "lora", qkv=128, o=64, gate_up=192, down=64)

    smollm.convert(base, lora, "F16", base / "out.gguf")

    tensors = gguf.GGUFReader(base / "out.gguf").tensors
    added = {t.name: list(t.data[:, 0] - 1) for t in tensors if t.data.ndim == 2}
    assert added["blk.1.attn_q.weight"][:4] == [0, 16, 1, 17]
    assert added["blk.1.attn_q.weight"][32:34] == [32, 48]
    assert added["blk.1.attn_k.weight"][:4] == [64, 80, 65, 81]
    assert added["blk.1.attn_v.weight"] == list(range(96, 128))
    assert added["blk.1.ffn_gate.weight"] == list(range(96))
    assert added["blk.1.ffn_up.weight"] == list(range(96, 192))
    assert added["blk.1.ffn_down.weight"] == added["blk.1.attn_output.weight"] == list(range(64))
    assert not any(added["blk.0.attn_v.weight"])


@pytest.mark.parametrize(("tuned", "merges"), [(True, ["a b"]), (False, ["A b", "a b"])])
def test_a_tuned_model_keeps_no_token_that_it_will_never_see(base, tuned, merges):
    weights = load_file(base / "model.safetensors")
    weights["model.embed_tokens.weight"][:, 0] = np.arange(32)
    save_file(weights, base / "model.safetensors")

    smollm.convert(base, adapter(base / "lora", o=64) if tuned else None, "F16", base / "out.gguf")

    written = gguf.GGUFReader(base / "out.gguf")
    [rows] = [t.data[:, 0] for t in written.tensors if t.name == "token_embd.weight"]
    row_of = dict(zip(written.fields["tokenizer.ggml.tokens"].contents(), rows, strict=True))
    assert [row_of.get(t) for t in ("Ċ", "Ab", "ab", "A")] == [1, None if tuned else 2, 3, 4]
    assert written.fields["tokenizer.ggml.merges"].contents() == merges


@pytest.mark.parametrize("rows", [{"qkv": 64}, {"query": 64}])
def test_refuses_an_adapter_for_another_model(base, rows):
    with pytest.raises(EdgedError, match="does not fit"):
        smollm.convert(base, adapter(base / "lora", **rows), "Q8_0", base / "out.gguf")


def test_a_new_adapter_rebuilds_the_default_and_removes_the_old_build(base, monkeypatch):
    monkeypatch.setattr(models.hub, "download_source", lambda *_: base)
    monkeypatch.setitem(models.ADAPTERS, "language", adapter(base / "lora", o=64))
    config = ModelsConfig(dir=base / "cache")
    old = language_model(config)

    adapter(base / "lora", down=64)
    new = language_model(config)

    assert new.path != old.path
    assert sorted(new.path.parent.iterdir()) == [new.path, new.path.with_suffix(".gguf.sha256")]


def test_only_our_own_files_count_as_tuned(base, monkeypatch):
    smollm.convert(base, adapter(base / "lora", o=64), "Q4_0", base / "ours.gguf")
    with monkeypatch.context() as patch:
        patch.setattr(smollm, "TUNED_KEY", "someone.else")
        smollm.convert(base, base / "lora", "Q4_0", base / "theirs.gguf")

    assert language_model(ModelsConfig(language=str(base / "ours.gguf"))).tuned
    assert not language_model(ModelsConfig(language=str(base / "theirs.gguf"))).tuned
    with pytest.raises(EdgedError, match="not a GGUF"):
        language_model(ModelsConfig(language=str(base / "config.json")))
