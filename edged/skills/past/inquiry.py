"""A question about the past, with the histories that it needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from edged.grounding.answers import MAX_LISTED
from edged.grounding.checks import Check
from edged.grounding.naming import MAX_NAMED, name_of, names_of
from edged.grounding.situation import Situation
from edged.language import Message, Period, Text, say
from edged.skills.past.tracks import Stretch, Track
from edged.storage.points import Origin
from mqtt_bridge.devices import Device, Property, Value

_LAST_INSTANT = 0.001
"""What happens as a period ends belongs to the next."""


@dataclass(frozen=True, eq=False)
class Subject:
    device: Device
    prop: Property
    track: Track
    check: Check | None = None
    """The state that is asked about, if one is."""


@dataclass(frozen=True)
class Inquiry:
    subjects: Sequence[Subject]
    period: Period | None
    """None for as far back as the history goes."""
    situation: Situation

    @property
    def start(self) -> float:
        return self.period.start.timestamp() if self.period else 0

    @property
    def end(self) -> float:
        if self.period and self.period.end < self.situation.now:
            return self.period.end.timestamp() - (0 if self.is_moment else _LAST_INSTANT)
        return self.subjects[0].track.stretches[-1].end

    @property
    def is_moment(self) -> bool:
        return bool(self.period and self.period.start == self.period.end)

    @property
    def during(self) -> Text:
        return self.period.text if self.period else ""

    def name(self, subject: Subject) -> Message:
        return name_of(subject.device, self.situation)

    def names(self, subjects: Iterable[Subject]) -> Message:
        return names_of([subject.device for subject in subjects], self.situation, MAX_NAMED)

    def reading(self, subject: Subject, value: Value) -> Message:
        kind = subject.device.kind
        return say.values.reading(kind, subject.prop, value, self.situation.fahrenheit)

    def time(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.situation.now.tzinfo)

    def moment(self, at: float, word: str = "at") -> Message:
        """Its day goes unsaid if the period has named it."""
        days = self.period.dates if self.period else []
        named = len(days) == 1 and self.time(at).date() == days[0]
        return say.past.moment(word, self.time(at), self.situation.now, named)

    def has_record(self, subject: Subject) -> bool:
        return bool(subject.track.known(self.start, self.end))

    def caveat(self, since: float = 0) -> Message | None:
        """What the box did not see of the period, or of its part from `since` on."""
        start, end = max(self.start, since), self.end
        return self.about_gaps({s: g for s in self.subjects if (g := s.track.gaps(start, end))})

    def about_gaps(self, gaps: dict[Subject, list[Stretch]]) -> Message | None:
        blank = [subject for subject in gaps if self._was_never_heard(subject)]
        by_origin: dict[Origin, dict[Subject, list[Stretch]]] = {}
        for subject in gaps:
            for gap in gaps[subject] if subject not in blank else ():
                by_origin.setdefault(gap.cause.origin, {}).setdefault(subject, []).append(gap)
        told = [self._gap(origin, found) for origin, found in by_origin.items()]
        if blank:
            devices = [subject.device for subject in blank]
            told.append(say.past.never_heard(names_of(devices, self.situation, MAX_LISTED)))
        return say.sentences(*told) if told else None

    def _was_never_heard(self, subject: Subject) -> bool:
        return all(stretch.value is None for stretch in subject.track.stretches)

    def _gap(self, origin: Origin, found: dict[Subject, list[Stretch]]) -> Message:
        gaps = max(found.values(), key=lambda each: sum(gap.seconds for gap in each))
        now = self.situation.now
        if origin is Origin.TOO_EARLY:
            begins = max(subject.track.stretches[0].end for subject in found)
            whose = self.names(found) if len(found) < len(self.subjects) else None
            return say.past.begins(whose, say.past.moment("", self.time(begins), now, False))
        if len(gaps) > 1:
            when = say.past.several_times(len(gaps), sum(gap.seconds for gap in gaps))
        else:
            when = say.past.from_to(self.time(gaps[0].start), self.time(gaps[0].end), now)
        return say.past.gap(origin, self.names(found), when)
