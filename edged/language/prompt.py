"""A sentence in; the text that the model continues out.

Each prompt ends inside the first call, just before its verb, which is where the grammar starts.
"""

from edged.language.calls import VERBS, Awaiting, Call, write

OPENING = '[{"'

_EXAMPLES = {
    "kill the hall light": [Call("off", "hall light")],
    "put the lamp on in the den and draw the curtains": [
        Call("on", "lamp", room="den"),
        Call("close", "curtains"),
    ],
    "dim all the lights a bit": [Call("lower", "lights", "all", prop="brightness", by="little")],
    "i can't hear the tv": [Call("raise", "tv", prop="volume")],
    "make the desk lamp green": [Call("set", "desk lamp", to="green")],
    "study radiator to 19 degrees": [Call("set", "study radiator", to="19 degrees")],
    "bolt the side door": [Call("lock", "side door")],
    "do some vacuuming": [Call("start", "vacuum")],
    "is the gate shut": [Call("ask", "gate", state="closed")],
    "how warm is it in the loft": [Call("ask", room="loft", prop="temperature")],
    "whenever the shed door opens light the yard lamp": [
        Call("when", "shed door", state="open"),
        Call("on", "yard lamp"),
    ],
    "fan off in ten minutes": [Call("off", "fan", after="ten minutes")],
    "time the eggs for six minutes": [Call("timer", "set", name="eggs", length="six minutes")],
    "rice and tea for the shopping list": [
        Call("list", "add", name="shopping", items=("rice", "tea"))
    ],
    "confirm? go ahead": [Call("talk", "yes")],
    "which? the one upstairs": [Call("answer", room="upstairs")],
    "leave the heater alone": [Call("none", "remark")],
    "who won the cup in 1990": [Call("none", "request")],
}


def preamble(tuned: bool) -> str:
    """What comes before every sentence, and is read only once. A tuned model needs no teaching."""
    if tuned:
        return "<|im_start|>"
    examples = "".join(f"Said: {said}\n{write(calls)}\n\n" for said, calls in _EXAMPLES.items())
    return f"Requests to a smart home, each as JSON. The verbs: {' '.join(VERBS)}.\n\n{examples}"


def prompt(sentence: str, awaiting: Awaiting | None, tuned: bool = True) -> str:
    asked = f"{awaiting}?" if awaiting else ""
    if tuned:
        return f"{asked} {sentence}{OPENING.removeprefix('[')}"
    return f"Said: {f'{asked} {sentence}'.strip()}\n{OPENING}"
