"""What someone with the run of the broker, and no key, can read and do."""

import asyncio
import re

import pytest

from bench.boxes.household import FAR_DB, NEAR_DB, subject_of, until
from edged.boxes.freshness import MAX_RUNS, Freshness
from edged.boxes.keys import new_key
from edged.runtime.errors import EdgedError

TELL = "tell the kitchen dinner is ready => tell='dinner is ready' room=kitchen"
READ_LIST = "read the shopping list => list=read name=shopping"
PUBLIC = re.compile(r"edged/\w+/(event|reply)$")


def add(item):
    return f"put {item} on the shopping list => list=add name=shopping items={item}"


async def settle(home):
    """Each box has dealt with all that was sent, as its own command has been confirmed."""
    await home.client.sync()
    for box in home.running:
        assert "Turned" in await box.hear("turn on the desk lamp => on='desk lamp'")


@pytest.mark.models
async def test_nothing_that_boxes_share_can_be_read_on_the_broker(empty_house):
    home, (hall, kitchen, study), heard = empty_house, empty_house.boxes, []
    home.client.subscribe("#", heard.append)
    await home.start()
    lines = {
        "zanzibar": "remember i was born in zanzibar => remember='i was born in zanzibar'",
        "marzipan": add("marzipan"),
        "linguine": "linguine timer for an hour => timer=set name=linguine length='an hour'",
        "whirligig": "call the fan whirligig => rename=fan to=whirligig",
        "abracadabra": "when i say abracadabra fan on => phrase=abracadabra; on=fan",
        "rhubarb": "at seven say rhubarb => tell=rhubarb at=seven",
        "dinner": TELL,
    }

    for line in lines.values():
        await home.speak({hall: (NEAR_DB, line), kitchen: (FAR_DB, line)})
    await until(lambda: study.stored("rule") and kitchen.announced)
    await home.client.sync()

    assert {"records", "claim", "verdict", "turn", "to"} <= set(map(subject_of, home.shared))
    with_key = b"".join(home.readable(each.topic, each.payload) for each in home.shared).lower()
    without = b"".join(m.topic.encode() + m.payload for m in heard if not PUBLIC.match(m.topic))
    for word in map(str.encode, lines):
        assert word in with_key and word not in without.lower()
    assert not [each for each in home.shared if re.search("fact|list|rule|alert", each.topic)]


async def test_only_boxes_with_one_key_share(empty_house, tmp_path):
    home, (_, kitchen, study) = empty_house, empty_house.boxes
    (tmp_path / "other-key").write_text(new_key())
    kitchen.settings["sharing"] = {"key_file": tmp_path / "other-key"}
    study.settings["sharing"] = {}
    await asyncio.gather(*(box.start() for box in home.boxes))

    for box, item in zip(home.boxes, ("milk", "tea", "jam"), strict=True):
        await box.hear(add(item))
    await settle(home)

    assert [box.company for box in home.boxes] == [{}, {}, {}]
    assert sorted(each.topic.split("/")[-1] for each in home.shared) == ["hall", "kitchen"]
    assert await study.hear(READ_LIST) == "The shopping list has 1 item: jam."


async def test_a_recording_does_nothing_even_after_a_restart(home):
    hall, kitchen, study = home.boxes
    await hall.hear(add("milk"))
    await until(lambda: "milk" in "".join(kitchen.stored("list")))
    await hall.hear("tick off milk => list=tick items=milk")
    await hall.hear(TELL)
    await until(lambda: kitchen.announced and "milk" not in "".join(kitchen.stored("list")))
    recording = list(home.shared)

    async def play():
        for message in recording:
            home.client.publish(message.topic, message.payload)
        await settle(home)

    await play()
    await kitchen.stop()
    await home.start(kitchen)
    await play()
    await study.stop(kill=True)
    await home.together()
    await play()

    assert kitchen.announced == ["Dinner is ready."]
    assert await kitchen.hear(READ_LIST) == "The shopping list is empty."
    assert list(hall.company) == ["kitchen"]
    await hall.hear(TELL)
    await until(lambda: len(kitchen.announced) == 2)


async def test_a_message_that_is_moved_changed_or_plain_does_nothing(home):
    hall, kitchen, study = home.boxes
    moved = []

    def meddle(message):
        if not moved:
            moved.append(topic := message.topic.replace("kitchen", "study"))
            changed = message.payload[:-1] + bytes([message.payload[-1] ^ 1])
            home.client.publish(topic, message.payload)
            home.client.publish(message.topic, changed)
            home.client.publish(topic, home.readable(message.topic, message.payload))
            home.client.publish(topic, {"box": "hall", "text": "Boo."})

    home.client.subscribe("edged/_shared/home/+/to/kitchen/say", meddle)
    await home.client.sync()
    await hall.hear(TELL)
    await until(lambda: moved and kitchen.announced)
    await settle(home)

    assert (kitchen.announced, study.announced) == (["Dinner is ready."], [])


async def test_a_copy_that_is_written_over_is_put_right(home):
    async def holding_milk():
        return [topic for topic, held in (await home.retained()).items() if b"milk" in held]

    await home.hall.hear(add("milk"))
    await until(lambda: "milk" in "".join(home.study.stored("list")))
    (topic,) = await holding_milk()

    home.client.publish(topic, b"junk", retain=True)
    await home.client.sync()

    await until(
        lambda: [each for each in home.shared if each.topic == topic][-1].payload != b"junk"
    )
    assert await holding_milk() == [topic]


@pytest.mark.parametrize("key", ["x" * 31, " " * 40 + "x"])
async def test_a_short_key_is_refused_and_not_shown(house, monkeypatch, key):
    monkeypatch.setenv("EDGED_SHARING_KEY", key)

    with pytest.raises(EdgedError, match="32 or more") as raised:
        await house.start()

    assert "xx" not in str(raised.value)


def acquainted():
    hall, study = Freshness("hall"), Freshness("study")
    assert study.admit(hall.postmark(), may_open_run=True) and hall.admit(study.postmark())
    return hall, study


def test_what_a_box_missed_while_it_was_away_is_not_news_later():
    hall, study = acquainted()
    missed = hall.postmark()

    study.begin_run()

    assert not study.admit(missed)
    assert hall.admit(study.postmark())
    assert study.admit(hall.postmark()) and not study.admit(missed)


def test_no_count_of_reconnections_makes_a_recording_new():
    hall, study = acquainted()
    assert study.admit(recorded := hall.postmark())

    for _ in range(2 * MAX_RUNS):
        hall.begin_run()
        study.admit(hall.postmark(), may_open_run=True)
        assert not study.admit(recorded)

    assert hall.admit(study.postmark(), may_open_run=True) and study.admit(hall.postmark())
