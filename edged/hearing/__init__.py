"""Hears what is said to the box: the microphone, wake word, end of speech and transcript."""

from edged.hearing.listener import Heard, Listener, Stop, Unheard, Woke
from edged.hearing.microphone import Microphone
from edged.hearing.transcriber import Transcriber

__all__ = ["Heard", "Listener", "Microphone", "Stop", "Transcriber", "Unheard", "Woke"]
