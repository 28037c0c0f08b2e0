"""Has the boxes in a room say something."""

from collections.abc import Callable, Sequence
from typing import Annotated

from pydantic import Field

from edged.boxes.channel import MAX_NAME, BoxChannel, Name, Note
from edged.boxes.roster import Roster
from edged.english.stems import terms
from edged.grounding.directory import Directory
from edged.runtime.events import Announce, Announcement

MAX_CHARACTERS = 4000


class Speech(Note):
    text: Annotated[str, Field(min_length=1, max_length=MAX_CHARACTERS)]
    room: Name = ""
    urgent: bool = False


class Intercom:
    def __init__(
        self, channel: BoxChannel, roster: Roster, speak: Announce, places: Callable[[], Directory]
    ) -> None:
        self.box = channel.box
        self._channel = channel
        self._roster = roster
        self._speak = speak
        self._places = places

    def start(self) -> None:
        self._channel.listen(
            f"to/{self.box}/say",
            Speech,
            lambda say: self._speak(Announcement(say.text, say.room, say.urgent)),
        )

    @property
    def is_alone(self) -> bool:
        return self._roster.unmet

    def can_reach(self, boxes: Sequence[str]) -> bool:
        return boxes == [self.box] or self._roster.in_touch

    def announce(self, announcement: Announcement) -> None:
        """What a rule says is said here if it can be said nowhere better."""
        boxes = []
        if announcement.travels and self._roster.has_company:
            wanted = announcement.room or announcement.urgent
            boxes = self.boxes_in(announcement.room) if wanted else []
        self.deliver(announcement, boxes or [self.box])

    def boxes_in(self, place: str) -> list[str]:
        """With no place, all of them."""
        rooms = {name: beat.room for name, beat in self._roster.others.items()}
        rooms[self.box] = self._roster.room
        if not place:
            return list(rooms)
        meant = {terms(each) for each in (place, *self._places().rooms(place))} - {()}
        return [name for name, room in rooms.items() if terms(room or name) in meant]

    def deliver(self, announcement: Announcement, boxes: Sequence[str]) -> None:
        text, room = announcement.text[:MAX_CHARACTERS], announcement.room[:MAX_NAME]
        for name in boxes:
            if name == self.box:
                self._speak(announcement)
            elif text:
                say = Speech(box=self.box, text=text, room=room, urgent=announcement.urgent)
                self._channel.send(f"to/{name}/say", say)
