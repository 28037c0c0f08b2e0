"""Puts a real sentence through one model, and prints what came of it. It runs as a child process.

Each trial imports only its own model's libraries, so that another's cannot fail it.
"""

import asyncio
import resource
import sys
from pathlib import Path

import numpy as np

from edged.audio.sound import Samples, read_recording, silence
from edged.config import Config
from edged.language.calls import Verb
from edged.model_checks.child import settings_from_parent
from edged.runtime.errors import EdgedError

SENTENCE = "Turn off the kitchen light."
RECORDING = Path(__file__).with_name("sentence.flac")
"""The default voice, saying "Hey Jarvis" and then the sentence."""


async def _language(config: Config) -> str:
    from edged.language.calls import Call
    from edged.language.interpreter import Interpreter
    from edged.weights import language_model

    weights = language_model(config.models)
    interpreter = Interpreter(weights, config.models.threads, config.models.gpu_layers)
    reading = await interpreter.read(SENTENCE)
    # Someone's own model may read it otherwise and still be what they want.
    if config.models.language == "default" and reading.calls != (Call(Verb.OFF, "kitchen light"),):
        raise EdgedError(f'it misread "{SENTENCE}"')
    if not np.isfinite(reading.confidence):
        raise EdgedError("it gives no numbers")
    return "reads a sentence"


async def _judgement(config: Config) -> str:
    from edged.judgement.likelihood import Likelihoods

    patient = config.judgement.model_copy(update={"deadline_seconds": float("inf")})
    judge = Likelihoods(config.model_copy(update={"judgement": patient}))
    await judge.pick(SENTENCE, ["kitchen light", "front door"])
    return "picks an option"


async def _speech(config: Config) -> str:
    from edged.hearing.transcriber import Transcriber
    from edged.weights import speech_model

    models = config.models
    transcriber = Transcriber(speech_model(models), models.threads, models.gpu_layers != 0)
    heard = await transcriber.glance(_recording())
    if models.speech == "default" and "kitchen light" not in heard.lower():
        raise EdgedError(f'it heard "{SENTENCE}" as "{heard[:60]}"')
    return "transcribes a sentence"


async def _voice_activity(_: Config) -> str:
    from edged.hearing.activity import VoiceActivity

    activity = VoiceActivity()
    if activity.finds_speech(silence(1)) or not activity.finds_speech(_recording()):
        raise EdgedError("it cannot tell speech from silence")
    return "tells speech from silence"


async def _wake_word(config: Config) -> str:
    from edged.hearing.activity import chunks
    from edged.hearing.wake import WakeWord

    wake_word = WakeWord(config.wake.word)
    wakes = sum(wake_word.heard_in(chunk) for chunk in chunks(_recording()))
    if config.wake.word != ("hey_jarvis",):
        return f'listens for "{wake_word.phrase}"'
    if not wakes:
        raise EdgedError("it missed its word")
    return f'wakes at "{wake_word.phrase}"'


async def _voice(config: Config) -> str:
    from edged.speaking.voice import Voice
    from edged.weights import voice_model

    speech = await Voice(voice_model(config.models)).synthesize(SENTENCE)
    if not (0.5 < speech.seconds < 10 and speech.samples.std() > 0.01):
        raise EdgedError("what it makes is not speech")
    return "speaks a sentence"


async def _meaning(config: Config) -> str:
    from edged.language.meanings import Meanings

    texts = [SENTENCE, "Switch the kitchen lamp off.", "My sister was born in March."]
    sentence, alike, unlike = await Meanings(config.models).of(texts)
    if not sentence @ alike > sentence @ unlike + 0.3:
        raise EdgedError("it cannot tell sentences apart")
    return "tells sentences apart"


async def _voiceprint(config: Config) -> str:
    from edged.audio.sound import Audio
    from edged.hearing.voice_encoder import VoiceEncoder
    from edged.hearing.voice_matching import KNOWN, matcher
    from edged.weights.models import place_of

    encoder = VoiceEncoder(place_of("voiceprint", config.models).path)
    speech = encoder.speech_in(_recording())
    deeper = Audio(speech, 11_000).resampled().samples
    whole, end, other = map(encoder.features, (speech, speech[len(speech) // 4 :], deeper))
    if not matcher().likeness(whole, end) > KNOWN > matcher().likeness(whole, other):
        raise EdgedError("it cannot tell voices apart")
    return "tells voices apart"


def _recording() -> Samples:
    return read_recording(RECORDING).samples


_TRIALS = {
    "language": _language,
    "judgement": _judgement,
    "speech": _speech,
    "voice activity": _voice_activity,
    "wake word": _wake_word,
    "voice": _voice,
    "meaning": _meaning,
    "voiceprint": _voiceprint,
}

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        print(asyncio.run(_TRIALS[sys.argv[1]](settings_from_parent())))
    except EdgedError as error:  # The parent adds the fix, so only the cause is wanted.
        sys.exit(" ".join(str(error.__cause__ or error).split()))
