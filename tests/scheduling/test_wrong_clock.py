"""A clock that is unset, or wrong for a while."""

from datetime import UTC, datetime

import pytest

DAYS_40 = 40 * 86400
NIGHTLY = "{name: Nightly, when: {at: 2:30}, then: {say: Nightly}}"


async def set_clock(box, seconds, while_off):
    if while_off:
        await box.shut_down()
    await box.clock.jump(seconds)
    if while_off:
        await box.boot()
    await box.automation.settled()


def to_1970(box):
    return (datetime(1970, 1, 2, tzinfo=UTC) - box.clock.now()).total_seconds()


@pytest.mark.parametrize("while_off", [False, True])
@pytest.mark.parametrize("wrong_by", [DAYS_40, -DAYS_40, 20 * 3600])
async def test_a_clock_that_is_wrong_for_a_moment_loses_nothing(box, wrong_by, while_off):
    for label in (
        "timer=set name=pasta length='an hour'",
        "alarm=set name=nap at='3 pm'",
        "alarm=set name=gym at='6 am' day='every day'",
        "reminder=set text=vet at='4 pm'",
        "tell=later at='5 pm'",
        "tell=soon after='two hours'",
    ):
        await box.ask(label)
    await box.write(
        NIGHTLY + "\n---\n{name: Once, once: true, when: {at: 19:00}, then: {say: Once}}"
    )
    await box.restart()
    await set_clock(box, wrong_by, while_off)
    await box.wait(seconds=20)
    await set_clock(box, -wrong_by, while_off)
    box.spoken()

    await box.wait(hours=19)
    assert list(dict.fromkeys(box.spoken())) == [
        "Your pasta timer is done.",
        "Soon.",
        "Your nap alarm is ringing.",
        "Reminder: vet.",
        "Later.",
        "Once",
        "Nightly",
        "Your gym alarm is ringing.",
    ]


async def test_what_was_truly_missed_is_kept_for_only_a_day(box):
    await box.ask("reminder=set text=vet at='4 pm'")
    await box.restart(off_for=86400)
    assert await box.store.records("missed alert")
    await box.wait(hours=24)
    assert not await box.store.records("missed alert")


async def test_nothing_fires_or_is_set_by_an_unset_clock(box):
    await box.write(NIGHTLY)
    await box.ask("alarm=set at='6 am' day='every day'")
    shift = to_1970(box)
    await set_clock(box, shift, while_off=True)
    assert await box.outcome("alarm=set at='7 am'") == "refused"
    await box.wait(hours=48)
    assert box.spoken() == []

    await set_clock(box, -shift, while_off=False)
    assert box.spoken()[0].startswith("I missed")
    await box.wait(hours=15)
    assert box.spoken() == ["Nightly"]


async def test_no_rule_fires_by_a_clock_that_has_just_gone_back_weeks(box):
    await box.write(NIGHTLY.replace("2:30", "12:05"))
    await set_clock(box, -DAYS_40, while_off=True)
    await box.wait(30)
    assert box.spoken() == []


@pytest.mark.parametrize("end", ["length='half an hour'", "until='12:30 pm'"])
async def test_an_unset_clock_holds_up_neither_a_timer_nor_an_off(house, end):
    await house.ask(f"on=heater {end}")
    assert house.sent() == [("Heater", {"state": "ON"})]
    await house.ask("on='porch light' after='ten minutes'")
    await house.ask("timer=set name=pasta length='half an hour'")
    await set_clock(house, to_1970(house), while_off=True)
    await house.wait(30)
    assert house.sent() == [("Heater", {"state": "OFF"})]
    assert house.spoken() == ["Your pasta timer is done."]
