"""Changes a spoken rule: its time, a value, a length, or one step or condition more or less."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from edged.grounding.narrowing import Need
from edged.grounding.results import Refusal, Unsettled, about, ask_about, ask_for
from edged.grounding.targets import find
from edged.language import (
    Moved,
    TimesSaid,
    Unclear,
    When,
    break_of,
    digits,
    duration,
    duration_text,
    moved,
    new_length,
    number,
    say,
    shifted,
    split_days,
    times_of_day,
)
from edged.language.calls import Action, Call, Scope, Verb
from edged.scheduling.schedule import after
from edged.skills.rules import model
from edged.skills.rules.spoken import retiming
from edged.skills.rules.spoken.revision import Revision
from mqtt_bridge.devices import Kind


async def amend(rule: Revision, calls: Sequence[Call]) -> Unsettled | None:
    call, *added = calls
    was = rule.entry
    if was.file or was.ramps or was.spent:
        return Refusal(say.rules.CHANGE_THE_FILE if was.file else say.rules.UNDER_WAY)
    if isinstance(placed := _placed(rule, call), Unsettled):
        return placed
    if was.puts_back and (added or placed.to or placed.but or placed.text):
        return Refusal(say.rules.ONLY_ITS_END)
    try:
        if unsettled := _retime(rule, placed) or await _rework(rule, placed, added):
            return about(call, unsettled) if getattr(unsettled, "call", 0) == placed else unsettled
        rule.rename(was)
    except ValidationError:
        return Refusal(say.rules.UNWORKABLE)
    return None


def _placed(rule: Revision, call: Call) -> Call | Unsettled:
    """With a bare "make it eight" in the slot of the thing that it replaces."""
    entry, said = rule.entry, call.to
    if call.verb == Verb.RULE or not said:
        return call
    levels = [c for c in rule.commands() if c.prop.type == "numeric"]
    is_bare = digits(said).replace(".", "", 1).isdigit()
    waits = [wait.wait for wait, _ in rule.timeline() if isinstance(wait, model.Wait)]
    if isinstance(entry.rule.when, model.DelayTrigger | model.IntervalTrigger):
        old_s = getattr(entry.rule.when, "after", 0) or getattr(entry.rule.when, "every", 0)
        if (seconds := new_length(said, old_s)) and (entry.puts_back or not (is_bare and levels)):
            length = duration_text(seconds)
            if entry.puts_back:
                return replace(call, to="", length=length)
            return replace(call, to="", after=length)
    if duration(said) or (is_bare and waits and not (levels or entry.timing)):
        return replace(call, to="", length=said)
    named = split_days(said, rule.context.situation.now.date())
    if not named or not (times_of_day(named.rest) if named.rest else named.days or named.part):
        return call
    if is_bare and (not entry.timing or levels):
        if not entry.timing or (number(said) or 0) > 12:
            return call
        if any(command.device.kind is not Kind.CLIMATE for command in levels):
            return Refusal(say.rules.time_or_level(said))
    return replace(call, to="", at=said)


def _retime(rule: Revision, call: Call) -> Unsettled | None:
    now, box = rule.context.situation.now, rule.context.config.box
    if (timing := retiming.timing_of(rule.entry, now, box)) is None:
        return _stretch(rule, call) if call.verb == Verb.RULE else None
    result: Moved | Unclear
    if call.verb == Verb.RULE:
        if (seconds := _signed_s(call)) is None:
            return ask_for("by", say.alerts.BY_HOW_LONG, call)
        result = shifted(timing, seconds, call.day, now, box)
    elif rule.entry.puts_back and call.length:
        result = _lasting(rule, call.length)
    else:
        said = TimesSaid(call.day, call.at or call.until * bool(rule.entry.puts_back), call.after)
        if said == TimesSaid():
            return None
        result = moved(timing, said, now, box)
    if isinstance(result, Unclear):
        return ask_about(result, call)
    if rule.entry.puts_back and result.new.repeats:
        return Refusal(say.rules.ONLY_ITS_END)
    *rule.stays, rule.entry = retiming.moved_to(rule.entry, result, now, box)
    return None


def _lasting(rule: Revision, said: str) -> Moved | Unclear:
    """What is on for a while counts its new length from when it went on."""
    if (seconds := duration(said, 60)) is None:
        return Unclear(say.alerts.FOR_HOW_LONG, "length")
    end = after(rule.entry.made, seconds)
    return Moved(When(end, "")) if end > rule.context.start else Unclear(say.alerts.HAS_PASSED)


def _stretch(rule: Revision, call: Call) -> Unsettled | None:
    waits = [wait.wait for wait, _ in rule.timeline() if isinstance(wait, model.Wait)]
    if len(waits) != 1:
        return Refusal(say.rules.NO_TIME_TO_MOVE)
    if (seconds := _signed_s(call)) is None:
        return ask_for("by", say.alerts.BY_HOW_LONG, call)
    wait = model.Wait(wait=round(waits[0] + seconds))
    rule.keep([(wait if old else None, steps) for old, steps in rule.timeline()])
    return None


async def _rework(rule: Revision, call: Call, added: list[Call]) -> Unsettled | None:
    if call.verb == Verb.RULE or rule.entry.puts_back:
        return None
    if not rule.entry.timing and (call.day or call.at):
        added = [Call(Verb.IF, "time", day=call.day, at=call.at, until=call.until), *added]
        call = replace(call, until="")
    if not rule.entry.timing and call.after and (unsettled := rule.delay(call)):
        return unsettled
    if call.to and (unsettled := await rule.revalue(call)):
        return unsettled
    if (call.length or call.until) and (unsettled := rule.end(call)):
        return unsettled
    if call.text and (unsettled := rule.reword(call.text)):
        return unsettled
    for span in call.but:
        if unsettled := _leave_out(rule, span, call):
            return unsettled
    for each in added:
        if unsettled := await rule.add(each):
            return unsettled
    return None


def _leave_out(rule: Revision, span: str, call: Call) -> Unsettled | None:
    """Days, or else a device."""
    situation, box = rule.context.situation, rule.context.config.box
    named = split_days(span, situation.now.date())
    if named and not named.rest and (named.every or (named.part and not named.days)):
        if isinstance(fewer := retiming.not_on(rule.entry, named, situation.now, box), Unclear):
            return Refusal(fewer.text)
        rule.entry = fewer
        return None
    period = break_of(TimesSaid(span), situation.now, box)
    if period and not isinstance(period, Unclear):
        rule.entry = retiming.resting(rule.entry, period, situation.now)
        return None
    ids = {step.device for step in rule.entry.rule.then if isinstance(step, model.Set)}
    need = Need(lambda device: device.id in ids, reads=True)
    found = find(Call(Verb.ASK, span, Scope.ALL), need, situation)
    if not isinstance(found, tuple) or not (gone := ids & {device.id for device in found}):
        return Refusal(say.rules.not_in_it(span))
    kept = [
        (t, [s for s in lot if getattr(s, "device", "") not in gone]) for t, lot in rule.timeline()
    ]
    if not any(lot for _, lot in kept):
        return Refusal(say.rules.NO_STEP_LEFT)
    rule.keep(kept)
    return None


def _signed_s(call: Call) -> float | None:
    seconds = duration(call.by, 60)
    return seconds and (-seconds if call.what == Action.SHORTEN else seconds)
