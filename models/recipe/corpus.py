"""Deals training sentences from every source, varied as speech varies them."""

import json
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from edged.english.words import plain, with_pauses
from edged.language.calls import (
    ASKING_VERBS,
    DEVICE_VERBS,
    PRONOUNS,
    Awaiting,
    Call,
    Idle,
    InvalidCallError,
    Verb,
    validate,
)
from edged.language.threads import Thread
from models.recipe import public
from models.recipe.chains import LENGTHS, Chain
from models.recipe.conversations import conversations, households
from models.recipe.labels import Example, read_label
from models.recipe.scored import scored_sentences
from models.recipe.templates import PHRASES, Template, expand, load_fillers, load_templates

Source = Template | Example | Chain

ROUND = ("phrases", "talk") * 9 + ("talk",) * 5 + ("chains",) * 2
"""The deck that each of every 25 sentences comes from."""
ASIDE_SHARE = 0.12
"""Of the short requests, those that are given a remark before or after them."""
THREAD_SHARE = 0.3
"""Of the requests that stand alone, those that are given a thread, which must change nothing."""

# How often a line of a phrase file is dealt in each deck; twice if it is not named here.
CARDS_PER_PHRASE = {
    "commands": 3,
    "clauses": 12,
    "threads": 14,
    "talk-contrasts": 60,
    "notes-against": 250,
    "commands-contrasts": 4,
    "automation-contrasts": 3,
    "players-contrasts": 8,
    "chains-contrasts": 8,
    "settings-contrasts": 8,
    **dict.fromkeys(("changes", "kitchen", "lists", "music", "past", "people", "scenes"), 7),
    **dict.fromkeys(("everyday-talk", "notes-kept"), 6),
    **dict.fromkeys(("notes-asked", "notes-stated"), 9),
    **dict.fromkeys(("notes-contrasts", "people-contrasts"), 16),
}
IDLE_NOTES = 2200
NO_TASTE = {*"timer alarm list calculate convert spell countdown sun lock unlock past".split()}
OUT_OF_SCOPE_SHARE = 0.15
COMMAND_WORDS = {*DEVICE_VERBS, "turn", "switch", "change", "up", "down", "light", "increase"}


class Deck:
    """An endless, seeded run of shuffles."""

    def __init__(self, seed: str, cards: Callable[[random.Random], list[Source]]) -> None:
        self._seed, self._cards = seed, cards
        self._number, self._shuffled = 0, self._shuffle(0)

    def __getitem__(self, position: int) -> Source:
        number, index = divmod(position, len(self._shuffled))
        if number != self._number:
            self._number, self._shuffled = number, self._shuffle(number)
        return self._shuffled[index]

    def _shuffle(self, number: int) -> list[Source]:
        rng = random.Random(f"{self._seed} {number}")
        cards = self._cards(rng)
        return rng.sample(cards, len(cards))


class Corpus:
    def __init__(self, seed: int, graded: Path | None = None) -> None:
        """`graded` is a file from `grading`, whose turns take a share of the talk's places."""
        self._fillers = load_fillers()
        self._scored = scored_sentences()
        self._cards: list[Source] = [e for e in public.labelled() if not public.is_set_aside(e)]
        for path in sorted(PHRASES.glob("*.phrases")):
            self._cards += load_templates(path) * CARDS_PER_PHRASE.get(path.stem, 2)
        self._cards += _idle_notes(self._cards, random.Random(seed))
        self._others = [e for e in public.out_of_scope() if not public.is_set_aside(e)]
        clauses = load_templates(PHRASES / "clauses.phrases")
        chains: list[Source] = [Chain(length, clauses) for length in LENGTHS]
        talks = [each for folder in households() for each in conversations(folder)]
        turns = [turn for each in talks if not each.is_set_aside for turn in each.turns]
        talk: list[Source] = [*turns]
        with_grades: list[Source] = [*_with_grades(turns, graded)] if graded else talk
        everything = (*self._cards, *self._others, *chains, *talk)
        self._by_source = {card.source: card for card in everything}
        self._round = [*ROUND[:-7], *["graded"] * 5, *ROUND[-2:]] if graded else [*ROUND]
        self._decks = {
            "phrases": Deck(f"{seed} phrases", self._phrases),
            "talk": Deck(f"{seed} talk", lambda _: talk),
            "graded": Deck(f"{seed} graded", lambda _: with_grades),
            "chains": Deck(f"{seed} chains", lambda _: chains),
        }

    def deal(self, position: int) -> Source:
        rounds, index = divmod(position, len(ROUND))
        name = self._round[index]
        return self._decks[name][rounds * self._round.count(name) + self._round[:index].count(name)]

    def _phrases(self, rng: random.Random) -> list[Source]:
        # Those that sound like commands ("lock my card") teach the most.
        ranked = sorted(self._others, key=lambda e: rng.random() / (1 + 3 * _sounds_like(e)))
        return [*self._cards, *ranked[: round(len(self._cards) * OUT_OF_SCOPE_SHARE)]]

    def again(self, sources: Sequence[str]) -> list[Source]:
        return [self._by_source[source] for source in sources if source in self._by_source]

    def draw(self, source: Source, rng: random.Random) -> Example | None:
        """A fresh sentence from a source; None if it is one that marks are measured on."""
        example = source if isinstance(source, Example) else source.draw(self._fillers, rng)
        varied = example if example.rivals else _with_thread(self._vary(example, rng), rng)
        return None if {example.sentence, varied.sentence} & self._scored else varied

    def _vary(self, example: Example, rng: random.Random) -> Example:
        is_punctuated = example.written and rng.random() < 0.8
        said = (with_pauses(example.written) if is_punctuated else example.sentence).split()
        if rng.random() < 0.05:
            said = [word for word in said if word != "the"] or said
        if said[0] in self._fillers["imperative"] and rng.random() < 0.12:
            said.insert(0, "{asking}")
        if rng.random() < 0.09:
            said.insert(0, "{opener}")
        if rng.random() < 0.06:
            said.append("{closer}")
        if _takes_an_aside(example) and rng.random() < ASIDE_SHARE:
            said = ["{aside_before},", *said] if rng.random() < 0.6 else [*said, ", {aside_after}"]
        written = expand(" ".join(said), self._fillers, rng)
        sentence = plain(written)
        try:
            for call in example.calls:
                validate(call, sentence)
        except InvalidCallError:  # A word went missing from inside a span.
            return example
        return replace(example, sentence=sentence, written=written)


def _with_grades(turns: Sequence[Example], path: Path) -> Iterator[Example]:
    by_source = {turn.source: turn for turn in turns}
    for entry in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        turn, grades = by_source[entry["source"]], entry["grades"].items()
        rivals = tuple((read_label(label, turn.sentence), grade) for label, grade in grades)
        yield replace(turn, rivals=rivals)


def _with_thread(example: Example, rng: random.Random) -> Example:
    if example.cue or rng.random() > THREAD_SHARE:
        return example
    first = example.calls[0]
    if first.verb in (Verb.SAME, Verb.INSTEAD) or _points_back(first):
        return replace(example, cue=Thread.DEVICE)
    if first.verb in (Verb.CHANGE, Verb.IF, Verb.ANSWER) or first == Call(Verb.NONE, Idle.UNCLEAR):
        return example
    return replace(example, cue=rng.choice([*Thread, *[Thread.DEVICE] * 5]))


def _takes_an_aside(example: Example) -> bool:
    """Not where the whole sentence is its content, or where a stray "no" would be the answer."""
    whole = (Verb.NONE, Verb.TALK, Verb.REMEMBER, Verb.TELL, Verb.MAIL, Verb.NEED, Verb.SPEAKER)
    is_plain = all(call.verb not in whole and not call.text for call in example.calls)
    return is_plain and not isinstance(example.cue, Awaiting) and len(example.sentence) < 60


def _points_back(call: Call) -> bool:
    is_unnamed = call.what in PRONOUNS or not (call.what or call.room or call.prop)
    return call.verb in (*DEVICE_VERBS, *ASKING_VERBS, Verb.RENAME, Verb.PLACE) and is_unnamed


def _idle_notes(cards: Sequence[Source], rng: random.Random) -> list[Source]:
    """Most of what a person has ever asked says nothing of their tastes."""
    notes: list[Source] = []
    for card in cards:
        if isinstance(card, Template):
            verbs = {part.split()[0].partition("=")[0] for part in card.label.split(";")}
            if verbs <= NO_TASTE and not card.cue:
                notes.append(
                    Template(card.pattern, "fact=personal", f"note {card.source}", Awaiting.NOTE)
                )
    label = read_label("fact=personal", "")
    for example in public.out_of_scope():
        if public.hints_at_no_taste(example) and not public.is_set_aside(example):
            notes.append(Example(example.sentence, label, f"note {example.source}", Awaiting.NOTE))
    return rng.sample(notes, min(len(notes), IDLE_NOTES))


def _sounds_like(example: Example) -> bool:
    return not COMMAND_WORDS.isdisjoint(example.sentence.split())
