"""Answers what a reading was: at a moment, at its highest or lowest, or on average."""

from edged.grounding.naming import MAX_NAMED
from edged.grounding.results import Answer
from edged.grounding.roles import comparable
from edged.language import Message, say
from edged.skills.past.inquiry import Inquiry, Subject
from edged.skills.past.tracks import Stretch


def extreme(ask: Inquiry, most: bool) -> Answer:
    """Of all the subjects together."""
    pick = max if most else min
    found = {
        subject: pick(known, key=lambda stretch: stretch.value)
        for subject in ask.subjects
        if (known := subject.track.known(ask.start, ask.end))
    }
    if not found:
        return _each(ask, {})
    subject = pick(found, key=lambda each: comparable(each.prop, found[each].value))
    value, when = ask.reading(subject, found[subject].value), ask.moment(found[subject].start)
    told = say.past.extreme(most, subject.prop, ask.during, value, ask.name(subject), when)
    return _each(ask, {subject: told})


def average(ask: Inquiry) -> Answer:
    told = {
        s: say.past.average(s.prop, ask.name(s), ask.reading(s, _mean(known)), ask.during)
        for s in ask.subjects
        if (known := s.track.known(ask.start, ask.end))
    }
    return _each(ask, told)


def values(ask: Inquiry) -> Answer:
    """What each read at the moment, or throughout the period."""
    told = {}
    for subject in ask.subjects:
        track = subject.track
        stretches = [track.at(ask.start)] if ask.is_moment else track.between(ask.start, ask.end)
        if seen := [each.value for each in stretches if each.value is not None]:
            value = _range(ask, subject, seen)
            told[subject] = say.past.read(subject.prop, ask.name(subject), value, ask.during)
    return _each(ask, told)


def _range(ask: Inquiry, subject: Subject, seen: list[float]) -> Message:
    if subject.prop.type != "numeric":
        return say.all_of([ask.reading(subject, each) for each in dict.fromkeys(seen)][:MAX_NAMED])
    low, high = ask.reading(subject, min(seen)), ask.reading(subject, max(seen))
    return low if min(seen) == max(seen) else say.values.between(low, high)


def _mean(stretches: list[Stretch]) -> float:
    """Weighted by time, since a sensor reports more often while its reading moves."""
    seconds = sum(each.seconds for each in stretches)
    total = sum(each.value * each.seconds for each in stretches)
    return round(total / seconds if seconds else stretches[-1].value, 1)


def _each(ask: Inquiry, told: dict[Subject, Message]) -> Answer:
    lines = list(told.values()) or [say.past.DONT_KNOW]
    more = say.past.others(len(lines) - MAX_NAMED) if len(lines) > MAX_NAMED else None
    about = tuple(subject.device for subject in told or ask.subjects)
    return Answer(say.sentences(*lines[:MAX_NAMED], more, ask.caveat()), about)
