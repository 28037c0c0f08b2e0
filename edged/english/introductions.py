"""Reads a person's name as they give it, and finds where a sentence is about its speaker."""

import re

from edged.english.words import plain, words

_BEFORE = re.compile(
    r"^(?:(?:oh|hi|hello|hey|um|er|well|it's|its|it is|this is|that's|i'm|i am|my name's|"
    r"my name is|the name's|call me|just|only|me|for) )+"
)
_AFTER = re.compile(r"(?:'s)?(?: (?:here|speaking|again|please|thanks|of course|voice))*$")
_ONESELF = frozenset("i i'm i've i'd i'll me my mine myself".split())
_NOBODY = re.compile(
    r"(?:an? |the )?(?:guest|visitor|friend|stranger|nobody|no one|someone|somebody)(?: else)?"
    r"|none of your business"
)
_NO_NAME = frozenset(
    "you your our own who what it it's this that not don't doesn't yes no all every everyone "
    "everybody everyone's voices".split()
)
LONGEST_NAME = 40
_MOST_WORDS = 3


def name_in(said: str) -> str:
    """ "It's Ada here" gives "ada". Empty if it is no name."""
    name = _AFTER.sub("", _BEFORE.sub("", plain(said))).removeprefix("my ")
    parts = name.split()
    fits = len(parts) <= _MOST_WORDS and len(name) <= LONGEST_NAME and not is_nobody(name)
    return name if fits and not set(parts) & (_ONESELF | _NO_NAME) else ""


def is_nobody(said: str) -> bool:
    """Whether it is the answer of someone who will give no name."""
    return bool(_NOBODY.fullmatch(_BEFORE.sub("", plain(said))))


def is_oneself(said: str) -> bool:
    return set(words(said)) <= _ONESELF | {"own", "voice"}


def mentions_oneself(sentence: str) -> bool:
    """The "me" of "tell me" does not count."""
    return not _ONESELF.isdisjoint(re.sub(r"\b(tell|remind) me\b", "", plain(sentence)).split())


def says_my(sentence: str, thing: str) -> bool:
    """The model leaves the "my" out of "my lamp", but not out of "my room"."""
    return bool(thing) and f" my {thing.removeprefix('my ')} " in f" {plain(sentence)} "
