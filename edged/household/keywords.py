"""Any text in; the words by which it can be matched out. They find things, never pick actions."""

import re
from functools import lru_cache

from edged.language.stems import stems
from edged.language.words import plain

_EMPTY = """a an the my our your his her their some any i me we us you it its they he she them
is am are was be been have has had do does did get got need will would to of for about on in at
by from with and or that this there what where when who one something anything anyone someone
no not nothing please going i'm i've i'd we're it's there's"""
_ALIKE = (
    "mother mum mom mummy mommy mam mama",
    "father dad daddy papa",
    "grandmother grandma granny gran nan nana",
    "grandfather grandpa grandad granddad",
    "parents folks",
    "visit visits visitor visitors stay stays staying come comes coming guest guests",
    "children child kid kids toddler toddlers",
    "movie movies film films",
    "news headlines",
    "dinner supper",
    "class classes lesson lessons lecture lectures",
    "doctor dr gp",
    "favourite favorite",
)
_STANDS_FOR = {word: group.split()[0] for group in _ALIKE for word in group.split()}
_SKIPPED = frozenset(_EMPTY.split())
_DENIAL = re.compile(r"\b(no|not|nothing|nobody|never|\w+n't)\b")


def keywords(text: str) -> frozenset[str]:
    """So that "my mom's visiting" and "Mum stays" come to the same."""
    return frozenset().union(*map(_keywords_of, text.split()))


@lru_cache(maxsize=20_000)
def _keywords_of(token: str) -> tuple[str, ...]:
    """Cached, since a guide has a million words and few different ones."""
    said = (word.removesuffix("'s") for word in plain(token).split() if word not in _SKIPPED)
    return tuple(stem for word in said for stem in stems(_STANDS_FOR.get(word, word)))


KIN = keywords("mother father grandmother grandfather parents sister brother son daughter aunt")


def denies(span: str) -> bool:
    return bool(_DENIAL.search(span))


def excerpt(text: str, most: int = 160) -> str:
    """Someone else's text, made fit to be said: on one line, with no links, and cut short."""
    text = re.sub(r"<?https?://\S+", "a link", text[: most * 20])
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c.isspace())
    text = " ".join(text.split())
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0]
