"""Answers "is everything shut", "is anything offline" and the like."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding import cycles
from edged.grounding.ages import how_old
from edged.grounding.answers import MAX_LISTED
from edged.grounding.naming import names_of
from edged.grounding.results import Answer, Planned, Refusal
from edged.grounding.roles import is_about_batteries, is_the_house
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language import Message, say
from edged.language.calls import Call, Scope, Verb
from edged.skills.glance import sweeps
from mqtt_bridge.devices import Device

# Each state that is as it should be, and the one that is worth hearing of.
_AMISS = {"closed": "open", "locked": "unlocked", "off": "on", "online": "offline"}
_STATES = {"running", *_AMISS, *_AMISS.values(), *sweeps.REACHABLE}
# Whoever asks about one of these before bed would want to know of the other.
_ALSO = {"closed": "unlocked", "open": "unlocked", "locked": "open", "unlocked": "open"}


def is_a_check(call: Call) -> bool:
    if call.verb == Verb.ABILITIES or call.above or call.below:
        return False
    if call.state in sweeps.REACHABLE or _is_about_batteries(call):
        return True
    is_wide = is_the_house(call.what) or (not call.what and (call.verb != Verb.ASK or call.scope))
    return bool(is_wide) and not call.prop and (call.state or call.only) in _STATES


async def check(calls: Sequence[Call], situation: Situation) -> Planned:
    call = replace(calls[0], state=calls[0].state or calls[0].only)
    call = replace(call, only="") if call.only == call.state else call
    if _is_about_batteries(call):
        call = replace(call, what="", prop="battery", state="low")
    found = sweeps.find_for_state(call, situation)
    if isinstance(found, Refusal) and sweeps.is_general(call) and _is_unnarrowed(call):
        return Refusal(say.glance.nothing_reports(call.state))
    if not isinstance(found, tuple):
        return found

    groups: dict[bool | None, list[Device]] = {True: [], False: [], None: []}
    for device in found:
        groups[_is(device, call.state, situation)].append(device)
    yes, no, unknown = groups.values()
    asks_all = call.verb == Verb.ASK and (
        call.scope == Scope.ALL or (not call.scope and call.state in _AMISS)
    )
    text = _verdict(call, asks_all, yes, no, bool(unknown), situation)
    if call.state in sweeps.REACHABLE:
        notes = [sweeps.long_silent(found, situation)]
    else:
        notes = [_also(call, situation), _unknown(unknown, situation)]
        notes.append(how_old(call, [*yes, *no], situation))
    return Answer(say.sentences(text, *notes), tuple(no if asks_all and no else yes))


def _is_about_batteries(call: Call) -> bool:
    general = sweeps.is_general(call) and call.prop == "battery"
    is_wide = call.what or call.scope or call.verb != Verb.ASK
    return call.state in ("low", "") and (
        is_about_batteries(call.what) or bool(general and is_wide and call.state)
    )


def _is_unnarrowed(call: Call) -> bool:
    return not (call.room or call.near or call.but or call.only)


def _is(device: Device, state: str, situation: Situation) -> bool | None:
    if state in sweeps.REACHABLE:
        return situation.offline(device) != sweeps.REACHABLE[state]
    if cycles.means_machine("", device):  # Its plug is on all the time.
        state = cycles.STATES.get(state, state)
    return is_in_state(device, state, situation)


def _verdict(
    call: Call,
    asks_all: bool,
    yes: list[Device],
    no: list[Device],
    doubt: bool,
    situation: Situation,
) -> Message:
    state, is_named = say.glance.state(call.state), not sweeps.is_general(call)
    if call.verb == Verb.COUNT:
        named = _list(yes, situation) if 0 < len(yes) <= MAX_LISTED else None
        return say.states.count(len(yes), state, named)
    if asks_all and no:
        opposites = _AMISS | {amiss: fine for fine, amiss in _AMISS.items()}
        if call.state not in opposites:
            return say.states.not_all(_list(no, situation), state)
        return say.states.no(say.states.are(_list(no, situation), opposites[call.state]))
    if doubt and not (yes or no):
        return say.glance.DONT_KNOW
    if asks_all and not is_named:
        return say.glance.all_known_are(state) if doubt else say.glance.all_are(state)
    if yes:
        those = say.states.are(_list(yes, situation), state)
        return those if call.verb == Verb.WHICH else say.states.yes(those)
    if doubt:
        return say.glance.none_known(state)
    none = say.glance.none_is(_list(no, situation) if is_named and len(no) == 1 else None, state)
    return none if call.verb == Verb.WHICH else say.states.no(none)


def _also(call: Call, situation: Situation) -> Message | None:
    if call.verb != Verb.ASK or not (state := _ALSO.get(call.state)):
        return None
    found = sweeps.find_for_state(replace(call, state=state), situation)
    amiss = [d for d in found if _is(d, state, situation)] if isinstance(found, tuple) else []
    return say.states.are(_list(amiss, situation), state) if amiss else None


def _unknown(devices: list[Device], situation: Situation) -> Message | None:
    return say.states.unknown_about(_list(devices, situation)) if devices else None


def _list(devices: Sequence[Device], situation: Situation) -> Message:
    return names_of(devices, situation, MAX_LISTED)
