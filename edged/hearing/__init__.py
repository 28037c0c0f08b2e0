"""Sound in, what was said to the box out: microphone, wake word, end of speech, transcript."""

from edged.hearing.listener import Draft, Heard, Listener, Woke
from edged.hearing.microphone import Microphone
from edged.hearing.transcriber import Transcriber

__all__ = ["Draft", "Heard", "Listener", "Microphone", "Transcriber", "Woke"]
