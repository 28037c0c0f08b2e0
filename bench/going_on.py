"""Measures what the box does when speech follows a pause at which it has already acted.

The models and the daemon are real. The room's clock stands still while the box thinks, so on any
machine its reply begins as early as it could, and is heard through the echo canceller.
"""

import asyncio
import csv
import itertools
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

import click
import numpy as np

from bench.rig.clock import ManualClock
from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from bench.rig.paced_room import PacedRoom
from bench.rig.speech import speech_in, speech_span
from bench.speed import home
from edged.audio.sound import CHUNK, RATE, Samples, read_recording, silence
from edged.cli.options import config_option
from edged.config.settings import Config
from edged.hearing import Transcriber
from edged.language.interpreter import Interpreter, load_interpreter
from edged.speaking import Voice
from edged.turns.messages import Reply, Request
from edged.voice.models import VoiceModels
from edged.weights import speech_model, voice_model
from mqtt_bridge.devices import Command, Kind

PARTS = ("human", "going-on", "other-talk", "echo")
PAUSES = (0.7, 0.8, 0.9, 1.0, 1.1, 1.2)
SENTENCES = Path(__file__).with_suffix(".tsv")
_LEVEL = 0.05

Speak = Callable[[str], Awaitable[Samples]]


@dataclass(frozen=True)
class Aftermath:
    result: object
    """The devices' states, how many things are stored, and the end of the last reply."""
    turns: list[str]


class Bench:
    def __init__(
        self, room: PacedRoom, interpreter: Interpreter, transcriber: Transcriber, speak: Speak
    ) -> None:
        self._room = room
        self._interpreter = interpreter
        self._models = VoiceModels(transcriber, room.listener, cast(Any, room))
        self._speak = speak

    async def human(self, paths: Sequence[Path]) -> None:
        """Each command is parted at its quietest moment, and must end as it does when whole."""
        right, mended = [], 0
        for path, pause in zip(paths, itertools.cycle(PAUSES)):
            sound = read_recording(path).samples
            sound *= _LEVEL / speech_in(sound).std()
            at, noise = _quietest(sound), np.resize(sound[: RATE // 4], round(pause * RATE))
            whole = await self._after(sound)
            got = await self._after(np.concatenate([sound[:at], noise, sound[at:]]))
            right.append(got.result == whole.result)
            mended += right[-1] and len(got.turns) > 1
            _show(right[-1], pause, whole, got)
        click.echo(
            f"human commands: {sum(right)} of {len(right)} ended as they do with no pause, "
            f"{mended} of them after a turn on the first half"
        )

    async def written(self, title: str, pairs: Sequence[tuple[str, str]], goes_on: bool) -> None:
        """It must end as the whole sentence does when typed, or else take no second turn."""
        right = []
        for (first, rest), pause in zip(pairs, itertools.cycle(PAUSES)):
            second = await self._speak(rest) if rest else silence(0)
            sound = np.concatenate([await self._speak(f"{first},"), silence(pause), second])
            got = await self._after(sound)
            wanted = await self._after(f"{first} {rest}") if goes_on else got
            right.append(got.result == wanted.result and (goes_on or len(got.turns) == 1))
            _show(right[-1], pause, wanted, got)
        click.echo(f"{title}: {sum(right)} of {len(right)}")

    async def _after(self, said: Samples | str) -> Aftermath:
        with tempfile.TemporaryDirectory() as folder, Mosquitto() as mosquitto:
            async with House(mosquitto.broker, Path(folder), self._interpreter) as house:
                await house.start(
                    *home.devices(),
                    room=home.ROOM,
                    clock=ManualClock(datetime(2027, 1, 4, 12, tzinfo=UTC)),
                    voice_models=self._models,
                    box={"latitude": 51.5, "longitude": 0},
                )
                return await self._in(house, said)

    async def _in(self, house: House, said: Samples | str) -> Aftermath:
        daemon, replies = house.daemon, list[Reply]()
        devices = daemon.home.devices.values()
        lights = [each for each in devices if each.kind is Kind.LIGHT]
        await daemon.home.send([Command(each, each.properties["state"], "ON") for each in lights])
        if isinstance(said, str):
            replies.append(await daemon.assistant.take_turn(Request(said, "voice")))
        else:
            loop = daemon.voice_loop()
            loop.publish = replies.append
            await loop.listen(self._room.frames(said))
        await house.settle()
        states = [daemon.home.value(each, name) for each in devices for name in each.properties]
        stored = [len(shelf.records) for shelf in daemon.automation.shelves]
        heard = [
            event["text"] for event in cast(Any, house.emitted) if event["type"] == "transcript"
        ]
        turns = [f"{text} > {reply.text}" for text, reply in zip(heard, replies, strict=True)]
        # "Ten" and "10" are read back alike, and a sentence that was put right says more.
        ending = [reply.text.rpartition(". ")[2] for reply in replies[-1:]]
        return Aftermath((states, stored, ending), turns)


def _quietest(sound: Samples) -> int:
    """In the middle of the speech. It is mostly between two words."""
    start, end = speech_span(sound)
    moments = range(start + (end - start) * 3 // 10, start + (end - start) * 3 // 4, RATE // 100)
    return min(moments, key=lambda at: float(sound[at - CHUNK : at + CHUNK].std()))


def _show(right: bool, pause: float, wanted: Aftermath, got: Aftermath) -> None:
    if not right:
        instead = f", not {wanted.turns}" if wanted is not got else ""
        click.echo(f"  after {pause} s: {got.turns}{instead}")


async def _measure(
    parts: Sequence[str], folder: Path | None, echo_db: float, cancels: bool, config: Config
) -> None:
    with SENTENCES.open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    yes, no = ([(r["first"], r["rest"]) for r in rows if r["goes_on"] == x] for x in ("yes", "no"))
    with (
        closing(Transcriber(speech_model(config.models), config.models.threads)) as transcriber,
        closing(Voice(voice_model(config.models), steady=True)) as voice,
        closing(load_interpreter(config.models)) as interpreter,
    ):

        async def speak(text: str) -> Samples:
            speech = speech_in((await voice.synthesize(text)).resampled().samples)
            return speech * np.float32(_LEVEL / speech.std())

        room = PacedRoom(transcriber, config.audio, speak, 10 ** (echo_db / 20), cancels)
        bench = Bench(room, interpreter, transcriber, speak)
        if "human" in parts and folder:
            await bench.human(sorted(folder.glob("commands/*.flac")))
        if "going-on" in parts:
            await bench.written("model-written sentences put right", yes, True)
        if "other-talk" in parts:
            await bench.written("model-written other talk left alone", no, False)
        if "echo" in parts:
            alone = [(first, "") for first, _ in no]
            await bench.written("its own replies left alone", alone, False)


@click.command()
@click.argument("folder", required=False, type=click.Path(True, False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="One part; may be repeated.")
@click.option("--echo-db", default=0.0, help="The box's voice against the speaker's.")
@click.option("--cancel/--no-cancel", default=True, help="Whether the echo is cancelled.")
@config_option
def main(
    folder: Path | None, only: tuple[str, ...], echo_db: float, cancel: bool, config: Config
) -> None:
    """Measure sentences that go on after a pause. FOLDER holds human `commands/*.flac`."""
    asyncio.run(_measure(only or PARTS, folder, echo_db, cancel, config))


if __name__ == "__main__":
    main()
