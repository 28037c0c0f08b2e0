"""The one normaliser and stemmer, by which two ways of saying a thing can be compared.

`terms` keeps names apart that differ at all. `stems` also lets "washing dishes" be "wash dish".
"""

import re
from functools import lru_cache

from edged.english.numbers import digits
from edged.english.words import plain

Terms = tuple[str, ...]

_LITTLE = frozenset("a an the my our some to of for about on with that".split())
_GRAMMAR_WORDS = frozenset({"the", "a", "an", "of", "my", "our", "your", "number"})
_NOT_PLURAL = re.compile(
    r".*(ss|us|stairs(?<=.stairs))|gas|sonos|christmas|xmas|nas|ups|this|.{1,2}"
)
_APOSTROPHES = str.maketrans(dict.fromkeys("`\u00b4\u2018\u2019\u02bc", "'"))
# Letters that Unicode does not take apart into a plain letter and an accent.
_LETTERS = str.maketrans(
    dict(zip("łøđðħ\u0131ŧŋə", "loddhitne", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)
_ONE_WORD = re.compile(
    r"WiFi|HiFi|ZigBee|eWeLink|SmartThings|SwitchBot|Mc[A-Z]|\b[ie][A-Z](?=[a-z])"
)


def singular(word: str) -> str:
    word = word.removesuffix("'s")
    if _NOT_PLURAL.fullmatch(word):
        return word
    return re.sub(r"(?<=ch|sh)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..)ies$", "y", word))


def spaced(text: str) -> str:
    """With a space at each hump of CamelCase: "LivingRoomTVStrip", but "LEDs" and "iMac"."""
    text = _ONE_WORD.sub(lambda word: word[0].capitalize(), text.translate(_APOSTROPHES))

    def is_hump(index: int) -> bool:
        before, after = text[index - 1 : index], text[index + 1 : index + 3]
        starts_a_word = after[:1].islower() and not re.fullmatch("s[^a-z]?", after)
        return text[index].isupper() and (before.islower() or (before.isalnum() and starts_a_word))

    return "".join(f" {char}" if is_hump(index) else char for index, char in enumerate(text))


@lru_cache(maxsize=8192)  # A request is put to every device in turn, and number words are slow.
def terms(text: str) -> Terms:
    """A name in the form in which names are compared: "Sam'sLamps Two" is sam, lamp, 2."""
    text = plain(spaced(text)).translate(_LETTERS)
    text = re.sub(r"\b(?<!')[a-z](?: [a-z](?![\w']))+", lambda run: run[0].replace(" ", ""), text)
    said = re.sub(r"(?<![\d.:])0+(?=\d)", "", digits(text)).split()
    kept = [
        word
        for index, word in enumerate(said)
        if word not in _GRAMMAR_WORDS or _is_label(said, index)
    ]
    return tuple(map(singular, kept))


def _is_label(said: list[str], index: int) -> bool:
    """Whether an "a" tells "Lamp A" from "Lamp B"."""
    return said[index] == "a" and index == len(said) - 1


def stem(word: str) -> str:
    word = singular(word).replace("'", "")
    for ending in ("ing", "ie", "e", "y"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            return word[:-1] if ending == "ing" and word[-1] == word[-2] != "l" else word
    return word


def stems(text: str) -> list[str]:
    """Of the words that matter, or of all if none does."""
    said = digits(plain(text)).split()
    telling = [word for word in said if word not in _LITTLE]
    return list(map(stem, telling or said))
