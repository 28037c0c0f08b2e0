"""Answers about devices, and the conditions that test them."""

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import is_or_are, listing
from edged.english.say import values
from mqtt_bridge.devices import Device

_CYCLES = {"running": "is running", "done": "has finished"}

are = Line[Text, Text]("{0} {0:is} {1}")
is_ = Line[Text, Text]("{} is {}")
has_been = Line[Text, Text, float]("{} has been {} for {:duration}")
have_been = Line[Text, Text, float]("{} have been {} for {:duration}")
lasting = Line[Text, float]("{} for {:duration}")
yes = Line[Text]("Yes, {}.")
no = Line[Text]("No, {}.")
off = Line[Text]("{0} {0:is} off")
unreachable = Line[Text]("{0} {0:is} unreachable")
set_to = Line[Text]("set to {}")
in_mode = Line[Text]("in {} mode")
at = Line[Text]("at {}")
facts = Line[Text, Texts](lambda name, told: f"{name} {is_or_are(name)} {' '.join(map(str, told))}")
unreported = Line[Text]("{} doesn't report that")
unheard = Line[Text]("I haven't heard from {}")
unknown = Line[Text]("I don't know {} yet")
in_room = Line[Text, Text]("it's {} {}")
and_set_to = Line[Text, Text, Text]("{}, and {} is set to {}")
more = Line[int]("There are {} more.")
there_are = Line[int, Text](lambda n, names: f"There {'is' if n == 1 else 'are'} {n}: {names}.")
unknown_about = Line[Text]("I don't know about {}.")
partly_old = Line[Text]("Some of that dates from {}.")
last_heard = Line[Text | None, Text](lambda name, ago: f"I last heard from {name or 'it'} {ago}.")

cycle = Line[Text, str](lambda name, state: f"{name} {_CYCLES.get(state, 'is idle')}")
switched_off = Line[Text]("{} is switched off")
on_but_idle = Line[Text]("{} is switched on, but isn't running")
power_unheard = Line[Text]("I haven't heard how much power {} is drawing")
may_be_pausing = Line[Text]("{} has only just stopped drawing power, so it may be pausing")

on_battery = Line[Text]("{} on battery")
not_all = Line[Text, Text]("no, {0} {0:is} not {1}")
all_are = Line[Text]("yes, they are all {}")
some_are = Line[Text, Text]("yes, {0} {0:is} {1}")
but_not = Line[Text, Text]("{0}, but {1} {1:is} not")
none_is = Line[Text]("none is {}")
no_none_is = Line[Text]("no, none is {}")
none_known = Line[Text]("none that I know of is {}")

not_so = Line[Text]("It isn't so that {}, so I did nothing.")
not_known = Line[Text]("I don't know whether {}, so I did nothing.")
SO_NOTHING = Message("So I did nothing.")
THEN_WHAT = Message("I didn't catch what should happen then.")
TIME_ONLY_IN_RULES = Message("I can only check the time as part of a rule, so I did nothing.")


@Line
def count(how_many: int, state: Text, names: Text | None) -> str:
    return f"{how_many} {'is' if how_many == 1 else 'are'} {state}{f': {names}' if names else ''}"


@Line
def tested(prop: str, state: str, above: str, below: str) -> str:
    """In the speaker's own words."""
    if state == "detected":
        return f"detecting {'a leak' if prop == 'leak' else prop or 'something'}"
    sides = (("above", above), ("below", below))
    return state or listing(f"{side} {said}" for side, said in sides if said)


@Line
def property_is(name: Message, device: Device, prop: str, value: Message | None) -> str:
    """A sensor that is named for what it measures needs no more words than its name."""
    label = values.name(prop, device)
    if prop in ("state", "status", *values.STATE_WORDS) or str(label) in str(name):
        return str(are(name, value) if value else unheard(name))
    subject = f"the {label} of {name}"
    return str(is_(subject, value) if value else unknown(subject))
