"""Typed, encrypted messages to and from the household's other boxes.

What was not sealed with the household's key for its topic, is a recording, or does not parse goes
no further.
"""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from edged.boxes.freshness import Freshness, Postmark
from edged.boxes.keys import Seal, household_key
from edged.config import Config
from edged.runtime.tasks import Tasks
from mqtt_bridge.client import Client, Message

log = logging.getLogger(__name__)

SHARED = "edged/_shared"
MAX_BYTES = 65_536
MAX_ANSWERING = 8
MAX_NAME = 255

Name = Annotated[str, Field(max_length=MAX_NAME)]
BoxName = Annotated[str, Field(max_length=MAX_NAME, pattern=r"^[^/+#\p{C}]+$")]


class Note(BaseModel):
    """Keys that this release does not know are ignored, so that boxes can be upgraded in turn."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    box: BoxName
    """The sender."""


class Query(Note):
    """A question for one box, or its answer."""

    id: Name = Field(default_factory=lambda: uuid.uuid4().hex)


N = TypeVar("N", bound=BaseModel)
Asked = TypeVar("Asked", bound=Query)
Answered = TypeVar("Answered", bound=Query)


def parsed(shape: type[N], message: Message, max_bytes: int = MAX_BYTES) -> N | None:
    if len(message.payload) > max_bytes:
        log.warning("Ignoring a message of over %d bytes on %s", max_bytes, message.topic)
    elif message.payload:
        try:
            return shape.model_validate_json(message.payload)
        except ValidationError as error:
            complain(message.topic, error)
    return None


def complain(topic: str, error: ValidationError) -> None:
    """Without quoting the message, which may be someone's memory."""
    log.warning(
        "Ignoring a message on %s (%s). If a box sent it, run the same release on each.",
        *(topic, error.errors()[0]["type"]),
    )


def household_seal(household: str, key: str) -> Seal:
    return Seal(key, f"edged household {household}")


def root_of(household: str, seal: Seal) -> str:
    """Each key has topics of its own, so that boxes with different keys never meet."""
    return f"{SHARED}/{household}/{seal.name('root')}"


class BoxChannel:
    """Without a key it has no `root`, and must not be started."""

    def __init__(self, config: Config, client: Client, tasks: Tasks) -> None:
        self.box = config.box.name
        self.client = client
        self.root = ""
        if config.sharing.enabled and (key := household_key(config.sharing)):
            self.seal = household_seal(config.sharing.household, key)
            self.root = root_of(config.sharing.household, self.seal)
        self._freshness = Freshness(self.box)
        self._tasks = tasks
        self._waiting: dict[str, asyncio.Future[Message]] = {}
        self._answering = 0

    def start(self) -> None:
        self.client.on_connect(self._freshness.begin_run)
        self.client.subscribe(self.topic(f"to/{self.box}/answer"), self._on_answer)

    def topic(self, path: str) -> str:
        return f"{self.root}/{path}"

    def send(self, path: str, note: Note, retain: bool = False) -> bool:
        return self.post(path, note.model_dump_json(exclude_defaults=True).encode(), retain)

    def post(self, path: str, json: bytes, retain: bool = False) -> bool:
        if not self.root:
            return False
        topic, mark = self.topic(path), self._freshness.postmark().model_dump_json().encode()
        return self.client.publish(topic, self.seal.close(topic, mark + b"\n" + json), retain)

    def unsealed(self, message: Message) -> Message | None:
        if (payload := self.seal.open(message.topic, message.payload)) is not None:
            return replace(message, payload=payload)
        if message.payload:
            log.warning("Ignoring a message on %s that no box sealed for it", message.topic)
        return None

    def opened(self, message: Message, heartbeat: bool = False) -> Message | None:
        """What was posted, unless it is a replay. Ask only once for each message.

        A retained heartbeat is let through too, as what its box last said.
        """
        if (message.retained and not heartbeat) or not (plain := self.unsealed(message)):
            return None
        head, _, json = plain.payload.partition(b"\n")
        if not (mark := parsed(Postmark, replace(plain, payload=head))):
            return None
        if message.retained:
            self._freshness.hear_of(mark)
        elif not self._freshness.admit(mark, may_open_run=heartbeat):
            return None
        return replace(plain, payload=json)

    def listen(self, path: str, shape: type[N], handler: Callable[[N], object]) -> None:
        """For live notes, with one handler to a path. This box's own notes come back too."""

        def receive(message: Message) -> None:
            if (opened := self.opened(message)) and (note := parsed(shape, opened)):
                handler(note)

        self.client.subscribe(self.topic(path), receive)

    async def ask(
        self, box: str, subject: str, question: Query, shape: type[Answered], seconds: float
    ) -> Answered:
        """Raises `TimeoutError` unless a readable answer comes in time."""
        answer = self._waiting[question.id] = asyncio.get_running_loop().create_future()
        try:
            if self.send(f"to/{box}/{subject}", question) and (
                found := parsed(shape, await asyncio.wait_for(answer, seconds))
            ):
                return found
            raise TimeoutError
        finally:
            del self._waiting[question.id]

    def serve(
        self, subject: str, shape: type[Asked], answer: Callable[[Asked], Awaitable[Query | None]]
    ) -> None:
        """With no answer, or too many questions at once, the asker's deadline runs out."""

        async def reply(question: Asked) -> None:
            try:
                if found := await answer(question):
                    self.send(f"to/{question.box}/answer", found)
            finally:
                self._answering -= 1

        def receive(question: Asked) -> None:
            if self._answering < MAX_ANSWERING:
                self._answering += 1
                self._tasks.spawn(reply(question))

        self.listen(f"to/{self.box}/{subject}", shape, receive)

    def _on_answer(self, message: Message) -> None:
        if not (opened := self.opened(message)):
            return
        query = parsed(Query, opened)
        if query and (answer := self._waiting.get(query.id)) and not answer.done():
            answer.set_result(opened)
