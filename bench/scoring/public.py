"""People's sentences from SLURP and CLINC150, joined by row id to our model-made labels."""

import csv
from pathlib import Path

from bench.scoring.cases import Case, Step, cases_of
from bench.scoring.files import read_yaml
from bench.scoring.inventory import read_inventory
from edged.runtime.errors import EdgedError

LABELS = Path(__file__).parents[1] / "suites" / "public"


def slurp_cases(data: Path) -> list[Case]:
    rows, home = read_rows(data, "slurp"), read_inventory(LABELS / "home.yaml")
    labels = read_yaml(LABELS / "slurp.yaml")
    cases = []
    for test in labels["tests"]:
        for number in test.pop("rows"):
            if (row := rows.get(f"slurp-{number}")) is None:
                raise EdgedError(f"{data} lacks the row slurp-{number}. Is it SLURP's dev split?")
            cases += cases_of(test | {"sentences": row["text"]}, row["id"], (row["intent"],), home)
    return cases


def clinc_cases(data: Path) -> list[Case]:
    """Each passes if no device moves. A list is no device, and the home has none."""
    home = read_inventory(LABELS / "home.yaml")
    intents = set(read_yaml(LABELS / "clinc.yaml")["scored"])
    return [
        Case(row["id"], (row["intent"],), home, (Step(say=row["text"]),))
        for row in read_rows(data, "clinc").values()
        if row["intent"] in intents
    ]


def read_rows(data: Path, name: str) -> dict[str, dict[str, str]]:
    path = data / "phrases" / f"{name}-dev.tsv"
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            return {row["id"]: row for row in rows}
    except OSError as error:
        raise EdgedError(f"Cannot read {path}: {error.strerror}. Give --data.") from error
    except (KeyError, UnicodeDecodeError) as error:
        raise EdgedError(f"{path} needs tab-separated columns id, intent and text.") from error
