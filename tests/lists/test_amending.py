import pytest

from edged.turns.messages import Request
from tests.support.automation import UNDO, YES


@pytest.fixture
async def lists(box):
    await box.automation.lists.create("shopping", ["milk", "two eggs", "nails", "brown sugar"])
    await box.automation.lists.create("camping", ["matches", "rope"])
    return box.automation.lists


@pytest.mark.parametrize(
    ("label", "old", "new"),
    [
        ("name=milk text='oat milk'", "milk", "oat milk"),
        ("name='the milk' to='oat milk'", "milk", "oat milk"),
        ("name='milk on the shopping list' text=cream", "milk", "cream"),
        ("name='2 eggs' text=six", "two eggs", "six eggs"),
        ("name='two eggs' to='a dozen'", "two eggs", "a dozen eggs"),
        ("name=nail text='half a dozen'", "nails", "half a dozen nails"),
        ("name=nails text=20", "nails", "20 nails"),
        ("name=milk text='2 pints of milk'", "milk", "2 pints of milk"),
    ],
)
async def test_an_item_gets_other_words_in_its_place(box, lists, label, old, new):
    before = lists.open_items("shopping")
    assert await box.say(f"change=item {label}") == f"Changed {old} to {new} on the shopping list."
    assert lists.open_items("shopping") == [new if each == old else each for each in before]
    assert await box.say(UNDO) == f"Changed it back to {old}."
    assert lists.open_items("shopping") == before


async def test_with_no_name_it_is_the_item_just_spoken_of(box, lists):
    await box.ask("list=add name=camping items=milk")
    reply = await box.say("Make that Irn-Bru. => change=item text='irn bru'")
    assert reply == "Changed milk to Irn-Bru on the camping list."
    await box.ask("list=read items=rope")
    assert "Changed rope to string" in await box.say("change=item name=that text=string")
    await box.wait(minutes=6)
    assert await box.say("change=item text=twine") == "Which item?"
    assert "Changed string to twine" in await box.say("string => answer=string")


async def test_a_name_on_two_lists_is_the_one_just_added_or_is_asked_about(box, lists):
    await box.ask("list=add name=camping items=milk")
    assert "on the camping list" in await box.say("change=item name=milk text='dried milk'")
    await box.ask(UNDO)
    await box.wait(minutes=6)
    reply = await box.say("change=item name=milk text=cream")
    assert reply == "Milk on the shopping list or milk on the camping list?"
    assert "on the shopping list" in await box.say("the shopping one => answer=shopping")


async def test_of_two_just_added_it_asks_which(box, lists):
    await box.ask("list=add name=camping items=tent items=pegs")
    assert await box.say("change=item text=stakes") == "Tent or pegs?"
    assert "Changed pegs to stakes" in await box.say("the second => answer=second")


@pytest.mark.parametrize(
    ("label", "reply"),
    [
        ("change=item name=jam text=honey", "I didn't find jam on any list."),
        ("change=item name=sugar text=honey", "Do you mean brown sugar?"),
        ("change=item name=milk", "What shall I change milk to?"),
        ("change=item name=milk text=milk", "The shopping list already has milk."),
        ("change=item name=milk day=friday", "An item on a list has only its words."),
        ("list=move name=camping items=jam", "I didn't find jam on any list."),
        ("list=move name=camping items=sugar", "Do you mean brown sugar?"),
        ("list=move name=camping items=rope", "The camping list already has rope."),
        ("list=move items=nails", "Which list?"),
        ("list=move name=camping", "Which item?"),
    ],
)
async def test_in_doubt_nothing_changes(box, lists, label, reply):
    before = dict(lists.shelf.records)
    assert (await box.say(label)).startswith(reply)
    assert lists.shelf.records == before


async def test_changing_to_what_is_already_there_leaves_one(box, lists):
    reply = await box.say("change=item name=matches text=rope")
    assert reply == "Took matches off the camping list, which already has rope."
    assert lists.open_items("camping") == ["rope"]


@pytest.mark.parametrize(
    "said",
    [
        ["list=move name=camping items=nails"],
        ["list=move items=nails", "camping => answer=camping"],
        ["list=move name=camping", "the nails => answer=nails"],
        ["list=read items=nails", "list=move name=camping items=them"],
        ["list=read items=nails", "change=item to='the camping list'"],
    ],
)
async def test_an_item_moves_and_moves_back(box, lists, said):
    replies = [await box.say(each) for each in said]
    assert replies[-1] == "Moved nails from the shopping list to the camping list."
    assert "nails" in lists.open_items("camping") and "nails" not in lists.open_items("shopping")
    assert await box.say(UNDO) == "Moved nails back to the shopping list."
    assert "nails" in lists.open_items("shopping") and "nails" not in lists.open_items("camping")


async def test_of_several_to_move_the_doubtful_are_named(box, lists):
    reply = await box.say("list=move name=hardware items=nails items=rope items=sugar items=glue")
    assert reply == (
        "Moved nails and rope from the shopping list and the camping list to a new hardware list. "
        "I left brown sugar, which may not be what you meant. I didn't find glue on any list."
    )
    await box.ask("list=move name=hardware items=sugar")
    await box.ask(YES)
    assert lists.open_items("hardware") == ["nails", "rope", "brown sugar"]


async def test_everything_moves_from_the_only_other_list(box, lists):
    await box.ask("list=move scope=all name=shopping")
    assert (lists.open_items("camping"), len(lists.open_items("shopping"))) == ([], 6)


async def test_a_dry_run_changes_nothing(box, lists):
    before = dict(lists.shelf.records)
    for label in ("change=item name=milk text=cream", "list=move name=camping items=milk"):
        request = Request(box.interpreter.expect(label), "mqtt")
        assert "milk" in (await box.daemon.assistant.dry_run(request, lambda: None))["reply"]
    assert lists.shelf.records == before
