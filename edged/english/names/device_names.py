"""Reads a name as its owner typed it: "LR_floorlamp", "Hue Bulb: Porch", "Bedside L"."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from edged.english.names.nouns import NOUNS
from edged.english.names.vocabulary import (
    ACRONYMS,
    EVERYDAY,
    FEEDERS,
    MAKERS,
    SHORT_FORMS,
    TECHNICAL,
)
from edged.english.stems import Terms, singular, spaced, terms
from edged.english.words import words

_COLLECTIVE = frozenset({"lighting", "illumination", "heating", "heat", "cooling"})


def is_plural(span: str) -> bool:
    said = [word for word in words(spaced(span)) if not word.endswith("'s")]
    nouns = [word for word in said if NOUNS.keys() & name_terms(word)[-1:]]
    last = (nouns or said or [""])[-1]
    if last == "heat" and said[-1] in ("pump", "pumps"):
        last = said[-1]
    return singular(last) != last or last in _COLLECTIVE


_WORD = re.compile(r"[^\W_]+(?:['.](?<=\d\.)\d+|'[^\W_]+)*")
_ADDRESS = re.compile(r"(?i)(?<![^\W_])(0x[0-9a-f]{4,}|(?=[a-f]*\d)[0-9a-f]{6,})(?![^\W_])|_TZ\w+")
_MODEL = re.compile(r"(?i)(e|gu|b|a|mr|par)\d\d|br[34]0|ts\d\w{3}|z2m|esp\d+|\d+(pm|w|a|lm)")
_ROMAN = {"ii": "2", "iii": "3", "iv": "4"}
_PICTURES = {"ELECTRIC LIGHT BULB": "light", "ELECTRIC PLUG": "plug", "TELEVISION": "TV"}
_GLUED_NOUN = re.compile(r"(.{3,})(lamp|light|plug|strip|blind|heater)")
_LONGEST_GLUED = 40


@lru_cache(maxsize=8192)
def name_terms(text: str) -> Terms:
    """Terms in which a compound reads the same whether it is written together or apart."""
    joined: list[str] = []
    for term in terms(text):
        whole = "".join((*joined[-1:], term))
        if joined and whole in EVERYDAY and "light" not in (joined[-1], term):
            joined[-1] = whole  # "Bed room", but a "back light" is no backlight.
        else:
            joined.append(term)
    return tuple(part for term in joined for part in _unglued(term))


def _unglued(term: str) -> Terms:
    if term in EVERYDAY or len(term) > _LONGEST_GLUED:
        return (term,)
    glued = _GLUED_NOUN.fullmatch(term)
    return _everyday_parts(term) or ((singular(glued[1]), glued[2]) if glued else (term,))


@lru_cache(maxsize=8192)
def _everyday_parts(word: str) -> Terms:
    """The fewest everyday words that make it up, or none: "kidsroomlamp"."""
    if singular(word) in EVERYDAY and (len(word) > 2 or word in (*ACRONYMS, "up")):
        return (singular(word),)
    splits = [
        (*head, *tail)
        for cut in range(2, len(word) - 1)
        if singular(word[:cut]) in EVERYDAY
        and (head := _everyday_parts(word[:cut]))
        and (tail := _everyday_parts(word[cut:]))
    ]
    return min(splits, key=len, default=())


def written_words(name: str) -> list[str]:
    """A name's words in their own spelling, or those of its picture if it has no others."""
    text = spaced(unicodedata.normalize("NFC", name)).replace("&", " and ")
    found = _WORD.findall(re.sub(r"(?<=\ws)'(?= )", "'s", text))
    pictured = (unicodedata.name(char, "") for char in name if unicodedata.category(char) == "So")
    return found or " ".join(_PICTURES.get(each, each.lower()) for each in pictured).split()


@lru_cache(maxsize=8192)
def spelled_out(name: str) -> str:
    """Without addresses, and with short forms in full: "MBR Lt II" is "master bedroom light 2"."""
    name = re.sub(r"(?i)(?<![^\W_])a/c(?![^\W_])", "AC", _ADDRESS.sub(" ", name))
    words = [part for word in written_words(name) for part in _numbered(word)]
    full = [_in_full(words, index) for index in range(len(words))]
    return re.sub(r" s\b(?= )", "'s", " ".join(full))  # An entity id has "ada_s_lamp".


def _numbered(word: str) -> Sequence[str]:
    """ "Led1" is two words, but a model such as "E27" or "T1" is one."""
    found = re.fullmatch(r"(\D{2,}?)0*(\d+)([^\W\d]{3,})?", word)
    stem = singular(found[1].lower()) if found else ""
    is_a_word = len(stem) > 3 or stem in EVERYDAY or stem in SHORT_FORMS
    if found and is_a_word and not _MODEL.fullmatch(word):
        return list(filter(None, found.groups()))
    return [word.lstrip("0") or word] if word.isdigit() else [word]


def _in_full(words: Sequence[str], index: int) -> str:
    word, key = words[index], words[index].lower()
    before, after = words[index - 1] if index else "", "".join(words[index + 1 : index + 2])
    if key in _ROMAN or (word == "I" and before and not after):
        return _ROMAN.get(key, "1")
    if key == "dr" and before.lower() in (
        "front",
        "frnt",
        "back",
        "side",
        "garage",
        "gar",
        "patio",
    ):
        return "door"
    is_a_letter = len(key) == 1 and (not before or len(before) == 1 or after.isdigit())
    is_a_person = after == "s" or (word == "Dr" and singular(after.lower()) not in EVERYDAY)
    if is_a_letter or is_a_person:
        return word
    if key.endswith("s") and key[:-1] in ("trv", "rad"):
        return f"{SHORT_FORMS[key[:-1]]}s"
    return SHORT_FORMS.get(key, word)


@lru_cache(maxsize=8192)
def without_make(name: str) -> str:
    """Spelled out, and without the maker and model, unless those are what tells it apart."""
    words = spelled_out(name).split()
    kept: list[str] = []
    in_make = False
    for word in words:
        said = set(terms(word))
        is_a_code = word.isupper() or (not word.isalpha() and "'" not in word)
        in_make = bool(said & MAKERS) or (in_make and is_a_code and not said <= EVERYDAY)
        if not (in_make or said & TECHNICAL or _MODEL.fullmatch(word)):
            kept.append(word)
    rest = name_terms(" ".join(kept))
    is_a_product = rest[:1] and rest[0] not in EVERYDAY and set(terms(words[0])) & MAKERS
    if not is_a_product and any(map(_tells, rest)):
        return " ".join(kept)
    plainer = [word for word in words if word in kept or set(terms(word)) & MAKERS]
    return " ".join(plainer or words)  # "Hue Go", "Innr bulb 2".


def _tells(term: str) -> bool:
    """Whether it says more than that the thing is a light, a plug or the like."""
    general = ("light", "bulb", "lamp", "strip", "led", "sensor", "smart", *FEEDERS)
    return term not in general and not term.isdigit()


def name_forms(name: str) -> tuple[Terms, ...]:
    """As it is typed, and spelled out."""
    both = name_terms(_ADDRESS.sub(" ", name)), name_terms(spelled_out(name))
    return tuple(dict.fromkeys(filter(None, both))) or (name_terms(name),)


def is_personal(term: str) -> bool:
    """Whether it may be someone's name, being no word that we know."""
    known = term in EVERYDAY or term in MAKERS or term in TECHNICAL or term in SHORT_FORMS
    return len(term) > 1 and term.isalpha() and not known


def is_a_thing(term: str) -> bool:
    return term in NOUNS or term in FEEDERS
