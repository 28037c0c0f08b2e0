"""Spells names so that what is written in a tag and what Whisper wrote come out alike."""

import re
import unicodedata

from jellyfish import metaphone
from rapidfuzz import fuzz
from text_to_num import alpha2digit

LEAST_LIKENESS = 65

_WRITTEN_ALSO = {
    **dict.fromkeys(("to", "too"), "2"),
    **dict.fromkeys(("for", "fore"), "4"),
    "won": "1",
    "and": "n",
    "you": "u",
    "are": "r",
    "doctor": "dr",
    "mister": "mr",
    "saint": "st",
    "number": "no",
    "volume": "vol",
}
_STAND_INS = str.maketrans(
    {"&": " and ", "+": " and ", "$": "s", "'": "", "\u2019": "", "ø": "o", "æ": "ae", "ł": "l"}
)
_EDITION = re.compile(r"\s*[(\[][^)\]]*[)\]]|\s+-\s.*|\s+(feat|ft|featuring)\b.*", re.IGNORECASE)


def words_of(name: str) -> list[str]:
    """Without accents, punctuation or an article, and with numbers in digits."""
    text = unicodedata.normalize("NFKD", name.casefold()).translate(_STAND_INS)
    if not text.isascii():
        text = "".join(char for char in text if not unicodedata.combining(char))
    text = re.sub(r"(?<=\w)!(?=\w)", "i", re.sub(r", the$", "", text))
    words = alpha2digit(" ".join(re.findall(r"[^\W_]+", text)), "en", threshold=0).split()
    return [_WRITTEN_ALSO.get(word, word) for word in words[words[:1] == ["the"] :] or words]


def key_of(name: str) -> str:
    """Run together, since "AC/DC" is also heard as "a c d c"."""
    return "".join(words_of(name))


def without_edition(name: str) -> str:
    """ "Help!" for "Help! (Remastered)", and "Beyoncé" for "Beyoncé feat. Jay-Z"."""
    return _EDITION.sub("", name).strip() or name


def likeness(heard: str, key: str) -> float:
    """From 0 to 1, for two keys. It is 0 unless one could be a mishearing of the other."""
    if heard == key:
        return 1
    if re.sub(r"\D", "", heard) != re.sub(r"\D", "", key):
        return 0  # Radio 3 is not Radio 4.
    ratio, length = fuzz.ratio(heard, key), min(len(heard), len(key))
    sounds_alike = metaphone(heard) == metaphone(key) != ""
    if sounds_alike and length >= 4 and ratio >= (LEAST_LIKENESS if length >= 7 else 80):
        return 0.5 + 0.38 * ratio / 100
    return 0.8 * ratio / 100 if length >= 9 and ratio >= (82 if length >= 12 else 90) else 0
