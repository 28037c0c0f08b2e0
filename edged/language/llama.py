"""llama.cpp's model class, made safe for every processor.

A build made for another processor can kill the process as it is loaded. So whatever the daemon
imports must import this module only when it opens a model.
"""

from collections.abc import Sequence
from functools import cached_property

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

    @cached_property
    def rows_at_once(self) -> int:
        """Q4_0's kernels take four tokens together. With AVX2 alone, that costs as much as two."""
        features = llama_cpp.llama_print_system_info()
        is_cheap = b"AVX512 = 1" in features or b"DOTPROD = 1" in features
        kind = self.metadata.get("general.file_type")
        is_q4_0 = kind == str(llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0)
        return 4 if is_q4_0 and is_cheap and self.model_params.use_extra_bufts else 1

    def eval_scoring(self, tokens: Sequence[int], scored: range) -> None:
        """As `eval`, for one batch, with logits after each of the `scored` tokens."""
        self._ctx.kv_cache_seq_rm(-1, self.n_tokens, -1)
        self._batch.set_batch(tokens, self.n_tokens, logits_all=False)
        for place in range(len(tokens)):
            self._batch.batch.logits[place] = place in scored
        self._ctx.decode(self._batch)
        self.input_ids[self.n_tokens : self.n_tokens + len(tokens)] = tokens
        self.n_tokens += len(tokens)

    def next_logits(self, place: int = -1) -> NDArray[np.float32]:
        """A score for each token that could follow that place in the batch, until the next."""
        pointer = llama_cpp.llama_get_logits_ith(self.ctx, place)
        return np.ctypeslib.as_array(pointer, shape=(self.n_vocab(),))
