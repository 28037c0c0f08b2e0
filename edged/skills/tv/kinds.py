"""Tells what kind of programme a listing is, and what kind a wish asks for.

Both are linear classifiers over MiniLM's vectors. `models/tv` has their texts and their recipe.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edged.language import gist, topics
from edged.language.meanings import Vectors

FITTED = Path(__file__).with_name("kinds.npz")
SURE_OF_WISH = 0.3

SPORT, MATCH, FILM = "sport", "match", "film"
FORMS = (MATCH, FILM)
"""A programme is one of these, or not, whatever its kind."""
TEAM, FAVOURITE, LIKED = "team", "favourite", "liked"
PERSONAL = (TEAM, FAVOURITE, LIKED)
SUBJECT = "subject"
"""A wish for no kind: a title, a name or a topic."""
SPORTS = (
    *("football", "american football", "ice hockey", "basketball", "baseball", "tennis"),
    *("rugby", "cricket", "golf", "motor racing", "boxing"),
)
GROUPS = {
    SPORT: (*SPORTS, "other sport"),
    "documentary": ("nature", "science", "history"),
    "drama": ("drama", "soap", "crime", "romance"),
    "exciting": ("action", "crime", "science fiction", "horror"),
    "relaxing": ("nature", "travel", "homes and gardens", "cooking"),
}


@dataclass(frozen=True)
class Wish:
    text: str
    meaning: Vectors
    kind: str
    names: frozenset[str]
    """Its words that are not those of any kind, such as a team's."""

    @property
    def is_for_sport(self) -> bool:
        return self.kind in (SPORT, MATCH, TEAM, *SPORTS)

    @property
    def is_a_kind(self) -> bool:
        return self.kind not in (SUBJECT, *PERSONAL)


def wish_of(text: str, meaning: Vectors) -> Wish:
    fitted = _fitted()
    chances = _chances("wishes", meaning)
    kind = str(fitted["wishes_names"][chances.argmax()])
    names = gist(text) - topics.ANY_SHOW - set(fitted["wish_words"].tolist())
    return Wish(text, meaning, kind if chances.max() >= SURE_OF_WISH else SUBJECT, names)


def kinds_of(listings: Vectors) -> list[dict[str, float]]:
    """For each listing, the chance that it is of each kind, group and form."""
    names = _fitted()["listings_names"].tolist()
    own = dict(zip(names, _chances("listings", listings).T, strict=True))
    columns = own | {group: sum(own[each] for each in parts) for group, parts in GROUPS.items()}
    columns |= {form: _chances(form, listings)[:, 0] for form in FORMS}
    columns[MATCH] = np.minimum(columns[MATCH], columns[SPORT])
    return [
        dict(zip(columns, row, strict=True)) for row in np.array([*columns.values()]).T.tolist()
    ]


def softmax(scores: NDArray[np.floating]) -> NDArray[np.floating]:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def _chances(classifier: str, meanings: Vectors) -> NDArray[np.floating]:
    weights = _fitted()[classifier].astype(np.float32)
    return softmax(meanings @ weights[:-1] + weights[-1])


@cache
def _fitted() -> dict[str, Any]:
    with np.load(FITTED) as arrays:
        return dict(arrays)
