"""Chooses the sentences that are spoken for training, and writes each as Whisper would."""

import csv
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from tokenizers import Tokenizer

from edged.english.numbers import digits
from edged.english.words import plain, with_pauses
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, VERBS, Awaiting
from models.recipe import public
from models.recipe.corpus import Corpus
from models.recipe.labels import Example
from models.recipe.scored import scored_sentences

MOST_WORDS = 14
PUBLIC_SHARE = 0.17
RARE_SHARE = 0.15
"""Of the sentences, those in which a name or item is replaced by any word of the vocabulary."""
TERSE_SHARE = 0.2
_RARE_FROM = 3000
_ASKING = "what when where who why how which is are was were do does did can could will would"
_SMALL_NUMBERS = "one two three four five six seven eight nine".split()


@dataclass(frozen=True)
class Sentence:
    text: str
    names: tuple[str, ...] = ()
    """The devices that it names, which a hint might hold."""


def sentences(tokenizer: Tokenizer, seed: int) -> Iterator[Sentence]:
    """Endless. None is one that a mark is measured on."""
    corpus, barred = Corpus(seed), {digits(each) for each in scored_sentences() | _recorded()}
    people = [row.sentence for row in public.rows("train").values()]
    vocabulary = tokenizer.get_vocab()
    rare = sorted(
        token[1:].lower()
        for token, rank in vocabulary.items()
        if rank > _RARE_FROM and token[0] == "Ġ" and len(token) > 4 and token[1:].isalpha()
        if token[1:].isascii() and token[2:].islower()
    )
    for position in count():
        rng = random.Random(f"{seed} {position}")
        example = corpus.draw(corpus.deal(position), rng)
        if not example or example.cue is Awaiting.NOTE or "misheard" in example.source:
            continue
        sentence = Sentence(with_pauses(example.written or example.sentence), _names(example))
        if len(sentence.text.split()) > rng.uniform(4, MOST_WORDS + 1):
            continue
        if people and rng.random() < PUBLIC_SHARE:
            sentence = Sentence(rng.choice(people))
        elif rng.random() < 2 * RARE_SHARE:
            sentence = _with_word(sentence, example, rng.choice(rare), rng)
        if rng.random() < TERSE_SHARE:
            kept = [word for word in sentence.text.split() if word not in ("the", "my", "a")]
            sentence = replace(sentence, text=" ".join(kept))
        said = plain(sentence.text)
        if 0 < len(said.split()) <= MOST_WORDS and digits(said) not in barred:
            yield replace(sentence, text=written(sentence.text, vocabulary))


def written(text: str, vocabulary: dict[str, int]) -> str:
    """A word gets capitals if Whisper's vocabulary ranks it far commoner with them."""
    if not any(f" {word} " in f" {plain(text)} " for word in _SMALL_NUMBERS):
        text = ", ".join(digits(clause) for clause in text.split(", "))
    text = text.replace(" percent", "%") if any(map(str.isdigit, text)) else text
    spelt = []
    for word in text.split():
        stem = word.rstrip(",").partition("'")[0]
        forms = {stem.upper(): 3, stem.capitalize(): 3, stem: 1}
        ranks = {form: vocabulary.get(f"Ġ{form}", math.inf) * n for form, n in forms.items()}
        best = min(reversed(ranks), key=ranks.__getitem__)
        spelt.append(best + word[len(stem) :])
    asks = spelt[0].lower().partition("'")[0] in _ASKING.split()
    text = " ".join(spelt).rstrip(",")
    return text[0].upper() + text[1:] + ("?" if asks else ".")


def _recorded() -> set[str]:
    """What people say in the recordings on which hearing is measured."""
    path = public.DATA / "audio/commands/transcripts.tsv"
    if not path.is_file():
        return set()
    with path.open(encoding="utf-8") as file:
        return {plain(row["transcript"]) for row in csv.DictReader(file, delimiter="\t")}


def _names(example: Example) -> tuple[str, ...]:
    calls = (call for call in example.calls if call.verb in (*DEVICE_VERBS, *ASKING_VERBS))
    named = (call for call in calls if call.what not in ("", *VERBS[call.verb].what.choices))
    return tuple(f"{call.room} {call.what}".strip() for call in named)


def _with_word(sentence: Sentence, example: Example, word: str, rng: random.Random) -> Sentence:
    spans = [*sentence.names]
    for call in example.calls:
        spans += [*call.items, call.name, call.who, call.text, call.room]
    places = [each for span in spans for each in span.split()[:1] if each in sentence.text.split()]
    if not places:
        return sentence
    old = rng.choice(places)

    def swapped(text: str) -> str:
        return " ".join(word if each == old else each for each in text.split())

    return Sentence(swapped(sentence.text), tuple(map(swapped, sentence.names)))
