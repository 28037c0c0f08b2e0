"""The words by which a sentence can be found again. They never pick an action."""

from functools import lru_cache

from edged.english.stems import stems
from edged.english.words import words

_EMPTY_WORDS = frozenset(
    "a about again all am an and any are at be but by can did do does for from had has have how i "
    "i'd i'm i've in is it it's its know me mine my of on or our please remember remind said say "
    "so some tell that the their them there this to told us was we what what's when where which "
    "who who's will with would you your".split()
)
_SPELLINGS = {
    **{word: word.replace("or", "our") for word in ("color", "colors", "favorite")},
    **dict.fromkeys(("mom", "mother", "mam", "mummy", "mommy"), "mum"),
    **dict.fromkeys(("father", "daddy"), "dad"),
    **dict.fromkeys(("telly", "television"), "tv"),
    "cozy": "cosy",
}
# Too loose for what a person asks to forget, but right for finding an event or a programme.
_VAGUE = frozenset(
    "been get going got he her his i'm need no not nothing one she someone something anyone "
    "anything there's they we're were".split()
)
_ALIKE = (
    "mum mama",
    "dad papa",
    "grandmother grandma granny gran nan nana",
    "grandfather grandpa grandad granddad",
    "parents folks",
    "visit visits visitor visitors stay stays staying come comes coming guest guests",
    "children child kid kids toddler toddlers",
    "movie movies film films",
    "news headlines",
    "dinner supper",
    "class classes lesson lessons lecture lectures",
    "doctor dr gp",
)
_STANDS_FOR = {word: group.split()[0] for group in _ALIKE for word in group.split()}
# MiniLM finds little in common between a one-word topic and a sentence that gives an instance.
_INSTANCES = {
    "sport": "football soccer hockey basketball baseball cricket rugby tennis golf snooker racing",
    "team": "support supporter root cheer",
    "pet": "dog cat rabbit puppy kitten hamster",
    "live": "moved living",
    "show": "programme series",
    "film": "movie",
    "music": "band singer",
    "name": "called named",
    "job": "work",
    "temperature": "degrees",
}
_OTHERS = frozenset(
    "mum dad sister brother son daughter wife husband partner friend grandma grandad grandmother "
    "grandfather aunt uncle cousin boss neighbour neighbor".split()
)


def keywords(text: str) -> list[str]:
    """The words that carry a text's meaning, each in one spelling."""
    bare = (word.removesuffix("'s") for word in words(text) if word not in _EMPTY_WORDS)
    return list(dict.fromkeys(_SPELLINGS.get(word, word) for word in bare))


def gist(text: str) -> frozenset[str]:
    """The stems of the keywords, so that "my mom's visiting" and "Mum stays" come to the same."""
    return frozenset().union(*map(_gist_of, text.split()))


@lru_cache(maxsize=20_000)
def _gist_of(token: str) -> tuple[str, ...]:
    """Cached, since a guide has a million words and few different ones."""
    telling = (word for word in keywords(token) if word not in _VAGUE)
    return tuple(each for word in telling for each in stems(_STANDS_FOR.get(word, word)))


KIN = gist("mother father grandmother grandfather parents sister brother son daughter aunt")


def instances(word: str) -> list[str]:
    return _INSTANCES.get(word.removesuffix("s"), "").split()


def people_in(text: str) -> set[str]:
    """Whom a sentence opens by being about, besides its speaker."""
    opening = words(text)[:3]
    owners = [word for word in opening[:2] if word.endswith("'s") and word != "team's"]
    kin = set(keywords(" ".join(opening))) & _OTHERS if opening[:1] != ["i"] else set()
    return kin | set(keywords(" ".join(owners)))
