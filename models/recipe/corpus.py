"""Deals training sentences from three sources, varied as speech varies them."""

import random
from collections.abc import Sequence
from dataclasses import replace

from edged.language.calls import DEVICE_VERBS, Awaiting, InvalidCallError, validate
from models.recipe import public
from models.recipe.labels import Example, read_label
from models.recipe.scored import scored_sentences
from models.recipe.templates import PHRASES, Template, expand, load_fillers, load_templates

Source = Template | Example

# How often a line of a phrase file is dealt in each deck; twice if it is not named here.
CARDS_PER_PHRASE = {
    "commands": 3,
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


class Corpus:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._fillers = load_fillers()
        self._scored = scored_sentences()
        self._cards: list[Source] = [e for e in public.labelled() if not public.is_set_aside(e)]
        for path in sorted(PHRASES.glob("*.phrases")):
            self._cards += load_templates(path) * CARDS_PER_PHRASE.get(path.stem, 2)
        self._cards += _idle_notes(self._cards, random.Random(seed))
        self._others = [e for e in public.out_of_scope() if not public.is_set_aside(e)]
        self._by_source = {card.source: card for card in (*self._cards, *self._others)}
        self._decks: dict[int, list[Source]] = {}

    def deal(self, position: int) -> Source:
        """The source at a position of the endless, seeded run of decks."""
        others = min(round(len(self._cards) * OUT_OF_SCOPE_SHARE), len(self._others))
        number, index = divmod(position, len(self._cards) + others)
        if number not in self._decks:
            rng = random.Random(f"{self._seed} deck {number}")
            # Those that sound like commands ("lock my card") teach the most.
            ranked = sorted(self._others, key=lambda e: rng.random() / (1 + 3 * _sounds_like(e)))
            deck = [*self._cards, *ranked[:others]]
            self._decks = {number: rng.sample(deck, len(deck))}
        return self._decks[number][index]

    def again(self, sources: Sequence[str]) -> list[Source]:
        return [self._by_source[source] for source in sources if source in self._by_source]

    def draw(self, source: Source, rng: random.Random) -> Example | None:
        """A fresh sentence from a source; None if it is one that marks are measured on."""
        example = source.draw(self._fillers, rng) if isinstance(source, Template) else source
        varied = self._vary(example, rng)
        return None if {example.sentence, varied.sentence} & self._scored else varied

    def _vary(self, example: Example, rng: random.Random) -> Example:
        said = example.sentence.split()
        if rng.random() < 0.05:
            said = [word for word in said if word != "the"] or said
        if said[0] in self._fillers["imperative"] and rng.random() < 0.12:
            said.insert(0, "{asking}")
        if rng.random() < 0.09:
            said.insert(0, "{opener}")
        if rng.random() < 0.06:
            said.append("{closer}")
        sentence = " ".join(expand(" ".join(said), self._fillers, rng).split())
        try:
            for call in example.calls:
                validate(call, sentence)
        except InvalidCallError:  # A word went missing from inside a span.
            return example
        return replace(example, sentence=sentence)


def _idle_notes(cards: Sequence[Source], rng: random.Random) -> list[Source]:
    """Most of what a person has ever asked says nothing of their tastes."""
    notes: list[Source] = []
    for card in cards:
        if isinstance(card, Template):
            verbs = {part.split()[0].partition("=")[0] for part in card.label.split(";")}
            if verbs <= NO_TASTE and not card.awaiting:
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
