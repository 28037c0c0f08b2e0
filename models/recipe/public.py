"""People's sentences from the public sets, joined by row id to our model-made labels."""

import csv
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from edged.language.words import plain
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
    found = {}
    for path in sorted(DATA.glob(f"phrases/*-{split}.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                found[row["id"]] = Row(row["intent"], plain(row["text"]))
    return found


def read_labelled(line: str) -> Example:
    """Read `ROW-ID label`."""
    row_id, label = line.split(maxsplit=1)
    sentence = rows("train")[row_id].sentence
    return Example(sentence, read_label(label, sentence), row_id)


def load_labelled(path: Path) -> list[Example]:
    lines = [line for _, line in content_lines(path)]
    return [read_labelled(line) for line in lines if line.split()[0] in rows("train")]
