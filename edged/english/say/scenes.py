"""Saved scenes, and putting lights back to normal."""

from collections.abc import Sequence

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import counted, listing

WHAT_NAME = Message("What shall I call it?")
ONLY_LIGHTS_AND_BLINDS = Message("I can only save how lights and blinds are.")
NO_ROOM_HERE = Message("I don't know which room I'm in, so tell me the room.")
is_a_value = Line[str]('"{}" already means a colour or a level. Pick another name.')
full = Line[int]("I keep at most {} scenes. Have me forget one first.")
saved = Line[str, Texts]("Saved {}: {:;}.")
replaced = Line[str, Texts]("Replaced {}. It now has {:;}.")
unknown_state = Line[Text]("I can't tell the state of {}.")
left_out = Line[Text]("I left out {}, as I can't tell the state.")
unsaved = Line[str]("I've dropped {}.")
as_before = Line[str]("{} is as it was before.")

off = Line[Text]("{} off")
closed = Line[Text]("{} closed")
opened = Line[Text]("{} open")
partly_open = Line[Text, int]("{} {}% open")

start = Line[str]("start {}")
start_on = Line[str, Text]("start {} on {}")
start_elsewhere = Line[str, Text]("{} is saved for {}.")
nothing_for = Line[str]("{} has nothing saved for there.")
all_gone = Line[str]("I no longer know any of the devices in {}.")
some_gone = Line[int]("I left out {:count device} that I no longer know.")
already_so = Line[str]("Everything is already as in {}.")
no_stopping = Line[str]('{} is a scene, which has no off. Say "undo that" or "back to normal".')
NO_WAY_BACK = Message("I can't tell how that scene should end. Ask for it without a length.")

ONLY_LIGHTS = Message('I can only put lights back to normal. For anything else, try "undo that".')
as_saved = Line[Text]("put {} back to your saved normal")
all_off = Line[Text]("I left {} off.")
nothing_to_reset = Line[Text]("There is no colour or level to put back on {}.")


@Line
def lit(names: Message, colour: str | None, percent: int | None) -> str:
    how = filter(None, (colour, f"at {percent}%" if percent else ""))
    return f"{names} {' '.join(how) or 'on'}"


@Line
def put_back(names: Message, colour: str, percents: Sequence[int]) -> str:
    level = f"{percents[0]}%" if len(percents) == 1 else "their usual levels" if percents else ""
    return f"put {names} back to {' at '.join(filter(None, (colour, level)))}"


@Line
def all_saved(names: Sequence[str]) -> str:
    if not names:
        return 'You have no scenes. Set the lights, and say "save this as" and a name.'
    return f"You have {counted(len(names), 'scene')}: {listing(names)}."
