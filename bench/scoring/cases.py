"""Reads folders of homes as one case for each sentence or conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from bench.scoring.files import Texts, Values, as_list, explain, flatten, read_yaml
from bench.scoring.household import Letter
from bench.scoring.inventory import PEOPLE, Inventory, read_inventory
from edged.runtime.errors import EdgedError

FIXTURES = "_fixtures.yaml"
_OUTCOMES = ("done", "answered", "question", "refused", "failed")
_CONTEXT = ("context_device", "context_room", "context_now", "user")


def _names(ignored: Any) -> list[Any]:
    """The names in a list or among a mapping's keys, and those nested under `attributes`."""
    if not isinstance(ignored, dict):
        return list(as_list(ignored))
    return [*(key for key in ignored if key != "attributes"), *_names(ignored.get("attributes"))]


def _known_outcomes(outcomes: tuple[str, ...]) -> tuple[str, ...]:
    if not set(outcomes) <= set(_OUTCOMES):
        raise ValueError(f"the outcomes are {', '.join(_OUTCOMES)}")
    return outcomes


def _any_words_if_true(value: Any) -> Any:
    return None if value is False else [] if value is True else as_list(value)


States = dict[str, Annotated[Values, BeforeValidator(flatten)]]
Facts = Annotated[tuple[Texts, ...], BeforeValidator(as_list)]
"""Each must be said, in one of its wordings."""


class Expectation(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    expect_changes: States = {}
    ignore_changes: dict[str, Annotated[tuple[str, ...], BeforeValidator(_names)]] = {}
    expect_response: Texts = ()
    expect_words: Facts = ()
    forbid_words: Texts = ()
    expect_outcome: Annotated[Texts, AfterValidator(_known_outcomes)] = ()
    expect_announcement: Annotated[
        tuple[Texts, ...] | None, BeforeValidator(_any_words_if_true)
    ] = None

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value is not None}


class Step(Expectation):
    say: str | None = None
    wait: Annotated[timedelta, Field(gt=timedelta(0), le=timedelta(days=366))] | None = None
    set: States | None = None
    user: str | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.say, self.wait, self.set].count(None) != 2:
            raise ValueError("a step takes exactly one of say, wait and set")
        return self


class Test(Expectation):
    sentences: Texts = ()
    steps: tuple[Step, ...] = ()
    setup: States = {}
    context_device: str = ""
    context_room: str = ""
    context_now: datetime | None = None
    user: str = ""
    mail: tuple[Letter, ...] = ()

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.sentences and not self.steps:
            raise ValueError("a test needs sentences or steps")
        if not self.sentences and self.model_fields_set & Expectation.model_fields.keys():
            raise ValueError("without sentences, what is expected belongs in a step")
        return self

    def scripts(self) -> list[tuple[Step, ...]]:
        """For each sentence, that sentence and then the steps."""
        expected = {key: getattr(self, key) for key in Expectation.model_fields}
        openings = [Step.model_construct(say=text, **expected) for text in self.sentences]
        return [(opening, *self.steps) for opening in openings] or [self.steps]


@dataclass(frozen=True)
class Case:
    id: str
    categories: tuple[str, ...]
    home: Inventory
    steps: tuple[Step, ...]
    setup: dict[str, Values] = field(default_factory=dict)
    device: str = ""
    room: str = ""
    now: datetime | None = None
    user: str = ""
    mail: tuple[Letter, ...] = ()
    remembers: bool = True
    """Whether the box has its memory turned on."""
    fault: str = ""
    """Why it cannot be run, if it is written wrongly."""


def read_sets(folders: Sequence[Path]) -> list[Case]:
    """Each folder is a home, or holds homes at any depth."""
    cases = []
    for folder in folders:
        found = [
            case
            for fixtures in sorted(folder.glob(f"**/{FIXTURES}"))
            for case in _read_home(fixtures, folder)
        ]
        if not found:
            raise EdgedError(
                f"{folder} holds no cases. A home is a folder with a {FIXTURES} and, beside it, "
                "files of tests; bench/README.md shows them."
            )
        cases += found
    return cases


def _read_home(fixtures: Path, root: Path) -> Iterator[Case]:
    home = read_inventory(fixtures)
    for path in sorted(fixtures.parent.iterdir()):
        is_cases = path.name not in (FIXTURES, PEOPLE, "dataset_card.yaml") and path.name[0] != "."
        if is_cases and path.suffix in (".yaml", ".yml"):
            data = read_yaml(path)
            if not isinstance(data.get("tests"), list):
                raise EdgedError(f"{path} needs a list called tests; bench/README.md shows one.")
            name = f"{root.resolve().name}/{path.relative_to(root)}"
            categories = tuple(map(str, as_list(data.get("category", path.stem))))
            context = {key: data[key] for key in _CONTEXT if key in data}
            for number, test in enumerate(data["tests"], start=1):
                given = context | test if isinstance(test, dict) else {}
                yield from cases_of(given, f"{name}#{number}", categories, home)


def cases_of(
    given: dict[str, Any], name: str, categories: tuple[str, ...], home: Inventory
) -> list[Case]:
    """One test's cases. Those of a test that is written wrongly still count, as failures."""
    try:
        test = Test.model_validate(given)
    except ValidationError as error:
        return [
            Case(name, categories, home, (Step(say=str(text)),), fault=explain(error))
            for text in as_list(given.get("sentences")) or [""]
        ]
    context = (test.context_device, test.context_room, test.context_now, test.user, test.mail)
    return [Case(name, categories, home, steps, test.setup, *context) for steps in test.scripts()]
