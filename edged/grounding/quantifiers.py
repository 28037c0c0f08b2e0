"""Notices a request for only some of several devices: "one of the lights", "a lamp".

The call schema has no word for that, and the model reads it as all of them. So the words just
before the model's own span are checked here. This picks no action and no device: all it can do is
turn a request into the question of which.
"""

import re

from edged.english.numbers import digits
from edged.english.words import plain
from edged.language.calls import Call

_SOME = r"(?:\d+|some|either|several|a few|a couple|a pair|half|most)"
_BEFORE = rf"\b(?:{_SOME}(?: of)?(?: the| my| our| these| those)?|an?|a single|another|any of the)"
_EVERY_ONE = r"\b(?:all|the|every|each|every single|these|those|both|my|our) \d+\b"


def asks_for_some(call: Call, heard: str) -> bool:
    if call.what in ("", "it", "everything"):
        return False
    before, found, _ = f" {plain(heard)} ".partition(f" {call.what} ")
    before = digits(before)
    if call.what == "them":
        return bool(found and re.search(rf"\b{_SOME} of$", re.sub(_EVERY_ONE, "", before)))
    if call.room:
        before = before.removesuffix(f" {digits(call.room)}")
    if call.what == "light" and before.endswith(" some"):  # As in "some water".
        return False
    return bool(found and re.search(rf"{_BEFORE}$", re.sub(_EVERY_ONE, "", before)))
