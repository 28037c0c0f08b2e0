"""Finds the letters of a word that was asked for aloud."""

import re
import unicodedata

from edged.english.as_written import as_written

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}
_MARKS = {"'": "apostrophe", "\u2019": "apostrophe", "-": "hyphen", " ": "space"}
# A transcript has to guess among these, so the box gives them all.
_SOUND_ALIKE = (
    {"there": "the place", "their": "belonging to them", "they're": "short for they are"},
    {"to": "as in going to", "too": "meaning also", "two": "the number"},
    {"your": "belonging to you", "you're": "short for you are"},
    {"its": "belonging to it", "it's": "short for it is"},
    {"whose": "belonging to whom", "who's": "short for who is"},
    {"weather": "as in rain", "whether": "meaning if"},
    {"which": "as in which one", "witch": "with a broomstick"},
    {"where": "the place", "wear": "as with clothes"},
    {"here": "the place", "hear": "with your ears"},
    {"right": "meaning correct", "write": "with a pen"},
    {"piece": "a part", "peace": "meaning calm"},
    {"flour": "for baking", "flower": "the plant"},
    {"night": "after dark", "knight": "in armour"},
    {"through": "as in a tunnel", "threw": "as with a ball"},
    {"stationary": "standing still", "stationery": "pens and paper"},
    {"principal": "meaning chief", "principle": "a rule"},
)


def spellings(span: str, sentence: str) -> list[tuple[str, str, list[str]]]:
    """The word, what tells it from others that sound the same, and its letters; then those."""
    span = re.sub(r"^the (?:word|name) (?=.)", "", span)
    word = re.sub(r"\b(\d{1,3})(st|nd|rd|th)?\b(?![.,]\d)", _in_words, as_written(span, sentence))
    alike = next((group for group in _SOUND_ALIKE if span in group or word in group), {word: ""})
    in_order = sorted(alike, key=lambda each: each != word.lower())
    return [(each, alike[each], _letters(each)) for each in in_order]


def _letters(word: str) -> list[str]:
    letters = []
    for char in unicodedata.normalize("NFC", word):
        accented = re.fullmatch(r"LATIN \w+ LETTER (\w) WITH (.+)", unicodedata.name(char, ""))
        if accented:
            letters.append(f"{accented[1]}, {accented[2].lower()}")
        elif char.isalnum() or char in _MARKS:
            letters.append(_MARKS.get(char, char.upper()))
    return letters


def _in_words(found: re.Match[str]) -> str:
    """A transcript writes "forty" as 40."""
    hundreds, rest = divmod(int(found[1]), 100)
    tens, ones = divmod(rest, 10)
    small = _SMALL[rest] if rest < 20 else _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")
    text = f"{_SMALL[hundreds]} hundred{f' and {small}' if rest else ''}" if hundreds else small
    if not found[2]:
        return text
    return re.sub(
        r"\w+$", lambda end: _ORDINALS.get(end[0]) or re.sub("y$", "ie", end[0]) + "th", text
    )
