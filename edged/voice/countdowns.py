"""Keeps a satellite's display of its timers in step with the stored ones."""

from dataclasses import replace

from edged.runtime.clock import Clock
from edged.skills.alerts.alert import Alert
from edged.skills.alerts.ringer import Ringer
from edged.voice.link import Link, Timer, TimerChange


class Countdowns:
    """It outlasts a connection, so that a timer cancelled meanwhile is taken off the display."""

    def __init__(self, box: str, satellite: str, ringer: Ringer, clock: Clock) -> None:
        self._set_at = (box, satellite)
        self._ringer = ringer
        self._clock = clock
        self._shown: dict[str, Timer] = {}

    def show_all(self, link: Link) -> None:
        """The satellite may have restarted, so each is started afresh."""
        for key in list(self._shown | self._ringer.shelf.records):
            if self._timer(key):
                self._shown.pop(key, None)
            self.show(link, key)

    def show(self, link: Link, key: str) -> None:
        shown, timer = self._shown.pop(key, None), self._timer(key)
        if timer:
            self._shown[key] = timer
            link.show_timer(TimerChange.UPDATED if shown else TimerChange.STARTED, timer)
        elif shown:
            link.show_timer(TimerChange.CANCELLED, replace(shown, running=False))

    def _timer(self, key: str) -> Timer | None:
        alert: Alert | None = self._ringer.shelf.records.get(key)
        if not alert or alert.kind != "timer" or (alert.box, alert.satellite) != self._set_at:
            return None
        left_s = round(alert.paused_s or max((alert.at - self._clock.now()).total_seconds(), 0))
        total_s = max(round((alert.length_s or 0) + alert.added_s), left_s)
        return Timer(key, alert.label, total_s, left_s, not alert.is_paused)
