import re
from contextlib import closing

import llama_cpp
import pytest

from edged.language.llama import Llama
from edged.model_checks.toy_model import write_toy
from edged.runtime import assets


@pytest.mark.parametrize(
    ("features", "extra_kernels"),
    [
        (b"CPU : AVX2 = 1 | AVX512 = 1 | AMX_INT8 = 1 | LLAMAFILE = 1 | REPACK = 1 | ", False),
        (b"CPU : AVX2 = 1 | AMX_INT8 = 0 | REPACK = 1 | ", True),
        (b"CPU : NEON = 1 | ARM_FMA = 1 | DOTPROD = 1 | REPACK = 1 | ", True),
    ],
)
def test_only_a_build_with_amx_loses_its_extra_kernels(
    features, extra_kernels, monkeypatch, tmp_path
):
    write_toy(tmp_path / "toy.gguf")
    load, asked = llama_cpp.llama_model_load_from_file, []

    def watched(path, parameters):
        asked.append(parameters.use_extra_bufts)
        parameters.use_extra_bufts = False  # This machine may really have AMX.
        return load(path, parameters)

    monkeypatch.setattr(llama_cpp, "llama_print_system_info", lambda: features)
    monkeypatch.setattr(llama_cpp.llama_cpp, "llama_model_load_from_file", watched)

    with closing(Llama(str(tmp_path / "toy.gguf"), n_ctx=32, n_threads=1, verbose=False)):
        assert asked == [extra_kernels]


def test_nothing_opens_a_model_another_way():
    direct = re.compile(r"llama_cpp\.Llama\(|from llama_cpp import .*\bLlama\b")
    files = [file for top in ("edged", "bench") for file in (assets.ROOT / top).rglob("*.py")]

    assert [file.name for file in files if direct.search(file.read_text())] == []
