"""Rules: as they are made and read out, and what they report."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from edged.english.messages import Line, Message, Text, Texts
from edged.english.phrasing import counted, listing, spoken
from edged.english.say import alerts
from edged.english.times.moments import TimesSaid
from edged.english.times.texts import day_text, days_text, moment_text, time_text
from edged.scheduling.schedule import Days, TimeOfDay
from mqtt_bridge.devices import Value

MAX_PLANNED = 10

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
SAME_AS_NOW = Message(
    "It is set to that now, so I wouldn't know what to go back to. Give me a setting for each time."
)
NOT_FOR_HOW_LONG = Message(
    "I can tell when the weather or an event begins, but not how long it lasts."
)
NO_FADE = Message("I can only fade a brightness, a shade of white or a volume.")
ALREADY_OFF = Message("That is off already.")
FADE_OR_LENGTH = Message("I can fade it, or do it for a set time, but not both at once.")
OVER_HOW_LONG = Message("Over how long?")
WAKE_BY_THE_CLOCK = Message("A wake-up light needs a time of day.")
fade_limit = Line[float]("A fade can take up to {:duration}.")
abrupt = Line[Text]("I can't fade {}, only switch.")
in_place_of = Line[Texts]("On those days, I'll no longer {:or}.")
too_many = Line[int]("I can keep {} rules. Delete some first.")
by_power = Line[float]("I go by its power, so I'll know {:duration} after it stops.")

every_time = Line[Text]("every time {}")
next_time = Line[Text]("next time {}")
if_ = Line[Text]("if {}")
after = Line[float]("after {:duration}")
for_ = Line[float]("for {:duration}")
at = Line[TimeOfDay](lambda at: f"at {time_text(at)}")
until = Line[TimeOfDay](lambda at: f"until {time_text(at)}")
over = Line[float]("over {:duration}")
over_before = Line[float]("over {:duration}, ending")
either = Line[Texts]("{:or}")
wake_with = Line[Text, float]("bring {} up over {:duration}, to be full")
finish_fading = Line[Text]("finish fading {}")
broken_step = Line[str]("skip a step, as {}")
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
on_a_break = Line[Text, Text]("Paused {0} only, {1}.")
RESUMES_AT_ONCE = Message("I can resume it now, or pause it until a time that you give me.")
WAKE_UP_LIGHT = Message("wake up light, or sunrise alarm")
SCHEDULE = Message("schedule or timer")

changed = Line[Texts]("Changed it: {:;}.")
CHANGE_THE_FILE = Message("That rule is in a file. By voice I can only pause it, or skip a day.")
UNDER_WAY = Message("That is already under way. I can cancel it.")
ONLY_ITS_END = Message("That is on for a set time. I can only change when it ends.")
NO_TIME_TO_MOVE = Message("That rule has no one time or length that I could change.")
WHICH_DEED = Message("Tell me what it should do with that one, such as turn it on.")
NO_VALUE = Message("That rule sets no device that could take a value.")
SAYS_NOTHING = Message("That rule says nothing, so it has no words to change.")
NO_DAY_LEFT = Message("That would leave it no day. I can pause or delete it instead.")
NO_STEP_LEFT = Message("That would leave it nothing to do. I can pause or delete it instead.")
not_in_it = Line[str]("I can leave out some days, or one of its devices, but I don't find {}.")
time_or_level = Line[str]("That could be a time or a level. Say {0} o'clock, or {0} percent.")

not_the_time = Line[Text]("That only applies {}, so I did nothing.")
no_phrase = Line[str](
    lambda it: f'I know no phrase "{it}".' if it else "You've taught me no phrases."
)
PHRASE_HAS_NO_TIME = Message(
    "A phrase runs when you say it. I can add a step or a condition to it."
)

WHICH_STEP = Message("I can't tell which step that is for. Teach me the whole phrase again.")
phrase_taken = Line[str]('"{}" already means something else. Have me forget that first.')

NEXT_DAY = Message("in the next 24 hours")
for_at = Line[Text, Text](lambda names, when: f"for {names} {when}".strip())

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
def report(topic: str, place: str, day: str) -> str:
    what = {"calendar": "calendar", "weather": "forecast"}.get(topic, f"{topic} forecast")
    return f"read out the {what}" + f" in {place}" * bool(place) + f" for {day}" * bool(day)


@Line
def weather_is(said: str, above: str, below: str, place: str, day: str) -> str:
    limits = past(above or None, below or None)
    state = f"the {said} outside is {limits}" if above or below else f"the weather is {said}"
    state = f"the forecast has {said}" if day and not (above or below) else state
    return " ".join(filter(None, (state, f"in {place}" * bool(place), day)))


@Line
def only_if(what: str, state: str, above: str, below: str, times: TimesSaid) -> str:
    """A phrase's condition, in the speaker's own words."""
    hours = f"after {times.at} " * bool(times.at) + f"before {times.until}" * bool(times.until)
    test = f"if the {what or 'reading'} is {state or past(above, below)}" * (what != "time")
    return " ".join(f"only {test} {hours} {times.day}".split())


@Line
def in_calendar(said: str, day: str) -> str:
    return f'the calendar has "{said}" {day}'.strip()


@Line
def past(above: Text | None, below: Text | None) -> str:
    return listing(f"{side} {v}" for side, v in (("above", above), ("below", below)) if v)


@Line
def pressed(name: Text, actions: Sequence[Value]) -> str:
    return f"{name} gets a {listing(map(spoken, actions), 'or')} press"


@Line
def except_for(rule: Text, breaks: Sequence[tuple[datetime, datetime]], now: datetime) -> str:
    def text(start: datetime, end: datetime) -> str:
        start, end = start.astimezone(now.tzinfo), end.astimezone(now.tzinfo)
        if (start.time(), end - start) == (time(), timedelta(days=1)):
            return day_text(start, now)
        begins = moment_text(start, now) if start.time() != time() else day_text(start, now)
        return f"from {begins.removeprefix('on ')} " * (start > now) + str(alerts.until(end, now))

    return f"{rule}, but not {listing((text(*each) for each in breaks), 'or')}"


@Line
def planned(heading: Text, things: Texts) -> str:
    if not things:
        return f"Nothing is scheduled {heading}."
    more = [f"and {len(things) - MAX_PLANNED} more"] if things[MAX_PLANNED:] else []
    return f"Scheduled {heading}: {'; '.join(map(str, [*things[:MAX_PLANNED], *more]))}."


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
