"""Turns text into speech with Piper."""

import json
from pathlib import Path

import numpy as np

from edged.audio.sound import Audio, silence
from edged.english.aloud import sentences
from edged.runtime import heap
from edged.runtime.errors import EdgedError
from edged.runtime.worker import Worker
from edged.speaking.sliced_network import open_network


class Voice:
    def __init__(self, path: Path, steady: bool = False) -> None:
        """A `steady` voice says the same text with the same samples every time, a little flatly."""
        from piper import PiperConfig, PiperVoice, SynthesisConfig  # After `onnx_sessions`.

        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            self._piper = PiperVoice(open_network(path), config)
        except Exception as error:  # onnxruntime's errors share no narrower class.
            raise EdgedError(
                f"Cannot load the voice {path}: {error}. "
                "Run `edged models pull`. models.voice needs a Piper .onnx file with its "
                ".onnx.json beside it."
            ) from error
        noise = 0.0 if steady else None
        self._style = SynthesisConfig(noise_scale=noise, noise_w_scale=noise)
        self._worker = Worker("voice")
        self._synthesize("Hi")  # The first use loads eSpeak, which no reply should wait for.

    async def synthesize(self, text: str) -> Audio:
        return await self._worker.run(self._synthesize, text)

    async def ping(self) -> None:
        await self._worker.ping()

    def close(self) -> None:
        self._worker.close()

    def _synthesize(self, text: str) -> Audio:
        parts = [
            part.audio_float_array
            for sentence in sentences(text)
            for part in self._piper.synthesize(sentence, self._style)
        ]
        heap.trim()
        return Audio(np.concatenate([silence(0), *parts]), self._piper.config.sample_rate)
