"""Runs a microWakeWord model, with its library's results for less of the processor.

This is most of what an idle box does. The library's own step takes three times as long as the
model, in making arrays and in averaging by exact fractions.
"""

import ctypes
from collections import deque
from typing import Any

import numpy as np
from pymicro_wakeword import MicroWakeWord

_BANDS = 40


class MicroNetwork:
    def __init__(self, model: MicroWakeWord) -> None:
        self._model = model
        self._features = np.zeros((model.stride, _BANDS))
        self._filled = 0
        if model.lib.TfLiteTensorByteSize(model.output_tensor) != 1:
            raise ValueError("it does not score one wake word")
        self._output = ctypes.c_int8() if model.output_dtype is np.int8 else ctypes.c_uint8()
        self._recent: deque[int] = deque(maxlen=model.sliding_window_size)

    def probability(self, features: Any) -> float:
        """Given the next 10 ms. It is 0 but at every `stride`th, when the model runs."""
        self._features[self._filled] = features
        self._filled = (self._filled + 1) % len(self._features)
        if self._filled:
            return 0
        model, library = self._model, self._model.lib
        levels = np.rint(self._features / model.input_scale + model.input_zero_point)
        given = levels.astype(model.input_dtype).tobytes()
        library.TfLiteTensorCopyFromBuffer(model.input_tensor, given, len(given))
        library.TfLiteInterpreterInvoke(model.interpreter)
        library.TfLiteTensorCopyToBuffer(model.output_tensor, ctypes.byref(self._output), 1)
        self._recent.append(self._output.value - model.output_zero_point)
        if len(self._recent) < model.sliding_window_size:
            return 0
        return float(sum(self._recent) * model.output_scale / len(self._recent))

    def reset(self) -> None:
        self._model.reset()
        self._recent.clear()
        self._filled = 0
