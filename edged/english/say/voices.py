"""Learning people's voices, forgetting them, and asking who speaks."""

from collections.abc import Sequence

from edged.english.messages import Line, Message
from edged.english.phrasing import listing

TO_REPEAT = (
    "The morning train was late again, so we walked along the river.",
    "My neighbour grows huge yellow roses beside her garden shed.",
    "Seven children shared a jug of fresh orange juice at the beach.",
    "A good book and a warm fire are enough for a winter evening.",
)
"""Each takes about three seconds, and none is a request."""


def _whose(name: str) -> str:
    return f"{name.title()}'s"


WHO_IS_THIS = Message("Who is this?")
JUST_A_NAME = Message('Please say just your name, or "guest".')
WHOSE_VOICE = Message("Whose voice?")
NEEDS_A_NAME = Message("I need a name for that, of up to three words.")
NEEDS_SOUND = Message(
    "I have to hear a voice to learn it. Ask me aloud, or use Voices on my web page."
)
NO_MODEL = Message("I don't have my model for voices. Run edged models pull to get it.")
too_many = Line[int]("I know {} voices, which is my limit. Have me forget one first.")
afresh = Line[str](lambda name: f"I already know {_whose(name)} voice. Shall I learn it afresh?")
begin = Line[str, str](
    lambda name, first: (
        f"Okay, {name.title()}. Repeat four sentences after me, or say cancel. First: {first}"
    )
)
go_on = Line[str]("Next: {}")
once_more = Line[str]("That was too short. Once more: {}")
ABANDONED = Message("I've stopped learning your voice, and kept nothing.")
too_little = Line[int]("That has too little speech. I need {} seconds of it, without the pauses.")
NOT_ONE_VOICE = Message(
    "That didn't sound like one person throughout, so I kept nothing. Try again when it's quiet."
)
is_anothers = Line[str](
    lambda name: (
        f"That sounds too like {_whose(name)} voice for me to tell them apart, so I kept nothing."
    )
)
learnt = Line[str](lambda name: f"I've learnt {_whose(name)} voice.")
UNLEARNT = Message("I've dropped the voice that I just learnt.")

voice_of = Line[str](lambda name: f"{_whose(name)} voice")
known = Line[str](lambda name: f"I know {_whose(name)} voice.")
not_known = Line[str](lambda name: f"I don't know {_whose(name)} voice.")
you_are = Line[str](lambda name: f"I take you to be {name.title()}.")
NOT_RECOGNISED = Message("I don't know who you are.")
HOW_TO_ENROL = Message('Say "learn my voice" to teach me yours.')
all_known = Line[Sequence[str]](
    lambda names: f"I know {listing(name.title() for name in names)} by voice."
)
