"""Memories, taught names and taught phrases."""

from collections.abc import Sequence

from edged.english.messages import Line, Message, Text
from edged.english.phrasing import listing
from edged.english.say import names
from mqtt_bridge.devices import Value

quoted = Line[Sequence[str]](lambda texts: listing(f'"{text}"' for text in texts))
things = Line[int]("{:,} things")
THAT, THOSE, ALL = Message("that"), Message("those"), Message("everything about you")

IS_OFF = Message("My memory is turned off. It can be enabled in my settings.")
AS_BEFORE = Message("I remember it as I did before.")
NOT_TOLD = Message("You haven't told me about that.")
TOLD_NOTHING = Message("You haven't told me anything.")
NOTHING_TO_FORGET = Message("I have nothing like that to forget.")
UNFORGOTTEN = Message("I remember it again.")
FORGET_ALL = Message("Forget all that I know about you, for good?")
BEING_READ = Message(
    "Another program is reading my database, so a copy stays on disk until it stops."
)
OLD_COPY = Message(
    "An old database that I can't change may still hold it. Delete that from my folder."
)
remembered = Line[str]('I\'ll remember: "{}".')
noted = Line[Text]("I was told: {}.")
told = Line[Text]("You told me: {}.")
in_all = Line[int]("There are {} things in all.")
taught = Line[Text]("You taught me {}.")
usual_channel = Line[Value]("You mostly put on channel {}.")
forget = Line[Text]("Shall I forget {}?")
forgotten = Line[Text]("I've forgotten {}.")
unused = Line[Text, Text]("I've stopped using {}. {}")

WHICH_DEVICE = Message("I'm not sure which device you mean. Say it again with its name.")
WHAT_NAME = Message("What shall I call it?")
NEXT_TO_WHAT = Message("What is it next to?")
NOW_GUARDED = Message("As a way in, it will need a yes to open.")
UNNAMED = Message("I've dropped that name.")
UNPLACED = Message("I've dropped that.")
is_a_room = Line[str]("The {} is a room, so a device needs another name.")
named = Line[Text, str]("{} now answers to {}")
WHICH_ROOM = Message("Which room?")
several_rooms = Line[str]("I can name only one room at a time, and {} is several.")
room_named = Line[str, str](lambda room, name: f"{_the(room)} now answers to {name}.")
room_has_name = Line[str, str](lambda room, name: f"{_the(room)} already answers to {name}.")
taken_by_place = Line[str]('"{}" already means a place in the home. Pick another name.')
taken_by_device = Line[str]('"{}" already means a device. Pick another name.')
taken_by_scene = Line[str]('"{}" already means a scene. Pick another name.')
taken_by_box = Line[str]('I need "{}" for myself. Pick another name.')
by_the = Line[str]("by the {}")
whose = Line[str]("Whose {}?")
which_is_yours = Line[str]("Which {} is yours?")
unknown_room = Line[str, str](lambda sort, who: f"I don't know which {sort} is {who.title()}'s.")

NOT_FOR_A_PHRASE = Message("A phrase can't do that.")
PHRASE_OPENS = Message("A phrase can't unlock or open a door. Ask for that outright.")
UNTAUGHT = Message("I've dropped that phrase.")
DO_THAT = Message("do that")
reserved = Line[str]('I need "{}" for myself. Pick another phrase.')
means_what = Line[str]('I didn\'t catch what "{}" should do. Say it all again.')
means = Line[str, Text]('When you say "{}", I\'ll {}.')
step = Line[str, str]("{} the {}")

# Sentences that the box keeps for a person, after an answer of theirs.
favourite_color = Line[str]("my favourite colour is {}")
lights_for = Line[str, str](lambda it, how: f"for {it} " * bool(it) + f"i like the lights {how}")
not_interested = Line[str]("I'm not interested in {}")
room_is = Line[str, str]("my {} is the {}")
setting_for = Line[str, str, Text]("when {} i use {} on {}")
sport_is = Line[str](lambda sport: f"The sport that I watch is {sport.lower()}")


def _the(room: str) -> str:
    return str(names.in_the(room)).removeprefix("in ")


@Line
def placed(name: Message, room: str, near: str) -> str:
    where = f" in the {room.lower()}" * bool(room) + f" by the {near}" * bool(near)
    return f"Noted: {name} is{where}."
