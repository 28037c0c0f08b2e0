"""Knows every loudspeaker that the box has, and picks those that make each announcement."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from edged.runtime.events import Announcement
from edged.speaking.output import MAX_QUEUED_ANNOUNCEMENTS, SpeechOutput
from edged.speaking.volume import Volume

OWN = ""
"""Stands for the box's own sound card, where a satellite has its name."""
HELD_SECONDS = 60


@dataclass(frozen=True, eq=False)
class Output:
    room: str
    speech: SpeechOutput
    volume: Volume | None
    """None if a request about the volume is for a device instead."""


class Outputs:
    def __init__(
        self, own: Output, audible: bool, has_satellites: bool, is_in: Callable[[str, str], bool]
    ) -> None:
        """`own` may not be `audible`. `is_in(room, place)` knows the rooms' other names."""
        self.by_name = {OWN: own}
        self._audible = audible
        self.has_satellites = self._starting = has_satellites
        self.is_in = is_in
        self._held: deque[tuple[Announcement, float]] = deque(maxlen=MAX_QUEUED_ANNOUNCEMENTS)
        self._on_busy: list[Callable[[], object]] = []
        own.speech.on_busy(self._stir)

    def is_talking(self, satellite: str) -> bool:
        return satellite in self.by_name and self.by_name[satellite].speech.talking

    def hush(self, satellite: str) -> None:
        if satellite in self.by_name:
            self.by_name[satellite].speech.hush()

    def volume(self, satellite: str) -> Volume | None:
        return self.by_name[satellite].volume if satellite in self.by_name else None

    @contextmanager
    def joined(self, satellite: str, output: Output) -> Iterator[None]:
        self.by_name[satellite] = output
        output.speech.on_busy(self._stir)
        self._release()
        try:
            yield
        finally:
            if self.by_name.get(satellite) is output:
                del self.by_name[satellite]
            self._stir()

    def start(self) -> None:
        """The satellites have had time to connect, so that an overdue alarm finds its own."""
        self._starting = False
        self._release()

    def on_busy(self, callback: Callable[[], object]) -> None:
        self._on_busy.append(callback)

    @property
    def busy(self) -> bool:
        return any(output.speech.busy for output in self.by_name.values())

    @property
    def satellite_rooms(self) -> list[str]:
        return [output.room for name, output in self.by_name.items() if name != OWN]

    @property
    def is_stranded(self) -> bool:
        """Whether the box speaks only through satellites, and all of them are gone."""
        return self.has_satellites and not (self._starting or self._audible or self.satellite_rooms)

    def rings_elsewhere(self, satellite: str, alert: str) -> bool:
        """Whether that alert rings at one of the other loudspeakers, and not at this one."""
        ringing = {
            name
            for name, output in self.by_name.items()
            if any(each.alert == alert for each in output.speech.alerts())
        }
        return bool(ringing) and satellite not in ringing

    def announce(self, announcement: Announcement) -> None:
        if self._starting or self.is_stranded:
            others = [each for each in self._held if each[0] != announcement]
            self._held.clear()
            self._held.extend([*others, (announcement, time.monotonic())])
            return
        for name in self._chosen(announcement) or [OWN]:
            self.by_name[name].speech.announce(announcement)

    def _chosen(self, announcement: Announcement) -> list[str]:
        """Its satellite, else its room, else the box's own speaker, else wherever there is one."""
        rooms = {
            name: output.room
            for name, output in self.by_name.items()
            if (name != OWN or self._audible) and name not in announcement.failed_at
        }

        def within(place: str) -> list[str]:
            return [name for name, room in rooms.items() if place and self.is_in(room, place)]

        if announcement.satellite and announcement.satellite in rooms:
            return [announcement.satellite]
        names = list(rooms)
        if not announcement.everywhere:
            own = [OWN] if OWN in rooms else []
            names = within(announcement.room) or own or within(self.by_name[OWN].room) or names
        if announcement.alert or announcement.private or announcement.failed_at:
            return names[:1]
        # Two loudspeakers in one room would talk over each other.
        return list({rooms[name].casefold(): name for name in reversed(names)}.values())

    def _release(self) -> None:
        if not self._starting:
            held, since = list(self._held), time.monotonic() - HELD_SECONDS
            if not self.is_stranded:
                self._held.clear()
                for announcement in (each for each, at in held if at > since):
                    self.announce(announcement)

    def _stir(self) -> None:
        for callback in self._on_busy:
            callback()
