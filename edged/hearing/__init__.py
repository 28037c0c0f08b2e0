"""Sound in, what was said to the box out: microphone, wake word, end of speech, transcript."""

from edged.hearing.listener import Heard, Listener, Stop, Unheard, Woke
from edged.hearing.microphone import Microphone
from edged.hearing.transcriber import Transcriber

__all__ = ["Heard", "Listener", "Microphone", "Stop", "Transcriber", "Unheard", "Woke"]
