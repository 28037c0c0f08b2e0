"""Small pieces of English that replies are built from."""

import re
from collections.abc import Iterable

from edged.english.stems import spaced, terms


def listing(items: Iterable[object], joiner: str = "and") -> str:
    """As it would be said: "tea, rice and milk"."""
    *first, last = list(map(str, items)) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def capital(text: object) -> str:
    """Leaving the case of names alone."""
    return str(text)[:1].upper() + str(text)[1:]


def sentence(text: object) -> str:
    written = capital(text)
    return written if written.endswith((".", "?", "!")) else f"{written}."


def is_or_are(names: object) -> str:
    last = str(names).split(" in ")[0].split()[-1].lower()
    is_plural = " and " in str(names) or (last.endswith("s") and terms(last) != (last,))
    return "are" if is_plural else "is"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def spoken(name: object) -> str:
    """A name or a key without its separators and its title case: "upstairs/Desk_Lamp"."""
    parts = re.split(r"[\s_/]+|\s-\s", spaced(str(name)).strip())
    return " ".join(part.lower() if part.istitle() and len(part) > 1 else part for part in parts)


def rounded(value: float) -> str:
    """With at most one decimal, and none for a whole number."""
    return f"{round(value, 1) + 0:.1f}".removesuffix(".0")


def excerpt(text: str, most: int = 160) -> str:
    """Someone else's text, made fit to be said: on one line, with no links, and cut short."""
    text = re.sub(r"<?https?://\S+", "a link", text[: most * 20])
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c.isspace())
    text = " ".join(text.split())
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0]
