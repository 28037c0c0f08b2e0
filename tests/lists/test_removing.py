"""Nothing is taken off a list on a guess."""

import pytest

from tests.support.automation import YES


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
async def test_a_near_item_is_asked_about(box, verb, held, said):
    await box.automation.lists.create("shopping", [held])
    label = f"list={verb} items='{said}'"
    assert await box.say(label) == f"Do you mean {held}?"
    assert box.automation.lists.open_items("shopping") == [held]
    await box.ask(YES)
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
