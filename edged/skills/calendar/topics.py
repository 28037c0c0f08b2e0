"""What a question is about ("classes", "mum visits") and some events in; those it means out."""

from collections.abc import Sequence

from edged.household.hints import Hints
from edged.language import KIN, gist
from edged.skills.calendar.events import Event, Gap

MAX_JUDGED = 30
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


def is_about_staying_in(said: str) -> bool:
    return bool(subject(said)) and subject(said) <= _HOME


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


async def by_meaning(said: str, events: Sequence[Event], hints: Hints) -> list[Event]:
    titles = list(dict.fromkeys(event.title for event in events))[:MAX_JUDGED]
    picked = await hints.pick(said, titles) if titles else None
    return [] if picked is None else [event for event in events if event.title == titles[picked]]


async def surely(said: str, events: Sequence[Event], hints: Hints) -> list[Event]:
    """For a condition, on which something will be done: "Mum's birthday" is not "mum visits".

    An event must share a word and any relative. Only the words that differ are then judged.
    """
    if found := named(said, events):
        return found
    wanted = subject(said)
    for event in nearest(said, events)[:3]:
        lacking = [word for word in said.split() if subject(word) - event.words]
        instead = [word for word in event.title.split() if subject(word) - wanted]
        if instead and wanted & KIN <= event.words:
            picked = await hints.pick(" ".join(lacking), [" ".join(instead)])
            found += [event] * (picked is not None)
    return found
