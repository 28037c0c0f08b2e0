"""Reads the households' model-written conversations as labelled turns."""

import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from edged.english.words import plain
from edged.language.calls import Awaiting, InvalidCallError
from edged.language.threads import Thread, thread_after
from models.recipe.labels import Example, read_label

TALK = Path(__file__).parents[1] / "talk"


@dataclass
class Conversation:
    folder: Path
    """Its household's, where the home is."""
    room: str
    turns: list[Example] = field(default_factory=list)
    unserved: set[str] = field(default_factory=set)
    """The sources of the turns that are marked as not carried out in this home."""

    @property
    def name(self) -> str:
        return self.turns[0].source

    @property
    def is_set_aside(self) -> bool:
        """One in ten is never trained on, so that confidence can be calibrated on it."""
        return zlib.crc32(self.turns[0].sentence.encode()) % 10 == 0


def households() -> list[Path]:
    return sorted(path for path in TALK.iterdir() if path.is_dir())


def conversations(folder: Path, faults: list[str] | None = None) -> list[Conversation]:
    """A faulty line raises, unless there is a list of `faults` to add it to."""
    return [
        each for path in sorted(folder.glob("*.talk")) for each in _read(path, faults) if each.turns
    ]


def sample(each: int, set_aside: bool) -> list[Conversation]:
    """A seeded choice of so many conversations from each household."""
    rng, chosen = random.Random(0), list[Conversation]()
    for folder in households():
        talks = [talk for talk in conversations(folder) if talk.is_set_aside == set_aside]
        chosen += rng.sample(talks, min(each, len(talks)))
    return chosen


def _read(path: Path, faults: list[str] | None) -> Iterator[Conversation]:
    current = Conversation(path.parent, "")
    thread: Thread | None = None
    for number, line in enumerate(map(str.strip, path.read_text("utf-8").splitlines()), 1):
        source = f"{path.parent.name}/{path.name}:{number}"
        if not line or line.startswith("@"):
            yield current
            current, thread = Conversation(path.parent, line[1:].strip() or current.room), None
        elif not line.startswith("#"):
            try:
                turn = _turn(line.removesuffix(" !"), source, thread)
            except ValueError as error:
                if faults is None:
                    raise InvalidCallError(f"{source}: {error}") from error
                faults.append(f"{source}: {error} in: {line}")
                continue
            current.turns.append(turn)
            current.unserved |= {source} if line.endswith(" !") else set()
            thread = thread_after(turn.calls, thread)
    yield current


def _turn(line: str, source: str, thread: Thread | None) -> Example:
    text, _, label = line.partition(" => ")
    asked = next((each for each in Awaiting if text.startswith(f"{each}? ")), None)
    text = text.removeprefix(f"{asked}? ")
    return Example(plain(text), read_label(label, plain(text)), source, asked or thread, text)
