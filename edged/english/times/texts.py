"""Words for lengths of time, moments and schedules. Rule files are written in them too."""

from datetime import datetime

from edged.english.phrasing import counted, listing
from edged.scheduling.schedule import LAST, WEEK, WORKDAYS, Days, Repeat, Schedule, TimeOfDay

# Not from `calendar`, whose names follow the system's locale.
DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def ordinal(number: int) -> str:
    last = 0 if number in (11, 12, 13) else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def duration_text(seconds: float) -> str:
    parts, left = [], max(round(seconds), 1)
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, left = divmod(left, size)
        if count:
            parts.append(counted(count, unit))
    return listing(parts)


def clock_text(minutes: int) -> str:
    hour, minute = divmod(minutes, 60)
    face = f"{hour % 12 or 12}:{minute:02}".removesuffix(":00")
    return {0: "midnight", 720: "noon"}.get(minutes, f"{face} {'am' if hour < 12 else 'pm'}")


def day_text(moment: datetime, now: datetime) -> str:
    day = moment.astimezone(now.tzinfo).date()
    ahead = (day - now.date()).days
    if abs(ahead) <= 1:
        return ("yesterday", "today", "tomorrow")[ahead + 1]
    if 0 < ahead < 7:
        return f"on {DAY_NAMES[day.weekday()]}"
    year = "" if day.year == now.year else f" {day.year}"
    return f"on the {ordinal(day.day)} of {MONTH_NAMES[day.month - 1]}{year}"


def moment_text(moment: datetime, now: datetime) -> str:
    """Such as "tomorrow at 6:45 am", in the zone of `now`."""
    local = moment.astimezone(now.tzinfo)
    minutes = local.hour * 60 + local.minute
    if minutes == 0 and day_text(moment, now) == "tomorrow":
        return "tonight at midnight"
    return f"{day_text(moment, now)} at {clock_text(minutes)}"


def time_text(at: TimeOfDay) -> str:
    if at.sun is None:
        return clock_text(at.minutes)
    side = "after" if at.minutes > 0 else "before"
    return f"{duration_text(abs(at.minutes) * 60)} {side} {at.sun}" if at.minutes else at.sun


def days_text(days: Days) -> str:
    return " ".join(filter(None, (_pattern_text(days), _start_text(days))))


def _start_text(days: Days) -> str:
    if not (day := days.start):
        return ""
    return f"from the {ordinal(day.day)} of {MONTH_NAMES[day.month - 1]} {day.year}"


def _pattern_text(days: Days) -> str:
    named = {WEEK: "day", WORKDAYS: "weekday"}.get(days.weekdays)
    weekdays = named or listing([DAY_NAMES[day] for day in days.weekdays])
    apart = {1: "", 2: "other "}.get(days.every, f"{ordinal(days.every)} ")
    if days.unit == "week" and days.every > 1 and (days.every > 2 or len(days.weekdays) > 1):
        return f"every {apart}week on {weekdays}{'s' * bool(named)}"
    if days.unit != "month":
        return f"every {apart}{weekdays}"
    month = MONTH_NAMES[days.month - 1] if days.month else f"every {apart}month"
    year = f" {days.year or 'every year'}" if days.month else ""
    if days.day:
        return f"on the {ordinal(days.day)} of {month}{year}"
    places = " and ".join("last" if each == LAST else ordinal(each) for each in days.nth)
    return f"on the {places} {weekdays} of {month}{year}"


def repeat_text(repeat: Repeat) -> str:
    if isinstance(repeat, Schedule):
        offset = repeat.at.sun and repeat.at.minutes
        text = f"{_pattern_text(repeat.days)} {'' if offset else 'at '}{time_text(repeat.at)}"
        return ", ".join(filter(None, (text, _start_text(repeat.days))))
    length = duration_text(repeat.seconds)
    return f"every {length if ' and ' in length else length.removeprefix('1 ')}"
