"""Small talk, the time and date, "say that again", "undo", and what the box cannot do."""

from collections.abc import Sequence
from datetime import datetime, time
from zoneinfo import ZoneInfo, available_timezones

from edged.grounding.results import Answer, Effect, Planned, Refusal
from edged.grounding.situation import Situation
from edged.language import Period, period_of, reckoning, say
from edged.language.calls import Call, Idle, Talk, Verb

CANNOT = Refusal(say.turns.CANNOT, unhandled=True)

_REPLIES: dict[str, Answer | Refusal] = {
    Idle.MUSIC: Refusal(say.turns.NO_MUSIC, unhandled=True),
    Idle.REMARK: Refusal(say.turns.LEFT_ALONE),
    Idle.UNCLEAR: Refusal(say.turns.NOT_CAUGHT),
    Talk.YES: Answer(say.turns.NO_QUESTION),
    Talk.NO: Answer(say.OKAY),
    Talk.CANCEL: Answer(say.OKAY),
    Talk.THANKS: Answer(say.turns.WELCOME),
    Talk.HELLO: Answer(say.turns.HELLO),
    Talk.HELP: Answer(say.turns.HELP),
}


async def plan(calls: Sequence[Call], situation: Situation, country: str = "") -> Planned:
    """`country` is for holidays that differ from one to another, such as Mother's Day."""
    call = calls[0]
    if call.text and call.what != Idle.REMARK:
        return Refusal(say.turns.cannot_do([call.text]), unhandled=True)
    match call.what:
        case Talk.TIME | Talk.DATE:
            return _time_or_date(call, situation, country)
        case Talk.REPEAT:
            return Answer(say.quoting(situation.last_reply or say.turns.NOTHING_SAID))
        case Talk.UNDO:
            return tuple(map(Effect, situation.undo())) or Refusal(say.turns.NOTHING_TO_UNDO)
    return _REPLIES.get(call.what, CANNOT)


async def decline(calls: Sequence[Call], situation: Situation) -> Planned:
    return _REPLIES[Idle.UNCLEAR] if calls[0].verb == Verb.ANSWER else CANNOT


def _time_or_date(call: Call, situation: Situation, country: str) -> Answer | Refusal:
    now = situation.now
    if city := "" if call.room == "here" else call.room:
        ending = "/" + city.replace(" ", "_")
        zone = next((z for z in sorted(available_timezones()) if z.lower().endswith(ending)), None)
        if zone is None:
            return Refusal(say.turns.unknown_zone(city))
        now = now.astimezone(ZoneInfo(zone))
    if call.what == Talk.TIME:
        return Answer(say.turns.time(now, city))
    looks_back = reckoning.asked_about(call.day, situation.heard).looks_back
    if day := reckoning.day_of(call.day, now.date(), country, looks_back):
        return Answer(say.turns.date(datetime.combine(day, time(), now.tzinfo), now, city))
    period = period_of(call.times_said, now)
    if period is None:
        return Answer(say.turns.date(now, now, city))
    if isinstance(period, Period) and len(period.dates) > 1:
        return Answer(say.turns.only_today(now))
    return Refusal(say.kitchen.NOT_DATED)
