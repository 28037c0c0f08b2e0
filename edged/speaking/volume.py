"""Works out how loud the box is, from its settings, quiet hours and what people asked for."""

from edged.config.settings import AudioConfig
from edged.runtime.clock import Clock
from edged.storage.box_state import BoxState

SOFTEST, LOUDEST = 10, 100


class Volume:
    """Quiet hours have a level of their own, so "speak up" at night leaves the day's alone."""

    def __init__(
        self, config: AudioConfig, clock: Clock, box_state: BoxState, satellite: str = ""
    ) -> None:
        self._where = f" at {satellite}" if satellite else ""
        self._config = config
        self._clock = clock
        self._box_state = box_state

    @property
    def quiet(self) -> bool:
        if not self._config.quiet_hours:
            return False
        (start, end), now = self._config.quiet_hours, self._clock.now().time()
        return start <= now < end if start <= end else not end <= now < start

    @property
    def percent(self) -> int:
        return _within_range(self._box_state.get(*self._setting))

    @percent.setter
    def percent(self, percent: int) -> None:
        self._box_state.set(self._setting[0], _within_range(percent))

    def gain(self, urgent: bool = False) -> float:
        """Squared, so that equal steps sound about equal."""
        percent = max(self.percent, self._config.volume) if urgent else self.percent
        return (percent / 100) ** 2

    @property
    def _setting(self) -> tuple[str, int]:
        """Its name holds the configured level, so that editing the file takes effect."""
        name = "quiet_volume" if self.quiet else "volume"
        configured: int = getattr(self._config, name)
        return f"{name} from {configured}{self._where}", configured


def _within_range(percent: int) -> int:
    return min(max(percent, SOFTEST), LOUDEST)
