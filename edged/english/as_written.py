"""Finds a span of the model's plain words in the sentence, with its capitals and symbols."""

import re

from edged.english.words import plain, words

_SEPARATOR = re.compile(r"[,;:/]+")
_QUOTES = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019", "`": "`", "(": ")"}
_ORDINARY = re.compile(r"[^\W\d_][^\W\d]*(?:['\u2019-]\w+)*|[$£€]?[\d.,:/-]+\w{0,2}%?|\S+@\S+\.\w+")
"""A word, a number or an address, as opposed to a password, of which a last mark may be part."""


def as_written(span: str, sentence: str, whole: bool = False) -> str:
    """Such as anna.b@example.com for "anna b example com". A span not found comes back as it is.

    The sentence's own closing mark is left out. With `whole`, an exclamation mark is kept, and so
    are symbols that stand alone after the last word, as either may end a password.
    """
    wanted = span.split()
    pieces = _pieces(sentence)
    said = [(word, index) for index, piece in enumerate(pieces) for word in words(piece[0])]
    starts = [at for at in range(len(said)) if [w for w, _ in said[at:][: len(wanted)]] == wanted]
    if not wanted or not starts:
        return span
    runs = [(pieces[said[at][1]], pieces[said[at + len(wanted) - 1][1]]) for at in starts]
    bounds = [(first.start(), last.end()) for first, last in runs]
    # "Tea" is not the start of "tea-bags" if it also stands alone.
    start, end = min(bounds, key=lambda bound: len(words(sentence[slice(*bound)])))
    written = sentence[start:end]
    if not (whole or words(written) == wanted or re.search(r"@|://", written)):
        return span  # "Salt+pepper" may be two items, but an address is never cut short.
    if whole:
        end += len(re.split(r"\s", sentence[end:], maxsplit=1)[0])
        end = end if plain(sentence[end:]) else len(sentence)
    return _trimmed(sentence[start:end].strip(), ".,;:?" if whole else ".,;:?!")


def _pieces(sentence: str) -> list[re.Match[str]]:
    """Cut at spaces, and at a separator between plain words, as in "milk,eggs"."""
    pieces: list[re.Match[str]] = []
    for chunk in re.finditer(r"\S+", sentence):
        parts = _SEPARATOR.split(chunk[0])
        is_a_run = len(parts) > 1 and all(part.rstrip(".!?").isalpha() for part in parts)
        pieces += re.compile(r"[^,;:/]+").finditer(sentence, *chunk.span()) if is_a_run else [chunk]
    return pieces


def _trimmed(text: str, marks: str) -> str:
    for opening, closing in _QUOTES.items():
        inside = text.rstrip(marks).removeprefix(opening).removesuffix(closing)
        if text.startswith(opening) and inside != text.rstrip(marks)[1:] and closing not in inside:
            text = inside
    bare = text[:-1].rstrip() if text[-1] in marks else text
    last = (bare.split() or [""])[-1]
    closes = _ORDINARY.fullmatch(last) or last.endswith(tuple(_QUOTES.values()))
    return bare if closes or (bare and text[-1] == ",") else text
