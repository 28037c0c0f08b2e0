"""Moods, needs and a person's usual settings."""

from collections.abc import Sequence

from edged.english.messages import Line, Message, Text
from edged.english.phrasing import listing

ONLY_LIGHTS = Message("I can only set a mood with lights.")
CANNOT_SHOW = Message("None of those lights can show that.")
GOODBYE, GOOD_NIGHT = Message("Goodbye."), Message("Good night.")
WELCOME_HOME, GOOD_MORNING = Message("Welcome home."), Message("Good morning.")
SILENT, SILENT_THERE = Message("Nothing is playing."), Message("Nothing is playing there.")
NO_TV = Message("I have no TV to offer, I'm afraid.")
OFFER_TV = Message("I could turn on a TV.")
unknown = Line[str]("I don't know {} as a colour or a brightness.")
usual_setting = Line[Text]("I don't know how you like {}. What shall I set it to?")


@Line
def how(occasion: str) -> str:
    for_it = f" for {occasion.replace('my ', 'your ')}" if occasion else ""
    return f"I don't know how you like the lights{for_it}. What colour or brightness?"


@Line
def setting(colors: Sequence[str], percent: int | None) -> str:
    return " at ".join(filter(None, (listing(colors), f"{percent}%" if percent else "")))
