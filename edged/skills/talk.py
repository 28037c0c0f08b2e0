"""Calls that need no device or service in; their short replies out."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

from edged.grounding.results import Answer, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Call

NOT_CAUGHT = Refusal("I didn't catch that.")
CANNOT = Refusal("I can't do that.")

_FIXED: dict[tuple[str, str], Answer | Refusal] = {
    ("none", "request"): CANNOT,
    ("none", "music"): Refusal("I can't choose or play music, only control the players."),
    ("none", "remark"): Refusal("Okay, I'll leave things as they are."),
    ("none", "unclear"): NOT_CAUGHT,
    ("talk", "yes"): Answer("I have no question waiting."),
    ("talk", "no"): Answer("Okay."),
    ("talk", "cancel"): Answer("Okay."),
    ("talk", "thanks"): Answer("You're welcome."),
    ("talk", "hello"): Answer("Hello."),
    ("talk", "help"): Answer(
        "I can control your lights and other devices, and tell you how they are. "
        "I also keep timers, alarms, reminders, lists and rules."
    ),
}
_DAYS_AHEAD = {"": 0, "today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}


def reply_to(call: Call, situation: Situation) -> Answer | Refusal:
    if call.verb == "talk" and call.what in ("time", "date"):
        return _time_or_date(call, situation.now)
    return _FIXED.get((call.verb, call.what), NOT_CAUGHT if call.verb == "answer" else CANNOT)


def _time_or_date(call: Call, now: datetime) -> Answer | Refusal:
    where = ""
    if call.room not in ("", "here"):
        city = "/" + call.room.replace(" ", "_")
        zone = next((z for z in sorted(available_timezones()) if z.lower().endswith(city)), None)
        if zone is None:
            return Refusal(f"I don't know the time zone of {call.room}.")
        now, where = now.astimezone(ZoneInfo(zone)), f" in {call.room.title()}"
    if call.what == "time":
        return Answer(f"It's {now:%-I:%M %p}{where}.")
    day = call.day.removesuffix("'s")
    if day not in _DAYS_AHEAD:
        return Answer(f"I can only tell you that today is {now:%A, %B %-d, %Y}.")
    then = now + timedelta(days=_DAYS_AHEAD[day])
    tense = "was" if then < now else "is"
    return Answer(f"{(day or 'today').capitalize()} {tense} {then:%A, %B %-d, %Y}{where}.")
