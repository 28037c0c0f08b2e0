"""Typed messages to and from the household's other boxes. What does not parse goes no further."""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from edged.automation.tasks import Tasks
from edged.config import Config
from mqtt_bridge.client import Client, Message

log = logging.getLogger(__name__)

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


class Errand(Note):
    """A question for one box, or its answer."""

    id: Name = Field(default_factory=lambda: uuid.uuid4().hex)


N = TypeVar("N", bound=BaseModel)
Asked = TypeVar("Asked", bound=Errand)
Answered = TypeVar("Answered", bound=Errand)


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


class Channel:
    def __init__(self, config: Config, client: Client, tasks: Tasks) -> None:
        self.box = config.box.name
        self.client = client
        self._root = f"edged/_shared/{config.sharing.household}"
        self._tasks = tasks
        self._waiting: dict[str, asyncio.Future[Message]] = {}
        self._answering = 0

    def start(self) -> None:
        self.client.subscribe(self.topic(f"to/{self.box}/answer"), self._on_answer)

    def topic(self, path: str) -> str:
        return f"{self._root}/{path}"

    def send(self, path: str, note: Note, retain: bool = False) -> bool:
        payload = note.model_dump_json(exclude_defaults=True)
        return self.client.publish(self.topic(path), payload, retain)

    def listen(self, path: str, shape: type[N], handler: Callable[[N], object]) -> None:
        """For what is said now. This box's own notes come back too."""

        def receive(message: Message) -> None:
            if not message.retained and (note := parsed(shape, message)):
                handler(note)

        self.client.subscribe(self.topic(path), receive)

    async def ask(
        self, box: str, subject: str, question: Errand, shape: type[Answered], seconds: float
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
        self, subject: str, shape: type[Asked], answer: Callable[[Asked], Awaitable[Errand | None]]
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
        errand = parsed(Errand, message)
        if errand and (answer := self._waiting.get(errand.id)) and not answer.done():
            answer.set_result(message)
