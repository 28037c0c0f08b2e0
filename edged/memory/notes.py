"""Reads the sentences in a file of notes, without the marks that lay them out."""

import re
from pathlib import Path

from edged.english.words import SENTENCE_END, plain
from edged.memory.memory import MAX_FACT_CHARACTERS
from edged.runtime.errors import EdgedError

_NOT_TEXT = re.compile(r"\s*(\{\\rtf|%PDF|PK\x03\x04|(?i:<!doctype html|<html|<\?xml))")
_FRONT_MATTER = re.compile(r"\s*---\n(?:(?:[\w -]+:.*|[ -] .*|)\n)*?(?:---|\.\.\.) *(?:\n|$)")
_ABOUT_THE_FILE = re.compile(r"(?im)^(title|date|tags|aliases|created|updated|modified|author):")
_HEADING = re.compile(r"#{1,6} +[^:]*:?$|```\w*$|<!--.*-->$")
_UNDERLINE = re.compile(r"={3,}")
_BULLET = re.compile(
    r"(?:> *)*(?:[-*+\u2013\u2014]\s+|[•◦▪●·☐☑☒✓✔]\s*|\d{1,3}[.)]\s+)?(?:\[[ xX]\]\s+)?"
)
_CELL = re.compile(r'"((?:[^"]|"")*)"[,;]*')


def read(text: str, path: Path) -> tuple[list[str], list[int]]:
    """The sentences, and the numbers of the lines that have words but are not sentences."""
    if _NOT_TEXT.match(text) or "\0" in text:
        raise EdgedError(f"{path} is not plain text. Give a copy that is saved as .txt or .md.")
    front = _FRONT_MATTER.match(text)
    preamble = (
        front[0].rstrip().count("\n") + 1 if front and _ABOUT_THE_FILE.search(front[0]) else 0
    )
    lines = [line.strip(" \t\xa0\ufeff\u200b") for line in text.split("\n")]
    sentences: list[str] = []
    skipped: list[int] = []
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        words = _BULLET.sub("", line, count=1)
        if cell := _CELL.fullmatch(words):  # As a spreadsheet saves it.
            words = cell[1].replace('""', '"')
        if not plain(words):
            continue
        if number <= preamble or _HEADING.match(line) or _UNDERLINE.fullmatch(below):
            skipped.append(number)
            continue
        parts = SENTENCE_END.split(words) if len(words) > MAX_FACT_CHARACTERS else [words]
        if max(map(len, parts)) > MAX_FACT_CHARACTERS:
            raise EdgedError(
                f"{path}, line {number}: a sentence is over {MAX_FACT_CHARACTERS:,} characters. "
                "Give a file with a shorter one on each line."
            )
        sentences += filter(plain, parts)
    return sentences, skipped
