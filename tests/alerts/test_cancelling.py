"""No alert is cancelled on a guess. The labels are the model's readings of the sentences."""

import pytest

from tests.support.automation import UNDO, YES

DAILY = "alarm=set day='every day' at='7 am'"


async def days_rung(box, days=8):
    await box.wait(hours=24 * days)
    return sorted({int(event["due"][8:10]) for event in box.reported})


@pytest.mark.parametrize(
    ("day", "skipped"),
    [
        ("tomorrow", [13]),
        ('"tomorrow\'s"', [13]),
        ("'tomorrow morning'", [13]),
        ("friday", [15]),
        ("tuesday", [19]),
        ("'this weekend'", [16, 17]),
        ("'monday and thursday'", [14, 18]),
        ("'the 20th'", [20]),
    ],
)
async def test_a_day_of_a_series_is_skipped(box, day, skipped):
    await box.ask(DAILY)
    assert (await box.say(f"alarm=cancel day={day}")).endswith(" only.")
    assert "except" in await box.say("alarm=ask")
    await box.restart()
    assert await days_rung(box) == [day for day in range(13, 21) if day not in skipped]


async def test_a_skip_is_undone(box):
    await box.ask(DAILY)
    await box.ask("alarm=cancel day=tomorrow")
    await box.ask(UNDO)
    assert await days_rung(box, 1) == [13]


async def test_all_of_tomorrows_leaves_the_other_days(box):
    for label in (DAILY, "alarm=set day=tomorrow at='9 am'", "alarm=set day=friday at='9 am'"):
        await box.ask(label)
    await box.ask("alarm=cancel scope=all day=tomorrow")
    assert await days_rung(box, 3) == [14, 15]


async def test_a_reminder_by_the_hour_rests_for_a_day(box):
    await box.ask("reminder=set text=stretch day='every two hours'")
    await box.ask("reminder=cancel text=stretch day=today")
    await box.wait(hours=11)
    assert box.spoken() == []
    await box.wait(hours=1)
    assert box.spoken() == ["Reminder: stretch."]


@pytest.mark.parametrize(
    ("heard", "label"),
    [
        ("turn off the alarm", "alarm=cancel"),
        ("cancel the alarm just this once", "alarm=cancel"),
        ("cancel the seven o'clock alarm this once", "alarm=cancel at=seven"),
        ("cancel the alarm on fridays", "alarm=cancel day=fridays"),
        ("no alarm at the weekend", "alarm=cancel day='the weekend'"),
    ],
)
async def test_a_series_goes_only_after_a_plain_yes(box, heard, label):
    await box.ask(DAILY)
    before = await box.say("alarm=ask")
    for hedge, outcome in (("yes but only tomorrow", "refused"), ("yes this once", "question")):
        assert (await box.say(f"{heard} => {label}")).endswith("for good?")
        assert await box.outcome(f"{hedge} => talk=yes") == outcome
        assert await box.say("alarm=ask") == before
    await box.ask(f"{heard} => {label}")
    await box.ask(YES)
    assert 15 not in (rung := await days_rung(box)) or 16 not in rung
    assert (13 in rung) == ("day=" in label)


async def test_a_series_that_is_named_outright_goes(box):
    await box.ask(DAILY)
    await box.ask("cancel the daily alarm => alarm=cancel day=daily")
    assert await box.say("alarm=ask") == "You have no alarms."


async def test_a_near_reminder_is_asked_about(box):
    await box.ask('reminder=set text="call mum\'s doctor" at=six')
    assert await box.outcome("reminder=cancel text='call mum'") == "question"


async def test_a_reminder_that_is_named_by_its_subject_goes(box):
    await box.ask("reminder=set text='water the ferns' at=six")
    assert (await box.say("reminder=cancel text=ferns")).startswith("Cancelled")
