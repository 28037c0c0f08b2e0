"""The command `speed`."""

import asyncio
import json
import time
from importlib.util import find_spec
from pathlib import Path

import click

from bench.speed import supplies
from bench.speed.figures import figures_of
from bench.speed.machine import Machine
from bench.speed.tables import markdown
from edged.cli.options import config_option, json_option
from edged.config import Config
from edged.runtime.errors import EdgedError

_EXTRA = ("hassil", "home_assistant_intents", "matplotlib")


@click.command()
@config_option
@json_option
@click.option("--limit", type=click.IntRange(min=1), help="A quick trial of this many commands.")
@click.option("--full", is_flag=True, help="Take no samples and hurry no sound. It takes longer.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/bench",
    show_default=True,
    help="The folder for speed.md, speed.json and speed.svg.",
)
def speed(config: Config, as_json: bool, limit: int | None, full: bool, out: Path) -> None:
    """Time spoken commands against two baselines, and check every mark.

    Only the configuration's [models] section is used.
    """
    _check_ready(out)
    from bench.speed import chart, trials  # They need the extra, which the scorer does not.

    models, machine = config.models, Machine()
    fetched = supplies.fetch(models)
    warnings = machine.crowding()
    if limit:
        warnings.append(f"A trial with --limit {limit}: too little was measured to judge a mark.")
    for warning in (*warnings, *machine.throttling()):
        click.echo(f"Warning: {warning}", err=True)

    started = time.monotonic()
    findings = asyncio.run(trials.Trials(models, fetched, limit, full).run())
    findings.warnings += [*warnings, *machine.throttling()]
    figures = {
        "hardware": machine.describe(),
        "threads": models.threads,
        "models": fetched.names,
        "minutes": round((time.monotonic() - started) / 60, 1),
        **figures_of(findings),
    }
    as_text, tables = json.dumps(figures, indent=2) + "\n", markdown(figures)
    click.echo(as_text if as_json else tables, nl=False)
    (out / "speed.json").write_text(as_text, encoding="utf-8")
    (out / "speed.md").write_text(tables, encoding="utf-8")
    chart.draw(figures, out / "speed.svg")
    click.echo(f"\nWrote speed.md, speed.json and speed.svg in {out}", err=True)


def _check_ready(out: Path) -> None:
    """Whatever can be refused is refused before the long run, not after it."""
    if missing := [name for name in _EXTRA if not find_spec(name)]:
        raise EdgedError(
            f"The benchmark needs {', '.join(missing)}. Run `make bench`, which installs them."
        )
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "speed.md").touch()
    except OSError as error:
        raise EdgedError(f"Cannot write in {out}: {error.strerror}. Name another --out.") from error
