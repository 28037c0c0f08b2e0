"""One box's process: the real daemon, with its ears, reading and voice worked through a pipe.

Orders come in, and reports go out, as pairs of a name and a value.
"""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from multiprocessing.connection import Connection
from typing import Any, cast

import numpy as np

from bench.rig.scripted import ScriptedInterpreter
from edged.audio.sound import RATE, Samples
from edged.config import Config
from edged.daemon import Daemon
from edged.hearing import Heard, Woke
from edged.turns.agenda import Agenda
from edged.turns.messages import Reply, Request
from edged.voice.models import VoiceModels


def wake_word(level_db: float, noise_db: float = -70) -> Samples:
    """Three bursts in a second of noise, like the syllables of a wake word."""
    random = np.random.default_rng(0)
    syllables = np.sin(np.arange(RATE) * 6 * np.pi / RATE) > 0
    voice = random.normal(0, 10 ** (level_db / 20), RATE) * syllables
    return cast(Samples, (voice + random.normal(0, 10 ** (noise_db / 20), RATE)).astype(np.float32))


class Script:
    """Stands in for the listener, the speaker and a larger model."""

    def __init__(self, pipe: Connection) -> None:
        self.events: asyncio.Queue[Woke | Heard] = asyncio.Queue()
        self.verdict: tuple[str, float] = ("", 0)
        """The option that the larger model picks, and the seconds that it takes."""
        self.turn = asyncio.Lock()
        """Held until the reply, which for a slow turn comes after the box listens again."""
        self._pipe = pipe
        self._reply = ""

    def note_reply(self, reply: Reply) -> None:
        self._reply = reply.text
        self._pipe.send(("replies", reply.text))

    async def listen(self, *_: object) -> AsyncGenerator[Woke | Heard, None]:
        while True:
            event, began = await self.events.get(), time.perf_counter()
            yield event
            if isinstance(event, Heard):
                async with self.turn:
                    self._pipe.send(("turn_ms", (time.perf_counter() - began) * 1000))

    async def say(self, text: str, *_: object) -> None:
        if text == self._reply:
            self._reply = ""
        else:
            self._pipe.send(("announced", text))

    async def chime(self, *_: object) -> None:
        self._pipe.send(("chimes", True))

    async def pick(self, goal: str, options: Sequence[str]) -> int | None:
        self._pipe.send(("judged", goal))
        option, seconds = self.verdict
        await asyncio.sleep(seconds)
        return options.index(option) if option in options else None

    def talking(self, _text: str) -> AbstractContextManager[None]:
        return nullcontext()

    def _nothing(self) -> None:
        pass

    async def _nothing_later(self, *_: object) -> None:
        pass

    expect_answer = close = _nothing
    ring = confirm = _nothing_later


def serve(settings: dict[str, Any], pipe: Connection) -> None:
    logging.basicConfig(format=f"{settings['box']['name']}: %(message)s", level=logging.ERROR)
    asyncio.run(_serve(Config.model_validate(settings), pipe))


async def _serve(config: Config, pipe: Connection) -> None:
    script, interpreter, stopped = Script(pipe), ScriptedInterpreter(), asyncio.Event()
    part = cast(Any, script)

    def obey() -> None:
        try:
            order, value = pipe.recv()
        except (EOFError, ConnectionError):
            order, value = "stop", None
        match order:
            case "expect":
                interpreter.expect(value)
            case "wake":
                script.events.put_nowait(Woke(wake_word(value)))
            case "hear":
                script.events.put_nowait(Heard(value, {}))
            case "judge":
                daemon.boxes.judging.own, script.verdict = part, value
            case "stop":
                asyncio.get_running_loop().remove_reader(pipe)
                stopped.set()

    async def take_turn(
        request: Request, make_way: Callable[[], None] = lambda: None, given: Agenda | None = None
    ) -> Reply:
        async with script.turn:
            script.note_reply(reply := await take_real_turn(request, make_way, given))
        return reply

    async with Daemon(
        config, interpreter, voice_models=VoiceModels(listener=part, speaker=part)
    ) as daemon:
        take_real_turn = daemon.assistant.take_turn
        daemon.assistant.take_turn = take_turn  # type: ignore[method-assign]
        asyncio.get_running_loop().add_reader(pipe, obey)
        work = (
            stopped.wait(),
            daemon.wait_for_fault(),
            daemon.voice_loop().listen(_no_frames()),
            _report_company(daemon, pipe),
        )
        tasks = [asyncio.ensure_future(each) for each in work]
        finished, unfinished = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in unfinished:
            task.cancel()
        for task in finished:
            task.result()


async def _report_company(daemon: Daemon, pipe: Connection) -> None:
    roster, told = daemon.boxes.roster, cast(object, "nothing yet")
    while True:
        in_touch = daemon.client.connected and (roster.alone or roster.in_touch)
        company = {name: beat.judges for name, beat in roster.others.items()} if in_touch else None
        if company != told:
            pipe.send(("company", told := company))
        await asyncio.sleep(0.02)


async def _no_frames() -> AsyncIterator[Samples]:
    frames: list[Samples] = []
    for frame in frames:
        yield frame
