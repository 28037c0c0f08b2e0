"""What a satellite's protocol supplies to the voice loop: a loudspeaker, and lights to set."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from edged.audio.sound import Audio, Samples, silence
from edged.runtime.errors import EdgedError
from edged.turns.messages import Reply

SOUND_RATE = 22_050


class SatelliteError(EdgedError):
    """A satellite cannot be used just now. The message goes on from its name."""


class FloodError(SatelliteError):
    """It sends far more than a microphone could."""


def unreachable(address: str, why: str) -> SatelliteError:
    return SatelliteError(
        f"cannot be reached at {address} ({why}). Check its power and its address."
    )


@dataclass(frozen=True)
class Sound:
    text: str
    """What it says, or what its chime stands for."""
    parts: AsyncGenerator[Samples, None]
    """At `SOUND_RATE`, a sentence at a time, each made while the one before is being played."""
    asks: bool = False
    """Whether an answer is expected after it."""

    async def whole(self) -> Audio:
        return Audio(np.concatenate([silence(0), *[part async for part in self.parts]]), SOUND_RATE)


@dataclass(frozen=True)
class Timer:
    """An alert, as a satellite is told of it."""

    id: str
    name: str
    total_s: int
    left_s: int
    running: bool


class TimerChange(Enum):
    STARTED = auto()
    UPDATED = auto()
    CANCELLED = auto()


class Link:
    """A turn is `listening`, `speech_began`, `heard`, `replying`, `play` and `idle`, in that order.

    `idle` can come at any point, and after a question `listening` comes again in its place. None
    of the plain methods may block or raise.
    """

    chimes = True
    """Whether a plain success in its own room may be a chime."""

    async def play(self, sound: Sound) -> None:
        """Return once it is over, and cut it off if cancelled. Outside a turn, it is announced.

        Raises `SatelliteError` if it was not played, and an announcement then goes elsewhere.
        """
        raise NotImplementedError

    async def ring(self, timer: Timer, sound: Sound) -> bool:
        """One ring of an alert. True if the satellite now goes on ringing by itself."""
        await self.play(sound)
        return False

    def stop_ringing(self) -> None:
        """The alert that it rings by itself has been stopped or snoozed."""

    def listening(self) -> None:
        """It has woken, or its question is over. A closed microphone can open and `wake`."""

    def speech_began(self) -> None:
        """The first word of the command."""

    def heard(self, text: str) -> None:
        """The command has ended, and is this satellite's to answer. A PIN is not given.

        If the microphone stays open and the sentence goes on, this comes again with all of it.
        """

    def heard_all(self) -> None:
        """The sentence has not gone on. With a quick reply, `replying` comes first."""

    def replying(self, reply: Reply) -> None:
        """The turn has its reply, which `play` is about to be given."""

    def idle(self) -> None:
        """Nothing more is wanted from the microphone, unless it is for the wake word."""

    def show_timer(self, change: TimerChange, timer: Timer) -> None:
        """For the timers that were set here."""
