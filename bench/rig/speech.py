"""Finds where the speech is in a recording."""

import numpy as np

from edged.audio.sound import CHUNK, Samples
from edged.hearing.activity import VoiceActivity, chunks


def speech_span(sound: Samples) -> tuple[int, int]:
    """What Silero finds, less its ends that are no louder than the room."""
    activity = VoiceActivity()
    found = np.flatnonzero([activity.is_speech(chunk) for chunk in chunks(sound)])
    levels = np.array([chunk.std() for chunk in chunks(sound)])
    loud = np.flatnonzero(levels > max(levels.max() / 30, 2 * np.percentile(levels, 10)))
    if len(found):
        loud = loud[(found[0] - 2 <= loud) & (loud <= found[-1])]
    return (loud[0] * CHUNK, (loud[-1] + 1) * CHUNK) if len(loud) else (0, len(sound))


def speech_in(sound: Samples) -> Samples:
    return sound[slice(*speech_span(sound))]


def without_a_gap(first: Samples, second: Samples) -> Samples:
    """The second's speech begins where the first's ends."""
    return np.concatenate([first[: speech_span(first)[1]], second[speech_span(second)[0] :]])
