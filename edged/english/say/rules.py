"""Rules: as they are made and read out, and what they report."""

from collections.abc import Sequence

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import counted
from edged.english.times.texts import days_text, time_text
from edged.scheduling.schedule import Days, TimeOfDay

THEN_WHAT = Message("I didn't catch what should happen then. Say the whole rule again.")
ONE_TRIGGER = Message("A rule has one trigger. Tell me those one at a time.")
UNWORKABLE = Message("I can't make a rule that would work out of that.")
GUARDED = Message("For safety, I don't unlock or open that by a spoken rule or on a timer.")
NEEDS_END_TIME = Message("That is too much for one rule. Give me an end time.")
NO_WAY_BACK = Message("I can't do that for a set time: I couldn't put it back.")
NOT_A_STEP = Message("A rule can work devices or tell you things, but not that.")
NO_TOGGLE = Message("I can't toggle that in a rule. Say on or off.")
SAY_WHAT = Message("What shall I say?")
NO_PHONE = Message("No phone is set up. Add ntfy to my configuration.")
UNMADE = Message("Took that rule back.")
NAMING_THE_DEVICE = Message("It's {{device}}.")
too_many = Line[int]("I can keep {} rules. Delete some first.")
by_power = Line[float]("I go by its power, so I'll know {:duration} after it stops.")

every_time = Line[Text]("every time {}")
next_time = Line[Text]("next time {}")
if_ = Line[Text]("if {}")
after = Line[float]("after {:duration}")
for_ = Line[float]("for {:duration}")
at = Line[TimeOfDay](lambda time: f"at {time_text(time)}")
until = Line[TimeOfDay](lambda time: f"until {time_text(time)}")
one_step = Line[Text]("{} to one step from where they are now")
name = Line[Text, Text]("{}, {}")
read_back = Line[Text, Text]("{}, I'll {}.")
will = Line[Text]("I'll {}.")

none_about = Line[str](lambda it: f"You have no rule about {it}." if it else "You have no rules.")
you_have = Line[Text]("You have {}.")
which = Line[Text]("That could be {}. Which one?")
which_is = Line[Text, Text]("{}, which is {}")
paused = Line[Text]("Paused {}.")
resumed = Line[Text]("Resumed {}.")
delete = Line[Text]("Shall I delete {}, for good?")
deleted = Line[Text]("Deleted {}.")
undeleted = Line[int]("Brought back {:count rule}.")
left_in_files = Line[int]("I left {:count rule} in files.")
still_owed = Line[Texts]("I'll still {:;}.")
UNCHANGED = Message("Put that back as it was.")
IN_FILES = Message("Rules in files can't be deleted by voice, but I can pause them.")

run = Line[str]('run the rule "{}"')
finish = Line[str]('finish the rule "{}"')
missed_one = Line[str, Text]('the rule "{}", due {}')
again = Line[str]("In case you missed it: {}")
loop = Line[Texts]("I stopped a loop between these rules: {:;}.")
set_by_hand = Line[str]("{} was set by hand, so I'll leave it as it is.")
managed = Line[Text]("I have now managed to {}.")
could_not = Line[Text]("I couldn't {}.")
could_not_as = Line[Text, Texts]("I couldn't {}: {:and}")
KEEP_TRYING = Message("I'll keep trying.")
NO_BROKER = Message("the broker is not connected")
TURNED_BACK = Message("the door did not get there")
fault = Line[str, str](lambda device, reason: f"{device}: {reason or 'it did not answer'}")


@Line
def clauses(*parts: Text | None) -> str:
    return " ".join(filter(None, (str(part) for part in parts if part)))


@Line
def window(start: TimeOfDay | None, end: TimeOfDay | None, days: Days) -> str:
    on = "" if days == Days() else days_text(days)
    on = on if days.day else on.replace("every ", "on any ")
    if start and end:
        return f"between {time_text(start)} and {time_text(end)} {on}".strip()
    if limit := start or end:
        return f"{'after' if start else 'before'} {time_text(limit)} {on}".strip()
    return on


@Line
def tell(said: str, by_phone: bool, room: str) -> str:
    if by_phone:
        return "message your phone" + f' "{said}"' * bool(said)
    return (f'say "{said}"' if said else "tell you") + f" in the {room}" * bool(room)


@Line
def status(unfinished: bool, is_paused: bool, spent: bool, faults: Sequence[str]) -> str:
    if unfinished and not is_paused:
        return "still being tried"
    if faults:
        return f"{'paused and ' * is_paused}flagged: {'; '.join(faults)}"
    return "finished" if spent else "paused" if is_paused else "active"


@Line
def read_out(count: int, first_few: Texts) -> str:
    more = [f"and {count - len(first_few)} more"] if count > len(first_few) else []
    return f"{counted(count, 'rule')}: {'; '.join(map(str, [*first_few, *more]))}"
