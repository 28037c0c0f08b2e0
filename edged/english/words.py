"""Splits any text into plain lower-case words.

Typed commands, transcripts and training sentences all pass through here, so the model never sees
a difference between them, and no word can hold a character that JSON or the grammar would escape.
"""

import re
import unicodedata

# A number keeps its sign, decimal point, clock colon or fraction bar; a word keeps its apostrophe.
_WORD = re.compile(
    r"(?:(?<![\w.])-)?\d+(?:[.:/]\d+)*(?:st|nd|rd|th)?\b|\d+|[^\W\d_]+(?:'[^\W\d_]+)*"
)
_PAUSE = re.compile(r"[,;:.!?]\s")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_SPELLED_OUT = {"%": " percent ", "°": " degrees ", "&": " and ", "\u2019": "'", "\u2212": "-"}
_SYMBOLS = str.maketrans({**_SPELLED_OUT, "\u2044": "/", "_": " "})


def words(text: str) -> list[str]:
    """Split text into lower-case words, without accents or punctuation."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = unicodedata.normalize("NFKD", text).casefold().translate(_SYMBOLS)
    text = "".join(char for char in text if not unicodedata.combining(char))
    text = re.sub(r"\b([ap])\.m\b", r"\1m", re.sub(r"(?<=\d)(?=[ap]\.?m\b)", " ", text))
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    text = re.sub(r"(?<=\d),(?=\d{1,2}(?!\d))", ".", text)
    text = re.sub(r"(?<=\d)(?!(?:st|nd|rd|th)\b)(?=[^\W\d])", " ", text)
    text = re.sub(r"(?<![\w.])\.(?=\d)", "0.", text)
    return _WORD.findall(text)


def plain(text: str) -> str:
    """The text's words, joined by single spaces."""
    return " ".join(words(text))


def with_pauses(text: str) -> str:
    """The plain text, with a comma wherever it has punctuation between two words."""
    return ", ".join(filter(None, map(plain, _PAUSE.split(text))))
