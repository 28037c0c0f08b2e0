"""Memory to and from a file that people can read."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from edged.memory import notes
from edged.memory.memory import Memory, checked, key_for
from edged.memory.records import Choice, Label, Phrase, RoomName, Scene, person
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_text
from edged.storage.shelf import Shelf

MAX_FILE_BYTES = 50_000_000

_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*["{]|\[[\d\s,]*\]\s*$)')
"""Unlike notes that begin with "[x]" or "[2026-03-02]"."""


class Archive(BaseModel):
    model_config = ConfigDict(extra="forbid")

    facts: dict[str, list[Annotated[str, AfterValidator(checked)]]] = {}
    """Each person's sentences, oldest first."""
    phrases: list[Phrase] = []
    choices: list[Choice] = []
    labels: list[Label] = []
    scenes: list[Scene] = []
    room_names: list[RoomName] = []


def exported(memory: Memory, user: str | None) -> str:
    """One person's, or else everyone's together with what is the whole household's."""

    def theirs(shelf: Shelf[Any]) -> list[Any]:
        return [e for e in shelf.records.values() if user is None or e.user == person(user)]

    def communal(shelf: Shelf[Any]) -> list[Any]:
        return list(shelf.records.values()) if user is None else []

    facts = defaultdict(list)
    for fact in theirs(memory.facts):
        facts[fact.user].append(fact.text)
    archive = Archive(
        facts=facts,
        phrases=theirs(memory.phrases),
        choices=theirs(memory.choices),
        labels=communal(memory.labels),
        scenes=communal(memory.scenes),
        room_names=communal(memory.room_names),
    )
    return archive.model_dump_json(indent=1, exclude_defaults=True)


def read(path: Path, user: str) -> tuple[Archive, list[int]]:
    """With the numbers of any lines that are left out. A faulty file raises, so adds nothing."""
    text = read_text(path, MAX_FILE_BYTES)
    if not _JSON.match(text):
        sentences, skipped = notes.read(text, path)
        return Archive(facts={user: sentences}), skipped
    try:
        return Archive.model_validate_json(text), []
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the top"
        raise EdgedError(
            f"{path}, at {where}: {fault['msg']}. Give a file from `edged memory export`, "
            "or one with a sentence on each line."
        ) from error


async def take_in(archive: Archive, memory: Memory) -> int:
    """Importing a file twice is the same as importing it once."""
    for user, sentences in archive.facts.items():
        await memory.remember(user, *sentences)
    others: list[tuple[Shelf[Any], list[Any], tuple[str, ...]]] = [
        (memory.phrases, archive.phrases, ("user", "text")),
        (memory.choices, archive.choices, ("user", "room", "text")),
        (memory.labels, archive.labels, ("device",)),
        (memory.scenes, archive.scenes, ("text",)),
        (memory.room_names, archive.room_names, ("text",)),
    ]
    for shelf, records, fields in others:
        ids = {_identity(each, fields): key for key, each in shelf.records.items()}
        await shelf.put({ids.get(_identity(each, fields), key_for(each)): each for each in records})
    return sum(map(len, [*archive.facts.values(), *(records for _, records, _ in others)]))


def _identity(record: object, fields: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(getattr(record, field) for field in fields)
