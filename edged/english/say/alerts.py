"""Timers, alarms and reminders, and times that are unclear."""

from datetime import datetime, time

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import counted, listing
from edged.english.times.texts import day_text, days_text, duration_text, moment_text, repeat_text
from edged.scheduling.schedule import Days

MAX_MISSED = 5

FOR_HOW_LONG = Message("For how long?")
BY_HOW_LONG = Message("By how long?")
IN_HOW_LONG = Message("In how long?")
AFTER_HOW_LONG = Message("After how long?")
ON_WHICH_DAY = Message("On which day?")
FOR_WHICH_DAY = Message("For which day?")
AT_WHAT_TIME = Message("At what time?")
FROM_WHAT_TIME = Message("From what time?")
UNTIL_WHAT_TIME = Message("Until what time?")
HAS_PASSED = Message("That time has already passed.")
NO_CLOCK = Message("My clock has not been set, so I can only count down.")
NO_LOCATION = Message(
    "I don't know when the sun rises and sets here. "
    "Set the latitude and longitude in my configuration."
)
NO_PATTERN = Message(
    "I can't repeat it like that. I can do days of the week, every other week, a day of the month, "
    "a date, or every so many hours."
)

ONLY_EVERY = Message("It repeats at intervals, so give me another, such as every two hours.")
TOO_FAR = Message("That would move it to another day. Give me the day and the time.")
UNTIL_WHEN = Message("Until when?")

moment = Line(moment_text)
day = Line(day_text)
repeat = Line(repeat_text)
from_now = Line[float]("in {:duration}")

REMIND_OF_WHAT = Message("What shall I remind you about?")
STOPPED = Message("Stopped.")
NOT_RINGING = Message("Nothing is ringing.")
UNSNOOZED = Message("It won't ring again.")
UNADJUSTED = Message("Put the timer back.")
WRONG_CLOCK = Message("My clock was wrong. What I said that I had missed is still to come.")
too_many = Line[int]("I can keep {} timers, alarms and reminders. Cancel one first.")
will_remind = Line[Text, str]("I'll remind you {}: {}.")
counting = Line[Text, float]("{} set for {:duration}.")
snoozed = Line[float]("Snoozed for {:duration}.")
stopped = Line[Texts]("Stopped {:and}.")
the = Line[Text]("the {}")
timed = Line[Text, Text]("{} {}")
excepting = Line[Text, Texts]("{}, except {:and}")
on_days = Line[Text, Texts]("the {} {:and}")
on_weekdays = Line[Text, Days](lambda name, days: f"the {name} {days_text(days)}")
only = Line[Text]("{} only")
cancel = Line[Texts]("Shall I cancel {:and}?")
cancel_for_good = Line[Texts]("Shall I cancel {:and} for good?")
cancelled = Line[Texts]("Cancelled {:and}.")
uncancelled = Line[Texts]("Brought back {:and}.")
running = Line[Text, float]("the {} has {:duration} left")
paused = Line[Text, float]("the {} is paused with {:duration} left")
too_far = Line[Text, float]("I can't do that: the {} has {:duration} left.")
not_found = Line[str]("I can't find that {}.")
none = Line[str]("You have no {}s.")
which_is_paused = Line[Text]("{}, which is paused")
skipping = Line[Text, int, Text]("{}, except for {:count day}, the last {}")
now_set = Line[Texts]("You now have {:and}.")
now_lasts = Line[float, Text]("Made it {:duration}: {}.")
restarted = Line[Text]("Restarted: {}.")
already_run = Line[Text, float]("The {} has already run for {:duration}. I can restart it.")
paused_all = Line[Texts]("Paused {:and}.")
on_a_break = Line[Texts, Text]("Paused {:and} {}.")
not_due = Line[Texts, Text]("Nothing to pause: {:and} won't ring {}.")
resumed_all = Line[Texts]("Resumed {:and}.")
has_passed = Line[Text]("The time of {} has passed. Give it a new one.")
none_left = Line[Text]("That would leave no day for {}. I can cancel it instead.")
takes_no_steps = Line[str]("I can change the time, days or name of that {}. For more, make a rule.")
ONLY_A_LENGTH = Message("I can change a timer's length or name, or pause or restart it.")
AS_IT_WAS = Message("Put that back as it was.")
missed_one = Line[Text, Text]("your {}, due {}")


@Line
def title(kind: str, label: str, length_s: float | None) -> str:
    """Such as "pasta timer", "10 minute timer" or "gym alarm"."""
    if kind == "reminder":
        return f'reminder "{label}"'
    if kind == "timer" and not label and length_s:
        return f"{duration_text(length_s).replace('s ', ' ').removesuffix('s')} timer"
    return f"{label} {kind}".strip()


@Line
def until(end: datetime, now: datetime) -> str:
    is_midnight = end.astimezone(now.tzinfo).time() == time()
    return f"until {(day_text if is_midnight else moment_text)(end, now).removeprefix('on ')}"


@Line
def ringing(kind: str, label: str, name: Message) -> str:
    if kind == "reminder":
        return f"Reminder: {label}."
    return f"Your {name} is {'done' if kind == 'timer' else 'ringing'}."


@Line
def set_for(name: Message, when: Text) -> str:
    return f"{name} set for {str(when).removeprefix('on ').removeprefix('at ')}."


@Line
def you_have(kind: str, names: Texts) -> str:
    return f"You have {counted(len(names), kind)}: {listing(names)}."


@Line
def missed(things: Texts) -> str:
    more = [f"and {len(things) - MAX_MISSED} more"] if things[MAX_MISSED:] else []
    return f"I missed {'; '.join(map(str, [*things[:MAX_MISSED], *more]))}."
