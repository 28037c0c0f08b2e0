"""Mail."""

import re

from edged.english.messages import Line, Message, Text
from edged.english.phrasing import counted, sentence

SERVICE = Message("The mail server")
NOT_SET_UP = Message("Mail isn't set up.")
SENDING_IS_OFF = Message("Sending mail by voice is turned off. It can be enabled in my settings.")
NO_SERVER = Message("No server for sending mail is set up.")
WHOSE, TO_WHOM = Message("Whose address?"), Message("To whom?")
SAY_WHAT = Message("What should it say?")
NONE_TO_ANSWER = Message("I can't find a message to reply to.")
NOT_FOUND = Message("I can't find that message.")
SENT, SENT_UNFILED = Message("Sent."), Message("Sent, but I couldn't keep a copy.")
UNKNOWN_SENDER = Message("an unknown sender")
newest = Line[int]("Here are the newest {}.")
address = Line[str, str]("The address of {} is {}.")
no_address = Line[str]("I have no address for {}.")
drafted = Line[str, str]("Saved a draft to {}: {}")
send = Line[str, Text]('send "{}" to {}')
reply = Line[str, Text]('reply "{}" to {}')
forward = Line[str, str, Text]('forward "{}", from {}, to {}')
forwarded = Line[str]("Forwarded: a message from {}.")
now = Line[Text]("{} now")

MAY_BE_SENT = Message("fell silent, so I can't tell whether it was sent")
GONE = Message("no longer has that message, or it is too big for me")
REFUSED_MESSAGE = Message("refused the message")
REFUSED_REQUEST = Message("refused my request")


@Line
def in_full(name: str, its_address: str) -> str:
    """Anyone can sign with any name, so the address is always said."""
    return f"{name} at {its_address}" if name else its_address


@Line
def count(how_many: int, unread: bool, matching: bool) -> str:
    kind = "unread message" if unread else "matching message" if matching else "message"
    return f"You have {counted(how_many, kind)}." if how_many else f"You have no {kind}s."


@Line
def letter(sender: str, subject: str, opening: str) -> str:
    begins = f" It begins: {sentence(opening)}" if opening else ""
    return sentence(f"From {sender}: {subject or 'no subject'}") + begins


@Line
def dictated(text: str) -> str:
    """Speech comes in lower case."""
    return sentence(re.sub(r"\bi\b", "I", text))
