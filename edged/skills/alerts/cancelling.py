"""Cancels alerts. Of one that repeats, only as much goes as was clearly asked for."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time

from edged.config.settings import BoxConfig
from edged.language import Message, NamedDays, say
from edged.scheduling.schedule import DAY, Days, Repeat, Schedule, after
from edged.skills.alerts.alert import Alert


@dataclass(frozen=True)
class Cut:
    """What cancelling comes to for one alert."""

    left: Alert | None
    what: Message
    for_good: bool = False
    """Whether it ends a series, or some weekdays of one."""
    only_then: bool = False


def cut(alert: Alert, name: Message, named: NamedDays | None, now: datetime, box: BoxConfig) -> Cut:
    """`name` is what the alert is called, with its time. `named` is any day that was said."""
    repeat = alert.repeat
    if repeat is None or named is None or named.days is None:
        return Cut(None, say.alerts.the(name), for_good=repeat is not None)
    if not named.every:
        times = rings_on(repeat, named.days, now, box)
        days = [each.astimezone(box.timezone).date() for each in times]
        skips = tuple(sorted({*days, *(day for day in repeat.skips if day >= now.date())}))
        what = say.alerts.on_days(alert.title, [say.alerts.day(each, now) for each in times])
        left = replace(alert, repeat=replace(repeat, skips=skips))
        return Cut(left, what, only_then=True)
    if isinstance(repeat, Schedule) and named.days == Days(named.days.weekdays):
        kept = repeat.days.without(named.days.weekdays).weekdays
        if kept:
            gone = Days(repeat.days.without(kept).weekdays)
            fewer = replace(repeat, days=replace(repeat.days, weekdays=kept))
            return Cut(
                replace(alert, repeat=fewer),
                say.alerts.on_weekdays(alert.title, gone),
                for_good=True,
            )
    return Cut(None, say.alerts.the(name), for_good=True)


def rings_on(repeat: Repeat, days: Days, now: datetime, box: BoxConfig) -> list[datetime]:
    """The first time still to come on each of the days, for "tomorrow" or "this weekend"."""
    found = []
    for day in dates_of(days, now.date()):
        midnight = after(datetime.combine(day, time(), box.timezone), -1)
        first = replace(repeat, skips=()).next_after(max(midnight, after(now, 0)), box)
        if first and first.astimezone(box.timezone).date() == day:
            found.append(first)
    # Today's weekday means next week's only once today's has rung.
    return found[: len(days.weekdays)]


def dates_of(days: Days, today: date) -> list[date]:
    """The one date that is named, or the named weekdays of the week ahead."""
    dates = list(days.starting(today))
    if days != Days(days.weekdays):
        return dates[:1]
    return [day for day in dates if day <= today + 7 * DAY]
