"""Holds a person's profile against programmes, and finds what an answer adds to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from edged.judgement.judge import Judge
from edged.language import Message, gist, say, topics
from edged.language.calls import Topic, Verb
from edged.memory.profile import Profile
from edged.memory.records import Taste
from edged.skills.tv import kinds
from edged.skills.tv.kinds import Wish
from edged.skills.tv.listings import FITS, Listing, wishes
from edged.skills.tv.xmltv import bare_name

SHUNNED = 0.3
"""Lower than `FITS`, since a doubt is reason enough to pass a programme over."""
SAME_OCCASION = 0.8


@dataclass(frozen=True)
class Leaning:
    """Something that a person is for or against."""

    topic: str
    value: Wish
    occasion: Wish | None = None

    def covers(self, listing: Listing, least: float = FITS) -> bool:
        text, programme = self.value.text, listing.programme
        if self.topic == Topic.TEAM:
            return listing.has_team(text)
        if self.topic == Topic.CHANNEL:
            number, name = topics.channel_number(text), bare_name(programme.channel.name)
            return number == programme.channel.number if number else bare_name(text) == name
        words = gist(text) - topics.ANY_SHOW
        if self.topic == Topic.SHOW:
            return bool(words) and words <= gist(programme.title)
        if self.value.is_a_kind and not self.value.names:
            return listing.chance_of(self.value.kind) >= least or (
                bool(words) and words <= gist(programme.categories)
            )
        is_near = self.value.is_a_kind and listing.chance_of(self.value.kind) >= least
        # A dislike of "slasher films" covers all horror, but a liking for darts not all sport.
        return (bool(words) and words <= listing.words) or (is_near and least < FITS)

    def is_asked_for(self, wish: Wish) -> bool:
        """As a dislike of golf, or of sport, is by "the golf"."""
        if self.value.is_a_kind and not self.value.names:
            kind = self.value.kind
            is_within = wish.kind in kinds.GROUPS.get(kind, ())
            return kind == wish.kind or is_within or (kind == kinds.SPORT and wish.is_for_sport)
        return bool(wish.names & self.value.names)


@dataclass(frozen=True)
class Viewer:
    likes: Sequence[Leaning] = ()
    """The strongest first."""
    dislikes: Sequence[Leaning] = ()

    def on(self, *wanted: str) -> list[Leaning]:
        return [each for each in self.likes if each.topic in wanted and not each.occasion]

    def for_occasion(self, wish: Wish) -> list[Leaning]:
        return [
            each
            for each in self.likes
            if each.occasion and each.occasion.meaning @ wish.meaning >= SAME_OCCASION
        ]

    def would_watch(self, listing: Listing, wish: Wish) -> bool:
        """A liking for one show or team outweighs a dislike of its kind."""
        against = [
            each.topic
            for each in self.dislikes
            if not each.is_asked_for(wish) and each.covers(listing, SHUNNED)
        ]
        if against and set(against) <= {Topic.GENRE, Topic.SPORT}:
            return any(each.covers(listing) for each in self.on(Topic.SHOW, Topic.TEAM))
        return not against


def best_liked(likes: Collection[Leaning], listings: Sequence[Listing]) -> list[Listing]:
    """Those that the strongest liking with any covers. Weaker ones then narrow them down."""
    found: list[Listing] = []
    for liking in likes:
        found = [each for each in found or listings if liking.covers(each)] or found
    return found


async def viewer_of(profile: Profile, told: Sequence[Taste], judge: Judge) -> Viewer:
    """`told` are their own tastes in programmes, which unlike a profile say for what occasion."""
    occasional = [each for each in told if each.occasion and each.stance == Verb.LIKES]
    only_then = {each.value for each in occasional} - {t.value for t in told if not t.occasion}
    interests = [each for each in profile.interests if each.value not in only_then]

    async def leanings(found: Sequence[tuple[str, str, str]]) -> list[Leaning]:
        return [
            Leaning(topic, *await wishes([value, occasion] if occasion else [value], judge))
            for topic, value, occasion in found
            if topic != Topic.MUSIC
        ]

    likes = [(each.topic, each.value, "") for each in interests]
    likes += [(each.topic, each.value, each.occasion) for each in occasional]
    dislikes = [(each.topic, each.value, "") for each in profile.dislikes]
    return Viewer(await leanings(likes), await leanings(dislikes))


def taste_shown(asked: Wish, answer: Wish, chosen: Listing) -> tuple[Message, Taste] | None:
    """What to keep of the answer to "which?". A match by its sport, as next week's has another."""
    title = chosen.programme.title
    if asked.kind == kinds.TEAM and answer.names and chosen.has_team(answer.text):
        is_one_side = not gist(title) <= gist(answer.text)
        team = Taste(Verb.LIKES, Topic.TEAM, answer.text)
        return (say.tv.team_is(answer.text), team) if is_one_side else None
    if asked.is_for_sport:
        sport = max(kinds.SPORTS, key=lambda each: (chosen.chance_of(each), len(each)))
        is_known = asked.kind not in kinds.SPORTS and chosen.chance_of(sport) >= FITS
        taste = Taste(Verb.LIKES, Topic.SPORT, sport)
        return (say.memory.sport_is(sport), taste) if is_known else None
    is_kind = answer.is_a_kind and not answer.names
    topic, value = (Topic.GENRE, answer.text) if is_kind else (Topic.SHOW, title)
    if asked.kind in kinds.PERSONAL:
        return say.tv.show_is(value), Taste(Verb.LIKES, topic, value.lower())
    if not topics.is_a_description(asked.text):  # What does instead of the news is not news.
        return None
    taste = Taste(Verb.LIKES, topic, value.lower(), occasion=asked.text)
    return say.tv.show_for(asked.text, value), taste
