"""Runs a recording through the listener, as if it came from the microphone."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from edged.audio.sound import Audio, Samples, silence
from edged.hearing.listener import Heard, Listener
from edged.hearing.utterance import LONGEST_MS
from edged.runtime.errors import EdgedError


@dataclass(frozen=True)
class Hearing:
    woke: bool
    text: str


async def frames_of(audio: Audio) -> AsyncIterator[Samples]:
    """Quiet is added, as a wake word is recognised only a little after it has ended."""
    yield audio.resampled().samples
    yield silence(1.0)


async def hear_recording(listener: Listener, audio: Audio) -> Hearing:
    """If it woke the box more than once, the commands are joined."""
    events = listener.listen(frames_of(audio))
    heard = [event async for event in events if isinstance(event, Heard)]
    if any(each.too_long for each in heard):
        raise EdgedError(
            f"The talk after the wake word runs past {LONGEST_MS // 1000} s, so the box would "
            "refuse it. Pass --no-wake to transcribe it."
        )
    return Hearing(woke=bool(heard), text=" ".join(each.text for each in heard if each.text))
