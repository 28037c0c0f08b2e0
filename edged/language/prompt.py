"""Builds the text that the model continues.

Each prompt ends inside the first call, just before its verb, which is where the grammar starts.
"""

from edged.english.words import plain, with_pauses
from edged.language.calls import (
    VERBS,
    Action,
    Audience,
    Awaiting,
    Call,
    Idle,
    Scope,
    Talk,
    Topic,
    Verb,
    write,
)
from edged.language.threads import Cue

OPENING = '[{"'
LONG_WORDS = 20
"""From here on the model is shown the pauses, which tell it whose room "in the den" is."""

_EXAMPLES = {
    "kill the hall light": [Call(Verb.OFF, "hall light")],
    "put the lamp on in the den and draw the curtains": [
        Call(Verb.ON, "lamp", room="den"),
        Call(Verb.CLOSE, "curtains"),
    ],
    "dim all the lights a bit": [
        Call(Verb.LOWER, "lights", Scope.ALL, prop="brightness", by="little")
    ],
    "i can't hear the tv": [Call(Verb.RAISE, "tv", prop="volume")],
    "make the desk lamp green": [Call(Verb.SET, "desk lamp", to="green")],
    "study radiator to 19 degrees": [Call(Verb.SET, "study radiator", to="19 degrees")],
    "bolt the side door": [Call(Verb.LOCK, "side door")],
    "do some vacuuming": [Call(Verb.START, "vacuum")],
    "is the gate shut": [Call(Verb.ASK, "gate", state="closed")],
    "how warm is it in the loft": [Call(Verb.ASK, room="loft", prop="temperature")],
    "whenever the shed door opens light the yard lamp": [
        Call(Verb.WHEN, "shed door", state="open"),
        Call(Verb.ON, "yard lamp"),
    ],
    "fan off in ten minutes": [Call(Verb.OFF, "fan", after="ten minutes")],
    "time the eggs for six minutes": [
        Call(Verb.TIMER, Action.SET, name="eggs", length="six minutes")
    ],
    "rice and tea for the shopping list": [
        Call(Verb.LIST, Action.ADD, name="shopping", items=("rice", "tea"))
    ],
    "confirm? go ahead": [Call(Verb.TALK, Talk.YES)],
    "which? the one upstairs": [Call(Verb.ANSWER, room="upstairs")],
    "note? green light helps me read": [Call(Verb.LIKES, Topic.LIGHT, to="green", text="read")],
    "note? i can't stand golf": [Call(Verb.DISLIKES, Topic.SPORT, to="golf")],
    "note? i have two cats": [Call(Verb.FACT, Audience.PERSONAL)],
    "leave the heater alone": [Call(Verb.NONE, Idle.REMARK)],
    "who won the cup in 1990": [Call(Verb.NONE, Idle.REQUEST)],
}


def preamble(tuned: bool) -> str:
    """What comes before every sentence, and is read only once. A tuned model needs no teaching."""
    if tuned:
        return "<|im_start|>"
    examples = "".join(f"Said: {said}\n{write(calls)}\n\n" for said, calls in _EXAMPLES.items())
    return f"Requests to a smart home, each as JSON. The verbs: {' '.join(VERBS)}.\n\n{examples}"


def prompt(text: str, cue: Cue, tuned: bool = True) -> str:
    """An untuned model has not been taught threads, so it is not told of them."""
    sentence = plain(text)
    if sentence.count(" ") + 1 >= LONG_WORDS:
        sentence = with_pauses(text)
    asked = f"{cue}?" if isinstance(cue, Awaiting) else ""
    if tuned:
        return f"{asked or (f'{cue}:' if cue else '')} {sentence}{OPENING.removeprefix('[')}"
    return f"Said: {f'{asked} {sentence}'.strip()}\n{OPENING}"
