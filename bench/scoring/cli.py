"""The commands `score`, `slurp` and `clinc`."""

import asyncio
import json
import random
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

import click
from tqdm import tqdm

from bench.rig.mosquitto import Mosquitto
from bench.rig.scripted import ScriptedInterpreter
from bench.scoring import report
from bench.scoring.cases import Case, read_sets
from bench.scoring.public import clinc_cases, slurp_cases
from bench.scoring.readings import KeptReadings, Reader
from bench.scoring.results import Result
from bench.scoring.runner import run
from edged.config import load_config
from edged.config.settings import ModelsConfig
from edged.language.interpreter import Interpreter
from edged.runtime.errors import EdgedError
from edged.weights import language_model

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)
_LABELS = click.File(encoding="utf-8")
_OPTIONS = (
    click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON."),
    click.option("--csv", "csv_path", type=_FILE, help="Write a row for every case here."),
    click.option("--model", "models", multiple=True, help="A GGUF file or hub id; repeatable."),
    click.option("--readings", type=_FILE, help="Keep the model's readings here, and reuse them."),
    click.option(
        "--labels", type=_LABELS, help="Lines of `sentence => calls`, in a model's place."
    ),
    click.option("--category", "categories", multiple=True, help="Only these; repeatable."),
    click.option("--limit", type=click.IntRange(min=1), help="A seeded sample of this many."),
)
_data = click.option("--data", type=_FOLDER, default=DATA, help="The folder that holds phrases/.")


def _options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@click.command()
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=_FOLDER)
@click.option("--memory/--no-memory", default=True, help="Turn the box's memory on or off.")
@_options
def score(folders: tuple[Path, ...], memory: bool, **options: Any) -> None:
    """Score sets of cases in Home Assistant's format."""
    _score([replace(case, remembers=memory) for case in read_sets(folders)], **options)


@click.command()
@_data
@_options
def slurp(data: Path, **options: Any) -> None:
    """Score SLURP's light, plug, vacuum and volume requests."""
    _score(slurp_cases(data), **options)


@click.command()
@_data
@_options
def clinc(data: Path, **options: Any) -> None:
    """Count the CLINC150 requests, none for a home, on which a device moves."""
    _score(clinc_cases(data), overheard=True, **options)


def _score(
    cases: list[Case],
    as_json: bool,
    csv_path: Path | None,
    models: Sequence[str],
    readings: Path | None,
    labels: TextIO | None,
    categories: Sequence[str],
    limit: int | None,
    overheard: bool = False,
) -> None:
    cases = _choose(cases, categories, limit)
    settings = load_config().models
    # Whatever can be refused is refused before the long run, not after it.
    loaders = {
        model: loader(settings.model_copy(update={"language": model}), readings)
        for model in models or ([] if labels else [settings.language])
    }
    if labels:
        loaders["labels"] = _labelled(labels)
    with ExitStack() as stack:
        file = stack.enter_context(_create(csv_path)) if csv_path else None
        results = {m: asyncio.run(_run_all(cases, load, overheard)) for m, load in loaders.items()}
        if file:
            report.write_csv(file, results, timed=not readings)
    summaries = {model: report.summarize(each, not readings) for model, each in results.items()}
    if as_json:
        model, first = next(iter(summaries.items()))
        others = {"models": summaries} if len(summaries) > 1 else {}
        click.echo(json.dumps({"model": model, **first, **others}, indent=2))
    else:
        click.echo("\n".join(report.in_words(results, summaries, overheard)))


def loader(settings: ModelsConfig, readings: Path | None) -> Callable[[], Reader]:
    weights = language_model(settings)

    def load() -> Reader:
        return Interpreter(weights, settings.threads, settings.gpu_layers)

    if readings is None:
        return load
    kept = KeptReadings(readings, weights.path, load)
    return lambda: kept


def _labelled(file: TextIO) -> Callable[[], Reader]:
    """A reader that is always right, which shows what the skills can do by themselves."""
    reader = ScriptedInterpreter()
    for number, line in enumerate(map(str.strip, file), start=1):
        try:
            if line and not line.startswith("#"):
                reader.expect(line)
        except ValueError as error:
            raise EdgedError(f"{file.name}, line {number}: {error}. Correct the label.") from error
    return lambda: reader


async def _run_all(cases: list[Case], load: Callable[[], Reader], overheard: bool) -> list[Result]:
    results = []
    with (
        closing(load()) as reader,
        Mosquitto() as server,
        tqdm(total=len(cases), unit="case", disable=None, leave=False) as progress,
    ):
        async for result in run(cases, server.broker, reader, overheard):
            results.append(result)
            progress.update()
    return results


def _choose(cases: list[Case], categories: Sequence[str], limit: int | None) -> list[Case]:
    known = {category.casefold() for case in cases for category in case.categories}
    wanted = {category.casefold() for category in categories} or known
    if unknown := sorted(wanted - known):
        raise EdgedError(f"No case is in {unknown[0]!r}. There are: {', '.join(sorted(known))}.")
    cases = [case for case in cases if wanted & {each.casefold() for each in case.categories}]
    if not cases:
        raise EdgedError("There are no cases to score. Check the folder.")
    sample = random.Random(0).sample(range(len(cases)), min(limit or len(cases), len(cases)))
    return [cases[index] for index in sorted(sample)]


def _create(path: Path) -> TextIO:
    try:
        return path.open("w", encoding="utf-8", newline="")
    except OSError as error:
        raise EdgedError(f"Cannot write {path}: {error.strerror}. Name another file.") from error
