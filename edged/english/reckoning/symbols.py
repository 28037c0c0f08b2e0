"""Puts back, as words, the symbols that the model's plain words leave out.

The model sees "5+3", "5-3" and "5*3" all as "5 3", so its span is looked up in the sentence.
"""

import re
import unicodedata

from edged.english.as_written import as_written
from edged.english.words import plain

UNREADABLE = "unreadable"
"""Stands for any other symbol. No reader knows the word, so the span is refused."""

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_MONEY = {"£": "sterling", "$": "dollars", "€": "euros"}
_SYMBOLS = {
    "+": "plus",
    "\u00d7*·⋅": "times",
    "÷": "divided by",
    "^": "to the power of",
    "√": "square root of",
    "∛": "cube root of",
    "([": "open bracket",
    ")]": "close bracket",
    "π": "pi",
}
_SPELLED_OUT = {ord(each): f" {word} " for marks, word in _SYMBOLS.items() for each in marks}
_LEADING = re.compile(r"[-\u2212√∛(\[£$€ ]*$")
_REWRITES = (
    (r"[\u2212\u2013]", "-"),
    (r"\*\*", "^"),
    (r"(?<=\d)\s*['\u2019\u2032]\s*(\d[\d.]*)(?:[\"\u201d\u2033]|'')?", r" feet \1 inches "),
    (r"(?<=\d)[\"\u201d\u2033]", " inches "),
    (r"(?<=\d)['\u2019\u2032](?!\w)", " feet "),
    (r"(?i)\b(km|m)/h\b", r"\1 per hour"),
    (r"(?i)\bu\.s\b\.?", "us"),
    (r"(?<=\d)-(?=[13]/[2348]\b)", " "),  # A recipe's "1-1/2".
    (r"(?<=\w)-(?=[^\W\d])", " "),  # "Two-thirds" and "9-inch".
    (r"-", " minus "),
    (r"(?<!\d)/|/(?!\d)", "÷"),
    (r"(?<=\d)!(?=.)", " factorial "),
)


def with_symbols(span: str, sentence: str) -> str:
    """The span in plain words, with "times" where the sentence had "*"."""
    text = as_written(span, sentence, whole=True)
    if (start := sentence.find(text)) > 0 and (leading := _LEADING.search(sentence, 0, start)):
        text = leading[0] + text
    text = re.sub(r"[\s=?]+$", "", text)
    text = re.sub(r"(?<=m)²", " squared", text)
    text = re.sub(
        f"[{_RAISED}]+", lambda found: f"^{unicodedata.normalize('NFKC', found[0])}", text
    )
    text = re.sub(
        r"([£$€]) ?([\d.,]*\d(?: ?(?:k|thousand|million|billion)\b)?)",
        lambda found: f"{found[2]} {_MONEY[found[1]]} ",
        text,
    )
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if "^" in text:  # In "2^6/8", there are no six eighths.
        text = text.replace("/", "÷")
    text = text.translate(_SPELLED_OUT)
    return plain(re.sub(r"[^\w\s.,:;!?'\"\u2019\u201c\u201d/%°&-]", f" {UNREADABLE} ", text))
