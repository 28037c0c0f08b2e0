"""Says something aloud now, here or at the boxes and satellites in another room."""

from collections.abc import Sequence
from typing import Protocol

from edged.grounding.results import Done, Failure, Planned, Refusal, quietly
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call
from edged.runtime.events import Announcement
from edged.skills.talk import CANNOT


class Intercom(Protocol):
    """The household's boxes, which on a lone box is that one."""

    def boxes_in(self, room: str) -> list[str]:
        """With no room, all of them."""

    def can_reach(self, boxes: Sequence[str]) -> bool: ...

    def deliver(self, announcement: Announcement, boxes: Sequence[str]) -> None: ...

    @property
    def box(self) -> str: ...

    @property
    def is_alone(self) -> bool:
        """Whether it has neither another box nor a satellite."""


async def plan(intercom: Intercom, calls: Sequence[Call], situation: Situation) -> Planned:
    call = calls[0]
    if call.via or not call.what:
        return CANNOT
    room = situation.room if call.room == "here" else call.room
    boxes = [intercom.box] if intercom.is_alone or call.room == "here" else intercom.boxes_in(room)
    if not intercom.can_reach(boxes):
        return Failure(say.box.OUT_OF_TOUCH)
    if not boxes:
        return Refusal(say.box.no_box_in(room))
    done = Done(say.box.announced_in(room) if room and not intercom.is_alone else say.box.ANNOUNCED)
    announcement = Announcement(
        say.text_of(call.what),
        room,
        satellite=situation.satellite if call.room == "here" else "",
        everywhere=not call.room,
    )
    return done, quietly(intercom.deliver, announcement, boxes)
