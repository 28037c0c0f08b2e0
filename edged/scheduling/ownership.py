"""Whether a rule or an alert is this box's to act on. `maker` is the box at which it was made."""

from collections.abc import Callable


class Ownership:
    """That of a box on its own, which is everything. `edged.boxes` has a household's."""

    @property
    def alone(self) -> bool:
        """Whether every record is this box's own, whatever the box was called when it made it."""
        return True

    def fires(self, maker: str) -> bool:
        return True

    def rings(self, maker: str) -> bool:
        return True

    async def confirm(self, maker: str) -> bool:
        """`fires`, made sure of, for when no message has just shown that the broker is there."""
        return True

    async def hand_on(self) -> None:
        """Send what has been stored, so that a box that takes over does not do it again."""

    def on_change(self, callback: Callable[[], object]) -> None:
        """Call back whenever the answers may have changed."""
