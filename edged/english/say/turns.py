"""What the box says about a turn itself: guards, doubts, small talk and faults."""

from collections.abc import Sequence
from datetime import datetime

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import listing
from edged.english.times.texts import day_text
from mqtt_bridge.devices import Device

NOT_CAUGHT = Message("I didn't catch that.")
CANNOT = Message("I can't do that. I can help with devices, timers, lists, sums and the like.")
NO_MUSIC = Message(
    "I can't do that, but I can play an artist, album, song, playlist or station "
    "on a player that takes a search."
)
LEFT_ALONE = Message("Okay, I'll leave things as they are.")
NO_QUESTION = Message("I have no question waiting.")
WELCOME = Message("You're welcome.")
HELLO = Message("Hello.")
HELP = Message(
    "I can control your lights and other devices, and tell you how they are. "
    "I also keep timers, alarms, reminders, lists and rules, play music, "
    "and do sums, units, spelling and dates."
)
NOTHING_SAID = Message("I haven't said anything lately.")
NOTHING_TO_UNDO = Message("There is nothing to undo.")
hello = Line[str](lambda name: f"Hello, {name.title()}.")
unknown_zone = Line[str]("I don't know the time zone of {}.")
only_today = Line[datetime]("I can only tell you that today is {:%A, %B %-d, %Y}.")

UNCLEAR_REFERENCE = Message("I'm not sure what you are referring to.")
UNCLEAR_CORRECTION = Message("I'm not sure what you want instead, so I changed nothing.")
NOT_A_YES = Message("I wasn't sure that was a yes, so I did nothing.")
OVERTAKEN = Message("I had a question about your earlier request, so please ask for that again.")
did_you_want = Line[Text]("Did you want me to {}?")
is_this_right = Line[Text]("I've done nothing yet, as I'm not sure. Would this be right? {}")
mentioned = Line[str]("You mentioned the {}.")
cannot_do = Line[Texts](lambda parts: f"I can't do the part {listing(map(_quoted, parts))}.")
THE_REST = Message("Shall I do the rest without it?")

TOO_QUICK = Message("Sorry, I was too quick.")
NOT_TAKEN_BACK = Message("I can't take that back.")
not_put_back = Line[Text]("I can't put {} back.")
stays_shut = Line[Text]("I've left {} shut, as it takes a request of its own to open a door.")

may_open = Line[Sequence[Device]](
    lambda doors: f"That may open {listing(f'the {door.name.lower()}' for door in doors)}."
)
UNLOCKING_IS_OFF = Message("Unlocking by voice is turned off. It can be enabled in my settings.")
WHAT_PIN = Message("What is the PIN?")
WRONG_PIN = Message("That is not the PIN.")
LOCKED_OUT = Message("Too many wrong PINs. Try again in five minutes.")
STRAY_PIN = Message("I wasn't waiting for a PIN. Ask again from the start.")

TOO_MUCH = Message("That was too much at once. Try it in shorter parts.")
TOO_LONG = Message("That went on too long, so I did nothing. Try it in shorter parts.")
TOO_LATE = Message("That took me too long, so I did nothing.")
UNSAVED = Message("I couldn't save that. My disk may be full.")
UNFINISHED = Message("I couldn't finish that. My log says why.")
WENT_WRONG = Message("Something went wrong on my side.")
DAMAGED = Message("My database was damaged, so some rules, timers, lists or memories may be gone.")


@Line
def time(now: datetime, city: str) -> str:
    return f"It's {now:%-I:%M %p}{_in(city)}."


@Line
def date(day: datetime, now: datetime, city: str) -> str:
    is_near = abs((day.date() - now.date()).days) <= 1
    tense = "was" if day.date() < now.date() else "is"
    return f"{day_text(day, now) if is_near else 'that'} {tense} {day:%A, %B %-d, %Y}{_in(city)}."


def _quoted(words: Text) -> str:
    return f'"{words}"'


def _in(city: str) -> str:
    return f" in {city.title()}" if city else ""
