"""Runs the demo: Piper's speech goes through the real pipeline, and each step is shown."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from edged.api.remote import Remote
from edged.cli import demo_house
from edged.config import Config
from edged.config.broker import topic_of
from edged.daemon import Daemon
from edged.hearing.recordings import frames_of
from edged.language.interpreter import Interpreter
from edged.runtime.errors import EdgedError
from edged.speaking import Voice
from edged.voice.models import VoiceModels
from mqtt_bridge.client import Client, Message
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.embedded import embedded_broker
from mqtt_bridge.mqtt.payloads import decode, text_at
from mqtt_bridge.simulator import Simulator

BOX = "demo"


class Commentary:
    """Watches the broker as any other automation could, and prints what passes."""

    def __init__(self, client: Client) -> None:
        self.replies: list[dict[str, Value]] = []
        self._sent: list[Message] = []
        client.subscribe("zigbee2mqtt/+/set", self._sent.append)
        client.subscribe(topic_of(BOX, "event"), self._on_event)
        client.subscribe(topic_of(BOX, "reply"), self._on_reply)

    def _on_event(self, message: Message) -> None:
        event = decode(message.payload)
        if label := {"transcript": "heard", "announcement": "says"}.get(text_at(event, "type")):
            line(label, text_at(event, "text"))

    def _on_reply(self, message: Message) -> None:
        reply = decode(message.payload)
        self.replies.append(reply)
        line("calls", json.dumps(reply["calls"]))
        for sent in self._sent:
            line("mqtt", f"{sent.topic} {sent.payload.decode()}")
        self._sent.clear()
        line("reply", click.style(reply["text"], bold=True))
        timings = (f"{name} {ms:.0f} ms" for name, ms in reply["timings_ms"].items())
        line("timings", ", ".join(timings))


def line(label: str, text: str) -> None:
    click.echo(f"  {click.style(label.ljust(8), fg='cyan')}{text}")


@dataclass(frozen=True)
class Stage:
    daemon: Daemon
    home: Simulator
    client: Client
    commentary: Commentary


@asynccontextmanager
async def set_stage(
    config: Config, interpreter: Interpreter, voice_models: VoiceModels
) -> AsyncIterator[Stage]:
    """A broker, the simulated home and the box, each a separate MQTT peer."""
    async with AsyncExitStack() as stack:
        broker = await stack.enter_async_context(embedded_broker())
        far_side = await stack.enter_async_context(Client(broker, "home"))
        home = Simulator(far_side, demo_house.devices(), retain=True)
        await home.start()
        client = await stack.enter_async_context(Client(broker, "commentary"))
        commentary = Commentary(client)
        await client.sync()
        own = Config.model_validate(
            {
                "box": {"name": BOX, "room": demo_house.ROOM},
                "mqtt": {"host": broker.host, "port": broker.port, "confirm_seconds": 10},
                "storage": {"dir": Path(stack.enter_context(TemporaryDirectory()))},
                "guard": {"unlock": True},
                "audio": config.audio,
                "models": config.models,
            }
        )
        daemon = await stack.enter_async_context(
            Daemon(own, interpreter, voice_models=voice_models)
        )
        home.replay()  # Nothing is retained, and sensors cannot be asked.
        click.echo(f"A simulated home of {len(home.devices)} devices is on the broker at {broker}.")
        point_to_page(daemon)
        yield Stage(daemon, home, client, commentary)


def point_to_page(daemon: Daemon) -> None:
    if daemon.page_address:
        click.echo(f"Watch it, and talk to it, at {click.style(daemon.page_address, bold=True)}")


async def play_tour(stage: Stage, visitor: Voice, may_join_in: bool) -> None:
    """Raises if it went wrong, unless that may be the doing of someone who used the page."""
    faults, replies = [], stage.commentary.replies
    for stop in demo_house.TOUR:
        words = f"Hey Jarvis, {stop.words}"
        click.secho(f'\n"{words}"', fg="yellow")
        stage.home.received.clear()
        earlier = len(replies)
        await stage.daemon.voice_loop().listen(frames_of(await visitor.synthesize(words)))
        await stage.daemon.client.sync()
        await stage.client.sync()
        sent_to = {topic.split("/")[1] for topic, _ in stage.home.received}
        fresh = replies[earlier:]
        found = stop.faults(fresh[0], stage.home, sent_to) if fresh else ["it was not heard"]
        faults += [f'"{stop.words}": {fault}' for fault in found]
    if not faults:
        click.secho("\nThe tour went as it should.", fg="green")
    elif may_join_in and len(replies) > len(demo_house.TOUR):
        click.echo("\nYou joined in, so the tour could not be checked.")
    else:
        raise EdgedError("\n  ".join(["The tour went wrong:", *faults]))


async def take_typed_commands(stage: Stage) -> None:
    remote = Remote(stage.client, BOX)
    await remote.start()
    keyboard = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(keyboard),
        open("/dev/tty", "rb"),  # noqa: SIM115
    )
    click.echo("\n> ", nl=False)
    while typed := await keyboard.readline():
        if text := typed.decode(errors="replace").strip():
            await remote.ask(text, conversation="typed", speak=True)
        click.echo("\n> ", nl=False)
