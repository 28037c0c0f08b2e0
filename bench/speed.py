"""`make bench`: spoken commands in, in real time; the time that each stage takes out."""

import asyncio
import json
import platform
import resource
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, closing
from tempfile import TemporaryDirectory
from typing import Any

import click
import numpy as np
from tqdm import tqdm

from bench import memory_speed, rules_speed
from bench.mosquitto import Mosquitto
from edged import weights
from edged.cli.options import config_option, json_option
from edged.config import Config
from edged.daemon import Daemon
from edged.demo import house
from edged.language.interpreter import Interpreter, load_interpreter
from edged.senses import Senses, load_senses
from edged.sound import RATE, Samples, silence
from edged.speaking import Voice
from mqtt_bridge.client import Client
from mqtt_bridge.payloads import decode
from mqtt_bridge.simulator import Simulator

COMMANDS = (
    "turn on the kitchen light",
    "switch off the bedroom fan",
    "make the floor lamp green",
    "dim the ceiling light",
    "close the blinds",
    "lock the front door",
    "set the thermostat to twenty one degrees",
    "start the vacuum",
    "turn on the TV",
    "set the hall light to forty percent",
    "turn off the lights in the kitchen",
    "open the blinds and turn off the TV",
)
FRAME = RATE // 50
AUDIBLE = 0.01
HEADLINE = "speech to publish"


@click.command()
@config_option
@json_option
def speed(config: Config, as_json: bool) -> None:
    """Time each stage of a spoken turn, and rules and memory at scale."""
    silent = config.audio.model_copy(update={"output": "none"})
    config = Config(models=config.models, audio=silent)
    with ExitStack() as models:
        voice = models.enter_context(closing(Voice(weights.voice_model(config.models), True)))
        interpreter = models.enter_context(closing(load_interpreter(config.models)))
        senses = models.enter_context(load_senses(config, hearing=True))
        stages = asyncio.run(_time_turns(interpreter, senses, voice))
    report: dict[str, Any] = {
        "machine": f"{platform.machine()}, {config.models.threads} threads",
        "model": weights.language_model(config.models).path.name,
        "commands": len(COMMANDS),
        "acted_on": len(stages[HEADLINE]),
        "median_ms": {"edged": _percentile(stages[HEADLINE], 50)},
        "stages_ms": {
            stage: {"median": _percentile(times, 50), "p95": _percentile(times, 95)}
            for stage, times in stages.items()
        },
        "peak_memory_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
        "rules": asyncio.run(rules_speed.measure()),
        "memory": asyncio.run(memory_speed.measure()),
    }
    click.echo(json.dumps(report) if as_json else _table(report))


async def _time_turns(
    interpreter: Interpreter, senses: Senses, voice: Voice
) -> dict[str, list[float]]:
    stages: dict[str, list[float]] = defaultdict(list)
    async with AsyncExitStack() as stack:
        broker = stack.enter_context(Mosquitto()).broker
        client = await stack.enter_async_context(Client(broker, "home"))
        await Simulator(client, house.devices()).start()
        published: list[float] = []
        replies: list[dict[str, Any]] = []
        client.subscribe("zigbee2mqtt/+/set", lambda _: published.append(time.perf_counter()))
        client.subscribe(
            "edged/bench/reply", lambda message: replies.append(decode(message.payload))
        )
        settings = {
            "box": {"name": "bench", "room": house.ROOM},
            "mqtt": {"port": broker.port},
            "storage": {"dir": stack.enter_context(TemporaryDirectory())},
        }
        daemon = Daemon(Config.model_validate(settings), interpreter, senses=senses)
        await stack.enter_async_context(daemon)

        for command in tqdm(COMMANDS, "Speaking", leave=False):
            speech = (await voice.synthesize(f"Hey Jarvis, {command}.")).resampled().samples
            speech = speech[: np.flatnonzero(np.abs(speech) > AUDIBLE)[-1]]
            published.clear()
            replies.clear()
            ends = time.perf_counter() + len(speech) / RATE
            await daemon.ears().listen(_in_real_time(np.concatenate([speech, silence(2.0)])))
            await daemon.client.sync()
            await client.sync()
            if published and replies:
                for stage, ms in replies[0]["timings_ms"].items():
                    stages[stage].append(ms)
                started = time.perf_counter()
                await voice.synthesize(replies[0]["text"])
                stages["synthesize"].append((time.perf_counter() - started) * 1000)
                stages[HEADLINE].append((published[0] - ends) * 1000)
    return stages


async def _in_real_time(samples: Samples) -> AsyncIterator[Samples]:
    started = time.perf_counter()
    for end in range(FRAME, len(samples), FRAME):
        await asyncio.sleep(started + end / RATE - time.perf_counter())
        yield samples[end - FRAME : end]


def _percentile(times: list[float], rank: int) -> float | None:
    return round(float(np.percentile(times, rank)), 1) if times else None


def _table(report: dict[str, Any]) -> str:
    lines = [
        f"{report['model']} on {report['machine']}",
        f"{report['acted_on']} of {report['commands']} spoken commands were acted on.\n",
        f"{'Stage':20}{'median ms':>12}{'p95 ms':>12}",
        *(
            f"{stage:20}{times['median']!s:>12}{times['p95']!s:>12}"
            for stage, times in report["stages_ms"].items()
        ),
        f"\nPeak memory: {report['peak_memory_mb']} MB",
    ]
    for part in ("rules", "memory"):
        figures = ", ".join(f"{name} {value:g}" for name, value in report[part].items())
        lines.append(f"{part.capitalize()}: {figures}")
    return "\n".join(lines)
