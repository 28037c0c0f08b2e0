"""Small pieces of English that replies are built from."""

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
