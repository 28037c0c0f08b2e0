"""Timers, alarms and reminders, all with the broker down."""

import pytest

from edged.runtime.clock import Clock
from edged.skills.alerts.ringer import RING_TIMES
from tests.support.automation import UNDO
from tests.support.waiting import until

PASTA = "Your pasta timer is done."
ALARM = "Your alarm is ringing."


async def test_a_timer_rings_until_it_is_stopped(box):
    reply = await box.say("timer=set name=pasta length='1/2 an hour'")
    assert reply == "Pasta timer set for 30 minutes."
    await box.wait(seconds=1799)
    assert not box.automation.alerts.ringing

    await box.wait(seconds=21)

    assert all(each.urgent and each.room == "Den" for each in box.announced)
    assert box.spoken() == [PASTA] * 3
    assert [event["type"] for event in box.reported] == ["timer_due"]
    assert await box.say("stop => stop") == "Stopped the pasta timer."
    await box.restart(off_for=60)
    assert box.spoken() == []
    assert not box.automation.alerts.ringing


async def test_ringing_has_a_limit(box):
    await box.ask("timer=set length=one")
    await box.wait(hours=1)
    assert len(box.spoken()) == RING_TIMES
    assert await box.say("timer=ask") == "You have no timers."


async def test_several_timers_are_told_apart(box):
    await box.ask("timer=set name=pasta length='ten minutes'")
    await box.ask("timer=set length='five minutes'")
    await box.wait(2)

    assert await box.say("timer=cancel") == "The 5 minute timer or the pasta timer?"
    assert await box.say("the pasta one => answer=pasta") == "Cancelled the pasta timer."
    await box.ask(UNDO)
    await box.ask("timer=cancel")
    assert (
        await box.say("timer=extend name=second by=two") == "The pasta timer has 10 minutes left."
    )
    assert await box.say("timer=cancel name=rice") == "I can't find that timer."
    await box.ask("timer=cancel length='five minute'")
    assert await box.say("timer=ask") == "The pasta timer has 10 minutes left."
    await box.ask(UNDO)
    assert await box.say("timer=ask name='5 minute'") == "The 5 minute timer has 3 minutes left."
    assert "can't" in await box.say("timer=shorten name=pasta by='an hour'")


async def test_a_paused_timer_waits_even_through_a_restart(box):
    await box.ask("timer=set name=pasta length='ten minutes'")
    await box.wait(4)
    await box.ask("timer=pause")
    await box.restart(off_for=3600)
    assert await box.say("timer=resume") == "The pasta timer has 6 minutes left."
    await box.wait(6)
    assert box.spoken() == [PASTA]


async def test_a_restart_at_minute_10_of_40_still_rings_at_40(box):
    await box.ask("timer=set name=pasta length='forty minutes'")
    await box.wait(10)
    await box.restart(off_for=60)
    await box.wait(28, seconds=59)
    assert box.spoken() == []
    await box.wait(seconds=1)
    assert box.spoken() == [PASTA]


async def test_a_timer_rings_up_to_ten_minutes_late_but_a_reminder_does_not(box):
    await box.ask("timer=set name=pasta length='forty minutes'")
    await box.ask("reminder=set text='call dad' after='forty minutes'")
    await box.restart(off_for=49 * 60)
    assert box.spoken() == [PASTA, 'I missed your reminder "call dad", due today at 12:40 pm.']


async def test_any_later_it_is_reported_as_missed_once(box):
    await box.ask("timer=set name=pasta length='forty minutes'")
    await box.restart(off_for=51 * 60)
    assert box.spoken() == ["I missed your pasta timer, due today at 12:40 pm."]
    await box.restart()
    assert box.spoken() == []


async def test_a_workday_alarm_keeps_local_time_and_skips_the_weekend(box):
    reply = await box.say("alarm=set day=workdays at=6:45")
    assert reply == "Alarm set for every weekday at 6:45 am."
    await box.wait(hours=7 * 24)
    rang = [event["due"] for event in box.reported]
    assert rang == [f"2027-01-{day}T12:45:00+00:00" for day in (13, 14, 15, 18, 19)]


async def test_todays_alarm_rings_after_days_switched_off(box):
    await box.ask("alarm=set day='every day' at=noon")
    await box.restart(off_for=3 * 86400 + 300)
    assert box.spoken() == [ALARM]


async def test_snooze_works_just_after_the_wake_word_silenced_it(box):
    await box.ask("alarm=set day='every day' at='1 pm'")
    await box.wait(hours=1)
    await box.automation.alerts.silence()
    box.spoken()

    assert await box.say("alarm=snooze") == "Snoozed for 9 minutes."
    await box.wait(9)
    assert box.spoken() == [ALARM]
    await box.automation.alerts.silence()
    await box.wait(10)
    assert await box.say("alarm=snooze") == "Nothing is ringing."


async def test_stopping_a_ringing_alarm_keeps_tomorrows(box):
    await box.ask("alarm=set day='every day' at='1 pm'")
    await box.wait(hours=1)
    assert await box.say("alarm=cancel") == "Stopped the alarm."
    await box.wait(hours=24)
    await box.automation.alerts.silence()
    assert await box.say("alarm=cancel") == "Stopped."
    assert await box.say("alarm=ask") == "You have 1 alarm: alarm every day at 1 pm."


async def test_an_alarm_is_cancelled_by_its_time_or_day(box):
    for label in ("at=six", "at=seven day=friday", "at=eight day=weekends"):
        await box.ask(f"alarm=set {label}")
    assert await box.say("alarm=cancel at=seven") == "Cancelled the alarm on Friday at 7 am."
    assert await box.say("alarm=cancel day=tomorrow") == "Cancelled the alarm tomorrow at 6 am."
    assert "Saturday and Sunday" in await box.say("alarm=ask day=sunday")


@pytest.mark.parametrize(
    ("label", "answer", "reply"),
    [
        ("timer=set", "ten minutes", "Timer set for 10 minutes."),
        ("alarm=set", "seven", "Alarm set for tomorrow at 7 am."),
        ("reminder=set at=six", "bins", "I'll remind you today at 6 pm: bins."),
    ],
)
async def test_what_is_missing_is_asked_for(box, label, answer, reply):
    assert await box.outcome(label) == "question"
    assert await box.say(f"{answer} => answer='{answer}'") == reply


async def test_setting_the_clock_does_not_change_a_running_timer(box):
    await box.ask("timer=set name=pasta length='ten minutes'")
    await box.wait(4)
    await box.clock.jump(3 * 86400)
    await box.restart()
    assert await box.say("timer=ask") == "The pasta timer has 6 minutes left."


async def test_a_stale_clock_at_boot_does_not_stretch_a_stored_timer(box):
    await box.ask("timer=set name=pasta length='ten minutes'")
    await box.restart()
    await box.clock.jump(8 * 60)
    assert await box.say("timer=ask") == "The pasta timer has 2 minutes left."


async def test_a_timer_rings_on_the_real_clock(box):
    await box.shut_down()
    box.clock = Clock(box.clock.zone)
    await box.boot()
    assert (
        await box.say("timer=set name=pasta length='one second'") == "Pasta timer set for 1 second."
    )
    await until(lambda: box.automation.alerts.ringing)
    assert box.spoken() == [PASTA]
