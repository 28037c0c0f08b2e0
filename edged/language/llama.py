"""llama.cpp's model class, made safe for every processor.

A build made for another processor can kill the process as it is loaded. So whatever the daemon
imports must import this module only when it opens a model.
"""

import llama_cpp
import numpy as np
from llguidance import LLTokenizer
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray


class Llama(llama_cpp.Llama):
    """Its parent takes no argument for `use_extra_bufts`, so it is set as the defaults are made."""

    @property
    def model_params(self) -> llama_cpp.llama_model_params:
        return self._model_params

    @model_params.setter
    def model_params(self, parameters: llama_cpp.llama_model_params) -> None:
        # Built by GCC 12, the AMX kernels die at the first batch of several tokens (llama.cpp's
        # issue 20824). The same switch enables the repacked kernels, which ARM needs for speed.
        if b"AMX_INT8 = 1" in llama_cpp.llama_print_system_info():
            parameters.use_extra_bufts = False
        self._model_params = parameters

    def grammar_tokenizer(self) -> LLTokenizer:
        vocabulary = llama_cpp.llama_model_get_vocab(self.model)
        assert vocabulary is not None
        return lltokenizer_from_vocab(vocabulary, slices=[])

    def next_logits(self) -> NDArray[np.float32]:
        """A score for each token that could follow. The next `eval` overwrites them."""
        pointer = llama_cpp.llama_get_logits_ith(self.ctx, -1)
        return np.ctypeslib.as_array(pointer, shape=(self.n_vocab(),))
