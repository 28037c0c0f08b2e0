"""A list and a task list on a real Radicale, edited on both sides."""

import asyncio

import pytest

from bench.boxes.household import Household
from tests.support.automation import UNDO
from tests.support.waiting import until

TICK, REMOVE = "list=tick items=milk", "list=remove items=milk"
RENAME = "change=item name=milk text='oat milk'"


async def exchange(box):
    return await box.daemon._list_sync.exchange()


def held(box):
    return sorted(box.automation.lists.open_items("shopping"))


async def agreed(box, phone):
    """What the phone shows, once the box has the same open items and nothing more to do."""
    assert await exchange(box)
    shown = await phone.shows()
    assert held(box) == [title for title in shown if not title.startswith("x ")]
    assert await exchange(box) and await phone.shows() == shown
    return shown


async def eventually(phone, titles):
    async with asyncio.timeout(30):
        while await phone.shows() != titles:
            await asyncio.sleep(0.05)


async def test_the_first_exchange_joins_what_each_side_has(box, phone, in_step):
    await box.automation.lists.create("groceries", ["milk", "rice"])
    await phone.add("Milk")
    await phone.add("Tea\\, loose")
    await phone.add("rice", "STATUS:COMPLETED")
    box.settings |= in_step
    await box.restart()
    assert await exchange(box)
    assert await phone.shows() == ["Milk", "Tea, loose", "rice", "x rice"]
    assert (
        await box.say("list=read") == "The groceries list has 3 items: Milk, rice and Tea, loose."
    )


async def test_a_change_here_goes_out_with_no_time_passing(paired, phone):
    await paired.ask("list=add items=eggs")
    await eventually(phone, ["bread", "eggs", "milk"])
    await paired.ask(UNDO)
    await eventually(phone, ["bread", "milk"])


async def test_a_change_there_comes_at_the_next_poll(paired, phone):
    await phone.add("jam")
    await paired.tick_until(lambda: "jam" in held(paired))


async def test_with_nothing_new_it_asks_once_and_stores_nothing(paired, line):
    await exchange(paired)
    saves, line.requests = [], []
    paired.store.on_save(lambda: saves.append(1))
    await exchange(paired)
    assert (line.requests, saves) == (["PROPFIND"], [])


HERE = {
    "nothing": [],
    "tick": [TICK],
    "remove": [REMOVE],
    "rename": [RENAME],
    "clear": ["list=clear name=shopping"],
    "move": ["list=move name=camping items=milk"],
}
THERE = {
    "nothing": {},
    "tick": {"STATUS": "COMPLETED"},
    "rename": {"SUMMARY": "soy milk"},
    "same name": {"SUMMARY": "oat milk"},
    "note": {"DESCRIPTION": "the blue top"},
    "delete": None,
}


@pytest.mark.parametrize(
    ("here", "there", "shown"),
    [
        ("nothing", "tick", ["bread", "x milk"]),
        ("nothing", "rename", ["bread", "soy milk"]),
        ("nothing", "delete", ["bread"]),
        ("clear", "nothing", []),
        ("move", "nothing", ["bread"]),
        ("tick", "tick", ["bread", "x milk"]),
        ("tick", "rename", ["bread", "x soy milk"]),
        ("tick", "delete", ["bread"]),
        ("remove", "rename", ["bread", "soy milk"]),
        ("remove", "note", ["bread", "milk"]),
        ("remove", "tick", ["bread", "x milk"]),
        ("rename", "delete", ["bread", "oat milk"]),
        ("rename", "rename", ["bread", "oat milk", "soy milk"]),
        ("rename", "same name", ["bread", "oat milk"]),
    ],
)
async def test_edits_made_during_an_outage(paired, phone, line, here, there, shown):
    line.down = True
    for said in HERE[here]:
        await paired.ask(said)
    await (phone.edit("milk", **THERE[there]) if there != "delete" else phone.delete("milk"))
    assert not await exchange(paired)
    line.down = False
    assert await agreed(paired, phone) == shown


@pytest.mark.parametrize(
    ("said", "shown"),
    [(TICK, ["bread", "x milk"]), (REMOVE, ["bread"]), (RENAME, ["bread", "oat milk"])],
)
async def test_an_undo_reaches_the_phone_too(paired, phone, said, shown):
    await paired.ask(said)
    assert await agreed(paired, phone) == shown
    assert await paired.outcome(UNDO) == "done"
    assert await agreed(paired, phone) == ["bread", "milk"]
    assert "COMPLETED" not in await phone.task("milk")


async def test_what_the_box_does_not_know_is_kept(paired, phone):
    alarm = ("BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:Go", "TRIGGER:-PT5M", "END:VALARM")
    extras = ("DUE;VALUE=DATE:20270120", "X-APPLE-SORT-ORDER:7", "DESCRIPTION:a\\nb", *alarm)
    await phone.add("Crème 🥛 https://example.org/a", "CATEGORIES:Dairy,Cold", *extras)
    before = await phone.task("Crème 🥛 https://example.org/a")
    await exchange(paired)
    key = paired.automation.lists.called("shopping")
    assert "Crème 🥛 https://example.org/a" in paired.automation.lists.items(key).values()
    await paired.ask("change=item name=creme text=cream")
    await paired.ask("yes => talk=yes")
    await paired.ask("list=tick items=cream")
    assert await agreed(paired, phone) == ["bread", "milk", "x cream"]
    after = await phone.task("cream")
    for name in ("UID", "DUE", "X-APPLE-SORT-ORDER", "DESCRIPTION", "CATEGORIES"):
        assert after[name].to_ical() == before[name].to_ical()
    assert after.subcomponents == before.subcomponents != []


async def test_an_items_words_cannot_add_fields(paired, phone):
    await paired.automation.lists.create("shopping", ["a;b\r\nSTATUS:COMPLETED"])
    await exchange(paired)
    assert await agreed(paired, phone) == ["a;b STATUS:COMPLETED", "bread", "milk"]


@pytest.mark.parametrize(
    ("said", "shown"),
    [(RENAME, ["bread", "oat milk", "soy milk"]), (REMOVE, ["bread", "soy milk"])],
)
async def test_an_edit_between_the_look_and_the_write_is_not_lost(paired, phone, line, said, shown):
    async def cut_in(method):
        if method in ("PUT", "DELETE"):
            line.before = None
            await phone.edit("milk", SUMMARY="soy milk")

    line.before = cut_in
    await paired.ask(said)
    await exchange(paired)
    assert await agreed(paired, phone) == shown


async def test_a_ticked_item_is_let_go_and_can_be_reopened_on_the_phone(paired, phone):
    await paired.ask(TICK)
    await agreed(paired, phone)
    await paired.wait(hours=2)
    await exchange(paired)
    assert "milk" not in [item.text for item in paired.automation.lists.shelf.records.values()]
    await phone.edit("milk", STATUS="NEEDS-ACTION")
    assert await agreed(paired, phone) == ["bread", "milk"]


async def test_a_paired_list_is_cleared_but_never_deleted(paired, phone):
    assert "The list itself stays" in await paired.say("list=delete name=shopping")
    assert await agreed(paired, phone) == []
    await paired.ask(UNDO)
    assert await agreed(paired, phone) == ["bread", "milk"]


async def test_without_the_setting_it_is_a_plain_list_again(paired, line):
    line.down = True
    await paired.ask(TICK)
    paired.settings["lists"] = {}
    await paired.restart()
    await until(lambda: len(paired.automation.lists.shelf.records) == 2)
    assert await paired.say("list=delete name=shopping") == (
        "Deleted the shopping list, which had 1 item."
    )


async def test_tasks_are_not_events_nor_a_calendar_a_task_list(paired, phone, line):
    await phone.make_list("Groceries", f"/{phone.user}/z/", holding="VEVENT")
    await phone.add("jam", "DUE:20270112T200000Z")
    paired.settings["calendar"]["caldav_url"] = f"{line.url}/{phone.user}/z/"
    await paired.restart()
    assert await agreed(paired, phone) == ["bread", "jam", "milk"]
    paired.settings["calendar"]["caldav_url"] = line.url + phone.path
    await paired.restart()
    assert "jam" not in await paired.say("calendar=read day=today")
    assert await paired.outcome("calendar=add text=golf day=tomorrow at=noon") != "failed"
    assert await phone.shows() == ["bread", "jam", "milk"]


async def test_of_several_boxes_one_writes_and_another_takes_over(
    mosquitto, tmp_path, phone, line, in_step
):
    in_step["lists"]["poll_seconds"] = 1
    async with Household(mosquitto, tmp_path, **in_step) as home:
        await home.start(home.hall)
        await until(lambda: home.hall.stored("list"))
        await home.start(home.kitchen)
        await until(lambda: home.kitchen.stored("list") == home.hall.stored("list"))
        await home.kitchen.hear("add milk => list=add items=milk")
        await eventually(phone, ["milk"])
        await until(lambda: '"sending": null' in "".join(home.kitchen.stored("list")))
        await home.hall.stop(kill=True)
        await home.kitchen.hear("tick milk => list=tick items=milk")
        await eventually(phone, ["x milk"])
    assert line.writes == ["PUT", "PUT"]
