"""The model behind a file of its earlier readings, so that grounding can be re-scored quickly."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Protocol

from pydantic import TypeAdapter

from edged.english.words import plain
from edged.language.calls import Awaiting
from edged.language.interpreter import Reading
from edged.runtime.errors import EdgedError

_READING = TypeAdapter(Reading)


class Reader(Protocol):
    async def read(self, text: str, awaiting: Awaiting | None = None) -> Reading: ...

    async def ping(self) -> None: ...

    def close(self) -> None: ...


class ReadOnce:
    """Each case has a new box, which would read all of its people's memories again."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._notes: dict[str, Reading] = {}
        self.ping, self.close = reader.ping, reader.close

    async def read(self, text: str, awaiting: Awaiting | None = None) -> Reading:
        if awaiting is not Awaiting.NOTE:
            return await self._reader.read(text, awaiting)
        if (key := plain(text)) not in self._notes:
            self._notes[key] = await self._reader.read(text, awaiting)
        return self._notes[key]

    async def read_all(self, notes: Iterable[str]) -> None:
        for note in notes:
            await self.read(note, Awaiting.NOTE)


class KeptReadings:
    """Loads the model only when it meets a sentence that the file lacks."""

    def __init__(self, path: Path, weights: Path, load: Callable[[], Reader]) -> None:
        self._path, self._load = path, load
        self._reader: Reader | None = None
        stat = weights.stat()
        self._model = f"{weights.name} {stat.st_size} {stat.st_mtime_ns}"
        self._known: dict[tuple[str, str | None], Reading] = {}
        try:
            with path.open("a+", encoding="utf-8") as file:
                file.seek(0)
                for entry in map(json.loads, file):
                    if entry["model"] == self._model:
                        key = (entry["sentence"], entry["awaiting"])
                        self._known[key] = _READING.validate_python(entry["reading"])
        except OSError as error:
            raise EdgedError(f"Cannot keep readings in {path}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError) as error:
            raise EdgedError(f"{path} is not a file of readings. Name another.") from error

    async def read(self, text: str, awaiting: Awaiting | None = None) -> Reading:
        key = (plain(text), awaiting)
        if key not in self._known:
            self._reader = self._reader or self._load()
            reading = self._known[key] = await self._reader.read(text, awaiting)
            entry = {"model": self._model, "sentence": key[0], "awaiting": awaiting}
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(entry | {"reading": asdict(reading)}) + "\n")
        return self._known[key]

    async def ping(self) -> None:
        if self._reader:
            await self._reader.ping()

    def close(self) -> None:
        if self._reader:
            self._reader.close()
