"""The routing table: which skill serves each verb."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from edged.config.settings import Config
from edged.hearing.mute import MuteSwitch
from edged.judgement.judge import Judge
from edged.language import Message, say
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, Action, Call, Stored, Talk, Verb
from edged.memory.choices import Choices
from edged.memory.memory import Memory
from edged.memory.profile import Profiles
from edged.runtime.clock import Clock
from edged.skills import Skill, announcements, conditions, glance, talk
from edged.skills.alerts import changing
from edged.skills.alerts.finding import AlertFinder
from edged.skills.alerts.skill import AlertSkill
from edged.skills.announcements import Intercom
from edged.skills.automation import Automation
from edged.skills.box import BoxSkill
from edged.skills.devices import skill as devices
from edged.skills.devices.modes import choose
from edged.skills.devices.moving import move
from edged.skills.kitchen.country import country_of
from edged.skills.kitchen.skill import KitchenSkill
from edged.skills.lists.skill import ListSkill
from edged.skills.lookup import Lookup
from edged.skills.mail.skill import MailSkill
from edged.skills.memory import phrases
from edged.skills.memory.skill import MemorySkill
from edged.skills.moods.finder import MoodFinder
from edged.skills.moods.needs import NeedSkill
from edged.skills.moods.skill import MoodSkill, is_described
from edged.skills.music import skill as music
from edged.skills.past.recorder import Recorder
from edged.skills.past.skill import PastSkill
from edged.skills.planned import PlannedSkill
from edged.skills.rules.skill import RuleSkill
from edged.skills.rules.spoken.drafts import ACTIONS, extent, extent_if_slow
from edged.skills.scenes.skill import SceneSkill
from edged.skills.tastes.fitting import TasteFinder
from edged.skills.tv.guide import GuideSource
from edged.skills.tv.skill import TvSkill
from edged.skills.voices import skill as voices
from edged.skills.voices.voices import Voices
from edged.speaking.outputs import Outputs
from edged.storage.box_state import BoxState
from mqtt_bridge.home.home import Home

HUSH = (
    Call(Verb.STOP),
    Call(Verb.STOP, "it"),
    Call(Verb.OFF, "it"),
    Call(Verb.MUTE),
    Call(Verb.TALK, Talk.CANCEL),
)


@dataclass(frozen=True)
class Route:
    verbs: Collection[Verb]
    skill: Skill
    only_if: Callable[[Call], bool] = lambda _: True
    length: Callable[[Sequence[Call]], int] = lambda _: 1
    """How many of the leading calls make one request. With 0 the route is not taken."""
    slow: bool = False
    """Whether other turns may run meanwhile."""
    last: bool = False
    """Whether the rest of the sentence goes first, as the lamp does in "weather, and lamp on"."""
    private: bool = False
    """Whether the turn's words stay off the broker."""
    service: Message = say.services.UNNAMED
    """What to call the outside service, if that fails."""
    only_at: Callable[[Call, str], bool] = lambda *_: True
    """Like `only_if`, but also told which satellite heard the call."""

    def fits(self, call: Call, satellite: str = "") -> bool:
        return call.verb in self.verbs and self.only_if(call) and self.only_at(call, satellite)


@dataclass(frozen=True)
class Parts:
    """What the skills are made from."""

    config: Config
    clock: Clock
    home: Home
    automation: Automation
    memory: Memory
    profiles: Profiles
    judge: Judge
    guide: GuideSource
    outputs: Outputs
    mute: MuteSwitch
    intercom: Intercom
    recorder: Recorder
    box_state: BoxState
    voices: Voices


def routing_table(parts: Parts) -> list[Route]:
    """A call takes the first row that fits it."""
    config, memory, judge, ringer = parts.config, parts.memory, parts.judge, parts.automation.alerts
    finder, outside = AlertFinder(ringer, parts.clock, config.box), parts.automation.engine.outside
    calendar, weather = outside.calendar, outside.weather
    alerts = AlertSkill(finder, parts.outputs.rings_elsewhere)
    box = BoxSkill(parts.outputs, parts.mute, parts.home)
    kitchen = KitchenSkill(config, parts.box_state)
    lists = ListSkill(parts.automation.lists, config, judge)
    memories = MemorySkill(memory)
    tastes = TasteFinder(memory, judge, config.box, weather.test)
    moods, scenes = MoodSkill(MoodFinder(tastes, parts.profiles)), SceneSkill(tastes)
    # Each of these comes to commands, so it can also be a step of a rule.
    described = Route([Verb.SET], moods.described, is_described)
    commands = [
        Route(DEVICE_VERBS, devices.plan),
        Route([Verb.MOOD], moods.plan),
        Route([Verb.MUSIC], music.plan),
        Route([Verb.NORMAL], scenes.plan),
    ]
    steps = partial(_skill_for, [described, *commands])
    rules = RuleSkill(parts.automation.engine, config, parts.home, steps)
    making = [*ACTIONS, Verb.IF, Verb.WHEN, Verb.ONCE]
    changes = partial(Route, [Verb.CHANGE], length=len)
    planned = PlannedSkill(parts.automation, config.box)
    tv = TvSkill(parts.guide, memory, parts.profiles, judge)
    lookup = Lookup(
        {Verb.RECALL: memories.look_up, Verb.CALENDAR: calendar.look_up, Verb.GUIDE: tv.look_up}
    )
    anywhere, or_memory = lookup.with_others, lookup.before_declining
    small_talk = partial(talk.plan, country=country_of(config.box))
    hushing = partial(Route, [call.verb for call in HUSH], only_if=HUSH.__contains__)
    if_weather = partial(conditions.about_outside, weather.test)
    if_calendar = partial(conditions.about_outside, calendar.test)
    by_weather = partial(Route, slow=True, service=say.weather.SERVICE)
    by_calendar = partial(Route, slow=True, private=True, service=say.calendar.SERVICE)
    by_mail = partial(Route, slow=True, private=True, service=say.mail.SERVICE)
    by_guide = partial(Route, slow=True, service=say.tv.SERVICE)
    return [
        # Exceptions: a request with a time or a trigger is a rule, and "stop" first ends a noise.
        Route(making, rules.make, length=extent_if_slow, slow=True),
        Route(making, rules.make, length=extent),
        hushing(alerts.hush, only_at=lambda _, satellite: bool(alerts.ringing_at(satellite))),
        hushing(box.hush, only_at=lambda _, satellite: parts.outputs.is_talking(satellite)),
        hushing(alerts.hush, only_at=lambda *_: bool(ringer.ringing)),
        by_guide([Verb.SET], tv.watch, tv.names_a_channel),
        Route(BoxSkill.VERBS, box.plan, only_at=box.is_meant),
        described,
        Route(ASKING_VERBS, glance.check, glance.is_a_check),
        Route([Verb.ASK], music.answer, music.asks_what_is_playing),
        Route([Verb.CHANGE], lists.change, lambda call: call.what == Stored.ITEM),
        by_weather([Verb.IF], if_weather, lambda call: call.what == Verb.WEATHER, len),
        by_calendar([Verb.IF], if_calendar, lambda call: call.what == Verb.CALENDAR, len),
        changes(partial(changing.change, finder), partial(changing.is_meant, finder)),
        changes(partial(phrases.change, memory), partial(phrases.is_meant, memory)),
        Route([Verb.RULE], planned.for_rules, lambda c: c.what == Action.ASK and bool(c.day)),
        # Each verb's own skill.
        *commands,
        Route(ASKING_VERBS, partial(or_memory, devices.answer)),
        Route([Verb.RANK], glance.rank),
        Route([Verb.PAST], PastSkill(parts.recorder, config).plan, slow=True),
        Route([Verb.PLANNED], planned.plan),
        Route([Verb.SAVE], scenes.plan),
        Route([Verb.CHOOSE], partial(choose, tastes)),
        Route([Verb.MOVE], move),
        Route([Verb.IF], partial(conditions.about_home, config.box), length=len),
        Route([Verb.RULE], rules.manage),
        changes(rules.change, slow=True),
        Route([Verb.TIMER, Verb.ALARM, Verb.REMINDER], alerts.plan),
        Route([Verb.LIST], lists.send, lambda call: call.what == Action.SEND, slow=True),
        Route([Verb.LIST], lists.plan),
        Route([Verb.TELL], partial(announcements.plan, parts.intercom)),
        Route([Verb.REMEMBER], memories.plan, private=True),
        Route([Verb.RECALL], partial(anywhere, memories.plan), slow=True, last=True, private=True),
        Route([Verb.FORGET], memories.plan, slow=True, last=True, private=True),
        Route([Verb.SPEAKER, Verb.RENAME, Verb.PLACE], memories.plan),
        Route([Verb.PHRASE], memories.plan, length=len),
        Route([Verb.VOICE], partial(voices.plan, parts.voices), last=True),
        Route([Verb.NEED], NeedSkill(moods, Choices(memory)).plan),
        by_guide([Verb.WATCH], tv.watch),
        by_guide([Verb.GUIDE], partial(anywhere, tv.tell), last=True),
        by_weather([Verb.WEATHER], weather.plan, last=True),
        by_calendar([Verb.CALENDAR], partial(anywhere, calendar.plan), last=True),
        by_mail([Verb.MAIL], MailSkill(config, memory).plan, last=True),
        Route([Verb.COUNTDOWN], partial(calendar.or_countdown, kitchen.plan), slow=True),
        Route(KitchenSkill.VERBS, kitchen.plan),
        Route([Verb.TALK], small_talk),
        Route([Verb.NONE], partial(or_memory, small_talk)),
        Route([Verb.ANSWER, Verb.SAME, Verb.INSTEAD], talk.decline),
    ]


def _skill_for(routes: Sequence[Route], call: Call) -> Skill | None:
    return next((route.skill for route in routes if route.fits(call)), None)


def route_of(
    calls: Sequence[Call], routes: Sequence[Route], satellite: str = ""
) -> tuple[Route, int]:
    """The route for the first call, and how many calls it takes."""
    for route in routes:
        if route.fits(calls[0], satellite) and (count := route.length(calls)):
            return route, count
    raise LookupError(f"the routing table has no row for the verb {calls[0].verb}")
