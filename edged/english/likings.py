"""Tells a plain liking from any other sentence that names a setting.

A dislike can be put in endless ways, so a setting is taken only from a sentence in which every
word is accounted for. Whatever else a sentence says, the box asks.
"""

import re
from collections.abc import Iterable

from edged.english.numbers import digits
from edged.english.stems import stems
from edged.english.words import plain, words

_ADVERBS = "really always usually normally generally mostly just do now still also much quite"
_I = rf"(?:i|we|i'd|we'd|i've|we've)(?: (?:would|have|{'|'.join(_ADVERBS.split())}))*"
_FOND = re.compile(
    rf"\b(?:{_I} (?:like|love|prefer|enjoy|adore|want|watch|(?:support|follow)(?:ed)?|root|cheer)"
    r"|(?:always|usually|normally|mostly) (?:(?:keep|have|set|put) (?:the|it|them)|run|use)"
    r"|likes|loves|prefers|supports|follows|favou?rite|preferred|usual|ideal|perfect|best"
    r"|helps? me|calms? me|relax(?:es)? me|soothing|relaxing|calming"
    r"|team (?:is|are)|team(?:'s)? colou?rs|(?:is|are) (?:my|our) team"
    r"|(?:i'm|am|is|are) an? .*(?:fan|supporter)|(?:mad|crazy) about)\b"
)
_AGAINST = frozenset(
    """
    not no never nor neither none nothing nobody cannot dont cant wont doesnt hardly barely rarely
    seldom without but except unless less least too below under above used anymore longer formerly
    was were stop stops stopped quit hate hates hated dislike dislikes detest loathe despise avoid
    avoids worst worse awful terrible horrible bad harsh annoy annoys annoying bother bothers hurt
    hurts sick ill headache headaches migraine migraines nightmares dull boring rival rivals
    """.split()
)
_HARMLESS = frozenset(
    f"""
    {_ADVERBS} i we i'd we'd i'm we're i've we've me us my our it it's them the a an to at on in
    for of by with and when while during before after is are am be have would that these days
    actually very nice like love prefer enjoy adore want keep kept set put run use find fall get go
    going help helps calm calms relax relaxes soothing relaxing calming favourite favorite
    preferred usual ideal perfect best about around percent degree degrees celsius fahrenheit c f k
    kelvin point half level setting mode cycle programme program temperature volume brightness
    speed room colour colours color colors
    """.split()
)


def is_against(text: str, asked: str = "") -> bool:
    """Whether it has a word of dislike or denial, besides those of what was `asked` for."""
    own = set(stems(asked))
    said = words(re.sub(r"(?i)\bsince I was\b", "", text))
    return any((w in _AGAINST or w.endswith("n't")) and own.isdisjoint(stems(w)) for w in said)


def is_fond(text: str, asked: str = "") -> bool:
    """Whether it is worded as a liking. That is enough where a wrong guess costs little."""
    return bool(_FOND.search(plain(text))) and not is_against(text, asked)


def says_only(text: str, known: Iterable[str]) -> bool:
    """Whether it has no word but numbers, those of the `known` names, and harmless ones."""
    known_stems = {stem for name in known for stem in stems(name)}
    return all(
        word in _HARMLESS or word.lstrip("-")[:1].isdigit() or known_stems.issuperset(stems(word))
        for word in preferred(text).split()
    )


def preferred(text: str) -> str:
    """In plain words and digits. Of "I prefer warm light to cold light", the first part."""
    said = digits(plain(text))
    if "prefer" in said:
        return re.split(r" (?:to|over|rather than|instead of) (?!\d|be\b)", said)[0]
    return said
