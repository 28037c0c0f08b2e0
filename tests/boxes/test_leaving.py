"""Leaving a household, and upgrading from the release that shared without a key."""

import asyncio
import json
from contextlib import closing

import pytest

from bench.boxes.household import until
from edged.boxes.keys import new_key
from edged.storage.backups import back_up, restore
from edged.storage.records import MEMBERSHIP, id_of
from edged.storage.store import RESCUED, Store

BELL = "{name: Bell, when: {device: Button, is: single}, then: {device: Fan, value: on}}"
ADD_MILK = "put milk on the shopping list => list=add name=shopping items=milk"
PLAIN = "edged/_shared/home"


async def shared_copies(home):
    await home.client.sync()
    return {t: held for t, held in (await home.retained()).items() if "/_shared/" in t}


async def until_copies(home, condition):
    async with asyncio.timeout(60):
        while not condition(await shared_copies(home)):
            await asyncio.sleep(0.05)


async def presses_heard(home):
    """Presses the button, and counts the commands that it has led to."""
    before = len(home.sent("Fan"))
    await home.client.sync()
    home.home.report("Button", action="single")
    await until(lambda: len(home.sent("Fan")) > before)
    for box in home.running:
        assert "Turned" in await box.hear("turn on the desk lamp => on='desk lamp'")
    return len(home.sent("Fan")) - before


async def leave_plain_copy(home, text, number=0):
    """As release 0.1.0 wrote one."""
    key = f"{number * 4:02x}000000-0000-4000-8000-000000000000"
    record = {"id": key, "origin": "dead", "version": 1, "born": 1, "life": 0, "stamps": {}}
    shard = {"records": [record | {"body": {"text": text, "on": None, "list_name": ""}}]}
    home.client.publish(f"{PLAIN}/records/list/{number}", shard, retain=True)
    home.client.publish(f"{PLAIN}/boxes/dead", {"box": "dead", "sent": 1}, retain=True)
    await home.client.sync()


async def make_old_member(box):
    with closing(Store(box.folder, box.name)) as store:
        await store.save(MEMBERSHIP, {id_of("household home"): {"name": "home"}})


def lists_of(box):
    return [json.loads(each)["text"] for each in box.stored("list")]


@pytest.mark.parametrize("way", ["no key", "turned off", "another key", "another name"])
async def test_boxes_that_leave_clear_the_broker_and_keep_their_records(empty_house, way, tmp_path):
    home, (hall, kitchen, _) = empty_house, empty_house.boxes
    await home.start(hall, kitchen)
    await hall.hear(ADD_MILK)
    await until(lambda: "milk" in lists_of(kitchen))
    await asyncio.gather(hall.stop(), kitchen.stop())
    assert await shared_copies(home)
    (tmp_path / "other-key").write_text(new_key())
    hall.settings["sharing"] = {
        "no key": {},
        "turned off": {"key_file": home.key_file, "enabled": False},
        "another key": {"key_file": tmp_path / "other-key"},
        "another name": {"key_file": home.key_file, "household": "cottage"},
    }[way]

    await hall.start()

    await until_copies(home, lambda copies: not copies)
    assert "milk" in lists_of(hall)


async def test_those_that_stay_go_on_and_no_rule_fires_twice(empty_house):
    home, (hall, kitchen, study) = empty_house, empty_house.boxes
    study.write_rules(BELL)
    await home.start()
    await hall.hear(ADD_MILK)
    await until(lambda: all(box.stored("rule") and "milk" in lists_of(box) for box in home.boxes))
    await study.stop()
    study.settings["sharing"] = {}

    await study.start()
    await until(lambda: not study.stored(MEMBERSHIP))

    await home.together(hall, kitchen)
    await until_copies(home, lambda copies: b"milk" in b"".join(copies.values()))
    assert not [topic for topic in await shared_copies(home) if topic.endswith("/study")]
    assert await presses_heard(home) == 1


async def test_boxes_that_lose_their_key_fire_a_rule_once_and_stand_in(empty_house):
    home, (hall, kitchen, _) = empty_house, empty_house.boxes
    kitchen.write_rules(BELL)
    await home.start(hall, kitchen)
    await until(lambda: hall.stored("rule"))
    for box in (kitchen, hall):
        await box.stop()
        box.settings["sharing"] = {}
        await box.start()

    assert await presses_heard(home) == 1
    await kitchen.stop(kill=True)
    await home.client.sync()
    assert await presses_heard(home) == 1


@pytest.mark.parametrize("has_key", [True, False])
async def test_an_upgraded_box_takes_in_the_plain_copies_once_and_clears_them(empty_house, has_key):
    home, hall = empty_house, empty_house.hall
    hall.settings["sharing"] = {"key_file": home.key_file} if has_key else {}
    await make_old_member(hall)
    old_backup = back_up(hall.folder)
    await leave_plain_copy(home, "camping")
    home.client.publish(f"{PLAIN}/records/fact/9", b"{garbled", retain=True)

    await hall.start()
    await until_copies(home, lambda copies: not copies)
    assert lists_of(hall) == ["camping"] and not (hall.folder / RESCUED).exists()

    await leave_plain_copy(home, "live", 1)
    await until_copies(home, lambda copies: not any("/records/" in each for each in copies))
    assert lists_of(hall) == ["camping"]
    await hall.stop()
    restore(hall.folder, "hall", old_backup)
    await leave_plain_copy(home, "planted", 2)
    await hall.start()
    await until_copies(home, lambda copies: not copies)
    assert lists_of(hall) == []


async def test_a_new_box_clears_plain_copies_and_keeps_them_aside(empty_house, tmp_path):
    home, hall = empty_house, empty_house.hall
    await leave_plain_copy(home, "camping")
    home.client.publish("edged/_shared/next door/records/list/0", b"theirs", retain=True)

    await hall.start()

    await until_copies(home, lambda copies: list(copies.values()) == [b"theirs"])
    assert lists_of(hall) == []
    assert (hall.folder / RESCUED).stat().st_mode & 0o077 == 0
    await hall.stop()
    restore(hall.folder, "hall", (hall.folder / RESCUED).read_bytes())
    assert lists_of(hall) == ["camping"]
    await hall.start()
    await until(lambda: not (hall.folder / RESCUED).exists())
