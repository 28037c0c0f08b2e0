import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bench.boxes.household import subject_of, until
from edged.storage.records import id_of
from edged.storage.store import Store

TEAM = "remember that my team is leeds => remember='my team is leeds'"
WHICH_TEAM = "what's my team => recall=team"
READ_LIST = "read the shopping list => list=read name=shopping"
TIMER = "set a pasta timer for an hour => timer=set name=pasta length='an hour'"
RULE = "every day at seven turn on the fan => on=fan day='every day' at=seven"


def add(item):
    return f"put {item} on the shopping list => list=add name=shopping items={item}"


def call_the_fan(name):
    return f"call the fan {name} => rename=fan to={name}"


async def agreed(home, kind, count):
    """Wait until every running box holds the same `count` records of a kind."""

    def same():
        held = [[json.loads(body) for body in box.stored(kind)] for box in home.running]
        return all(each == held[0] for each in held) and len(held[0]) == count

    await until(same)


def on_disk(box):
    return b"".join(path.read_bytes() for path in box.folder.glob("edged.db*"))


@pytest.mark.models
async def test_what_one_box_is_told_all_know_and_all_forget(home):
    hall, kitchen, study = home.boxes
    for line in (TEAM, add("milk"), TIMER, RULE, call_the_fan("whirly")):
        await hall.hear(line)
    for kind, count in {"fact": 1, "list": 2, "alert": 1, "rule": 1, "label": 1}.items():
        await agreed(home, kind, count)

    assert "my team is leeds" in await kitchen.hear(WHICH_TEAM)
    assert "milk" in await study.hear(READ_LIST)
    assert "pasta timer has" in await kitchen.hear("how long is left => timer=ask")
    assert "1 rule" in await study.hear("what rules do i have => rule=ask")
    assert await study.hear("turn on whirly => on=whirly") == "Turned on the fan."
    assert any(b"leeds" in payload for payload in (await home.retained()).values())

    await study.hear("forget my team => forget=team")

    await until(lambda: not any(b"leeds" in on_disk(box) for box in home.boxes))
    assert not any(b"leeds" in payload for payload in (await home.retained()).values())
    assert await kitchen.hear(WHICH_TEAM) == "You haven't told me about that."


async def test_forgetting_a_person_erases_their_turns_at_every_box(home):
    hall, kitchen, _ = home.boxes
    await kitchen.hear("this is ada turn on the fan => speaker=ada; on=fan")
    assert b"ada" in on_disk(kitchen)

    await hall.hear("this is ada forget everything about me => speaker=ada; forget scope=all")
    await hall.hear("yes => talk=yes")

    await until(lambda: b"this is ada" not in on_disk(kitchen))


async def test_a_box_that_was_off_catches_up_from_the_broker_alone(home):
    hall, kitchen, study = home.boxes
    for line in (add("milk"), RULE):
        await hall.hear(line)
    await agreed(home, "rule", 1)
    await agreed(home, "list", 2)
    await study.stop()
    await hall.hear("tick off milk => list=tick items=milk")
    await hall.hear(add("tea"))
    await hall.hear("delete that rule => rule=cancel")
    await agreed(home, "rule", 0)
    await until(lambda: "tea" in "".join(kitchen.stored("list")))
    await asyncio.gather(hall.stop(), kitchen.stop(kill=True))

    await home.start(study)

    assert await study.hear(READ_LIST) == "The shopping list has 1 item: tea."
    assert study.stored("rule") == []


async def test_edits_made_apart_merge_and_a_broker_that_forgets_loses_nothing(home):
    hall, kitchen, study = home.boxes
    await hall.hear(RULE)
    await hall.hear("put tent on the camping list => list=add name=camping items=tent")
    await agreed(home, "rule", 1)
    await agreed(home, "list", 2)
    home.mosquitto.stop()
    await until(lambda: all(box.company is None for box in home.boxes))
    for box, lines in {
        hall: [add("milk"), add("tea"), call_the_fan("whirly"), "delete the rule => rule=cancel"],
        kitchen: [add("milk"), add("jam"), call_the_fan("breezy"), "pause the rule => rule=pause"],
        study: ["the fan is by the window => place=fan near=window"],
    }.items():
        for line in lines:
            await box.hear(line)
    await hall.hear("delete the camping list => list=delete name=camping")
    await study.hear("put stove on the camping list => list=add name=camping items=stove")

    home.mosquitto.start()

    for kind, count in {"list": 6, "label": 1, "rule": 0}.items():
        await agreed(home, kind, count)
    (label,) = map(json.loads, study.stored("label"))
    assert (sorted(label["names"]), label["near"]) == (["breezy", "whirly"], "window")
    assert await study.hear(READ_LIST) == "The shopping list has 3 items: milk, tea and jam."
    assert "1 item: stove" in await hall.hear("read the camping list => list=read name=camping")
    await study.hear("tick off milk => list=tick items=milk")
    await agreed(home, "list", 4)
    assert any(b"breezy" in payload for payload in (await home.retained()).values())


async def test_what_a_command_stores_beside_the_daemon_is_shared_too(home):
    with closing(Store(home.hall.folder, "hall")) as store:
        await store.save("list", {id_of("packing"): {"text": "packing", "on": None}})

    await agreed(home, "list", 1)


async def test_other_households_and_boxes_that_do_not_share_keep_to_themselves(empty_house):
    home, (hall, kitchen, study) = empty_house, empty_house.boxes
    kitchen.settings["sharing"] = {"key_file": home.key_file, "household": "next door"}
    study.settings["sharing"] = {"key_file": home.key_file, "enabled": False}
    await asyncio.gather(*(box.start() for box in home.boxes))

    for box, item in zip(home.boxes, ("milk", "tea", "jam"), strict=True):
        await box.hear(add(item))
    await home.client.sync()

    assert [box.company for box in home.boxes] == [{}, {}, {}]
    sent = sorted((each.topic.split("/")[2], subject_of(each)) for each in home.shared)
    assert sent == [("home", "boxes"), ("next door", "boxes")]
    assert await hall.hear(READ_LIST) == "The shopping list has 1 item: milk."


async def test_a_lone_box_ignores_what_earlier_boxes_left_and_writes_nothing(empty_house):
    home, (hall, kitchen, study) = empty_house, empty_house.boxes
    await home.start(hall, kitchen)
    await hall.hear(add("milk"))
    await agreed(home, "list", 2)
    await asyncio.gather(hall.stop(), kitchen.stop())
    stale = {"state": "online"}  # As a broker that keeps its messages through a power cut has.
    home.client.publish("edged/hall/status", stale, retain=True)
    await home.client.sync()
    home.shared.clear()

    await home.start(study)

    with closing(sqlite3.connect(study.folder / "edged.db")) as db:
        before = db.execute("PRAGMA data_version").fetchone()
        await asyncio.sleep(2.5)
        assert db.execute("PRAGMA data_version").fetchone() == before
    assert await study.hear(READ_LIST) == "The shopping list is empty."
    assert [each.topic.split("/")[4:] for each in home.shared] == [["boxes", "study"]]
