import pytest

from tests.support.automation import UNDO


async def test_a_shopping_list_from_first_use_to_clearing(box):
    reply = await box.say("list=add name=groceries items=milk items='brown bread' items=tomatoes")
    assert reply == "Added milk, brown bread and tomatoes to the shopping list."
    assert await box.say("list=add items=milk") == "The shopping list already has milk."
    assert await box.say("list=tick items=tomato") == "Ticked tomatoes off the shopping list."
    assert await box.say("list=read items=bread") == "Yes, the shopping list has brown bread."
    reply = await box.say("list=read items=loaf")
    assert reply == "No, the shopping list doesn't have loaf. It has milk and brown bread."
    assert await box.say("list=remove items=rice") == "I didn't find rice on the shopping list."
    await box.restart()
    assert (
        await box.say("list=read name=buy")
        == "The shopping list has 2 items: milk and brown bread."
    )

    await box.ask("list=clear name=shopping")
    assert await box.say("list=count") == "The shopping list has 0 items."
    await box.ask(UNDO)
    assert box.automation.lists.open_items("shopping") == ["milk", "brown bread"]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Personal Tasks", "personal tasks todo"),
        ("Personal Tasks", "tasks"),
        ("Personal Tasks", "to do"),
        ("Tasks", "chores"),
        ("Trader Joe's", "trader joes"),
        ("Weekend", "todo"),
        ("Groceries", "shopping"),
    ],
)
async def test_a_list_is_found_by_what_people_call_it(box, name, said):
    await box.automation.lists.create(name)
    await box.ask(f"list=add name='{said}' items=apples")
    assert box.automation.lists.open_items(name) == ["apples"]
    assert "1 list:" in await box.say("list=read scope=all")


async def test_a_new_name_makes_a_new_list(box):
    await box.automation.lists.create("Tasks")
    assert (
        await box.say("list=add name='work tasks' items=x") == "Added x to a new work tasks list."
    )
    assert box.automation.lists.open_items("Tasks") == []


async def test_with_two_lists_it_asks_unless_the_item_settles_it(box):
    await box.automation.lists.create("shopping", ["oat milk", "goat milk"])
    await box.automation.lists.create("packing", ["socks"])
    assert await box.say("list=add items=soap") == "The shopping list or the packing list?"
    assert await box.say("packing => answer=packing") == "Added soap to the packing list."
    assert await box.say("list=remove items=socks") == "Took socks off the packing list."
    assert await box.say("list=tick items=milk") == "Oat milk or goat milk?"


async def test_things_to_buy_are_found_among_tasks(box):
    await box.automation.lists.create("Tasks", ["Buy salad", "Call Liza"])
    assert await box.say("list=read name='grocery store'") == "You have 1 thing to buy: Buy salad."
    assert await box.say("list=read name=call") == "You have 1 item: Call Liza."


async def test_a_full_list_refuses_more(box):
    await box.automation.lists.create("shopping", map(str, range(500)))
    assert "at most 500" in await box.say("list=add items=milk")
    assert (await box.say("list=read")).endswith("24 and 475 more.")
