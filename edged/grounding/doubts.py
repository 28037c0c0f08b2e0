"""Stops a reading that leaves out a word which bears on its device, and asks what was meant.

The model reads "70 percent closed" as "70 percent", and "cool the hall to 22" as "set the hall to
22". Nothing here acts on such a word: it only holds the reading back and offers the other one.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from edged.english import say
from edged.english.messages import Message
from edged.english.numbers import fraction, is_degrees, number, span_of
from edged.english.stems import singular
from edged.english.words import plain
from edged.grounding import levels
from edged.grounding.abilities import settings_of
from edged.grounding.actions import plan
from edged.grounding.aiming import aim
from edged.grounding.properties import SLAT_WORDS
from edged.grounding.results import Plan, Question, Refusal, Unsettled
from edged.grounding.situation import Situation
from edged.language.calls import DEVICE_VERBS, Call, Verb, words_held
from mqtt_bridge.devices import Device, Kind
from mqtt_bridge.dialect.units import OPENING_KINDS

_VERBS = (Verb.SET, Verb.OPEN, Verb.CLOSE, Verb.RAISE, Verb.LOWER)
_COOL = frozenset({"cool", "cooled", "cooling", "chill", "chilled", "condition"})
_HEAT = frozenset({"heat", "heated", "warm", "warmed"})
# Words of settings' names that any sentence may hold.
_COMMON = frozenset("set on off up down to in of at the and for when open close mode level".split())


@dataclass(frozen=True)
class _Clause:
    text: str
    unread: frozenset[str]
    """Its words that no call holds."""

    def around(self, span: str) -> tuple[str, str]:
        """The words just before and just after a span."""
        found = span and re.search(rf"(?:(\S+) )?\b{re.escape(span)}\b(?: (\S+))?", self.text)
        return (found[1] or "", found[2] or "") if found else ("", "")


def with_amounts(call: Call) -> Call:
    """With values that can only be amounts moved out of the slots for times and multiples."""
    if call.verb == Verb.SET and call.until and not call.at:
        is_no_hour = call.until.isdecimal() and 24 < int(call.until) < 100
        if is_no_hour or is_degrees(call.until):
            return replace(call, to=f"{call.to} and {call.until}", until="")
    if call.verb in (Verb.OPEN, Verb.CLOSE) and not call.to:
        verb = Verb.RAISE if call.verb == Verb.OPEN else Verb.LOWER
        if fraction(call.after) and len(call.after.split()) < 3 and "hour" not in call.after:
            return replace(call, verb=verb, by=call.after, after="")
        if fraction(call.times):
            return replace(call, verb=verb, by=call.times, times="")
    return call


def doubt_about(calls: Sequence[Call], situation: Situation) -> Unsettled | None:
    """None if the calls account for every word that would change what their devices do."""
    if not any(call.verb in _VERBS for call in calls):
        return None
    meant, offers = list(calls), []
    for index, (call, clause) in enumerate(zip(calls, _clauses(calls, situation), strict=True)):
        if call.verb not in DEVICE_VERBS or (call.verb not in _VERBS and len(calls) == index + 1):
            continue
        aimed, found, _ = aim(call, situation)
        devices = found if isinstance(found, tuple) else getattr(found, "candidates", ())
        others = _other_meanings(call, aimed, devices, clause) if call.verb in _VERBS else ()
        for other, words in others:
            if _matters(call, other, devices, situation):
                result = plan(other, situation)
                if isinstance(result, Refusal) and len(calls) == 1:
                    return _refusal(other, devices, situation) or result
                meant[index] = other
                offers.append(result.intent if isinstance(result, Plan) else words)
                break
        situation = replace(situation, recent=devices)
    if not offers:
        return None
    return Question(say.shall_i(say.all_of(offers)), calls[0], instead=tuple(meant))


def _clauses(calls: Sequence[Call], situation: Situation) -> list[_Clause]:
    """Each call's part of the sentence, or all of it where that cannot be told."""
    heard = plain(situation.heard)
    held = words_held(calls)
    parts = re.split(r" (?:and then|and|then) ", heard)
    in_step = len(parts) == len(calls) > 1 and all(call.verb in DEVICE_VERBS for call in calls)
    return [
        _Clause(part, frozenset(part.split()) - held)
        for part in (parts if in_step else [heard] * len(calls))
    ]


def _other_meanings(
    call: Call, aimed: Call, devices: Sequence[Device], clause: _Clause
) -> Iterator[tuple[Call, Message]]:
    """Each with words that offer it, for when it is not yet known which device is meant."""
    kinds = {device.kind for device in devices}
    if kinds & set(OPENING_KINDS) and (other := _for_a_cover(call, aimed, clause)) != call:
        yield other, say.devices.move_cover(other.verb, other.prop == "tilt", other.by, other.to)
    if Kind.CLIMATE in kinds and call.verb == Verb.SET:
        yield from _for_a_thermostat(call, clause)
    if call.verb in (Verb.SET, Verb.RAISE, Verb.LOWER):
        for name in dict.fromkeys(n for d in devices for n in _settings_named(d, clause)):
            yield replace(call, prop=name), say.devices.change_its(name)


def _for_a_cover(call: Call, aimed: Call, clause: _Clause) -> Call:
    if aimed.prop in ("", "position") and SLAT_WORDS & set(map(singular, clause.unread)):
        call = replace(call, prop="tilt")
    before, after = clause.around(call.to)
    if after in levels.CLOSED_WORDS and after in clause.unread and call.verb != Verb.CLOSE:
        return replace(call, to=f"{call.to} {after}")
    if before == "by" and call.verb in (Verb.OPEN, Verb.CLOSE):
        return replace(
            call, verb=Verb.RAISE if call.verb == Verb.OPEN else Verb.LOWER, by=call.to, to=""
        )
    if before == "to" and call.verb == Verb.CLOSE and after not in levels.CLOSED_WORDS:
        return replace(call, verb=Verb.SET)
    return call


def _for_a_thermostat(call: Call, clause: _Clause) -> Iterator[tuple[Call, Message]]:
    before, _ = clause.around(call.to)
    if call.until and clause.around(call.until)[0] in ("and", "to") and not call.at:
        both = f"{call.to} and {call.until}"
        yield replace(call, to=both, until=""), say.devices.keep_between(both)
    elif number(call.to) is None or span_of(call.to):
        return
    elif call.prop in ("", "temperature", "target"):
        negated = bool({"don't", "not", "never"} & clause.unread)
        at_most = before in (("above", "over") if negated else ("below", "under"))
        if at_most or _COOL & clause.unread:
            yield replace(call, prop="cool"), say.devices.side_to("cool", call.to)
        elif _HEAT & clause.unread:
            yield replace(call, prop="heat"), say.devices.side_to("heat", call.to)


def _settings_named(device: Device, clause: _Clause) -> list[str]:
    """Its settings that the sentence names in full, with a word that the call lacks."""
    said, unread = _short(clause.text.split()), _short(clause.unread) - _COMMON
    names = []
    for prop in settings_of(device):
        name = "fan" if (prop.name, device.kind) == ("speed", Kind.CLIMATE) else plain(prop.name)
        if (words := _short(name.split())) <= said and words & unread:
            names.append(name)
    return sorted(names, key=len, reverse=True)


def _short(words: Iterable[str]) -> set[str]:
    return {{"minimum": "min", "maximum": "max"}.get(word, word) for word in words}


def _matters(call: Call, other: Call, devices: Sequence[Device], situation: Situation) -> bool:
    """Whether the two would do different things to any of the devices."""
    if call.until != other.until:
        return True
    for device in devices:
        bare, full = (plan(c, replace(situation, chosen={c: (device,)})) for c in (call, other))
        if isinstance(full, Plan):
            if not isinstance(bare, Plan) or bare.commands != full.commands:
                return True
        elif isinstance(bare, Plan) and not (other.prop == "cool" and _lowers(bare, situation)):
            return True
    return False


def _lowers(bare: Plan, situation: Situation) -> bool:
    """Turning the heating down is the only cooling that many homes have."""
    last = bare.commands[-1]
    now = situation.value(last.device, last.prop.name)
    return now is not None and last.value <= now


def _refusal(other: Call, devices: Sequence[Device], situation: Situation) -> Refusal | None:
    """In terms of the device that the bare reading would have moved."""
    result = plan(other, replace(situation, chosen={other: tuple(devices)}))
    return result if isinstance(result, Refusal) else None
