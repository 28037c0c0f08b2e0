"""Has the boxes that can speak in a room say something."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from edged.boxes.channel import MAX_NAME, BoxChannel, Name, Note
from edged.boxes.roster import Roster
from edged.runtime.events import Announce, Announcement
from edged.speaking.outputs import Outputs

MAX_CHARACTERS = 4000


class Speech(Note):
    text: Annotated[str, Field(min_length=1, max_length=MAX_CHARACTERS)]
    room: Name = ""
    urgent: bool = False


class Intercom:
    def __init__(
        self, channel: BoxChannel, roster: Roster, speak: Announce, outputs: Outputs
    ) -> None:
        self.box = channel.box
        self._channel = channel
        self._roster = roster
        self._speak = speak
        self._outputs = outputs

    def start(self) -> None:
        self._channel.listen(
            f"to/{self.box}/say",
            Speech,
            lambda say: self._speak(
                Announcement(say.text, say.room, say.urgent, everywhere=not say.room)
            ),
        )

    @property
    def is_alone(self) -> bool:
        return self._roster.unmet and not self._outputs.has_satellites

    def can_reach(self, boxes: Sequence[str]) -> bool:
        return boxes == [self.box] or self._roster.in_touch

    def announce(self, announcement: Announcement) -> None:
        """What a rule says is said here if it can be said nowhere better."""
        boxes = []
        if announcement.travels and announcement.urgent and not announcement.room:
            announcement = replace(announcement, everywhere=True)
        if announcement.alert and self._outputs.is_stranded and self._roster.has_company:
            boxes = sorted(name for name, beat in self._roster.others.items() if beat.speaks)[:1]
        if announcement.travels and self._roster.has_company:
            wanted = announcement.room or announcement.urgent
            boxes = self.boxes_in(announcement.room) if wanted else []
        self.deliver(announcement, boxes or [self.box])

    def boxes_in(self, place: str) -> list[str]:
        """With no place, all of them."""
        others = self._roster.others.items()
        rooms = {name: [beat.room or name, *beat.satellite_rooms] for name, beat in others}
        rooms[self.box] = [self._roster.room or self.box, *self._outputs.satellite_rooms]
        return [
            name
            for name, its_rooms in rooms.items()
            if not place or any(self._outputs.is_in(room, place) for room in its_rooms)
        ]

    def deliver(self, announcement: Announcement, boxes: Sequence[str]) -> None:
        text, room = announcement.text[:MAX_CHARACTERS], announcement.room[:MAX_NAME]
        for name in boxes:
            if name == self.box:
                self._speak(announcement)
            elif text:
                say = Speech(box=self.box, text=text, room=room, urgent=announcement.urgent)
                self._channel.send(f"to/{name}/say", say)
