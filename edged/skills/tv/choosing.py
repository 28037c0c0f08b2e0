"""Finds the programmes that a wish could mean."""

from collections.abc import Sequence

from edged.grounding.results import Effect
from edged.judgement.judge import Judge
from edged.language import Period, gist, say, topics
from edged.language.calls import Topic, Verb
from edged.memory.memory import Memory
from edged.memory.profile import Profile
from edged.memory.records import Taste
from edged.skills.tv.guide import Guide, Programme

MAX_JUDGED = 40


def subject(said: str) -> frozenset[str]:
    """Empty if anything will do."""
    return gist(said) - topics.ANY_SHOW


async def titled(said: str, guide: Guide, period: Period) -> list[Programme]:
    if subject(said) <= topics.GAME | topics.TASTE:  # "The game" is not Game of Thrones.
        return []
    return await guide.titled(said, period)


async def of_kind(said: str, guide: Guide, period: Period) -> list[Programme]:
    """By category or channel, or failing that by description."""
    wanted = subject(said)
    if wanted and wanted <= topics.GAME:
        about_sport = await guide.with_any_word(topics.SPORT, period)
        return [each for each in about_sport if gist(each.categories) & topics.SPORT]
    wanted -= topics.GAME
    if not wanted:
        return []
    return await guide.of_kind(wanted, period) or await guide.about(wanted, period)


async def to_watch(
    said: str, guide: Guide, now: Period, profile: Profile, judge: Judge
) -> list[Programme]:
    """One if the choice is clear, several if the speaker must settle it, and none if none fits."""
    if found := await titled(said, guide, now):
        return _tunable_first(found)[:1]
    wanted = subject(said)
    fitting = _tunable_first(await of_kind(said, guide, now))
    if wanted and wanted <= topics.GAME:
        tastes = [gist(each.value) for each in profile.on(Topic.TEAM, Topic.SPORT)]
        return _liked(tastes, fitting) or fitting
    showing = _tunable_first(await guide.during(now))
    if wanted <= topics.TASTE:
        tastes = [gist(each.value) for each in profile.on(Topic.SHOW, Topic.GENRE)]
        return _liked(tastes, showing) or showing
    if len(fitting) == 1:
        return fitting
    options = (fitting or showing)[:MAX_JUDGED]
    picked = await judge.pick(said, [_label(each) for each in options]) if options else None
    return fitting[:1] if picked is None else [options[picked]]


def _tunable_first(programmes: list[Programme]) -> list[Programme]:
    return sorted(programmes, key=lambda each: not each.channel.number)


def _liked(tastes: Sequence[frozenset[str]], programmes: Sequence[Programme]) -> list[Programme]:
    """The one that shares the most words with the first taste that any shares a word with."""
    for taste in tastes:
        telling = taste - topics.ANY_SHOW - topics.GAME - topics.TASTE
        shared = [len(telling & each.words) for each in programmes]
        if any(shared):
            return [programmes[shared.index(max(shared))]]
    return []


def _label(programme: Programme) -> str:
    return (
        f"{programme.title} ({programme.categories})" if programme.categories else programme.title
    )


def learning(said: str, chosen: Programme, user: str, memory: Memory) -> list[Effect]:
    """Keeps the answer to "which game?". By its sport, as next week's has another title.

    An unknown speaker's answer is not kept, as it would then hold for everyone.
    """
    sports = [each for each in chosen.categories.split(", ") if gist(each) - topics.GAME]
    if user and subject(said) and subject(said) <= topics.GAME and sports:
        return [
            memory.learning(
                user,
                say.memory.sport_is(sports[0]),
                Taste(Verb.LIKES, Topic.SPORT, sports[0].lower()),
            )
        ]
    return []
