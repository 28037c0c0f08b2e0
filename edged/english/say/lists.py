"""Shopping, to-do and other lists."""

from collections.abc import Sequence

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import capital, listing

MAX_SPOKEN = 25

title = Line[str](lambda name: f"{name.capitalize()} list" if "'s" in name else f"the {name} list")
new_title = Line[str](
    lambda name: f"{title(name)}, a new one" if "'s" in name else f"a new {name} list"
)
with_count = Line[Text, int]("{} with {:count item}")
overview = Line[int, Texts]("You have {:count list}: {:and}.")
no_such = Line[str](lambda name: f"You have no {name} list." if name else "You have no lists.")
to_buy = Line[int, Text]("You have {:count thing} to buy: {}.")
mentioned = Line[int, Text]("You have {:count item}: {}.")
is_empty = Line[Text]("{} is empty.")
count = Line[Text, int]("{} has {:count item}.")
contents = Line[Text, int, Text]("{} has {:count item}: {}.")
has = Line[Text, Text]("Yes, {} has {}.")
has_some = Line[Text, Text, Texts]("{} has {}, but not {:and}.")
lacks = Line[Text, Texts]("No, {} doesn't have {:or}.")
it_has = Line[Text]("It has {}.")

which_items = Line[str](
    lambda action: f"What shall I {'tick off' if action == 'tick' else action}?"
)
WHICH_LIST = Message("Which list?")
WHAT_NAME = Message("What shall I call the list?")
exists = Line[Text]("You already have {}.")
started = Line[Text]("Started {}.")
unstarted = Line[Text]("Deleted {}.")
full = Line[int]("A list holds at most {} items. Tick some off first.")
already_has = Line[Text, Texts]("{} already has {:and}.")
already_had = Line[Texts]("It already had {:and}.")
added = Line[Texts, Text]("Added {:and} to {}.")
unadded = Line[Texts]("Took {:and} off again.")
ticked = Line[Texts, Text]("Ticked {:and} off {}.")
removed = Line[Texts, Text]("Took {:and} off {}.")
unremoved = Line[Texts, Text]("Put {:and} back on {}.")
not_found = Line[Texts, Text]("I didn't find {:or} on {}.")
several = Line[Texts]("More than one item could be {:or}.")
left_near = Line[Texts]("I left {:and}, which may not be what you meant.")
cleared = Line[Text, int]("Cleared {}, which had {:count item}.")
deleted = Line[Text, int]("Deleted {}, which had {:count item}.")
restored = Line[Text]("Brought {} back.")
STAYS = Message("The list itself stays, as it is kept in step with your phone.")
behind = Line[Text]("It may be out of step with your phone, as the task list {}.")
NOT_ON_SERVER = Message("isn't on the server")
NAMESAKES = Message("has the same name as another")

WHICH_ITEM = Message("Which item?")
ANY_LIST = Message("any list")
ONLY_WORDS = Message("An item on a list has only its words. For a time, ask for a reminder.")
on_list = Line[Text, Text]("{} on {}")
change_to_what = Line[Text]("What shall I change {} to?")
changed = Line[Text, Text, Text]("Changed {} to {} on {}.")
unchanged = Line[Text]("Changed it back to {}.")
merged = Line[Text, Text, Text]("Took {} off {}, which already has {}.")
moved = Line[Text, Texts, Text]("Moved {} from {:and} to {}.")
unmoved = Line[Text, Texts]("Moved {} back to {:and}.")

NO_PHONE = Message("No phone is set up for me to send it to, but I can read it out.")
ONLY_WHOLE = Message("I can only send a whole list.")
ALL_EMPTY = Message("Your lists are empty.")
heading = Line[str](lambda name: f"{capital(name)} list:")
sent = Line[Texts, int]("Sent {:and} to your phone, with {:count item}.")
sent_part = Line[int, int]("Only the first {} of {} items went to your phone.")
TOO_LONG_TO_SEND = Message("The rest would take too many messages.")
UNSENT = Message("I couldn't get a message through to your phone. My log says why.")


@Line
def items(texts: Sequence[str]) -> str:
    more = [f"{len(texts) - MAX_SPOKEN} more"] if len(texts) > MAX_SPOKEN else []
    return listing([*texts[:MAX_SPOKEN], *more])
