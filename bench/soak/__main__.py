"""`python -m bench.soak`: runs scenarios and prints each figure beside its mark."""

import asyncio
import inspect
import logging
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import click

from bench.soak.kills import kill
from bench.soak.leaks import leaks
from bench.soak.lights import lights
from bench.soak.loads import flood, idle, limits
from bench.soak.outages import outages
from bench.soak.rig import Figure, rigged

Scenario = Callable[..., Awaitable[list[Figure]]]

SCENARIOS: dict[str, Scenario] = {
    "outages": outages,
    "kill": kill,
    "idle": idle,
    "limits": limits,
    "flood": flood,
    "lights": lights,
    "leaks": leaks,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(SCENARIOS)))
@click.option("--count", type=click.IntRange(1), help="How many kills, seconds, commands or turns.")
@click.option("--real-model", is_flag=True, help="In `leaks`, let the language model read.")
def main(names: tuple[str, ...], **options: Any) -> None:
    """Run the named scenarios, or all. The exit status is 1 if a mark is missed."""
    logging.getLogger("mqtt_bridge").setLevel(logging.ERROR)  # The outages are of our making.
    missed = False
    for name in names or SCENARIOS:
        scenario, began = SCENARIOS[name], time.monotonic()
        click.echo(f"{name}: {scenario.__doc__}")
        taken = inspect.signature(scenario).parameters
        given = {key: value for key, value in options.items() if value and key in taken}
        for figure in asyncio.run(_run(scenario, given)):
            missed |= figure.missed
            verdict = "MISSED" if figure.missed else "ok"
            mark = "" if figure.most is None else f"  {verdict}: at most {figure.most:g}"
            click.echo(f"  {figure.name:<52}{round(figure.value, 2):>8g}{mark}")
        click.echo(f"  ({time.monotonic() - began:.0f} s)")
    sys.exit(missed)


async def _run(scenario: Scenario, options: dict[str, Any]) -> list[Figure]:
    with tempfile.TemporaryDirectory(prefix="edged-soak-") as folder:
        async with rigged(Path(folder)) as rig:
            return await scenario(rig, **options)


if __name__ == "__main__":
    main(prog_name="python -m bench.soak")
