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
from typing import cast

import click

from bench.mosquitto import Mosquitto
from bench.soak import bulk
from bench.soak.box import Labels
from edged.api.remote import Remote
from edged.config import Config, load_config
from edged.daemon import Daemon
from edged.language.calls import Awaiting
from edged.language.interpreter import Interpreter, Reading
from edged.runtime import heap
from edged.runtime.errors import EdgedError
from mqtt_bridge import simulated
from mqtt_bridge.client import Client
from mqtt_bridge.simulator import Simulator

MARKS = {"first_forget_s": 1, "next_forget_s": 1, "no_match_s": 1, "longest_stall_s": 0.2}

_REQUESTS = (
    ("first_forget_s", 'forget="kayak"', "done"),
    ("next_forget_s", 'forget="banjo"', "done"),
    ("no_match_s", 'forget="shoe size"', "refused"),
    ("remember_s", 'remember="my tent is in the loft"', "done"),
    ("recall_s", 'recall="tent"', "answered"),
    ("", "forget scope=all", "question"),
    ("forget_everything_s", "yes", "done"),
)
_TICK_SECONDS = 0.005


class _LabelsOrYes(Labels):
    async def read(self, text: str, awaiting: Awaiting | None = None) -> Reading:
        return await super().read("talk=yes" if text == "yes" else text, awaiting)


async def measure(count: int) -> dict[str, float]:
    with Mosquitto() as mosquitto, tempfile.TemporaryDirectory() as folder:
        await bulk.fill_database(Path(folder), count, ["kayak", "banjo"], datetime.now(UTC))
        config = Config.model_validate(
            {
                "box": {"name": "bench"},
                "mqtt": {"port": mosquitto.port},
                "storage": {"dir": folder},
                "models": load_config().models,
                "web": {"enabled": False},
            }
        )
        async with Client(mosquitto.broker, "house") as client:
            await Simulator(client, [simulated.light("Lamp")]).start()
            began = time.perf_counter()
            async with Daemon(config, cast(Interpreter, _LabelsOrYes(0))):
                heap.settle()
                figures = {"start_s": time.perf_counter() - began}
                figures |= await _requests(Remote(client, "bench"))
    return {"memories": count} | {name: round(value, 3) for name, value in figures.items()}


async def _requests(remote: Remote) -> dict[str, float]:
    figures = {"longest_stall_s": 0.0}

    async def watch_the_loop() -> None:
        while True:
            began = time.perf_counter()
            await asyncio.sleep(_TICK_SECONDS)
            late = time.perf_counter() - began - _TICK_SECONDS
            figures["longest_stall_s"] = max(figures["longest_stall_s"], late)

    await remote.start()
    watcher = asyncio.create_task(watch_the_loop())
    for name, label, outcome in _REQUESTS:
        began = time.perf_counter()
        reply = await remote.ask(label, user=bulk.USER, conversation="bench")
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
