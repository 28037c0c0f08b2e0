"""Something to say and a room in; speech from the boxes that are there out."""

from collections.abc import Callable, Sequence
from typing import Annotated

from pydantic import Field

from edged.boxes.channel import MAX_NAME, BoxChannel, Name, Note
from edged.boxes.roster import Roster
from edged.english.phrasing import sentence
from edged.english.stems import terms
from edged.grounding.directory import Directory
from edged.grounding.results import Done, Failure, Outcome, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Call
from edged.runtime.events import Announce, Announcement

MAX_CHARACTERS = 4000


class Speech(Note):
    text: Annotated[str, Field(min_length=1, max_length=MAX_CHARACTERS)]
    room: Name = ""
    urgent: bool = False


class Intercom:
    """A service for `tell`, once there are other boxes."""

    def __init__(
        self, channel: BoxChannel, roster: Roster, speak: Announce, places: Callable[[], Directory]
    ) -> None:
        self._channel = channel
        self._roster = roster
        self._speak = speak
        self._places = places

    def start(self) -> None:
        self._channel.listen(
            f"to/{self._channel.box}/say",
            Speech,
            lambda say: self._speak(Announcement(say.text, say.room, say.urgent)),
        )

    def takes(self, calls: Sequence[Call]) -> int:
        call = calls[0]
        return int(call.verb == "tell" and bool(call.what) and not (call.via or self._roster.unmet))

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Outcome:
        room = situation.room if calls[0].room == "here" else calls[0].room
        boxes = [self._channel.box] if calls[0].room == "here" else self._boxes_in(room)
        if boxes != [self._channel.box] and not self._roster.in_touch:
            return Failure("I can't reach the other boxes.")
        if not boxes:
            return Refusal(f"No box is running in the {room}.")
        self._deliver(Announcement(sentence(calls[0].what), room), boxes)
        return Done(f"Announced in the {room.lower()}." if room else "Announced.")

    def announce(self, announcement: Announcement) -> None:
        """What a rule says is said here if it can be said nowhere better."""
        boxes = []
        if announcement.travels and self._roster.has_company:
            wanted = announcement.room or announcement.urgent
            boxes = self._boxes_in(announcement.room) if wanted else []
        self._deliver(announcement, boxes or [self._channel.box])

    def _boxes_in(self, place: str) -> list[str]:
        """With no place, all of them."""
        rooms = {name: beat.room for name, beat in self._roster.others.items()}
        rooms[self._channel.box] = self._roster.room
        if not place:
            return list(rooms)
        meant = {terms(each) for each in (place, *self._places().rooms(place))} - {()}
        return [name for name, room in rooms.items() if terms(room or name) in meant]

    def _deliver(self, announcement: Announcement, boxes: Sequence[str]) -> None:
        text, room = announcement.text[:MAX_CHARACTERS], announcement.room[:MAX_NAME]
        for name in boxes:
            if name == self._channel.box:
                self._speak(announcement)
            elif text:
                say = Speech(
                    box=self._channel.box, text=text, room=room, urgent=announcement.urgent
                )
                self._channel.send(f"to/{name}/say", say)
