"""Changes when a stored rule fires: its time, its days, its window and its breaks."""

from dataclasses import replace
from datetime import datetime

from edged.config.settings import BoxConfig
from edged.language import Moved, NamedDays, Period, TimesSaid, Unclear, When, say, window
from edged.scheduling.schedule import Days, Interval, Schedule, after
from edged.skills.rules import model
from edged.skills.rules.stored import StoredRule


def trigger_for(timing: When, now: datetime) -> model.Part:
    match timing.schedule:
        case Schedule(at=at, days=days, early_s=early_s):
            return model.TimeTrigger(at=at, days=days, early=early_s or None)
        case Interval(seconds=seconds):
            return model.IntervalTrigger(every=round(seconds))
    return model.DelayTrigger(after=max(round((timing.first - now).total_seconds()), 1))


def timing_of(entry: StoredRule, now: datetime, box: BoxConfig) -> When | None:
    """None unless the clock is what fires it."""
    timing = entry.timing
    if timing is None or isinstance(timing, datetime):
        return When(timing, "") if timing else None
    return When(timing.next_after(now, box) or now, "", timing, not entry.once)


def with_rule(entry: StoredRule, **parts: object) -> StoredRule:
    return replace(entry, rule=model.Rule.of(**{**dict(entry.rule), **parts}))


def moved_to(entry: StoredRule, result: Moved, now: datetime, box: BoxConfig) -> list[StoredRule]:
    """The rule at its new time, after whatever stays at the old one."""
    timing, start = result.new, after(now, 0)
    new = with_rule(entry, when=trigger_for(timing, now), once=not timing.repeats)
    new = replace(new, made=start, since=start)
    if result.left is None:
        return [new]
    for day in result.left.skips:
        entry = resting(entry, Period.of_days(day, 1, now), now)
    if isinstance(result.left, Schedule):
        entry = with_rule(entry, when=trigger_for(replace(timing, schedule=result.left), now))
    return [entry, replace(new, breaks=())]


def resting(entry: StoredRule, period: Period, now: datetime) -> StoredRule:
    ahead = [each for each in entry.breaks if each[1] > now]
    return replace(entry, breaks=(*ahead, (after(period.start, 0), after(period.end, 0))))


def limited(entry: StoredRule, limit: model.Window) -> StoredRule:
    """New hours keep the old days, and new days the old hours."""
    trigger = entry.rule.when
    if isinstance(trigger, model.TimeTrigger) and limit == model.Window(days=limit.days):
        days = limit.days
        if days == Days(days.weekdays) and trigger.days.unit != "month":
            days = replace(trigger.days, weekdays=days.weekdays)
        return with_rule(entry, when=trigger.model_copy(update={"days": days}))
    old = _window_of(entry)
    hours = limit if limit.after or limit.before else old
    days = old.days if limit.days == Days() and hours is limit else limit.days
    merged = model.Window(after=hours.after, before=hours.before, days=days)
    others = [each for each in entry.rule.if_ if not isinstance(each, model.Window)]
    return with_rule(entry, if_=[*others, *([merged] if merged != model.Window() else [])])


def not_on(
    entry: StoredRule, named: NamedDays, now: datetime, box: BoxConfig
) -> StoredRule | Unclear:
    """For "not at weekends" and "not at night"."""
    trigger = entry.rule.when
    if named.part and named.days in (None, Days()) and not isinstance(trigger, model.TimeTrigger):
        hours = window(TimesSaid(named.part), now, box)
        assert not isinstance(hours, Unclear)
        return limited(entry, model.Window(after=hours[1], before=hours[0]))
    if named.part or named.days is None or named.days != Days(named.days.weekdays):
        return Unclear(say.alerts.NO_PATTERN)
    had = trigger.days if isinstance(trigger, model.TimeTrigger) else _window_of(entry).days
    if had.unit == "month":
        return Unclear(say.alerts.NO_PATTERN)
    if not (left := had.without(named.days.weekdays)).weekdays:
        return Unclear(say.rules.NO_DAY_LEFT)
    return limited(entry, model.Window(days=left))


def displaced(new: StoredRule, stored: dict[str, StoredRule]) -> dict[str, StoredRule | None]:
    """A new setting for a time of day takes its days from any that it would fight with."""
    changes: dict[str, StoredRule | None] = {}
    for key, old in stored.items():
        ours, theirs = _weekly(new), _weekly(old)
        if not (ours and theirs) or old.file or ours.at != theirs.at or old.rule == new.rule:
            continue
        left = theirs.days.without(ours.days.weekdays)
        if left != theirs.days and _settings(old) and _settings(old) == _settings(new):
            fewer = theirs.model_copy(update={"days": left})
            changes[key] = with_rule(old, when=fewer) if left.weekdays else None
    return changes


def _weekly(entry: StoredRule) -> model.TimeTrigger | None:
    trigger = entry.rule.when
    if entry.once or entry.rule.if_ or not isinstance(trigger, model.TimeTrigger):
        return None
    return trigger if trigger.days == Days(trigger.days.weekdays) else None


def _settings(entry: StoredRule) -> set[tuple[str, str]]:
    """Empty for a rule that does anything more."""
    steps = entry.rule.then
    found = [(step.device, step.property) for step in steps if isinstance(step, model.Set)]
    return set(found) if len(found) == len(steps) else set()


def _window_of(entry: StoredRule) -> model.Window:
    return next((w for w in entry.rule.if_ if isinstance(w, model.Window)), model.Window())
