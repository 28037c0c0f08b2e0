"""A reply in, sound from the loudspeaker out."""

from edged.speaking.speaker import Speaker
from edged.speaking.voice import Voice

__all__ = ["Speaker", "Voice"]
