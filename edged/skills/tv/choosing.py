"""Finds the programmes that a wish could mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from edged.grounding.results import Refusal
from edged.judgement.judge import Judge
from edged.language import Message, Period, gist, say, topics
from edged.language.calls import Topic
from edged.skills.tv import kinds
from edged.skills.tv.guide import Guide, Programme
from edged.skills.tv.kinds import Wish
from edged.skills.tv.listings import FITS, MAX_READ, MAY_FIT, Listing, read, tunable_first, wishes
from edged.skills.tv.viewer import SHUNNED, Leaning, Viewer, best_liked

MAX_SAID = 5
MAX_OFFERED = 3
MAX_JUDGED = 40
ON_THE_SUBJECT = 0.35
"""The least cosine at which a listing is about what was asked for."""
NEARLY, LEAD = 0.28, 0.12
"""A lower cosine will do for one that is this far ahead of all the rest."""
AS_NAMED = 0.55
"""The same for a name, as "Chelsea" is near any football."""
AS_GLOSSED = 0.7
_TOPICS = {
    kinds.TEAM: (Topic.TEAM,),
    kinds.FAVOURITE: (Topic.SHOW, Topic.GENRE),
    kinds.LIKED: (Topic.SHOW, Topic.GENRE, Topic.TEAM, Topic.SPORT, Topic.CHANNEL),
}


@dataclass(frozen=True)
class Ask:
    text: Message


@dataclass(frozen=True)
class Later:
    programme: Programme


Choice = Listing | Later | Ask | Refusal


def subject(said: str) -> frozenset[str]:
    """Empty if anything will do."""
    return gist(said) - topics.ANY_SHOW


async def titled(wish: Wish, guide: Guide, period: Period) -> list[Programme]:
    """ "The game" is not Game of Thrones, nor is "comedy" The Comedy of Errors."""
    found = await guide.titled(wish.text, period) if subject(wish.text) else []
    if wish.names or wish.kind == kinds.SUBJECT:
        return found
    words = gist(wish.text)
    return [each for each in found if len(words) > 1 and gist(each.title) == words]


@dataclass(frozen=True)
class Chooser:
    guide: Guide
    judge: Judge
    viewer: Viewer

    async def to_watch(self, said: str, now: Period, week: Period) -> Choice:
        whole, wish, unwanted = await self._wishes(said)
        if found := await titled(whole, self.guide, now):
            named = await read(tunable_first(found)[:MAX_JUDGED], self.judge)
            return max(named, key=lambda each: (_is_tunable(each), _is_live(each, whole)))
        worded = await self._worded(wish, now)
        if not worded and (later := await titled(whole, self.guide, week)):
            return Later(later[0])
        programmes = dict.fromkeys([*worded, *tunable_first(await self.guide.during(now))])
        showing = _without(unwanted, await read(list(programmes), self.judge))
        options = [each for each in showing if self.viewer.would_watch(each, wish)]
        if as_before := best_liked(self.viewer.for_occasion(wish), options):
            return _first_tunable(as_before)
        if wish.kind in kinds.PERSONAL:
            return await self._their_own(wish, options, week)
        if glossed := await self._glossed(wish, options):
            return glossed
        fitting = _fitting(wish, options, worded)
        if wish.is_for_sport and fitting:
            return self._which_sport(wish, fitting)
        if self.judge.has_larger_model and len(fitting) != 1 and not wish.is_for_sport:
            judged = (fitting or _ranked(wish, options))[:MAX_JUDGED]
            if (picked := await self.judge.pick(said, list(map(_label, judged)))) is not None:
                return judged[picked]
        if fitting:
            likes = self.viewer.on(Topic.SHOW, Topic.GENRE) if not wish.names else []
            return _first_tunable(best_liked(likes, fitting) or fitting)
        return _no_choice(wish, options, bool(_fitting(wish, showing, worded)))

    async def to_list(self, said: str, period: Period) -> tuple[list[Programme], bool]:
        """In the order in which they start, and whether all of the period was looked through."""
        whole, wish, unwanted = await self._wishes(said)
        if found := await titled(whole, self.guide, period):
            return found, True
        worded = await self._worded(wish, period)
        if wish.kind == kinds.SUBJECT and not topics.is_a_description(said):
            return worded, True
        soonest = await self.guide.during(period, most=MAX_READ + 1)
        programmes = list(dict.fromkeys([*worded[:MAX_JUDGED], *soonest]))
        options = _without(unwanted, await read(programmes, self.judge))
        if wish.kind in kinds.PERSONAL:
            likes = self.viewer.on(*_TOPICS[wish.kind])
            options = [each for each in options if self.viewer.would_watch(each, wish)]
            if likes or wish.kind != kinds.LIKED:
                options = [each for each in options if any(it.covers(each) for it in likes)]
        else:
            options = _fitting(wish, options, worded)
        found = sorted((each.programme for each in options), key=lambda each: each.start)
        return found, len(programmes) <= MAX_READ

    async def _wishes(self, said: str) -> list[Wish]:
        """All that was said, what it asks for, and what it rules out."""
        whole, wish, unwanted = await wishes([said, *topics.wanted_and_not(said)], self.judge)
        if wish.kind in kinds.PERSONAL and wish.names:  # "Ben's show" is not the speaker's.
            wish = replace(wish, kind=kinds.SUBJECT)
        return [whole, wish, unwanted]

    async def _worded(self, wish: Wish, period: Period) -> list[Programme]:
        """Those that have the wish's own words."""
        if wish.kind == kinds.SUBJECT or (wish.is_for_sport and wish.names):
            words = wish.names or subject(wish.text)
            if not words:
                return []
            return await self.guide.of_kind(words, period) or await self.guide.about(words, period)
        words = subject(wish.text)
        if wish.kind in (kinds.MATCH, *kinds.PERSONAL) or not words:
            return []
        return await self.guide.of_kind(words, period)

    async def _their_own(self, wish: Wish, options: list[Listing], week: Period) -> Choice:
        likes = self.viewer.on(*_TOPICS[wish.kind])
        shows = self.viewer.on(Topic.SHOW) if wish.kind == kinds.FAVOURITE else []
        if found := best_liked(shows or likes, options):
            return max(found, key=lambda each: (_is_tunable(each), _is_live(each, wish)))
        for show in shows[:MAX_OFFERED]:
            later = await self.guide.titled(show.value.text, week)
            if later and later[0].start > week.start:
                return Later(later[0])
        if wish.kind == kinds.TEAM:
            return Refusal(say.tv.TEAM_NOT_ON) if likes else Ask(say.tv.WHICH_TEAM)
        if shows:
            return Ask(say.sentences(say.tv.NOT_ON, say.tv.WHAT_THEN))
        return _ask(options[:MAX_SAID])

    def _which_sport(self, wish: Wish, fitting: list[Listing]) -> Choice:
        """The match itself comes before talk of it, and their team before their sport."""
        live = [each for each in fitting if each.chance_of(kinds.MATCH) >= FITS]
        likes = [*self.viewer.on(Topic.TEAM), *self.viewer.on(Topic.SPORT)]
        if liked := best_liked(likes, live) or best_liked(likes, fitting):
            return _first_tunable(liked)
        options = live or fitting
        if wish.kind != kinds.MATCH or len({each.programme.title for each in live}) == 1:
            return _first_tunable(options)
        return _ask(sorted(options, key=_in_guide_order)[:MAX_SAID])

    async def _glossed(self, wish: Wish, options: list[Listing]) -> Listing | None:
        """The one that the household's glossary describes in nearly these words."""
        glosses = {each: self.judge.own_glosses(_label(each)) for each in options}
        glosses = {each: phrases for each, phrases in glosses.items() if phrases}
        scores = await self.judge.scores(wish.text, list(glosses.values()))
        found = [each for each, score in zip(glosses, scores, strict=True) if score >= AS_GLOSSED]
        return _first_tunable(best_liked(self.viewer.likes, found) or found) if found else None


def _fitting(wish: Wish, options: Sequence[Listing], worded: Sequence[Programme]) -> list[Listing]:
    """The best first."""
    has_words = set(worded)
    literal = [each for each in options if each.programme in has_words]
    if wish.is_for_sport and wish.names:  # No other match will do for "the Leeds match".
        return [each for each in literal if each.chance_of(kinds.SPORT) >= MAY_FIT]
    if wish.kind == kinds.SUBJECT:
        least = ON_THE_SUBJECT if topics.is_a_description(wish.text) else AS_NAMED
        near = [each for each in options if each.nearness(wish) >= least]
        if not near and topics.is_a_description(wish.text):
            near = _far_ahead(wish, options)
        return _ranked(wish, literal if worded else near)
    kind = kinds.SPORT if wish.kind == kinds.MATCH else wish.kind
    stated = {each for each in literal if each.programme.categories}
    found = [each for each in options if each in stated or each.chance_of(kind) >= FITS]
    return _ranked(wish, found or literal)


def _far_ahead(wish: Wish, options: Sequence[Listing]) -> list[Listing]:
    nearest = sorted(options, key=lambda each: -each.nearness(wish))[:2]
    best, second, *_ = [*(each.nearness(wish) for each in nearest), 0, 0]
    return nearest[:1] if best >= NEARLY and best - second >= LEAD else []


def _ranked(wish: Wish, options: Sequence[Listing]) -> list[Listing]:
    def score(each: Listing) -> float:
        return each.chance_of(wish.kind) + each.nearness(wish) + bool(wish.names & each.words)

    return sorted(options, key=score, reverse=True)


def _without(unwanted: Wish, options: list[Listing]) -> list[Listing]:
    if not unwanted.text:
        return options
    ruled_out = Leaning(Topic.GENRE, unwanted)
    return [each for each in options if not ruled_out.covers(each, SHUNNED)]


def _no_choice(wish: Wish, options: list[Listing], is_disliked: bool) -> Ask | Refusal:
    if is_disliked:
        return Ask(say.sentences(say.tv.ONLY_DISLIKED, say.tv.WHAT_THEN))
    doubtful = [each for each in _ranked(wish, options) if each.chance_of(wish.kind) >= MAY_FIT]
    if doubtful and not (wish.is_for_sport and wish.names):
        return _ask(doubtful[:MAX_OFFERED])
    if topics.is_a_description(wish.text):
        return Ask(say.sentences(say.tv.NOTHING_LIKE, say.tv.WHAT_THEN))
    return Refusal(say.tv.NOTHING_LIKE)


def _ask(options: Sequence[Listing]) -> Ask:
    titles = list(dict.fromkeys(each.programme.title for each in options))
    if len(titles) > 1:
        return Ask(say.which(titles))
    return Ask(say.sentences(*map(say.tv.showing, titles), say.tv.WHAT_THEN))


def _first_tunable(options: Sequence[Listing]) -> Listing:
    return max(options, key=_is_tunable)


def _is_tunable(listing: Listing) -> bool:
    return bool(listing.programme.channel.number)


def _is_live(listing: Listing, wish: Wish) -> bool:
    return wish.kind != kinds.FAVOURITE and listing.chance_of(kinds.MATCH) >= FITS


def _in_guide_order(listing: Listing) -> tuple[object, ...]:
    programme = listing.programme
    return not programme.channel.number, programme.start, programme.channel.name


def _label(listing: Listing) -> str:
    title, categories = listing.programme.title, listing.programme.categories
    return f"{title} ({categories})" if categories else title
