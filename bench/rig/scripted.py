"""A stand-in for the language model, whose readings are written out beforehand.

    interpreter.expect("dim the lamp => lower=lamp prop=brightness")

What follows the arrow is what the model would write, in the notation of models/README.md.
"""

import re
import time

from edged.english.words import plain
from edged.grounding.mishearings import sounds_the_same
from edged.language.calls import SLOTS, Awaiting, Call, Idle, Verb
from edged.language.interpreter import Interpreter, Reading
from edged.language.threads import Cue
from edged.runtime.worker import Worker
from models.recipe.labels import read_label

_SLOT = rf"\b(?:{'|'.join(SLOTS)})="
_LABEL = re.compile(rf"(?:{'|'.join(Verb)})(?:=| {_SLOT})")
_REMEMBERED = 100
"""Few enough that a long soak does not take `asked` for a leak."""


class ScriptedInterpreter(Interpreter):
    """A sentence that is itself a label needs no script, which suits a box in another process."""

    def __init__(self, read_seconds: float = 0, model: Interpreter | None = None) -> None:
        """`read_seconds` are spent on a worker, as the model's are. `model` reads all the rest."""
        self.readings: dict[str, Reading] = {}
        self.notes: dict[str, Reading] = {}
        """Of memories. Any other is left unread."""
        self.others: dict[str, tuple[Reading, ...]] = {}
        """The runners-up."""
        self.cues: list[Cue] = []
        """What came with each of `asked`."""
        self.asked: list[str] = []
        self._read_seconds = read_seconds
        self.model = model
        self._worker = Worker("interpreter")

    def expect(self, line: str, confidence: float = 1.0) -> str:
        """Learn `sentence => label`, and return the sentence.

        A label alone stands for a sentence of its verbs and values, so that no word goes unread.
        """
        text, _, label = line.removeprefix("note? ").partition(" => ")
        readings = self.notes if line.startswith("note? ") else self.readings
        if not label and _LABEL.match(line):
            text, label = plain(re.sub(_SLOT, "", line)), line
        if label:
            readings[plain(text)] = Reading(read_label(label, plain(text)), confidence)
        return text

    async def read(self, text: str, cue: Cue = None) -> Reading:
        if cue is Awaiting.NOTE:
            if plain(text) in self.notes or not self.model:
                return self.notes.get(plain(text), Reading((), 0.0))
            return await self.model.read(text, cue)
        self.asked.append(text)
        self.cues.append(cue)
        del self.asked[:-_REMEMBERED], self.cues[:-_REMEMBERED]
        if self._read_seconds:
            await self._worker.run(time.sleep, self._read_seconds)
        if plain(text) in self.readings:
            return self.readings[plain(text)]
        if _LABEL.match(text):
            return Reading(read_label(text, plain(text)), 1.0)
        if self.model:
            return await self.model.read(text, cue)
        if any(sounds_the_same(scripted, text) for scripted in self.readings):
            # Another of Whisper's hearings, which differ from one processor to the next.
            return Reading((Call(Verb.NONE, Idle.UNCLEAR),), 1.0)
        raise LookupError(f"the script has no reading of {text!r}")

    async def runners_up(self, text: str, cue: Cue = None) -> tuple[Reading, ...]:
        if self.model and plain(text) not in self.readings:
            return await self.model.runners_up(text, cue)
        return self.others.get(plain(text), ())

    async def ping(self) -> None:
        await (self.model or self._worker).ping()

    def close(self) -> None:
        self._worker.close()
