"""Stops a command whose sentence names a room that no call holds, and asks what was meant."""

from collections.abc import Sequence
from dataclasses import replace

from edged.english import say
from edged.english.words import plain
from edged.grounding.actions import plan
from edged.grounding.results import Plan, Question
from edged.grounding.situation import Situation
from edged.language.calls import DEVICE_VERBS, GOVERNING_VERBS, PRONOUNS, Call


def question_about(calls: Sequence[Call], situation: Situation) -> Question | None:
    """None if each room is used, or if no command could have been meant for it."""
    directory = situation.directory
    loose = [call for call in calls if _has_no_place(call, situation)]
    unheld = _unheld(calls, situation.heard) if loose else ""
    here = ["here"] * any(words in unheld for words in (" in here ", " this room "))
    if not (unused := [*directory.rooms_named(unheld), *here]):
        return None
    room = unused[0]
    meant_rooms = directory.rooms(situation.room if room == "here" else room)
    for call in loose:
        bare = plan(call, situation)
        if not isinstance(bare, Plan) or {d.room for d in bare.devices} <= meant_rooms:
            continue
        placed = replace(call, room=room)
        there = plan(placed, situation)
        if isinstance(there, Plan) and not any(each.verb in GOVERNING_VERBS for each in calls):
            meant = tuple(placed if each == call else each for each in calls)
            return Question(say.shall_i(there.intent), calls[0], instead=meant)
        if room == "here":  # "It's cold in here, put the heating on."
            continue
        text = say.sentences(say.turns.mentioned(room), say.shall_i(bare.intent))
        return Question(text, calls[0], instead=tuple(calls))
    return None


def _has_no_place(call: Call, situation: Situation) -> bool:
    if call.verb not in DEVICE_VERBS or call.room or call.near or call in situation.chosen:
        return False
    is_a_name = " " in call.what and situation.directory.called(call.what)
    return not (call.what in PRONOUNS or is_a_name or situation.directory.rooms_named(call.what))


def _unheld(calls: Sequence[Call], heard: str) -> str:
    """The sentence without what the calls hold. A room that has landed in a time is not held."""
    left = f" {plain(heard)} "
    for call in calls:
        places = (call.what, call.room, call.near, call.name, *call.but)
        for span in filter(None, (*places, call.text, call.to, call.extra, *call.items)):
            left = left.replace(f" {plain(span)} ", "  and  ")
    return left
