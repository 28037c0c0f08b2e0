"""What someone wants to watch, and some programmes, in; those that it could mean out."""

from collections.abc import Sequence

from edged.household.hints import Hints
from edged.language import Period, gist, is_fond
from edged.skills.tv.guide import Guide, Programme

MAX_JUDGED = 40
_ANY_SHOW = gist("tv telly television channel show programme program watch good")
_GAME = gist("game match sport team big tonight")
_TASTE = gist("favourite like love enjoy usual prefer")
_SPORT = gist("sport football soccer hockey basketball baseball tennis rugby cricket golf")


def subject(said: str) -> frozenset[str]:
    """Empty if anything will do."""
    return gist(said) - _ANY_SHOW


async def titled(said: str, guide: Guide, period: Period) -> list[Programme]:
    if subject(said) <= _GAME | _TASTE:  # "The game" is not Game of Thrones.
        return []
    return await guide.titled(said, period)


async def of_kind(said: str, guide: Guide, period: Period) -> list[Programme]:
    """By category or channel, or failing that by description."""
    wanted = subject(said)
    if wanted and wanted <= _GAME:
        about_sport = await guide.with_any_word(_SPORT, period)
        return [each for each in about_sport if gist(each.categories) & _SPORT]
    wanted -= _GAME
    if not wanted:
        return []
    return await guide.of_kind(wanted, period) or await guide.about(wanted, period)


async def to_watch(
    said: str, guide: Guide, now: Period, user: str, hints: Hints
) -> list[Programme]:
    """One if the choice is clear, several if the speaker must settle it, and none if none fits."""
    if found := await titled(said, guide, now):
        return _tunable_first(found)[:1]
    wanted = subject(said)
    fitting = _tunable_first(await of_kind(said, guide, now))
    if wanted and wanted <= _GAME:
        tastes = await _tastes(user, hints, "my favourite team", "the sport that I watch")
        return _liked(tastes, fitting) or fitting
    showing = _tunable_first(await guide.during(now))
    if wanted <= _TASTE:
        tastes = await _tastes(user, hints, "my favourite show", "what I like to watch on TV")
        return _liked(tastes, showing) or showing
    if len(fitting) == 1:
        return fitting
    options = (fitting or showing)[:MAX_JUDGED]
    picked = await hints.pick(said, [_label(each) for each in options]) if options else None
    return fitting[:1] if picked is None else [options[picked]]


async def learn(said: str, chosen: Programme, user: str, hints: Hints) -> None:
    """Keep the answer to "which game?". By its sport, as next week's has another title."""
    sports = [each for each in chosen.categories.split(", ") if gist(each) - _GAME]
    if subject(said) and subject(said) <= _GAME and sports:
        await hints.learn(user, f"The sport that I watch is {sports[0].lower()}")


def _tunable_first(programmes: list[Programme]) -> list[Programme]:
    return sorted(programmes, key=lambda each: not each.channel.number)


async def _tastes(user: str, hints: Hints, *subjects: str) -> list[frozenset[str]]:
    remembered = [each for about in subjects for each in await hints.recall(user, about)]
    return [gist(text) for text in remembered if is_fond(text)]


def _liked(tastes: Sequence[frozenset[str]], programmes: Sequence[Programme]) -> list[Programme]:
    """The one that shares the most words with the first taste that any shares a word with."""
    for taste in tastes:
        telling = taste - _ANY_SHOW - _GAME - _TASTE
        shared = [len(telling & each.words) for each in programmes]
        if any(shared):
            return [programmes[shared.index(max(shared))]]
    return []


def _label(programme: Programme) -> str:
    return (
        f"{programme.title} ({programme.categories})" if programme.categories else programme.title
    )
