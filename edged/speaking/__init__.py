"""Speaks replies and plays tones on the loudspeaker."""

from edged.speaking.speaker import Speaker
from edged.speaking.voice import Voice

__all__ = ["Speaker", "Voice"]
