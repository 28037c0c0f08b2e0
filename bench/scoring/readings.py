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
from edged.language.threads import Cue
from edged.runtime.errors import EdgedError

_READINGS = TypeAdapter(tuple[Reading, ...])


class Reader(Protocol):
    async def read(self, text: str, cue: Cue = None) -> Reading: ...

    async def runners_up(self, text: str, cue: Cue = None) -> tuple[Reading, ...]: ...

    async def ping(self) -> None: ...

    def close(self) -> None: ...


class ReadOnce:
    """Each case has a new box, which would read all of its people's memories again."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._notes: dict[str, Reading] = {}
        self.runners_up, self.ping, self.close = reader.runners_up, reader.ping, reader.close

    async def read(self, text: str, cue: Cue = None) -> Reading:
        if cue is not Awaiting.NOTE:
            return await self._reader.read(text, cue)
        if (key := plain(text)) not in self._notes:
            self._notes[key] = await self._reader.read(text, cue)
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
        self._known: dict[tuple[str, str | None, bool], tuple[Reading, ...]] = {}
        try:
            with path.open("a+", encoding="utf-8") as file:
                file.seek(0)
                for entry in map(json.loads, file):
                    if entry["model"] == self._model:
                        key = (entry["sentence"], entry["cue"], entry["first"])
                        self._known[key] = _READINGS.validate_python(entry["readings"])
        except OSError as error:
            raise EdgedError(f"Cannot keep readings in {path}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError) as error:
            raise EdgedError(f"{path} is not a file of readings. Name another.") from error

    async def read(self, text: str, cue: Cue = None) -> Reading:
        return (await self._kept(text, cue, first=True))[0]

    async def runners_up(self, text: str, cue: Cue = None) -> tuple[Reading, ...]:
        return await self._kept(text, cue, first=False)

    async def _kept(self, text: str, cue: Cue, first: bool) -> tuple[Reading, ...]:
        key = (plain(text), cue, first)
        if key not in self._known:
            reader = self._reader = self._reader or self._load()
            found = (await reader.read(text, cue),) if first else await reader.runners_up(text, cue)
            self._known[key] = found
            entry = {"model": self._model, "sentence": key[0], "cue": cue, "first": first}
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(entry | {"readings": list(map(asdict, found))}) + "\n")
        return self._known[key]

    async def ping(self) -> None:
        if self._reader:
            await self._reader.ping()

    def close(self) -> None:
        if self._reader:
            self._reader.close()
