"""Converts Resemblyzer's PyTorch checkpoint to an ONNX graph, without PyTorch."""

import pickle
import sys
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

CHECKPOINT = "resemblyzer/pretrained.pt"
_LAYERS, _WIDTH, _BANDS = 3, 256, 40

Weights = dict[str, NDArray[np.float32]]


class _Describer(pickle.Unpickler):
    """Reads where each tensor lies. Nothing that the pickle names is imported or called."""

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch", "FloatStorage":
                return None
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, *_: (storage, offset, shape)
        raise pickle.UnpicklingError(f"a checkpoint has no use for {module}.{name}")

    def persistent_load(self, pid: Any) -> Any:
        return pid[2]


def read_checkpoint(file: IO[bytes]) -> Weights:
    """PyTorch's old format: five pickles, then each storage's length and numbers."""
    *_, checkpoint, keys = (_Describer(file).load() for _ in range(5))
    storages = {}
    for key in keys:
        count = int.from_bytes(file.read(8), "little")
        storages[key] = np.frombuffer(file.read(4 * count), "<f4")
    return {
        name: storages[key][offset : offset + np.prod(shape)].reshape(shape)
        for name, (key, offset, shape) in checkpoint["model_state"].items()
    }


def graph_of(weights: Weights) -> onnx.ModelProto:
    """It gives an embedding at each frame of each window, and not only at the last."""
    constants: dict[str, NDArray[Any]] = {
        "direction": np.array([1], np.int64),
        "weight": weights["linear.weight"].T,
        "bias": weights["linear.bias"],
    }
    nodes, below = [], "mels"
    for layer in range(_LAYERS):
        w, r, input_bias, state_bias = (
            _in_onnx_order(weights[f"lstm.{name}_l{layer}"])
            for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        own = {f"w{layer}": w, f"r{layer}": r, f"b{layer}": np.hstack([input_bias, state_bias])}
        constants |= own
        nodes += [
            helper.make_node("LSTM", [below, *own], [f"y{layer}"], hidden_size=_WIDTH),
            helper.make_node("Squeeze", [f"y{layer}", "direction"], [below := f"state{layer}"]),
        ]
    nodes += [
        helper.make_node("MatMul", [below, "weight"], ["product"]),
        helper.make_node("Add", ["product", "bias"], ["sum"]),
        helper.make_node("Relu", ["sum"], ["embeddings"]),
    ]
    mels, embeddings = (
        helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["frames", "windows", width])
        for name, width in (("mels", _BANDS), ("embeddings", _WIDTH))
    )
    tensors = [numpy_helper.from_array(value, name) for name, value in constants.items()]
    graph = helper.make_graph(nodes, "resemblyzer", [mels], [embeddings], tensors)
    return helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])


def _in_onnx_order(gates: NDArray[np.float32]) -> NDArray[np.float32]:
    entry, forget, cell, output = np.split(gates, 4)
    return np.concatenate([entry, output, forget, cell])[np.newaxis]


def convert(wheel: Path, out: Path) -> None:
    with zipfile.ZipFile(wheel) as archive, archive.open(CHECKPOINT) as file:
        out.write_bytes(graph_of(read_checkpoint(file)).SerializeToString())


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
