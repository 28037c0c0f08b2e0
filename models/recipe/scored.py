"""The sentences that marks are measured on, which training must never see."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from edged.english.words import plain
from models.recipe.public import DATA, rows

BENCH = Path(__file__).parents[2] / "bench"


def scored_sentences() -> set[str]:
    return our_sentences() | public_sentences()


def our_sentences() -> set[str]:
    return _sentences_in(BENCH / "suites", BENCH / "speed")


def public_sentences() -> set[str]:
    """Empty where the public sets are absent."""
    return {row.sentence for row in rows("dev").values()} | _sentences_in(DATA / "home-assistant")


def _sentences_in(*folders: Path) -> set[str]:
    found: set[str] = set()
    for folder in folders:
        for path in folder.glob("**/*.yaml"):
            found.update(map(plain, _said(yaml.safe_load(path.read_text(encoding="utf-8")))))
    return found


def _said(node: Any) -> Iterator[str]:
    """Every entry of a `sentences` list, and every `say` of a conversation, at any depth."""
    if isinstance(node, dict):
        yield from map(str, node.get("sentences", ()))
        if "say" in node:
            yield str(node["say"])
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _said(child)


def digest(sentence: str) -> str:
    """How the adapter records a sentence that it has seen, without quoting it."""
    return hashlib.sha256(sentence.encode()).hexdigest()[:10]
