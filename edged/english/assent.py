"""Checks on the model's reading of an answer. They only ever stop an action.

Asked for a yes or a no, the model may take some other short reply for a yes, and
it reads "not the bedroom one" as the bedroom one. So a yes must also be one of these.
"""

import re

from edged.english.stems import stems
from edged.english.words import plain

_IDLE = stems(
    "get rid please can could would will you i i'd we want need like let's go ahead and thanks "
    "thank ok okay hey oh so away out made set up which anymore"
)
"""Words that cannot limit what is deleted."""
_VERB_AND_NOUN = 2


def is_yes_to_deleting(text: str) -> bool:
    """To the model, "yes, but only tomorrow" is a yes like any other."""
    return is_plain_yes(text, "cancel it", "cancel them", "delete it", "delete them")


def says_more(text: str, *spans: str) -> bool:
    """Whether a request to delete has words that these spans do not account for.

    The model has no slot for "just this once", nor for the "tonight" of a rule, and drops them.
    """
    read = stems(" ".join(spans))
    return sum(word not in (*read, *_IDLE) for word in stems(text)) > _VERB_AND_NOUN


def echoes(verb: str, thing: str) -> tuple[str, ...]:
    """The ways to agree by repeating the question."""
    return f"{verb} it", f"{verb} them", f"{verb} the {thing}"


def is_only(text: str, value: str) -> bool:
    """Whether a sentence is a value and no more: "to 40 percent, please"."""
    return plain(text).removeprefix("to ").removesuffix(" please") == value


_YES = "yes|yeah|yep|yup|aye"
_ALSO_YES = (
    "sure|ok|okay|alright|all right|of course|definitely|absolutely|certainly|correct|confirm|"
    "confirmed|i confirm|affirmative|that's right|that's correct|i'm sure|i am sure|go ahead|"
    "go on|go on then|go for it|do it|do that|please do|sounds good"
)
_CASUAL_YES = "please|fine|uh huh|mm hmm|exactly|right|might as well|that'll do|perfect"
_POLITE = "please|thanks|thank you"
_NEGATIONS = frozenset(
    "not never neither nor except but without besides apart than leave skip dont".split()
)
_LEAD_IN = frozenset("the a my one ones in to at for from by want mean touch".split())
_SECOND_THOUGHTS = frozenset("no wait stop cancel maybe if when later tomorrow actually".split())


def is_plain_yes(text: str, *echoes: str) -> bool:
    """Whether the whole utterance is a yes. `echoes` repeat the question, as "unlock it" does."""
    if re.search(r"[^\w\s.,'\u2019-]", text.rstrip().rstrip("!").replace("! ", " ")):
        return False  # "Yes?" asks what the box wants.
    go = "|".join([_ALSO_YES, *(re.escape(plain(echo)) for echo in echoes if plain(echo))])
    yes = f"({_YES}|{go})"
    return bool(re.fullmatch(f"(please )?{yes}( ({yes}|{_POLITE})){{0,2}}", plain(text)))


def has_a_yes(text: str) -> bool:
    """Enough where no door or mail is at stake: "oh go on then, that's the one"."""
    said = plain(text).replace("why not", "yes")
    wavers = any(w in _SECOND_THOUGHTS or w[0].isdigit() or _is_negation(w) for w in said.split())
    return not wavers and bool(re.search(rf"\b({_YES}|{_ALSO_YES}|{_CASUAL_YES})\b", said))


def after_negation(text: str) -> str | None:
    """The words that follow the first "not", "except" or the like. None if there is none."""
    said = plain(text).removesuffix("why not").split()
    first = next((index for index, word in enumerate(said) if _is_negation(word)), None)
    return None if first is None else " ".join(said[first + 1 :])


def is_negated(text: str, span: str) -> bool:
    """Whether a negation comes shortly before the words that the model took for the answer."""
    before, found, _ = f" {plain(text)} ".partition(f" {span} ")
    lead_in = [word for word in before.split() if word not in _LEAD_IN]
    return bool(found and lead_in) and _is_negation(lead_in[-1])


def denies(span: str) -> bool:
    return bool(re.search(r"\b(no|not|nothing|nobody|never|\w+n't)\b", span))


def _is_negation(word: str) -> bool:
    return word in _NEGATIONS or word.endswith("n't")
