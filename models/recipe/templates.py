"""Expands the model-written phrase files into as many labelled sentences as are wanted."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from edged.english.words import plain
from edged.language.calls import Awaiting
from edged.language.threads import Cue, Thread
from models.recipe.labels import Example, read_label

PHRASES = Path(__file__).parents[1] / "phrases"
CUES: dict[str, Cue] = {f"{each}?": each for each in Awaiting}
CUES |= {f"{each}:": each for each in Thread}


@dataclass(frozen=True)
class Template:
    """One line of a phrase file: `[which? or timer:] pattern => label`."""

    pattern: str
    label: str
    source: str
    cue: Cue

    def draw(self, fillers: Mapping[str, list[str]], rng: random.Random) -> Example:
        text = expand(self.pattern, fillers, rng)
        sentence = plain(text)
        calls = read_label(self.label, sentence, re.findall(r"\[(.*?)\]", text))
        return Example(sentence, calls, self.source, self.cue, re.sub(r"[][]", "", text))


def expand(pattern: str, fillers: Mapping[str, list[str]], rng: random.Random) -> str:
    """Choose one side of every (a|b) and one entry of every {list}, innermost first."""

    def choose(found: re.Match[str]) -> str:
        return rng.choice(fillers[found[1]] if found[1] else found[2].split("|"))

    changes = 1
    while changes:
        pattern, changes = re.subn(r"\{(\w+)\}|\(([^(){}]*)\)", choose, pattern)
    return pattern


def content_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not blank or a comment, after its place as `file:line`."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path.name}:{number}", line.strip()


def load_fillers() -> dict[str, list[str]]:
    """The word lists: `name: a, b, c`. Lines with one name add up, across files too."""
    fillers: dict[str, list[str]] = {}
    for path in sorted(PHRASES.glob("*.words")):
        for _, line in content_lines(path):
            name, _, entries = line.partition(":")
            fillers.setdefault(name, []).extend(entry.strip() for entry in entries.split(","))
    return fillers


def load_templates(path: Path) -> list[Template]:
    templates = []
    for source, line in content_lines(path):
        pattern, _, label = line.partition("=>")
        first, _, rest = pattern.partition(" ")
        templates.append(
            Template(rest if first in CUES else pattern, label, source, CUES.get(first))
        )
    return templates
