"""Finds the events that a question is about, such as "classes" or "mum visits", by its words."""

from collections.abc import Sequence

from edged.english.assent import denies
from edged.english.keywords import gist
from edged.scheduling.events import Event, Gap

_ANY_EVENT = gist(
    "calendar diary schedule scheduled agenda event appointment plan planned thing "
    "night day time next first last busy free happening"
)
_MEETING = gist("meeting meet see seeing")
_HOME = gist("home house")
_GOING = gist("away leave leaving out outside go somewhere anywhere")


def subject(said: str) -> frozenset[str]:
    """Empty if any event will do."""
    return gist(said) - _ANY_EVENT


def is_about_going_out(said: str) -> bool:
    return bool(subject(said)) and subject(said) <= _HOME | _GOING


def is_at_home(event: Event) -> bool:
    return bool(event.place) and event.place_words <= _HOME


def is_away(event: Event) -> bool:
    return bool(event.place) and not is_at_home(event) and "a link" not in event.place


def needed(said: str) -> frozenset[str]:
    """The words that any event must have for `named` to find it."""
    return subject(said) - _MEETING or subject(said)


def named(said: str, events: Sequence[Event]) -> list[Event]:
    """Those that have every word, by their titles if possible."""
    for wanted in (subject(said), needed(said)):
        by_title = [event for event in events if wanted <= event.title_words]
        if found := by_title or [event for event in events if wanted <= event.words]:
            return found
    return []


def nearest(said: str, events: Sequence[Event]) -> list[Event]:
    """Those that have the most of the words, if any has one."""
    wanted = subject(said)
    shared = [len(wanted & event.words) for event in events]
    most = max(shared, default=0)
    return [event for event, count in zip(events, shared, strict=True) if count == most > 0]


def might_be(said: str, gap: Gap) -> bool:
    """Whether what is missing could be what a condition is about."""
    if not gap.title:
        return True
    any_event = not subject(said) or is_about_going_out(said)
    return bool(subject(said) & gist(gap.title)) or (any_event and gap.is_dated)


def wants_none(said: str) -> bool:
    """Whether a condition holds when no event fits: "if I'm free", "if I'm not going out"."""
    if is_about_going_out(said):
        return denies(said) != (subject(said) <= _HOME)
    return denies(said) != (not subject(said) and "free" in said.split())
