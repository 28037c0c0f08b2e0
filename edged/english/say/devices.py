"""What the box means to do to devices, why it cannot, and what came of it."""

from collections.abc import Sequence

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import is_or_are, listing, spoken
from edged.english.say import values
from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect.units import OPENING_KINDS

_VERBS = {
    "on": "turn on",
    "off": "turn off",
    "raise": "turn up",
    "lower": "turn down",
    "play": "resume",
    "next": "skip ahead on",
    "previous": "go back on",
    "dock": "send home",
}
_PAST = {
    "set": "set",
    "put": "put",
    "go": "went",
    "send": "sent",
    "stop": "stopped",
    "skip": "skipped",
}
_DOING = {"open": "opening", "close": "closing", "lock": "locking", "unlock": "unlocking"}
_OPERATIONS = {"NEXT": "skip", "PREVIOUS": "go back", "DOCK": "return to its dock"}
MAX_LISTED = 5
MAX_REASON_CHARACTERS = 120
"""A bridge's reason that is longer than this is not read aloud."""

# Intents, in the imperative.
act = Line[str, Text](lambda verb, names: f"{_VERBS.get(verb, verb)} {names}")
part_of = Line[Text, Text]("the {} of {}")
slats_of = Line[Text]("the slats of {}")
set_to = Line[Text, Text]("set {} to {}")
put_back = Line[Text]("put {} back")
keep_between = Line[str]("keep it between {}")
side_to = Line[str, str]("{} it to {}")
change_its = Line[str]("change its {}")

# Why a device cannot, to follow its name.
cannot = Line[Text, Text]("{} {}")
unable = Line[Text]("can't do that. {}")
is_off = Line[str]("{:is} off")
no_colour = Line[str]("has no colour that I know as {}")
no_level = Line[str](lambda prop: f"hasn't told me its {spoken(prop)}, so give me a number")
not_a_value = Line[str]("can't be set to {}")
goes_from = Line[Text, Text]("goes from {} to {}")
takes = Line[Sequence[Value]](lambda options: f"takes {listing(map(spoken, options[:8]), 'or')}")
wrong_mode = Line[str, str]("has one set point, and is in {} mode. Put it in {} mode first")
needs_gap = Line[float]("needs its set points {:g} or more degrees apart")
ONLY_ON_OR_OFF = Message("can only be on or off")
NOT_IN_DEGREES = Message("takes a percentage, not degrees")
NO_NUMBERED_CHANNEL = Message("isn't on a numbered channel")
ONE_SET_POINT = Message("has only one set point, so give me one temperature")
WOULD_CROSS = Message("can't go that far, since its heating must stay below its cooling")

pushed = Line[str, Text]("That takes its {}ing set point to {}.")
"""Takes "heat" or "cool"."""
stays_open = Line[Text]("in that mode {} stays fully open, whatever it is set to")
is_idle = Line[Text]("{} is off, so that does nothing until it is turned on")
held_open = Line[Text, str]("{} is in {} mode, which holds it fully open")
other_mode = Line[Text, str]("{} is in {} mode, though")
ONE_DOOR = Message("I only unlock or open one door at a time. Tell me which.")
NOT_ONE_ROOM = Message("I can't send it to one room.")
IT = Message("It")

no_choice = Line[Text]("{} has no setting that I can choose")
only_takes = Line[Texts]("It takes {:or}, so I left it as it is.")
unknown_setting = Line[Text, Text]("I don't know the {} of {}.")
cannot_copy = Line[Text]("I can't put that on {}.")
several_on = Line[Text]("More than one is on, so I can't tell which {} you mean.")
none_on = Line[Text]("Nothing else is on, so I can't tell which {} you mean.")
NO_OTHER = Message("I know no other device that I can put that on.")

sent = Line[Text]("I've sent the command to {}")
moving = Line[Text, str](lambda names, verb: f"{names} {is_or_are(names)} {_DOING[verb]}")
now_bolted = Line[Text, str]("{0} {0:is} now {1}ed")
never_answered = Line[Text, str]("{} never answered, so I couldn't {} it")
UNREACHABLE = Message("couldn't be reached")
NO_ANSWER_YET = Message("hasn't answered yet")
NO_ANSWER = Message("didn't answer")
UNCONFIRMED = Message("took the command, but didn't confirm it")
REST_UNDER_WAY = Message("The rest are under way.")
REST_DONE = Message("The rest did as asked.")
BROKER_AWAY = Message("I can't reach the MQTT broker, so I can't get to any device.")
NO_DEVICES = Message("I haven't been told of any devices yet. My log says why that may be.")
NO_WAY_BACK = Message("I don't know how it was before, so I can't undo that.")
UNDO_OPENS = Message("Undoing that would open a door, so you will have to ask for it outright.")


@Line
def did(intent: Message) -> str:
    verb, _, rest = str(intent).partition(" ")
    return f"{_PAST.get(verb) or verb.removesuffix('e') + 'ed'} {rest}"


@Line
def move_cover(verb: str, slats: bool, by: str, to: str) -> str:
    amount = f" by {by}" if by else f" to {to}" if to else ""
    return f"{verb} {'the slats' if slats else 'it'}{amount}"


@Line
def failed(verb: str | None, reason: str) -> str:
    why = f": {reason}" if 0 < len(reason) < MAX_REASON_CHARACTERS else ""
    return f"failed{f' to {verb}' if verb else ''}{why}"


@Line
def faulty(names: Message, fault: Message) -> str:
    are_several = is_or_are(names) == "are" and fault == NO_ANSWER_YET
    return f"{names} haven't answered yet" if are_several else f"{names} {fault}"


@Line
def abilities(
    subject: Message, device: Device, settings: Sequence[Property], readings: Sequence[Property]
) -> str:
    props, can = device.properties, []
    if "state" in props and props["state"].settable:
        opens = "open or close" if device.kind in OPENING_KINDS else "turn on or off"
        can.append("lock or unlock" if device.kind is Kind.LOCK else opens)
    if "activate" in props:
        can.append("be started")
    if "operation" in props:
        can += [_OPERATIONS.get(each, str(each).lower()) for each in props["operation"].values]
    if settings:
        can.append(
            f"change its {listing(values.name(p.name, device) for p in settings[:MAX_LISTED])}"
        )
    elif readings:
        can.append(
            f"report its {listing(values.name(p.name, None) for p in readings[:MAX_LISTED])}"
        )
    return f"{subject} can {listing(can)}." if can else f"{subject} has nothing that I can use."
