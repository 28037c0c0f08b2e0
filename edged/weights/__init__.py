"""The `[models]` configuration in, files to load out: fetched and built on first use."""

from edged.weights.models import (
    LanguageWeights,
    language_model,
    meaning_model,
    speech_model,
    voice_model,
)

__all__ = ["LanguageWeights", "language_model", "meaning_model", "speech_model", "voice_model"]
