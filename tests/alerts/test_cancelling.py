"""Nothing is deleted on a guess. The labels are the language model's readings of the sentences."""

import pytest

from edged.grounding.results import Question

DAILY = "alarm=set day='every day' at='7 am'"
PORCH = "when='back door' state=open; on='porch light'"


async def days_rung(box, days=8):
    await box.wait(hours=24 * days)
    return sorted({int(event["due"][8:10]) for event in box.events})


async def agree(box, label, read_calls, heard="yes please"):
    return await box.ask(label, confirmed=frozenset(read_calls(label)), heard=heard)


@pytest.mark.parametrize(
    ("held", "said"),
    [
        ("brown sugar", "sugar"),
        ("peanut butter", "butter"),
        ("mustard", "custard"),
        ("batteries", "batter"),
        ("pate", "pat"),
        ("call the bank", "bank"),
    ],
)
@pytest.mark.parametrize("verb", ["remove", "tick"])
async def test_a_near_item_is_asked_about(box, read_calls, verb, held, said):
    await box.automation.lists.create("shopping", [held])
    label = f"list={verb} items='{said}'"
    assert await box.say(label) == f"Do you mean {held}?"
    assert box.automation.lists.open_items("shopping") == [held]
    await agree(box, label, read_calls)
    assert box.automation.lists.open_items("shopping") == []


@pytest.mark.parametrize(
    ("held", "said"),
    [("Eggs", "the egg"), ("berries", "berry"), ("ice cream", "icecream"), ("2 figs", "two figs")],
)
async def test_the_same_item_is_not(box, held, said):
    await box.automation.lists.create("shopping", [held])
    assert (await box.say(f"list=remove items='{said}'")).startswith("Took")


async def test_among_several_items_a_near_one_is_left_and_a_chosen_one_goes(box):
    await box.automation.lists.create("shopping", ["tea", "brown sugar", "oat milk", "soy milk"])
    assert "I left brown sugar" in await box.say("list=remove items=tea items=sugar")
    await box.ask("list=remove items=milk")
    assert await box.say("list=remove items=oat") == "Took oat milk off the shopping list."


@pytest.mark.parametrize("label", ["list=delete name=work", "list=clear name=chores"])
async def test_a_near_list_is_asked_about(box, label):
    await box.automation.lists.create("work trip", ["socks"])
    assert await box.say(label) == "Do you mean the work trip list?"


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
    await (await box.ask("alarm=cancel day=tomorrow")).undo()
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
async def test_a_series_goes_only_after_a_plain_yes(box, read_calls, heard, label):
    await box.ask(DAILY)
    before = await box.say("alarm=ask")
    assert (await box.say(label, heard=heard)).endswith("for good?")
    assert isinstance(await agree(box, label, read_calls, "yes but only tomorrow"), Question)
    assert await box.say("alarm=ask") == before
    await agree(box, label, read_calls)
    assert 15 not in (rung := await days_rung(box)) or 16 not in rung
    assert (13 in rung) == ("day=" in label)


async def test_a_series_that_is_named_outright_goes(box):
    await box.ask(DAILY)
    await box.ask("alarm=cancel day=daily", heard="cancel the daily alarm")
    assert await box.say("alarm=ask") == "You have no alarms."


async def test_a_near_reminder_is_asked_about(box):
    await box.ask('reminder=set text="call mum\'s doctor" at=six')
    assert isinstance(await box.ask("reminder=cancel text='call mum'"), Question)


@pytest.mark.parametrize(
    ("heard", "label"),
    [
        ("cancel the porch light rule for tonight", "rule=cancel name='porch light'"),
        ("delete the rule about the kitchen light", "rule=cancel name='kitchen light'"),
        ("cancel all my rules until monday", "rule=cancel scope=all"),
    ],
)
async def test_a_rule_is_not_deleted_on_a_guess(house, read_calls, heard, label):
    await house.ask(PORCH)
    assert isinstance(await house.ask(label, heard=heard), Question)
    assert house.automation.rules.records
    await agree(house, label, read_calls)
    assert not house.automation.rules.records


async def test_that_rule_means_one_that_was_spoken_of_lately(house):
    await house.ask(PORCH)
    await house.ask("when=tv state=off; on='floor lamp'")
    await house.wait(hours=1)
    assert (await house.say("rule=cancel", heard="delete that rule")).endswith("Which one?")


@pytest.mark.parametrize("what", ["cancel", "pause"])
async def test_a_sweep_of_the_rules_leaves_a_heater_its_end(house, what):
    await house.ask(PORCH)
    await house.ask("on=heater length='an hour'")
    reply = await house.say(f"rule={what} scope=all")
    assert reply.endswith("I'll still turn off the heater in 1 hour.")
    await house.wait(60)
    assert house.sent() == [("Heater", {"state": "OFF"})]


@pytest.mark.parametrize(
    "heard",
    ["get rid of the rule about the porch light", "could you please delete my porch light rule"],
)
async def test_a_rule_that_is_plainly_named_goes(house, heard):
    await house.ask(PORCH)
    await house.ask("rule=cancel name='porch light'", heard=heard)
    assert not house.automation.rules.records


async def test_a_reminder_that_is_named_by_its_subject_goes(box):
    await box.ask("reminder=set text='water the ferns' at=six")
    assert (await box.say("reminder=cancel text=ferns")).startswith("Cancelled")
