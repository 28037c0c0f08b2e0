"""No rule is deleted on a guess."""

import pytest

from tests.support.automation import YES

PORCH = "when='back door' state=open; on='porch light'"


@pytest.mark.parametrize(
    ("heard", "label"),
    [
        ("cancel the porch light rule for tonight", "rule=cancel name='porch light'"),
        ("delete the rule about the kitchen light", "rule=cancel name='kitchen light'"),
        ("cancel all my rules until monday", "rule=cancel scope=all"),
    ],
)
async def test_a_rule_is_not_deleted_on_a_guess(house, heard, label):
    await house.ask(PORCH)
    assert await house.outcome(f"{heard} => {label}") == "question"
    assert house.automation.rules.records
    await house.ask(YES)
    assert not house.automation.rules.records


@pytest.mark.parametrize("answer", ["first => answer=first", "rule=cancel name=first"])
async def test_unread_words_are_not_forgotten_over_a_which_one(house, answer):
    await house.ask(PORCH)
    await house.ask("when=tv state=off; off='porch light'")
    reply = await house.say("cancel the porch rule for tonight => rule=cancel name=porch")
    assert reply.endswith("Which one?")
    assert (await house.say(answer)).endswith("for good?")
    assert len(house.automation.rules.records) == 2


async def test_that_rule_means_one_that_was_spoken_of_lately(house):
    await house.ask(PORCH)
    await house.ask("when=tv state=off; on='floor lamp'")
    await house.wait(hours=1)
    assert (await house.say("delete that rule => rule=cancel")).endswith("Which one?")


@pytest.mark.parametrize("what", ["cancel", "pause"])
async def test_a_sweep_of_the_rules_leaves_a_heater_its_end(house, what):
    await house.ask(PORCH)
    await house.ask("on=heater length='an hour'")
    assert house.sent() == [("Heater", {"state": "ON"})]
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
    await house.ask(f"{heard} => rule=cancel name='porch light'")
    assert not house.automation.rules.records
