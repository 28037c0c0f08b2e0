"""A simulated home with a box in each of three rooms, every box a process with its own cable."""

import asyncio
import multiprocessing
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from bench.boxes import process
from bench.boxes.cable import Cable
from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from edged.boxes.channel import household_seal
from edged.boxes.keys import new_key
from edged.storage.store import FILE_NAME
from mqtt_bridge import simulated
from mqtt_bridge.client import Client
from mqtt_bridge.mqtt.connection import Message
from mqtt_bridge.simulated_device import SimulatedDevice

T = TypeVar("T")

ROOMS = ("hall", "kitchen", "study")
PATIENCE_S = 60
NEAR_DB, FAR_DB = -20, -45
SPEAKING_S = 0.25
"""From the wake word to the end of the command. A real one takes a second or more."""

# Importing the daemon takes seconds, and forking a server that has done so does not.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([process.__name__])


async def until(condition: Callable[[], T], seconds: float = PATIENCE_S) -> T:
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await asyncio.sleep(0.005)
    return found


def subject_of(message: Message) -> str:
    """The first level below the household's own topic."""
    return message.topic.split("/")[4]


def devices() -> list[SimulatedDevice]:
    return [
        *(simulated.light(f"{room.title()} light", room.title()) for room in ROOMS),
        simulated.light("Desk lamp", "Study"),
        simulated.light("Floor lamp", "Study"),
        simulated.fan("Fan", "Kitchen"),
        simulated.switch("Heater", "Hall"),
        simulated.lock("Front door", "Hall"),
        simulated.appliance("Dishwasher", "Kitchen"),
        simulated.button("Button", "Hall"),
        simulated.leak_sensor("Sink sensor", "Kitchen"),
    ]


class Box:
    def __init__(self, name: str, folder: Path, cable: Cable, sections: Mapping[str, Any]) -> None:
        self.name, self.folder, self.cable = name, folder, cable
        self.settings: dict[str, Any] = {
            "box": {"name": name, "room": name.title()},
            "mqtt": {"port": cable.port, "confirm_seconds": 10},
            "storage": {"dir": str(folder)},
            "web": {"enabled": False},
            **sections,
        }
        self.replies: list[str] = []
        self.announced: list[str] = []
        self.chimes: list[bool] = []
        self.judged: list[str] = []
        self.turn_ms: list[float] = []
        self.company: dict[str, bool] | None = None
        """The boxes that it knows to be running, and whether each judges. None if out of touch."""
        self.running = False

    async def start(self) -> None:
        self._pipe, theirs = _PROCESSES.Pipe()
        self._process = _PROCESSES.Process(target=process.serve, args=(self.settings, theirs))
        await asyncio.to_thread(self._process.start)
        theirs.close()
        self.running, self._started = True, False
        asyncio.get_running_loop().add_reader(self._pipe, self._read)
        await until(lambda: self._started or self._process.exitcode is not None)

    async def stop(self, kill: bool = False) -> None:
        if not self.running:
            return
        self._process.kill() if kill else self.order("stop")
        await until(lambda: self._process.exitcode is not None)
        asyncio.get_running_loop().remove_reader(self._pipe)
        self._pipe.close()
        self.running, self.company = False, None
        if self._process.exitcode and not kill:
            raise ChildProcessError(f"The {self.name} box crashed")

    def order(self, name: str, value: object = None) -> None:
        with suppress(BrokenPipeError):
            self._pipe.send((name, value))

    def expect(self, line: str) -> str:
        """Learn `sentence => label`, in the notation of models/README.md. Returns the sentence."""
        self.order("expect", line)
        return line.partition(" => ")[0]

    async def hear(self, line: str) -> str:
        """The end of an utterance. Returns the reply, which is empty if the box stays silent."""
        turns, replies = len(self.turn_ms), len(self.replies)
        self.order("hear", self.expect(line))
        await until(lambda: len(self.turn_ms) > turns or self._process.exitcode is not None)
        return " ".join(self.replies[replies:])

    def stored(self, kind: str) -> list[str]:
        """The JSON of its living records of one kind."""
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as db:
            query = "SELECT body FROM records WHERE kind = ? AND body NOTNULL ORDER BY born"
            return [body for (body,) in db.execute(query, [kind])]

    def write_rules(self, text: str) -> None:
        (self.folder / "rules").mkdir(parents=True, exist_ok=True)
        (self.folder / "rules" / "rules.yaml").write_text(text)

    def _read(self) -> None:
        try:
            name, value = self._pipe.recv()
        except (EOFError, ConnectionError):
            asyncio.get_running_loop().remove_reader(self._pipe)
            return
        if name == "company":
            self.company, self._started = value, True
        else:
            getattr(self, name).append(value)


class Household:
    """Within `async with` the home is up. Other keywords are sections of each configuration."""

    def __init__(self, mosquitto: Mosquitto, folder: Path, **sections: Any) -> None:
        self.mosquitto = mosquitto
        self.shared: list[Message] = []
        """Every message so far on the topics that boxes share."""
        self._folder = folder
        self.key_file = folder / "sharing-key"
        self.key_file.write_text(key := new_key())
        self._seal = household_seal("home", key)
        sharing = {"key_file": str(self.key_file), **sections.get("sharing", {})}
        self._sections = sections | {"sharing": sharing}

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            house = await stack.enter_async_context(House(self.mosquitto.broker, self._folder))
            await house.furnish(devices())
            self.client, self.home = house.home_client, house.home
            self.client.subscribe("edged/_shared/#", lambda message: self.shared.append(message))
            await self.client.sync()
            self.boxes = []
            for room in ROOMS:
                cable = await stack.enter_async_context(Cable(self.mosquitto.port))
                self.boxes.append(Box(room, self._folder / room, cable, self._sections))
                stack.push_async_callback(self.boxes[-1].stop)
                stack.callback(cable.mend)
            self.hall, self.kitchen, self.study = self.boxes
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    @property
    def running(self) -> list[Box]:
        return [box for box in self.boxes if box.running]

    async def start(self, *boxes: Box) -> None:
        """These, or else all, and wait until every running box knows of the rest."""
        await asyncio.gather(*(box.start() for box in boxes or self.boxes))
        await self.together()

    async def together(self, *boxes: Box) -> None:
        sharing = self._sections["sharing"].get("enabled", True)
        names = {box.name for box in boxes or self.running if sharing}
        await until(
            lambda: all(
                box.company is not None and set(box.company) == names - {box.name}
                for box in boxes or self.running
            )
        )

    async def speak(self, heard: Mapping[Box, tuple[float, str]]) -> dict[str, str]:
        """Each box hears the wake word at a level in dB, then a line. Returns replies by box."""
        claims = self.count("claim") + sum(bool(box.company) for box in heard)
        for box, (level_db, _) in heard.items():
            box.order("wake", level_db)
        await until(lambda: self.count("claim") >= claims)  # However busy the machine is.
        await asyncio.sleep(SPEAKING_S)
        replies = await asyncio.gather(*(box.hear(line) for box, (_, line) in heard.items()))
        return {box.name: reply for box, reply in zip(heard, replies, strict=True) if reply}

    def readable(self, topic: str, payload: bytes) -> bytes:
        """What a holder of the household's key makes of a message."""
        return self._seal.open(topic, payload) or payload

    def count(self, subject: str) -> int:
        return sum(subject_of(message) == subject for message in self.shared)

    def sent(self, device: str) -> list[dict[str, Any]]:
        return [body for topic, body in self.home.received if topic.split("/")[1] == device]

    async def retained(self) -> dict[str, bytes]:
        """By topic, and decrypted where the household's key can."""
        found: dict[str, bytes] = {}
        async with Client(self.mosquitto.broker, "onlooker") as client:
            client.subscribe(
                "#", lambda m: found.update({m.topic: m.payload} if m.retained else {})
            )
            await client.sync()
        return {topic: self.readable(topic, payload) for topic, payload in found.items()}
