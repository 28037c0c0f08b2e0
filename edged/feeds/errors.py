"""What the household services can come to, besides the outcomes that every call shares."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from edged.grounding.results import Outcome
from edged.language.calls import Call


@dataclass(frozen=True)
class Deed:
    """Something that cannot be taken back, ready to be done once the speaker has said yes."""

    call: Call
    """What waits for the yes, and leads back to this very deed."""
    intent: str
    """In the imperative, with all that the speaker needs in order to decide."""
    do: Callable[[], Awaitable[Outcome]]
    guarded: bool = False
    """Whether it also needs the PIN, if there is one."""


@dataclass(frozen=True)
class Verdict:
    holds: bool
    reason: str
    """A sentence with the facts that decided it."""


class ServiceError(Exception):
    """A service failed. The message is a clause to follow its name, and holds no secret."""


UNREACHABLE = "can't be reached"
TOO_SLOW = "didn't answer in time"
TOO_BIG = "sent more than I can take"
UNREADABLE = "sent something that I can't read"
REFUSED_LOGIN = "refused my login"
FORBIDDEN = "doesn't allow that"
