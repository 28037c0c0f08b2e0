"""Measures what satellites cost: `python -m bench.satellites`.

The same commands are said, at their own speed, to a box with no satellites and then through eight
encrypted ESPHome stand-ins to another. Each is a real `edged run` that also has a microphone.
"""

import asyncio
import base64
import json
import secrets
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

import click
import numpy as np

from bench.rig.esphome_peer import EsphomePeer
from bench.speed import recordings
from bench.speed.box import REPLY_SECONDS, Box, running_box
from bench.speed.commands import Command, read_commands
from bench.speed.home import ROOM, SMALL, running_home
from bench.speed.recordings import Recording
from bench.speed.turns import Response, Turn, take_turn
from edged import weights
from edged.audio.sound import Samples, silence
from edged.cli.options import config_option
from edged.config import Config
from edged.config.settings import ModelsConfig
from edged.runtime.errors import EdgedError

COUNT = 8
MARKS = {"turn_ratio": 1.1, "mb_each": 5}

_IDLE_SECONDS = 10
_AFTER_WAKING_SECONDS = 0.15

Script = Sequence[tuple[Command, Recording]]


async def measure(
    models: ModelsConfig, script: Script, warm_up: Recording, never_mind: Samples, quick: bool
) -> dict[str, float]:
    """With no command that both boxes acted on, there is no `turn_ratio`."""
    async with running_home(SMALL) as home, running_box(home, models, never_mind) as box:
        await box.hear(warm_up.whole, hurried=True)
        local = [
            await take_turn(home, each, partial(box.hear, said.whole)) for each, said in script
        ]
        alone_mb = box.memory_mb(), box.peak_memory_mb()

    async with (
        running_home(SMALL) as home,
        _plugged_in() as (peers, tables),
        running_box(home, models, never_mind, tables) as box,
    ):
        if not await box.until(lambda: all(peer.subscribed for peer in peers), REPLY_SECONDS):
            raise EdgedError("The box did not connect to its satellites.")
        await box.hear(warm_up.whole, hurried=True)
        remote = [
            await take_turn(home, each, partial(_hear, box, peer, said.command, never_mind))
            for (each, said), peer in zip(script, cycle(peers))
        ]
        added_mb = max(box.memory_mb() - alone_mb[0], box.peak_memory_mb() - alone_mb[1])
        seconds = 2 if quick else _IDLE_SECONDS
        listening = await _listen_for(box, peers[0], warm_up.wake_word, seconds)

    return {
        "commands": len(script),
        "right_local": sum(turn.right for turn in local),
        "right_satellite": sum(turn.right for turn in remote),
        **_compared(local, remote),
        "mb_each": round(added_mb / COUNT, 1),
        **listening,
    }


def sample(script: Script) -> Script:
    """One command for each satellite."""
    return script[:: max(len(script) // COUNT, 1)][:COUNT]


@asynccontextmanager
async def _plugged_in() -> AsyncIterator[tuple[list[EsphomePeer], dict[str, dict[str, str]]]]:
    """All are in the box's room, so that each command means the same as it does there."""
    async with AsyncExitStack() as stack:
        key_file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "key")
        key_file.write_text(key := base64.b64encode(secrets.token_bytes(32)).decode())
        peers = [await stack.enter_async_context(EsphomePeer(key)) for _ in range(COUNT)]
        tables = {}
        for number, peer in enumerate(peers):
            peer.room.background = recordings.quiet_room()
            tables[f"s{number}"] = {
                "address": peer.address,
                "room": ROOM,
                "key_file": str(key_file),
            }
        yield peers, tables


async def _hear(box: Box, peer: EsphomePeer, command: Samples, never_mind: Samples) -> Response:
    async def wait_for_the_end() -> None:
        await box.until(lambda: "RUN_END" in peer.events, REPLY_SECONDS)
        await box.come_to_rest()
        peer.events.clear()

    speech = np.concatenate([silence(_AFTER_WAKING_SECONDS), command])
    ended = await peer.wake(speech, hurried=False)
    await wait_for_the_end()
    if peer.microphone_open:  # It has been asked a question.
        peer.room.say(never_mind, hurried=True)
        await wait_for_the_end()
    return Response(ended)


async def _listen_for(
    box: Box, peer: EsphomePeer, wake_word: Samples, seconds: float
) -> dict[str, float]:
    """What it adds when one of them leaves the wake word to the box, in a noisy room."""
    idle_percent = await box.cpu_percent(seconds)
    peer.room.background = recordings.household_noise()
    peer.start_streaming()
    await box.until(lambda: peer.microphone_open, REPLY_SECONDS)
    await asyncio.sleep(1)
    percent = await box.cpu_percent(seconds)
    peer.room.background = recordings.quiet_room()
    peer.room.say(np.concatenate([silence(1), wake_word]), hurried=True)
    if not await box.until(lambda: "WAKE_WORD_END" in peer.events, REPLY_SECONDS):
        raise EdgedError("The box did not hear its wake word from a satellite that streams.")
    return {
        "idle_cpu_percent": round(idle_percent, 1),
        "listened_for_cpu_percent": round(percent - idle_percent, 1),
    }


def _compared(local: Sequence[Turn], remote: Sequence[Turn]) -> dict[str, float]:
    pairs = [
        (one.latency_ms, other.latency_ms)
        for one, other in zip(local, remote, strict=True)
        if one.latency_ms is not None and other.latency_ms is not None
    ]
    if not pairs:
        return {}
    local_ms, remote_ms = map(median, zip(*pairs, strict=True))
    return {
        "local_median_ms": round(local_ms, 1),
        "satellite_median_ms": round(remote_ms, 1),
        "turn_ratio": round(remote_ms / local_ms, 3),
    }


async def _record_and_measure(models: ModelsConfig, limit: int | None) -> dict[str, float]:
    commands = read_commands()[:limit]
    sentences = ["Turn the bathroom light on now.", "Never mind.", *(each.say for each in commands)]
    warm_up, never_mind, *spoken = await recordings.record(
        sentences, [weights.voice_model(models)], lambda: None
    )
    script = sample(list(zip(commands, spoken, strict=True)))
    return await measure(models, script, warm_up, never_mind.whole, quick=bool(limit))


@click.command()
@config_option
@click.option("--limit", type=click.IntRange(min=1), help="A quick trial of this many commands.")
def main(config: Config, limit: int | None) -> None:
    """Print the figures as JSON, and fail if a mark is missed. Only [models] is used."""
    try:
        figures = asyncio.run(_record_and_measure(config.models, limit))
    except EdgedError as error:
        raise click.ClickException(str(error)) from error
    click.echo(json.dumps(figures))
    if missed := [key for key, most in MARKS.items() if figures.get(key, most + 1) > most]:
        raise click.ClickException(f"Missed the mark for {' and '.join(missed)}.")


if __name__ == "__main__":
    main()
