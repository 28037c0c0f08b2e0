"""What the box can do. `edged/turns/routing.py` says which skill serves each verb."""

from collections.abc import Awaitable, Callable, Sequence

from edged.grounding.results import Planned
from edged.grounding.situation import Situation
from edged.language.calls import Call

Skill = Callable[[Sequence[Call], Situation], Awaitable[Planned]]
"""Plans one request, which is mostly one call. It may read, but it changes nothing itself."""
