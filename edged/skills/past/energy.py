"""Answers how much energy was used, from meters' counters or else from the power drawn."""

from edged.grounding.results import Answer
from edged.grounding.roles import comparable, makes_power, measures_the_house
from edged.language import Message, say
from edged.skills.past.inquiry import Inquiry, Subject
from edged.skills.past.tracks import Stretch
from mqtt_bridge.devices import Kind

_RESET_BELOW = 0.5
"""A counter that falls to under this share has been reset. Any smaller fall is noise."""


def total(ask: Inquiry) -> Answer:
    used = _used(ask)
    meters = {s: kwh for s, kwh in used.items() if measures_the_house(s.device)}
    loads = _loads(used)
    if len(used) < 2 or not (meters or loads):
        return _answer(ask, used, *(_one(ask, *pair) for pair in used.items()))
    top = max(loads, key=lambda subject: loads[subject], default=None)
    biggest = say.past.biggest(ask.name(top), loads[top]) if top and loads[top] else None
    if meters:
        return _answer(ask, meters, *(_one(ask, *pair) for pair in meters.items()), biggest)
    # A plug measures only what it feeds, but a clamp may be around anything.
    clamps = [subject for subject in loads if subject.device.kind is Kind.SENSOR]
    overlap = say.past.may_overlap(ask.names(clamps)) if clamps and len(loads) > 1 else None
    together = say.past.used_together(len(loads), sum(loads.values()), ask.during)
    return _answer(ask, loads, together, biggest, overlap)


def extreme(ask: Inquiry, most: bool) -> Answer:
    """Which device used the most, or the least."""
    if len(loads := _loads(_used(ask))) < 2:
        return total(ask)
    subject = (max if most else min)(loads, key=lambda each: loads[each])
    told = say.past.used_most(ask.name(subject), most, ask.during, loads[subject])
    return Answer(say.sentences(told, _caveat(ask, list(ask.subjects))), (subject.device,))


def counted(readings: list[float]) -> float:
    """How far a counter went. Some meters read 0 for a moment, and then carry on as before."""
    total, high, before_reset = 0.0, readings[0], None
    for reading in readings[1:]:
        if before_reset is not None and reading >= before_reset and high == 0:
            high = before_reset
        if reading < high * _RESET_BELOW:
            before_reset, high = high, 0.0
        total += max(reading - high, 0)
        high = max(high, reading)
    return total


def _used(ask: Inquiry) -> dict[Subject, float]:
    """In kilowatt hours, for those that have a record."""
    used = {}
    for subject in filter(ask.has_record, ask.subjects):
        known = subject.track.known(ask.start, ask.end)
        if subject.prop.name == "energy":
            used[subject] = comparable(subject.prop, counted([each.value for each in known]))
        else:
            hours = sum(max(each.value, 0) * each.seconds for each in known) / 3600
            used[subject] = comparable(subject.prop, hours) / 1000
    return used


def _loads(used: dict[Subject, float]) -> dict[Subject, float]:
    return {
        subject: kwh
        for subject, kwh in used.items()
        if not (measures_the_house(subject.device) or makes_power(subject.device))
    }


def _one(ask: Inquiry, subject: Subject, kwh: float) -> Message:
    is_meter = measures_the_house(subject.device) or makes_power(subject.device)
    return say.past.used(ask.name(subject), is_meter, kwh, ask.during)


def _answer(ask: Inquiry, summed: dict[Subject, float], *told: Message | None) -> Answer:
    """A device with no record is named too, unless the house's own meter covers it."""
    covered = any(measures_the_house(subject.device) for subject in summed)
    unknown = [] if covered else [s for s in ask.subjects if not ask.has_record(s)]
    text = say.sentences(*told or [say.past.DONT_KNOW], _caveat(ask, [*summed, *unknown]))
    return Answer(text, tuple(subject.device for subject in summed))


def _caveat(ask: Inquiry, subjects: list[Subject]) -> Message | None:
    return ask.about_gaps({s: gaps for s in subjects if (gaps := _missed(ask, s))})


def _missed(ask: Inquiry, subject: Subject) -> list[Stretch]:
    """A counter goes on counting through a gap, so only one at either end matters."""
    gaps = subject.track.gaps(ask.start, ask.end)
    if subject.prop.name != "energy":
        return gaps
    return [gap for gap in gaps if gap.start <= ask.start or gap.end >= ask.end]
