"""How long forgetting takes among 100,000 memories and as many turns, all of them one person's.

Each request runs from its publish to its reply, on a real Mosquitto. It is given as a label, so the
language model's time is left out. `python -m bench.soak lights` times a light beside it.
"""

import asyncio
import json
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

import click

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from bench.soak import bulk
from edged.config import load_config
from edged.runtime import heap
from edged.runtime.errors import EdgedError
from mqtt_bridge import simulated

MARKS = {"first_forget_s": 1, "next_forget_s": 1, "no_match_s": 1, "longest_stall_s": 0.2}

_REQUESTS = (
    ("first_forget_s", 'forget="kayak"', "done"),
    ("next_forget_s", 'forget="banjo"', "done"),
    ("no_match_s", 'forget="shoe size"', "refused"),
    ("remember_s", 'remember="my tent is in the loft"', "done"),
    ("recall_s", 'recall="tent"', "answered"),
    ("", "forget scope=all", "question"),
    ("forget_everything_s", "yes => talk=yes", "done"),
)
_TICK_SECONDS = 0.005


async def measure(count: int) -> dict[str, float]:
    with Mosquitto() as mosquitto, tempfile.TemporaryDirectory() as folder:
        await bulk.fill_database(Path(folder), count, ["kayak", "banjo"], datetime.now(UTC))
        async with House(mosquitto.broker, Path(folder)) as house:
            began = time.perf_counter()
            lamp = simulated.light("Lamp")
            await house.start(lamp, models=load_config().models, web={"enabled": False})
            heap.settle()
            figures = {"start_s": time.perf_counter() - began} | await _requests(house)
    return {"memories": count} | {name: round(value, 3) for name, value in figures.items()}


async def _requests(house: House) -> dict[str, float]:
    figures = {"longest_stall_s": 0.0}

    async def watch_the_loop() -> None:
        while True:
            began = time.perf_counter()
            await asyncio.sleep(_TICK_SECONDS)
            late = time.perf_counter() - began - _TICK_SECONDS
            figures["longest_stall_s"] = max(figures["longest_stall_s"], late)

    watcher = asyncio.create_task(watch_the_loop())
    for name, label, outcome in _REQUESTS:
        began = time.perf_counter()
        reply = await house.ask(label, user=bulk.USER)
        if reply["outcome"] != outcome:
            raise EdgedError(f"{label} was answered with: {reply['text']}")
        if name:
            figures[name] = time.perf_counter() - began
    watcher.cancel()
    return figures


@click.command()
@click.option("--memories", default=100_000, type=click.IntRange(2), show_default=True)
def main(memories: int) -> None:
    """Print the figures as JSON, and fail if one is over its mark."""
    figures = asyncio.run(measure(memories))
    click.echo(json.dumps(figures))
    if over := [f"{name} is over {mark}" for name, mark in MARKS.items() if figures[name] > mark]:
        raise click.ClickException(", ".join(over))


if __name__ == "__main__":
    main()
