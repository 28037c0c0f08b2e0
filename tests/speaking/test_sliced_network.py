import numpy as np
import onnx.parser
import pytest

from edged.config.settings import ModelsConfig
from edged.runtime.onnx_sessions import open_session
from edged.speaking.sliced_network import SlicedNetwork, open_network
from edged.weights import voice_model

# As in a voice of several speakers, the vocoder has an input of its own.
TOY = """
<ir_version: 8, opset_import: ["" : 15]>
toy (float[1, 1, N] input, float[1] sid) => (float[1, 1, N] output)
<int64 axis = {2}, float[1, 1, 3] weight = {1, 2, 3}> {
    frames = CumSum(input, axis)
    sound = Conv<pads = [1, 1]>(frames, weight)
    output = Add(sound, sid)
}
"""


@pytest.mark.parametrize("length", [1, 64, 65, 500])
@pytest.mark.parametrize("weight", ["dec.conv_pre.weight", "another"])
def test_any_voice_gives_what_it_would_whole(tmp_path, weight, length):
    model = onnx.parser.parse_model(TOY)
    model.graph.initializer[1].name = model.graph.node[1].input[1] = weight
    onnx.save(model, path := tmp_path / "voice.onnx")
    inputs = {"input": np.ones((1, 1, length), np.float32), "sid": np.float32([7])}

    network = open_network(path)

    assert isinstance(network, SlicedNetwork) == (weight != "another")
    assert np.array_equal(network.run(None, inputs), open_session(path).run(None, inputs))


@pytest.mark.models
def test_the_default_voice_has_no_seams():
    path, phonemes = voice_model(ModelsConfig()), np.arange(14, 74)[np.newaxis]
    inputs = {"input": phonemes, "input_lengths": np.array([60]), "scales": np.float32([0, 2, 0])}

    network = open_network(path)
    [sliced], [whole] = network.run(None, inputs), open_session(path).run(None, inputs)

    assert isinstance(network, SlicedNetwork)
    assert whole.size > 3 * 64 * 256
    assert np.abs(sliced - whole).max() < np.abs(whole).max() / 1000
