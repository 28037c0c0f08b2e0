"""Why a turn asked or refused. None quotes the speaker, who may ask to be forgotten."""

from edged.english.messages import Line, Message

NO_SKILL = Message("The model read this as something that the box does not do.")
MUSIC = Message("The model read this as a request to choose music.")
REMARK = Message("The model read this as a remark, not a request.")
UNCLEAR = Message("The model could make nothing of these words.")
NEEDS_PIN = Message("A guarded action needs the PIN.")
DOOR = Message("Opening a way into the house always needs a yes.")
MAIL = Message("Sending mail always needs a yes.")
WORDS_LEFT_OVER = Message("The model's reading did not use every word that matters.")
SEVERAL = Message("The words fit more than one thing.")
INCOMPLETE = Message("The request left out something that it needs.")
unsure = Line[float]("The model was only {:.0%} sure of its reading.")
several_devices = Line[int]("The words fit {} devices, and nothing told them apart.")
