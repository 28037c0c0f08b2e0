"""The house's past."""

from datetime import datetime
from typing import NamedTuple

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import capital, counted, is_or_are, listing, rounded
from edged.english.say import names, states, values
from edged.english.times.texts import DAY_NAMES, clock_text, day_text, duration_text
from edged.storage.points import Origin
from mqtt_bridge.devices import Property

# What a device did, and what it was seen to do, on coming into each state.
_DEEDS = {
    "on": ("came on", "come on"),
    "off": ("went off", "go off"),
    "open": ("opened", "open"),
    "closed": ("closed", "close"),
    "locked": ("locked", "lock"),
    "unlocked": ("unlocked", "unlock"),
    "running": ("started", "start"),
    "playing": ("started playing", "start playing"),
    "paused": ("paused", "pause"),
    "stopped": ("stopped", "stop"),
    "done": ("finished", "finish"),
    "clear": ("cleared", "clear"),
    "low": ("ran low", "run low"),
    "online": ("came online", "come online"),
    "offline": ("went offline", "go offline"),
    "pressed": ("registered a press", "register a press"),
}
_CAUSES = {
    Origin.SEEN: "I didn't see it happen, so I don't know why.",
    Origin.CALL: "Another program asked me to do that.",
    Origin.BOX: "That was me, carrying on with something that I was asked to do earlier.",
    Origin.PROGRAM: "Another program or box sent it that command.",
}
_GAPS = {
    Origin.STOPPED: "I wasn't running {when}",
    Origin.NO_BROKER: "I was cut off from the devices {when}",
    Origin.OFFLINE: "{name} {was} offline {when}",
}

DONT_KNOW = Message("I don't know.")
NONE_KEPT = Message("I'm set to keep no history, so I can only tell you how things are now.")
CANNOT = Message("I can tell you when that was so, how often, for how long or why, but not that.")
OF_ENERGY = Message("I can tell you how much energy was used, or what used most, but not that.")
ENERGY_TAKES_TIME = Message("I can tell you the energy used over a stretch of time, such as today.")
NO_METER = Message("Nothing here measures energy or power.")
WHICH_TIME = Message("Over what time? You can say today, last night or the last two hours.")
SINCE_WHEN = Message("Since when?")
AT_WHAT_TIME = Message("At what time?")
STILL_TO_COME = Message("That is still to come. I can only look back.")
NO_SUN = Message("I don't know when the sun rose or set here. Ask me with a time of day.")
not_metered = Line[Text]("{} doesn't measure energy or power.")
not_kept = Line[Text]("I keep no history of its {}, but I can tell you what it is now.")
too_many = Line[int]("I can look back over {} devices at a time. Name a room or a device.")
others = Line[int]("I left out {:count other}.")
never_heard = Line[Text]("I have no record of {}.")
by_rule = Line[str]('That was the rule "{}".')
did = Line[Text, Text, Text]("{} {} {}")
may_overlap = Line[Text]("That includes {}, so what else is on its circuit is counted twice.")


class State(NamedTuple):
    """As the speaker put it."""

    prop: str
    state: str
    above: str
    below: str

    def __str__(self) -> str:
        if self.state == "low" and self.prop in ("", "battery"):
            return "low on battery"
        return str(states.tested(*self))

    @property
    def deeds(self) -> tuple[str, str]:
        if self.state == "detected":
            thing = str(self).removeprefix("detecting ")
            return f"detected {thing}", f"detect {thing}"
        if self.state in _DEEDS:
            return _DEEDS[self.state]
        return (
            (f"went to {self}", f"go to {self}") if self.state else (f"went {self}", f"go {self}")
        )


def _was(name: Text) -> str:
    return "was" if is_or_are(name) == "is" else "were"


def _words(*parts: Text | None) -> str:
    return " ".join(filter(None, (str(part) for part in parts if part)))


def _roughly(seconds: float) -> str:
    """Nobody wants the seconds of an afternoon."""
    unit = 1 if seconds < 120 else 60 if seconds < 2 * 86400 else 3600
    return duration_text(round(seconds / unit) * unit)


def _energy(kwh: float) -> str:
    if kwh < 0.0995:
        return counted(round(kwh * 1000), "watt hour")
    return f"{rounded(kwh)} kilowatt hour{'' if rounded(kwh) == '1' else 's'}"


def _reading_of(prop: Property, name: Text) -> str:
    label = str(values.name(prop.name, None))
    is_plain = prop.name in ("state", "status", *values.STATE_WORDS) or label in str(name)
    return str(name) if is_plain else f"the {label} of {name}"


def past_day(time: datetime, now: datetime) -> str:
    if 1 < (now.date() - time.date()).days < 7:
        return f"on {DAY_NAMES[time.weekday()]}"
    return day_text(time, now)


@Line
def moment(word: str, time: datetime, now: datetime, day_is_named: bool) -> str:
    """ "At 3 pm", "since 8 am yesterday"."""
    day = "" if day_is_named or time.date() == now.date() else past_day(time, now)
    return _words(word, clock_text(time.hour * 60 + time.minute), day)


@Line
def from_to(start: datetime, end: datetime, now: datetime) -> str:
    if (now - end).total_seconds() < 2:
        return f"{moment('from', start, now, False)} until now"
    if (seconds := end.timestamp() - start.timestamp()) < 120:
        return f"for {_roughly(seconds)} {moment('at', start, now, False)}"
    return (
        f"{moment('from', start, now, start.date() == end.date())} {moment('to', end, now, False)}"
    )


several_times = Line[int, float](lambda n, seconds: f"{_times(n)}, for {_roughly(seconds)} in all")


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


@Line
def gap(origin: Origin, name: Text, when: Text) -> str:
    wording = _GAPS.get(origin, "I heard nothing from {name} {when}")
    return wording.format(name=name, was=_was(name), when=when)


@Line
def begins(name: Text | None, at: Text) -> str:
    return f"My record {f'of {name} ' if name else ''}only goes back to {at}."


became = Line[State | None](lambda state: state.deeds[0] if state else "changed")


@Line
def changed(prop: Property, value: Text) -> str:
    if str(value) in _DEEDS and prop.name in ("state", "status", "contact"):
        return _DEEDS[str(value)][0]
    return f"changed its {values.name(prop.name, None)} to {value}"


@Line
def did_so_often(name: Text, deed: Text, count: int, during: Text, times: Texts) -> str:
    when = listing(times) if count == len(times) else f"first {times[0]} and last {times[-1]}"
    return f"{_words(name, deed, _times(count), during)}, {when}"


@Line
def did_not(name: Text | None, state: State | None, during: Text) -> str:
    deed = str(became(state))
    if str(during).startswith("since "):
        verb, _, rest = deed.partition(" ")
        done = _words({"came": "come", "went": "gone", "ran": "run"}.get(verb, verb), rest)
        has = "hasn't" if not name or is_or_are(name) == "is" else "haven't"
        return _words(f"{name} {has}" if name else "none of them has", done, during)
    if not name:
        return _words("none of them", deed, during)
    return _words(name, "didn't", state.deeds[1] if state else "change", during)


@Line
def not_seen(name: Text | None, state: State | None, during: Text) -> str:
    deed = state.deeds[1] if state else "change"
    return _words("I didn't see", name or "any of them", deed, during)


@Line
def already(name: Text, state: State, start: Text, stayed: bool, until: Text | None) -> str:
    after = _words(", and stayed so", until) if stayed else ""
    return f"{name} {_was(name)} already {state} {start}{after}"


was = Line[Text, Text, Text](lambda name, value, when: _words(name, _was(name), value, when))
none_was = Line[State, Text]("none was {} {}")


@Line
def read(prop: Property, name: Text, value: Text, during: Text) -> str:
    subject = _reading_of(prop, name)
    return _words(subject, _was(name) if subject == str(name) else "was", value, during)


@Line
def was_for(name: Text, state: State, seconds: float, during: Text) -> str:
    return _words(name, _was(name), f"{state} for {_roughly(seconds)}", during)


@Line
def was_last(name: Text, state: State, seconds: float, sure: bool, until: Text) -> str:
    length = _words("" if sure else "at least", _roughly(seconds))
    return f"{name} {_was(name)} last {state} for {length}, {until}"


@Line
def has_been(name: Text, state: State, seconds: float, since: Text | None) -> str:
    has = "has" if is_or_are(name) == "is" else "have"
    length = f"{_roughly(seconds)}, {since}" if since else f"at least {_roughly(seconds)}"
    return f"{name} {has} been {state} for {length}"


@Line
def extreme(most: bool, prop: Property, during: Text, value: Text, name: Text, when: Text) -> str:
    label = f"the {'highest' if most else 'lowest'} {values.name(prop.name, None)}"
    return f"{_words(label, during)} was {value} {when}, from {name}"


@Line
def average(prop: Property, name: Text, value: Text, during: Text) -> str:
    return _words(_reading_of(prop, name), "averaged", value, during)


@Line
def because(origin: Origin, takes_commands: bool) -> str:
    by_hand = " It was done by hand, by a remote or by the device itself." * takes_commands
    return _CAUSES.get(origin, f"That wasn't me, and I heard no command for it.{by_hand}")


@Line
def by_request(user: str, is_you: bool, room: str, undo: bool) -> str:
    who = "You" if is_you else capital(user) or "Someone"
    where = f" {names.in_the(room)}" if room else ""
    return f"{who}{where} asked me to {'undo the change before it' if undo else 'do that'}."


@Line
def used(name: Text, is_meter: bool, kwh: float, during: Text) -> str:
    return _words(name, "measured" if is_meter else "used", _energy(kwh), during)


@Line
def used_together(count: int, kwh: float, during: Text) -> str:
    return _words(f"the {counted(count, 'device')} that I can measure used", _energy(kwh), during)


@Line
def biggest(name: Text, kwh: float) -> str:
    return f"the biggest user that I can see was {name}, with {_energy(kwh)}"


@Line
def used_most(name: Text, most: bool, during: Text, kwh: float) -> str:
    return f"{_words(name, 'used the', 'most' if most else 'least', during)}: {_energy(kwh)}"


@Line
def chart_of(prop: Property, active: Text) -> str:
    if prop.type != "binary":
        return {"action": "pressed", "status": "in use"}.get(prop.name, "active")
    is_plain = prop.name in ("state", *values.STATE_WORDS)
    return str(active) if is_plain else str(values.name(prop.name, None))


how_often = Line[int](lambda count: _times(count) if count else "never")
how_long = Line[float | None](lambda seconds: "never" if seconds is None else _roughly(seconds))
