"""The calls that the model may write: the one definition behind grammar, validation and training.

A call is a JSON object whose first key is its verb, such as {"lower": " lamp", "room": " den"}.
Every value is either one of a slot's fixed words or a span of the sentence. Values start with a
space so that a span has the same tokens as it had in the sentence, which makes copying easy.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Literal

from edged.english.times.moments import TimesSaid

MAX_CALLS = 16
UNSAID = "any"
"""What the model writes after a verb whose object the sentence does not give."""
PRONOUNS = ("it", "them")
Verb = StrEnum(
    "Verb",
    "ON OFF TOGGLE LOCK UNLOCK START STOP PAUSE PLAY NEXT PREVIOUS MUTE UNMUTE DOCK SET OPEN CLOSE "
    "RAISE LOWER ASK WHICH COUNT ABILITIES IF WHEN ONCE SAME INSTEAD ANSWER TALK TELL RULE TIMER "
    "ALARM REMINDER LIST REMEMBER PHRASE SPEAKER RECALL FORGET RENAME PLACE MOOD NEED CHOOSE MOVE "
    "WATCH GUIDE WEATHER CALENDAR MAIL CHANGE PLANNED PAST RANK WAKE SAVE NORMAL MUSIC CALCULATE "
    "CONVERT SPELL COUNTDOWN SUN STOPWATCH CHANCE VOICE NONE LIKES DISLIKES ASKS HAS FACT",
)
Scope = StrEnum("Scope", "ALL ANY OTHER")
# The fixed words that follow a verb.
Action = StrEnum(
    "Action",
    "SET ASK CANCEL PAUSE RESUME EXTEND SHORTEN SNOOZE ADD READ COUNT TICK REMOVE CLEAR CREATE "
    "DELETE WHO WHERE WHEN ADDRESS DRAFT SEND FORWARD REPLY RESTART MOVE START STOP LEARN FORGET",
)
Talk = StrEnum("Talk", "YES NO CANCEL UNDO MORE LESS REPEAT THANKS HELLO HELP TIME DATE")
Occasion = StrEnum("Occasion", "CALL BORED LEAVING HOME BEDTIME MORNING")
Forecasts = StrEnum("Forecasts", "GENERAL TEMPERATURE RAIN SNOW WIND SUN HUMIDITY")
Stored = StrEnum("Stored", "IT TIMER ALARM REMINDER ITEM RULE PHRASE")
Wants = StrEnum("Wants", "WHEN WHY DURATION COUNT MOST LEAST TOTAL AVERAGE")
Recording = StrEnum("Recording", "ARTIST ALBUM SONG GENRE PLAYLIST STATION")
Daylight = StrEnum("Daylight", "SUNRISE SUNSET DAWN DUSK LENGTH")
Chance = StrEnum("Chance", "COIN DICE NUMBER PICK")
Topic = StrEnum("Topic", "LIGHT SETTING COLOR TEAM SPORT SHOW GENRE CHANNEL MUSIC")
Belonging = StrEnum("Belonging", "ROOM DEVICE TOWN")
Audience = StrEnum("Audience", "FAMILY PERSONAL")
Idle = StrEnum("Idle", "REQUEST MUSIC REMARK UNCLEAR")


class Awaiting(StrEnum):
    """The kind of question that the box has open."""

    WHICH = "which"
    YES_OR_NO = "confirm"
    VALUE = "value"
    NOTE = "note"
    """No question: the sentence is a memory, to be read for what it says and not carried out."""


@dataclass(frozen=True)
class Slot:
    """What may fill a slot: fixed words, a span of the sentence, or a list of spans."""

    choices: tuple[str, ...] = ()
    span: bool = False
    many: bool = False


def _actions(choices: str) -> Slot:
    return Slot(tuple(map(Action, choices.split())))


def _span_or(choices: str = "") -> Slot:
    return Slot(tuple(choices.split()), span=True)


_STATES = "on off open closed locked unlocked playing paused muted running"

SLOTS: Mapping[str, Slot] = {
    "scope": Slot(tuple(Scope)),
    "name": _span_or("it"),
    "room": _span_or("here"),
    "near": _span_or(),
    "only": Slot((*_STATES.split(), "dim", "bright")),
    "but": Slot(span=True, many=True),
    "prop": _span_or(
        "brightness color warmth temperature target volume speed position channel input mode "
        "humidity battery power energy motion leak smoke remaining track"
    ),
    "to": _span_or("max min high low"),
    "by": _span_or("little lot"),
    "times": _span_or("half double"),
    "state": _span_or(f"{_STATES} done detected clear pressed low offline"),
    "above": _span_or(),
    "below": _span_or(),
    "wants": Slot(tuple(Wants)),
    "kind": Slot(tuple(Recording)),
    "items": Slot(span=True, many=True),
    "who": _span_or(),
    "text": _span_or(),
    "via": Slot(("phone",)),
    "day": _span_or(),
    "since": _span_or(),
    "at": _span_or("sunrise sunset"),
    "until": _span_or("sunrise sunset"),
    "after": _span_or(),
    "length": _span_or(),
    "over": _span_or("slowly"),
    "extra": _span_or(),
}


@dataclass(frozen=True)
class Shape:
    """What may follow a verb: its object, then any of its slots, in the order of `SLOTS`."""

    what: Slot
    slots: tuple[str, ...] = ()


def _verbs(names: str, what: Slot, slots: str = "", extra: bool = True) -> dict[Verb, Shape]:
    """With `extra`, a call can hold a meaningful part that fits none of its other slots."""
    taken = [*slots.split(), *["extra"] * extra]
    shape = Shape(what, tuple(slot for slot in SLOTS if slot in taken))
    return dict.fromkeys(map(Verb, names.split()), shape)


_IMPLIED = (
    f"{UNSAID} it them everything box lights vacuum coffee kettle heating cooling tv sprinklers "
    "blinds doors washer dryer dishwasher music"
)
_THING = _span_or(_IMPLIED)
_TEXT = _span_or(UNSAID)
_TARGET = "scope room near only but prop"
_TEST = "state above below"
_TIME = "day at after"
_MANAGING = "ask cancel pause resume extend shorten"

DEVICE_VERBS: Mapping[Verb, Shape] = {
    **_verbs(
        "toggle lock unlock start stop pause play next previous mute unmute dock",
        _THING,
        f"{_TARGET} {_TIME} until length",
    ),
    **_verbs("on off", _THING, f"{_TARGET} {_TIME} until length over"),
    **_verbs("set", _THING, f"{_TARGET} to times {_TIME} until length over"),
    **_verbs("open close", _THING, f"{_TARGET} to times {_TIME} until length"),
    **_verbs("raise lower", _THING, f"{_TARGET} by {_TIME} until length over"),
}

ASKING_VERBS = (Verb.ASK, Verb.WHICH, Verb.COUNT, Verb.ABILITIES)
GOVERNING_VERBS = (Verb.IF, Verb.WHEN, Verb.ONCE, Verb.PHRASE, Verb.CHANGE)
"""Each governs the calls that follow it."""

NOTE_VERBS: Mapping[Verb, Shape] = {
    **_verbs("likes dislikes asks", Slot(tuple(Topic)), "name room near prop to who text", False),
    **_verbs("has", Slot(tuple(Belonging)), "name room to who", False),
    **_verbs("fact", Slot(tuple(Audience)), extra=False),
}
"""What a memory is read into. With them goes only `if`, and no request can use them."""

VERBS: Mapping[Verb, Shape] = {
    **DEVICE_VERBS,
    **_verbs("ask which count", _THING, f"{_TARGET} {_TEST}"),
    **_verbs("abilities", _THING, "room near"),
    **_verbs("rank", _THING, "scope room prop wants"),
    **_verbs("past", _THING, f"scope room near prop {_TEST} wants day since at until"),
    **_verbs("planned", _THING, "room near day at"),
    # A condition or trigger governs the calls that follow it.
    **_verbs(
        "if when once",
        _span_or(f"{_IMPLIED} time weather calendar"),
        f"{_TARGET} {_TEST} day at until length",
    ),
    **_verbs("same instead", _THING, "scope room near to day at"),
    **_verbs("answer", _span_or(f"{UNSAID} first second third last"), "scope room near", False),
    **_verbs("talk", Slot(tuple(Talk)), "room day", extra=False),
    **_verbs("tell", _TEXT, f"room who via {_TIME}"),
    **_verbs("rule", _actions(_MANAGING), "scope name by day until length"),
    **_verbs("timer", _actions(f"set {_MANAGING} restart"), "scope name by length"),
    **_verbs("alarm", _actions(f"set {_MANAGING} snooze"), f"scope name by {_TIME} until length"),
    **_verbs("reminder", _actions(f"set {_MANAGING}"), f"scope name by text {_TIME} until length"),
    **_verbs(
        "list",
        _actions("add read count tick remove clear create delete move send"),
        "scope name items",
    ),
    # It governs the calls that follow it, which are the steps and conditions to add.
    **_verbs("change", Slot(tuple(Stored)), f"name but to text {_TIME} until length"),
    **_verbs("remember phrase speaker", _span_or()),
    **_verbs("recall forget", _TEXT, "scope"),
    **_verbs("rename", _THING, "room near to"),
    **_verbs("place", _THING, "room near"),
    **_verbs("mood", _span_or(), f"scope name room near {_TIME}"),
    **_verbs("save", _TEXT, "scope name room"),
    **_verbs("normal", _THING, "scope room near"),
    **_verbs("wake", _THING, "room near day at over"),
    **_verbs("music", _TEXT, f"scope name room kind who {_TIME} until length"),
    **_verbs("need", Slot(tuple(Occasion)), "room"),
    **_verbs("choose", _THING, "room near prop text"),
    **_verbs("move", _THING, "scope room near prop"),
    **_verbs("watch", _TEXT, "scope name room near"),
    **_verbs("guide", _TEXT, "day at"),
    **_verbs("weather", Slot(tuple(Forecasts)), "room day at"),
    **_verbs("calendar", _actions("read who where when count add remove"), "text day at"),
    **_verbs("mail", _actions("read address draft send forward reply"), "who text day"),
    **_verbs("calculate spell countdown", _TEXT),
    **_verbs("convert", _TEXT, "to text"),
    **_verbs("sun", Slot(tuple(Daylight)), "room day"),
    **_verbs("stopwatch", _actions("start stop resume restart cancel ask")),
    **_verbs("chance", Slot(tuple(Chance)), "above below items text"),
    **_verbs("voice", _actions("learn forget ask"), "who"),
    **_verbs("none", Slot(tuple(Idle)), "text", extra=False),
    **NOTE_VERBS,
}


class InvalidCallError(ValueError):
    """Text or a label that is not a call of the schema."""


@dataclass(frozen=True)
class Call:
    """One thing asked for, in the speaker's words. models/README.md explains each verb and slot."""

    verb: Verb
    what: str = ""
    scope: Scope | Literal[""] = ""
    name: str = ""
    room: str = ""
    near: str = ""
    only: str = ""
    but: tuple[str, ...] = ()
    prop: str = ""
    to: str = ""
    by: str = ""
    times: str = ""
    state: str = ""
    above: str = ""
    below: str = ""
    wants: Wants | Literal[""] = ""
    kind: Recording | Literal[""] = ""
    items: tuple[str, ...] = ()
    who: str = ""
    text: str = ""
    via: str = ""
    day: str = ""
    since: str = ""
    at: str = ""
    until: str = ""
    after: str = ""
    length: str = ""
    over: str = ""
    extra: str = ""

    def as_json(self) -> dict[str, Any]:
        """The verb and the filled slots, as people see them in the history."""
        fields = asdict(self)
        filled = {slot: fields[slot] for slot in SLOTS if fields[slot]}
        return {self.verb: self.what or UNSAID, **filled}

    @property
    def times_said(self) -> TimesSaid:
        return TimesSaid(self.day, self.at, self.after, self.until)


def words_held(calls: Iterable[Call]) -> set[str]:
    """Those of every object and slot."""
    values = [value for call in calls for value in call.as_json().values()]
    return set(" ".join(v if isinstance(v, str) else " ".join(v) for v in values).split())


def validate(call: Call, sentence: str) -> Call:
    """Return the call if each of its values is a fixed word or a span of the plain sentence."""
    verb = VERBS[call.verb]
    for key, value in call.as_json().items():
        if key != call.verb and key not in verb.slots:
            raise InvalidCallError(f"{call.verb} takes {', '.join(verb.slots)}; not {key}")
        slot = verb.what if key == call.verb else SLOTS[key]
        for each in value if slot.many else [value]:
            if each not in slot.choices and not (slot.span and f" {each} " in f" {sentence} "):
                allowed = [*slot.choices, *["words of the sentence"] * slot.span]
                raise InvalidCallError(f"{key} takes {', '.join(allowed)}; not {each!r}")
    return call


def parse(written: str, sentence: str) -> tuple[Call, ...]:
    """Read what the model wrote about a plain sentence."""
    try:
        calls = [_from_json(entry) for entry in json.loads(written)]
    except (ValueError, TypeError, AttributeError) as error:
        raise InvalidCallError(f"not a list of calls: {written!r}") from error
    return tuple(validate(call, sentence) for call in calls)


def _from_json(entry: dict[str, Any]) -> Call:
    (verb, what), *slots = entry.items()
    values: dict[str, Any] = {
        slot: tuple(map(str.strip, value)) if isinstance(value, list) else value.strip()
        for slot, value in slots
    }
    return Call(Verb(verb), "" if what.strip() == UNSAID else what.strip(), **values)


def write(calls: Iterable[Call]) -> str:
    """The exact text that the model is taught to write for these calls."""
    spaced = [
        {
            key: f" {value}" if isinstance(value, str) else [f" {each}" for each in value]
            for key, value in call.as_json().items()
        }
        for call in calls
    ]
    return json.dumps(spaced, separators=(",", ":"), ensure_ascii=False)
