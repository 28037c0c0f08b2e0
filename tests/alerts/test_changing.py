"""Timers, alarms and reminders are changed by name, or as "it". It is Tuesday at noon."""

import pytest

from tests.support.automation import UNDO

WEEKDAYS_AT_7 = "alarm=set day=weekdays at=7"


async def rings(box, days):
    """When something rang in that many days, to the ten minutes."""
    times = []
    for _ in range(days * 24 * 6):
        await box.wait(minutes=10)
        if box.automation.alerts.ringing:
            times.append(f"{box.clock.now():%a %H:%M}")
            await box.automation.alerts.silence()
    return times


async def test_a_new_length_counts_from_the_start(box):
    await box.say("timer=set length='nine minutes'")
    await box.wait(seconds=20)

    reply = await box.say("sorry make it nineteen => instead to=nineteen")

    assert reply == "Made it 19 minutes: the timer has 18 minutes and 40 seconds left."
    await box.wait(minutes=18, seconds=39)
    assert box.spoken() == []
    await box.wait(seconds=1)
    assert box.spoken() == ["Your 19 minute timer is done."]


async def test_a_length_that_has_already_run_is_refused(box):
    await box.say("timer=set name=egg length='five minutes'")
    await box.say("timer=extend by='five minutes'")
    await box.wait(minutes=7)

    reply = await box.say("change=timer name=egg length='six minutes'")

    assert reply == "The egg timer has already run for 7 minutes. I can restart it."
    assert "5 minutes left" in await box.say("timer=restart name=egg")


async def test_it_is_the_timer_just_set_and_no_other(house):
    await house.say("timer=set name=rice length='ten minutes'")
    await house.say("timer=set name=pasta length='nine minutes'")

    assert await house.say("pause=it") == "The pasta timer is paused with 9 minutes left."
    assert await house.say("play=it") == "The pasta timer has 9 minutes left."
    assert await house.say("change=it text=noodle") == "The noodle timer has 9 minutes left."
    assert "The egg timer" in await house.say("rename=it to='the egg'")
    assert await house.say("stop=it") == "Cancelled the egg timer."
    assert house.sent() == []


@pytest.mark.parametrize("between", ["on='floor lamp'", "wait"])
async def test_it_is_no_longer_the_timer_after_a_device_or_a_while(house, between):
    await house.say("timer=set length='nine minutes'")
    await (house.wait(minutes=2) if between == "wait" else house.say(between))

    await house.say("off=it")

    assert len(house.automation.alerts.waiting("timer")) == 1


async def test_a_timer_that_has_rung_can_be_run_again(box):
    await box.say("timer=set name=toast length='two minutes'")
    await box.wait(minutes=2)

    assert await box.say("timer=restart") == "Restarted: the toast timer has 2 minutes left."
    assert not box.automation.alerts.ringing


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("instead to='half past six'", "Wed 06:30, Thu 06:30, Fri 06:30"),
        ("change=it at=8", "Wed 08:00, Thu 08:00, Fri 08:00"),
        (
            "change=alarm name='7 am' at='7 pm'",
            "Tue 19:00, Wed 19:00, Thu 19:00, Fri 19:00",
        ),
        ("change=it day=tomorrow at=8", "Wed 08:00, Thu 07:00, Fri 07:00"),
        ("change=it day=fridays at=9", "Wed 07:00, Thu 07:00, Fri 09:00"),
        ("change=it day='every day'", "Wed 07:00, Thu 07:00, Fri 07:00, Sat 07:00"),
        ("change=it but=thursdays", "Wed 07:00, Fri 07:00"),
        ("change=it but=tomorrow", "Thu 07:00, Fri 07:00"),
        ("if=time day=fridays", "Fri 07:00"),
        ("alarm=extend by='ten minutes'", "Wed 07:10, Thu 07:10, Fri 07:10"),
        ("alarm=shorten by='an hour' day=thursday", "Wed 07:00, Thu 06:00, Fri 07:00"),
        ("alarm=pause until=friday", "Fri 07:00"),
        ("alarm=pause length='two days'", "Fri 07:00"),
        ("alarm=pause day=thursday", "Wed 07:00, Fri 07:00"),
        ("pause=it", ""),
    ],
)
async def test_an_alarm_rings_as_it_was_changed(box, change, expected):
    await box.say(WEEKDAYS_AT_7)
    before = dict(box.automation.alerts.shelf.records)

    assert await box.outcome(change) == "done"
    await box.say(UNDO)
    assert box.automation.alerts.shelf.records == before

    await box.say("alarm=ask")
    await box.say(change)
    await box.restart()
    assert ", ".join(await rings(box, 4)) == expected


async def test_what_a_pause_skipped_was_not_missed(box):
    await box.say(WEEKDAYS_AT_7)
    await box.say("alarm=pause")
    await box.wait(hours=48)

    assert "which is paused" in await box.say("alarm=ask")
    assert await box.say("alarm=resume") == "Resumed the alarm every weekday at 7 am."
    assert box.spoken() == []
    assert await rings(box, 1) == ["Fri 07:00"]


@pytest.mark.parametrize(
    ("made", "change", "expected"),
    [
        ("after='ten minutes'", "instead to=twenty", "today at 12:20 pm"),
        ("after='ten minutes'", "change=it at=3", "today at 3 pm"),
        ("day=tomorrow at='9 am'", "change=it at=3", "tomorrow at 3 pm"),
        ("day=tomorrow at='9 am'", "change=it day=friday", "on Friday at 9 am"),
        ("day=tomorrow at='9 am'", "instead to=saturday", "on Saturday at 9 am"),
        ("at='7 pm'", "change=it at='6 am'", "tomorrow at 6 am"),
        ("day='every two hours'", "instead to=three", "every 3 hours"),
        ("day=mondays at='7 pm'", "change=it day=thursday", "every Thursday at 7 pm"),
        ("day='the 1st of every month' at=9", "change=it day='the 5th'", "5th of every month"),
        ("day='every other friday' at=9", "change=it day=thursday", "every other Thursday"),
        ("day=mondays at='11 pm'", "reminder=extend by='two hours'", "every Tuesday at 1 am"),
        ("at='7 pm'", "change=reminder name=bins text='feed the cat'", '"feed the cat" today'),
    ],
)
async def test_a_reminder_keeps_what_was_not_changed(box, made, change, expected):
    await box.say(f"reminder=set text=bins {made}")

    assert expected in await box.say(change)
    assert len(box.automation.alerts.shelf.records) == 1


async def test_it_asks_which_and_for_what(box):
    await box.say("alarm=set name=gym day=tomorrow at=6; alarm=set name=school day=tomorrow at=7")
    await box.say("none=remark; talk=time")

    assert await box.outcome("change=alarm") == "question"
    assert await box.say("answer=gym") == "At what time?"
    assert await box.say("answer=5:30") == "You now have the gym alarm tomorrow at 5:30 am."


@pytest.mark.parametrize(
    "change", ["change=it but=weekdays", "change=it; on=heater", "change=alarm name=gym at=8"]
)
async def test_what_cannot_be_done_changes_nothing(box, change):
    await box.say(WEEKDAYS_AT_7)
    before = dict(box.automation.alerts.shelf.records)

    assert await box.outcome(change) == "refused"
    assert box.automation.alerts.shelf.records == before


async def test_a_negated_value_is_not_taken(box):
    await box.say(WEEKDAYS_AT_7)

    assert await box.outcome("no not eight => instead to=eight") == "refused"
