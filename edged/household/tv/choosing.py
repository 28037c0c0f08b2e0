"""What someone wants to watch, and some programmes, in; those that it could mean out."""

from collections.abc import Iterable, Sequence

from edged.automation.matching import mentions, stems
from edged.household.hints import Hints
from edged.household.keywords import keywords
from edged.household.tv.xmltv import Channel, Programme

MAX_JUDGED = 40
_ANY_SHOW = keywords("tv telly television channel show programme program watch good")
_GAME = keywords("game match sport team big tonight")
_TASTE = keywords("favourite like love enjoy usual prefer")
_SPORT = keywords("sport football soccer hockey basketball baseball tennis rugby cricket golf")
_DISLIKE = keywords("hate dislike dull boring annoy don't can't never nightmares")


def subject(said: str) -> frozenset[str]:
    """Empty if anything will do."""
    return keywords(said) - _ANY_SHOW


def channel_called(said: str, channels: Iterable[Channel]) -> Channel | None:
    """By its whole name, so that "news" stays a kind of programme."""

    def bare(name: str) -> str:
        return "".join(stem for stem in stems(name) if stem not in ("channel", "hd", "tv"))

    wanted = bare(said)
    found = [each for each in channels if wanted and wanted in map(bare, each.names)]
    return min(found, key=lambda channel: not channel.number, default=None)


def titled(said: str, programmes: Iterable[Programme]) -> list[Programme]:
    if subject(said) <= _GAME | _TASTE:  # "The game" is not Game of Thrones.
        return []
    # Many programmes share a title, and comparing loosely is the slow part.
    listed = list(programmes)
    fitting = {title for title in {each.title for each in listed} if mentions(title, said)}
    return [each for each in listed if each.title in fitting]


def of_kind(said: str, programmes: Sequence[Programme]) -> list[Programme]:
    """By category or channel, or failing that by description."""
    wanted = subject(said)
    if wanted and wanted <= _GAME:
        return [each for each in programmes if keywords(each.categories) & _SPORT]
    wanted -= _GAME
    if not wanted:
        return []
    found = [p for p in programmes if wanted <= keywords(f"{p.title} {p.categories} {p.channel}")]
    return found or [p for p in programmes if wanted <= keywords(f"{_label(p)} {p.about}")]


async def to_watch(
    said: str, showing: Sequence[Programme], user: str, hints: Hints
) -> list[Programme]:
    """One if the choice is clear, several if the speaker must settle it, and none if none fits."""
    if found := titled(said, showing):
        return found[:1]
    wanted = subject(said)
    if wanted and wanted <= _GAME:
        games = of_kind(said, showing)
        tastes = await _tastes(user, hints, "my favourite team", "the sport that I watch")
        return _liked(tastes, games) or games
    if wanted <= _TASTE:
        tastes = await _tastes(user, hints, "my favourite show", "what I like to watch on TV")
        return _liked(tastes, showing) or list(showing)
    fitting = of_kind(said, showing)
    if len(fitting) == 1:
        return fitting
    options = (fitting or list(showing))[:MAX_JUDGED]
    picked = await hints.pick(said, [_label(each) for each in options]) if options else None
    return fitting[:1] if picked is None else [options[picked]]


async def learn(said: str, chosen: Programme, user: str, hints: Hints) -> None:
    """Keep the answer to "which game?". By its sport, as next week's has another title."""
    sports = [each for each in chosen.categories.split(", ") if keywords(each) - _GAME]
    if subject(said) and subject(said) <= _GAME and sports:
        await hints.learn(user, f"The sport that I watch is {sports[0].lower()}")


async def _tastes(user: str, hints: Hints, *subjects: str) -> list[frozenset[str]]:
    remembered = [each for about in subjects for each in await hints.recall(user, about)]
    return [words for words in map(keywords, remembered) if not words & _DISLIKE]


def _liked(tastes: Sequence[frozenset[str]], programmes: Sequence[Programme]) -> list[Programme]:
    """The one that shares the most words with the first taste that any shares a word with."""
    for taste in tastes:
        telling = taste - _ANY_SHOW - _GAME - _TASTE
        shared = [len(telling & keywords(_label(each))) for each in programmes]
        if any(shared):
            return [programmes[shared.index(max(shared))]]
    return []


def _label(programme: Programme) -> str:
    return (
        f"{programme.title} ({programme.categories})" if programme.categories else programme.title
    )
