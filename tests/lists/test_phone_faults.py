"""Crashes, restores and a server that errs lose nothing and double nothing."""

import re

import pytest

from edged.storage import backups
from tests.lists.test_on_a_phone import REMOVE, RENAME, TICK, agreed, exchange, held
from tests.support.automation import UNDO

ADD = "list=add items=eggs"
NOTHING = b'<multistatus xmlns="DAV:"/>'


@pytest.mark.parametrize("after_the_server", [False, True])
@pytest.mark.parametrize("number", range(1, 7))
async def test_a_crash_at_any_request(paired, phone, line, number, after_the_server):
    line.down = True
    for said in (ADD, RENAME, "list=remove items=bread"):
        await paired.ask(said)
    await phone.add("jam")
    await paired.shut_down()
    line.down, reached = False, line.hang_at(number + 1, after_the_server)
    paired.settings["calendar"] |= {"caldav_url": f"{line.url}/{phone.user}/"}
    await paired.boot()
    await reached.wait()
    await paired.restart()
    assert await agreed(paired, phone) == ["eggs", "jam", "oat milk"]


@pytest.mark.parametrize("said", [ADD, TICK, REMOVE, RENAME])
async def test_an_undo_after_a_write_whose_reply_was_lost(paired, phone, line, said):
    async def lose(method, body):
        if method in ("PUT", "DELETE"):
            line.down, line.after = True, None
            raise ConnectionError
        return body

    line.after = lose
    await paired.ask(said)
    assert not await exchange(paired)
    assert await phone.shows() != ["bread", "milk"]
    await paired.ask(UNDO)
    line.down = False
    assert await agreed(paired, phone) == ["bread", "milk"]


async def test_a_restored_backup_catches_up(paired, phone, line):
    line.down = True
    await paired.ask(ADD)
    await exchange(paired)
    image, line.down = backups.back_up(paired.folder), False
    for said in (RENAME, "list=add items=rice", "list=tick items=bread"):
        await paired.ask(said)
    await phone.add("jam")
    shown = await agreed(paired, phone)
    backups.restore(paired.folder, "box", image)
    await paired.automation.reload()
    assert await agreed(paired, phone) == shown == ["eggs", "jam", "oat milk", "rice", "x bread"]


async def test_a_new_database_takes_in_the_task_list(paired, phone):
    paired.settings["storage"] = {"dir": str(paired.folder / "new")}
    await paired.restart()
    assert await agreed(paired, phone) == ["bread", "milk"]


@pytest.mark.parametrize("path", ["groceries", "another"])
async def test_a_task_list_that_vanishes_and_comes_back_empty(paired, phone, path, caplog):
    await exchange(paired)
    await phone.send("DELETE", phone.path)
    assert not await exchange(paired)
    assert await paired.say("list=read") == (
        "The shopping list has 2 items: bread and milk. "
        "It may be out of step with your phone, as the task list isn't on the server."
    )
    assert "The server's task lists are: none" in caplog.text
    phone.path = f"/{phone.user}/{path}/"
    await phone.make_list()
    await phone.add("Milk")
    assert await agreed(paired, phone) == ["Milk", "bread"]
    assert await paired.say("list=count") == "The shopping list has 2 items."


async def test_a_listing_that_is_empty_by_error(paired, phone, line):
    async def empty(method, body):
        return NOTHING if method == "REPORT" else body

    line.after, line.requests = empty, []
    await phone.add("jam")
    await exchange(paired)
    assert (held(paired), line.writes) == (["bread", "milk"], [])
    line.after = None
    assert await agreed(paired, phone) == ["bread", "jam", "milk"]


async def test_deleting_every_task_on_the_phone_is_no_error(paired, phone):
    await phone.delete("milk")
    await phone.delete("bread")
    assert await agreed(paired, phone) == []


async def test_a_server_that_keeps_no_track_of_deletions(paired, phone, line):
    async def without_tokens(_method, body):
        return re.sub(rb"<(\w+:|)sync-token>[^<]*", rb"<\1sync-token>", body)

    line.after = without_tokens
    await phone.add("jam")
    await exchange(paired)
    await phone.delete("milk")
    assert await agreed(paired, phone) == ["bread", "jam"]
    await phone.send("DELETE", phone.path)
    await phone.make_list()
    assert await agreed(paired, phone) == ["bread", "jam"]


async def test_a_task_that_cannot_be_read_is_left_alone(paired, phone, line):
    async def garble(_method, body):
        return body.replace(b"SUMMARY:milk", b"END:VCALENDAR")

    line.after, line.requests = garble, []
    await phone.edit("milk", DESCRIPTION="two pints")
    await phone.add("jam")
    assert await exchange(paired)
    assert (held(paired), line.writes) == (["bread", "jam", "milk"], [])
