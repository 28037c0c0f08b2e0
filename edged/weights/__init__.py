"""Finds the files of the configured models, and fetches and builds them on first use."""

from edged.weights.models import (
    LanguageWeights,
    language_model,
    meaning_model,
    speech_model,
    voice_model,
    voiceprint_model,
)

__all__ = [
    "LanguageWeights",
    "language_model",
    "meaning_model",
    "speech_model",
    "voice_model",
    "voiceprint_model",
]
