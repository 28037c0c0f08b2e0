"""Small pieces of English that replies are built from."""

import re
from collections.abc import Iterable


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """As it would be said: "tea, rice and milk"."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def sentence(text: str) -> str:
    """With a capital and a full stop, leaving the case of names alone."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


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
