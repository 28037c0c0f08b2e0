"""One property's history as stretches of time, of which some are gaps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from edged.storage.points import Batch, Cause, Key, Origin, Point
from mqtt_bridge.devices import Value

_SLACK_SECONDS = 1.0
"""Batches this close are consecutive, and a shorter gap is not worth a word."""
_CATCH_UP_SECONDS = 10.0
"""After a gap the box first has a device's old value, and soon afterwards its present one."""


class Stretch(NamedTuple):
    start: float
    end: float
    value: Value
    """None in a gap."""
    cause: Cause

    @property
    def seconds(self) -> float:
        return self.end - self.start


class Spell(NamedTuple):
    """A stretch of time throughout which something was so."""

    start: float
    end: float
    value: Value
    """The value with which it began."""
    cause: Cause
    began: bool
    """Whether it is known not to have been so before. If not, it may be far older."""
    ended: bool
    """Whether it was seen to end, rather than running into a gap or up to now."""

    @property
    def exact(self) -> bool:
        return self.cause.origin is not Origin.SEEN


@dataclass(frozen=True)
class Track:
    stretches: Sequence[Stretch]
    """With no holes, from long ago until now."""

    def at(self, moment: float) -> Stretch:
        return next(each for each in reversed(self.stretches) if each.start <= max(moment, 0))

    def between(self, start: float, end: float) -> list[Stretch]:
        """Cut to fit."""
        return [
            Stretch(max(each.start, start), min(each.end, end), each.value, each.cause)
            for each in self.stretches
            if each.start <= end and (each.end > start or each.start == start)
        ]

    def known(self, start: float, end: float) -> list[Stretch]:
        return [each for each in self.between(start, end) if each.value is not None]

    def gaps(self, start: float, end: float) -> list[Stretch]:
        if start == end:
            return [] if (then := self.at(start)).value is not None else [then]
        found = self.between(start, end)
        return [each for each in found if each.value is None and each.seconds > _SLACK_SECONDS]

    def spells(self, holds: Callable[[Value], bool | None]) -> list[Spell]:
        spells: list[Spell] = []
        before = last_known = None
        for each in self.stretches:
            now = None if each.value is None else holds(each.value)
            if now and before:
                spells[-1] = spells[-1]._replace(end=each.end)
            elif now:
                spells.append(Spell(*each, began=last_known is False, ended=False))
            elif now is False and before:
                spells[-1] = spells[-1]._replace(ended=True)
            before, last_known = now, last_known if now is None else now
        return spells

    def changes(self) -> list[Spell]:
        """A spell for each value that differs from the last one known."""
        known = [each for each in self.stretches if each.value is not None]
        return [
            Spell(*each, began=True, ended=False)
            for before, each in pairwise(known)
            if each.value != before.value
        ]


def joined(batches: Sequence[Batch], key: Key) -> list[Point]:
    points: list[Point] = []
    end = None
    for batch in batches:
        if end is not None and batch.start < end - _SLACK_SECONDS:  # The clock was put back.
            points = [point for point in points if point.at < batch.start]
        elif end is not None and batch.start > end + _SLACK_SECONDS and points:
            points.append(Point(end, None, Cause(Origin.STOPPED)))
        points += batch.points.get(key, ())
        end = batch.end
    return points


def track_of(points: list[Point], earliest: float, now: float) -> Track:
    """Nothing before `earliest` is given, even if it is still stored."""
    kept = [Point(0, None, Cause(Origin.TOO_EARLY))]
    old = sum(point.at < earliest for point in points)
    if old and (first := points[old - 1]).value is not None:
        kept.append(Point(earliest, first.value))
    for at, value, cause in points[old:]:
        last = kept[-1]
        at, is_seen = min(max(at, last.at), now), cause.origin is Origin.SEEN
        after_gap = len(kept) > 1 and kept[-2].value is None and last.cause.origin is Origin.SEEN
        if value == last.value:
            continue
        if after_gap and is_seen and at - last.at < _CATCH_UP_SECONDS:
            kept[-1] = last._replace(value=value)
        else:
            kept.append(Point(at, value, cause))
    ends = [*(point.at for point in kept[1:]), now]
    return Track([Stretch(p.at, end, p.value, p.cause) for p, end in zip(kept, ends, strict=True)])
