"""Runs Piper's network so that its memory does not grow with the sentence.

Its last stage, the vocoder, needs over 20 MB for each second that it is given at once. Each
sample depends only on the frames close to it, so overlapping slices give the same sound.
"""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from edged.runtime.onnx_graphs import cut_before
from edged.runtime.onnx_sessions import open_session

_FIRST_OF_THE_VOCODER = "dec.conv_pre.weight"
_SLICE_FRAMES = 64  # Of 12 ms each.
_OVERLAP_FRAMES = 10  # At 8, the default voice differs by a part in 200; at 10, in 100,000.


class SlicedNetwork:
    """Takes the place of an ONNX session."""

    def __init__(self, encoder: Any, vocoder: Any) -> None:
        self._encoder, self._vocoder = encoder, vocoder

    def run(self, _outputs: None, inputs: dict[str, Any]) -> list[Any]:
        [frames] = self._encoder.run(None, _taken_by(self._encoder, inputs))
        joint, length, sounds = self._vocoder.get_inputs()[0].name, frames.shape[-1], []
        count = -(-length // _SLICE_FRAMES)
        for start, stop in pairwise(length * number // count for number in range(count + 1)):
            before = min(start, _OVERLAP_FRAMES)
            part = frames[..., start - before : stop + _OVERLAP_FRAMES]
            [sound] = self._vocoder.run(None, _taken_by(self._vocoder, {**inputs, joint: part}))
            hop = sound.shape[-1] // part.shape[-1]
            sounds.append(sound[..., before * hop : (before + stop - start) * hop])
        return [np.concatenate(sounds, axis=-1)]


def open_network(path: Path) -> Any:
    """A voice that is laid out in another way is run whole."""
    if halves := cut_before(path.read_bytes(), _FIRST_OF_THE_VOCODER):
        return SlicedNetwork(*(open_session(half, threads=0) for half in halves))
    return open_session(path, threads=0)


def _taken_by(session: Any, inputs: dict[str, Any]) -> dict[str, Any]:
    return {each.name: inputs[each.name] for each in session.get_inputs()}
