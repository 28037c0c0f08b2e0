"""Lengths of time and moments in; the words that the box says for them out."""

from datetime import datetime

from edged.english.phrasing import listing

# Not from `calendar`, whose names follow the system's locale.
DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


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
