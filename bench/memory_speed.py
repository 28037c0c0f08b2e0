"""How long recall takes among 10,000 memories, and how long a request that needs judgement takes.

All the memories are one person's, which is the slowest case. A judged request runs from its
publish to its reply, through the real models, a real Mosquitto and a simulated home.
"""

import asyncio
import itertools
import json
import statistics
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path

import click

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from edged.api.remote import Remote
from edged.config import load_config
from edged.config.settings import ModelsConfig
from edged.daemon import Daemon
from edged.language.interpreter import load_interpreter
from edged.runtime.errors import EdgedError
from mqtt_bridge import simulated

MEMORIES = 10_000
MARKS = {"recall_p95_ms": 50, "judged_median_ms": 2000}

_USER = "ada"
_PARTS = (
    "i like|i hate|i sometimes enjoy|i can't do without|my sister loves|my mum avoids|we prefer|"
    "i dream of|my son wants|i gave up",
    "red light|jazz|hockey|gardening|strong coffee|quiz shows|long walks|chess|baking|cold rooms",
    "at home|in leeds|with friends|by the sea|at work|upstairs|alone|in town|abroad|outside",
    "on mondays|in winter|after dinner|at dawn|on holiday|in june|at night|at weekends|now|too",
)
_JUDGED = (
    "make the den cosy",
    "make it feel eerie in here",
    "set the lights for christmas",
    "make the den look like a coral reef",
    "set the lights to lakers colours",
    "the pans are greasy pick a dishwasher mode",
    "choose a dishwasher cycle for a quick load",
)


async def measure(models: ModelsConfig, memories: int = MEMORIES) -> dict[str, float]:
    lights = [simulated.light(f"Lamp {number}", "Den", color=True) for number in range(4)]
    devices = [*lights, simulated.appliance("Dishwasher")]
    with (
        Mosquitto() as mosquitto,
        tempfile.TemporaryDirectory() as folder,
        closing(load_interpreter(models)) as model,
    ):
        async with House(mosquitto.broker, Path(folder), model) as house:
            await house.start(*devices, room="Den", models=models, web={"enabled": False})
            recalls = await _recalls(house.daemon, memories)
            judged = await _judged(house.remote)
    return {
        "memories": memories,
        "first_recall_ms": round(recalls[0], 1),
        "recall_median_ms": round(statistics.median(recalls[1:]), 1),
        "recall_p95_ms": round(statistics.quantiles(recalls[1:], n=20, method="inclusive")[-1], 1),
        "judged_median_ms": round(statistics.median(judged), 1),
    }


async def _recalls(daemon: Daemon, memories: int) -> list[float]:
    """The first also builds the index. No topic repeats, so none is served from a cache."""
    parts = [each.split("|") for each in _PARTS]
    sentences = itertools.islice(map(" ".join, itertools.product(*parts)), memories)
    await daemon.memory.remember(_USER, *sentences)
    topics = [f"what about {what} {where}" for what in parts[1] for where in parts[2][:4]]
    return [await _timed(daemon.memory.recall(_USER, topic)) for topic in topics]


async def _judged(remote: Remote) -> list[float]:
    """A request that the model took for something else would time the wrong thing."""
    took = []
    for text in _JUDGED:
        start = time.perf_counter()
        reply = await remote.ask(text, user=_USER)
        if any({"mood", "choose"} & call.keys() for call in reply["calls"]):
            took.append((time.perf_counter() - start) * 1000)
    if len(took) < len(_JUDGED) / 2:
        raise EdgedError("The language model read most of the judged requests as something else.")
    return took


async def _timed(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


@click.command()
@click.option("--memories", default=MEMORIES, type=click.IntRange(1, MEMORIES), show_default=True)
def main(memories: int) -> None:
    """Print the figures as JSON, and fail if one is over its mark."""
    figures = asyncio.run(measure(load_config().models, memories))
    click.echo(json.dumps(figures))
    if over := [f"{name} is over {mark}" for name, mark in MARKS.items() if figures[name] > mark]:
        raise click.ClickException(", ".join(over))


if __name__ == "__main__":
    main()
