"""A recording in; out, what the box would have made of it."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from edged.hearing.listener import Heard, Listener
from edged.sound import Audio, Samples, silence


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
    texts = [event.text async for event in events if isinstance(event, Heard)]
    return Hearing(woke=bool(texts), text=" ".join(filter(None, texts)))
