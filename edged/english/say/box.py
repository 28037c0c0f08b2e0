"""The box's own volume and microphone, and the other boxes."""

from edged.english.messages import Line, Message

MICROPHONE_OFF = Message("My microphone is off. Use my mute switch to turn it back on.")
MICROPHONE_ON = Message("My microphone is on.")
LOUDEST = Message("That's as loud as I go.")
SOFTEST = Message("That's as quiet as I go.")
volume_is = Line[int]("My volume is {}%.")
volume_is_now = Line[int]("My volume is now {}%.")
volume_range = Line[int, int]("My volume goes from {}% to {}%.")

ANNOUNCED = Message("Announced.")
OUT_OF_TOUCH = Message("I can't reach the other boxes.")
MAKER_IS_SILENT = Message("The box that did that isn't answering, so I can't undo it.")
NOT_FROM_HERE = Message("I can't undo that from here.")
announced_in = Line[str](lambda room: f"Announced in the {room.lower()}.")
no_box_in = Line[str]("No box is running in the {}.")
