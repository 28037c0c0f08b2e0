"""People's sentences from the public sets, joined by row id to our model-made labels."""

import csv
import os
import tomllib
import zlib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from edged.english.words import plain
from models.recipe.labels import Example, read_label
from models.recipe.templates import content_lines

LABELS = Path(__file__).parents[1] / "labels"
DATA = Path(os.environ.get("DATA_DIR", Path(__file__).parents[3] / "shared" / "data"))


@dataclass(frozen=True)
class Row:
    intent: str
    sentence: str


@cache
def rows(split: str) -> dict[str, Row]:
    """The rows of every `*-train.tsv` or `*-dev.tsv` by id; none where the data is absent."""
    found: list[dict[str, str]] = []
    for path in sorted(DATA.glob(f"phrases/*-{split}.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            found += csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    uses = Counter(row["id"] for row in found)  # HWU64 gives some ids to several rows.
    return {r["id"]: Row(r["intent"], plain(r["text"])) for r in found if uses[r["id"]] == 1}


def read_labelled(line: str) -> Example:
    """Read `ROW-ID label`."""
    row_id, label = line.split(maxsplit=1)
    sentence = rows("train")[row_id].sentence
    return Example(sentence, read_label(label, sentence), row_id)


def labelled() -> list[Example]:
    """The rows that were labelled one by one."""
    lines = [line for path in sorted(LABELS.glob("*.labels")) for _, line in content_lines(path)]
    return [read_labelled(line) for line in lines if line.split()[0] in rows("train")]


def out_of_scope() -> list[Example]:
    """The other rows whose own intent says that they are not for a home."""
    intents = tomllib.loads((LABELS / "out-of-scope.toml").read_text(encoding="utf-8"))
    labels = {intent: label for label, each in intents["labels"].items() for intent in each}
    taken = {example.source for example in labelled()}
    found = []
    for row_id, row in rows("train").items():
        if row_id in taken or row.intent in intents["left_out"] or not row.sentence:
            continue
        label = labels.get(row.intent, "none=request")
        if label != "none=music" or set(row.sentence.split()).isdisjoint(intents["player_words"]):
            found.append(Example(row.sentence, read_label(label, row.sentence), row_id))
    return found


def hints_at_no_taste(example: Example) -> bool:
    """By its row's own intent. Trivia, news and chat may be about a team or a programme."""
    intent = rows("train")[example.source].intent
    is_open = intent.startswith(
        ("qa_", "news", "general", "recommendation", "play", "music", "social")
    )
    return example.calls[0].what == "request" and not is_open and intent != "oos"


def is_set_aside(example: Example) -> bool:
    """One row in sixteen is never trained on, so that confidence can be calibrated on it."""
    return zlib.crc32(example.sentence.encode()) % 16 == 0
