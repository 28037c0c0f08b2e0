"""One box, joined by the test itself playing a second."""

import json

import pytest

from edged.records import id_of
from mqtt_bridge.simulated import fan
from tests.support.waiting import until

ROOT = "edged/_shared/home"
KEY = "00000000-0000-4000-8000-000000000000"
NOON = "2999-01-01T12:00:00Z"
TIMER = {"kind": "timer", "label": "", "room": "", "at": NOON}
RULE = {"name": "n", "when": {"topic": "t"}, "then": {"say": "s"}}


def shard(body, **changes):
    record = {"id": KEY, "origin": "other", "version": 1, "born": 1, "life": 0, "stamps": {}}
    return {"records": [record | {"body": body} | changes]}


JUNK = [b"", b"\xff\xfe", b"null", b"[]", b"{}", b'{"box": 7}', b"[" * 100_000, b"x" * 3_000_000]
TOPICS = "boxes/other claim verdict turn to/box/say to/box/judge to/box/undo to/box/answer".split()
BAD = [
    *((topic, junk) for topic in [*TOPICS, "records/list/0"] for junk in JUNK),
    ("records/list/0", shard({"text": 7})),
    ("records/list/0", shard({"text": "x" * 2_000_000})),
    ("records/list/0", shard({"text": "x", "extra": float("nan")})),
    ("records/list/0", shard({"text": "x"}, version=2**62)),
    ("records/list/0", shard({"text": "x"}, stamps={"text": {"other": 2**70}})),
    ("records/list/0", {"records": [*shard({"text": "x"})["records"], {"id": "00"}]}),
    ("records/list/1", shard({"text": "in the wrong shard"})),
    ("records/list/x", shard({"text": "x"})),
    ("records/household/0", shard({"name": "home"})),
    ("records/person/0", shard({"name": "ada"})),
    ("records/fact/0", shard({"user": "", "text": "x", "meaning": "short"})),
    ("records/alert/0", shard(TIMER | {"at": "2999-01-01T12:00:00"})),
    ("records/alert/0", shard(TIMER | {"at": "9999-12-31T23:59:59-12:00"})),
    ("records/alert/0", shard(TIMER | {"length_s": 1e300})),
    ("records/alert/0", shard(TIMER | {"repeat": {"seconds": 0, "start": NOON}})),
    ("records/alert/0", shard(TIMER | {"repeat": {"at": {"minutes": 5000}}})),
    ("records/rule/0", shard({"rule": RULE, "made": NOON, "since": NOON, "file": "../x.yaml"})),
    ("boxes/third", {"box": "another", "sent": 1}),
    ("boxes/box", {"box": "box", "sent": 1e18}),
    ("to/box/say", {"box": "other", "text": "x" * 5000}),
    ("to/box/undo", {"box": "a/#", "conversation": "mqtt chat", "change": "x"}),
    ("turn", {"box": "other", "conversation": "mqtt chat", "last_call": {"verb": "explode"}}),
    ("turn", {"box": "stranger", "conversation": "mqtt chat"}),
]


@pytest.fixture
async def met(house):
    await house.start(fan("Fan"), web={"enabled": False})
    house.client.publish(f"{ROOT}/boxes/other", {"box": "other", "sent": 1})
    await until(lambda: house.daemon.boxes.roster.has_company)
    await house.daemon.client.sync()
    return house


async def test_a_malformed_or_oversized_message_changes_nothing(met, caplog):
    await met.say("turn on the fan => on=fan")

    for topic, payload in BAD:
        met.client.publish(f"{ROOT}/{topic}", payload)
        met.client.publish(f"{ROOT}/boxes/other", {"box": "other", "sent": 1})
        await met.client.sync()
        await met.daemon.client.sync()
        await met.daemon.boxes.roster.confirm("box")
    met.client.publish(f"{ROOT}/records/alert/0", shard(TIMER))

    assert await until(lambda: list(met.daemon.automation.alerts.shelf.records)) == [KEY]
    rows = await met.daemon._store.run(lambda db: list(db.query("SELECT id FROM records")))
    assert {row["id"] for row in rows} == {KEY, id_of("household home")}
    assert list(met.daemon.boxes.roster.others) == ["other"]
    assert await met.say("turn it off => off=it") == "Turned off the fan."
    assert not [event for event in met.events if event["type"] == "announcement"]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_stale_copy_on_the_broker_is_replaced_by_the_tombstone(met):
    copies = []
    met.client.subscribe(f"{ROOT}/records/list/0", lambda m: copies.append(json.loads(m.payload)))
    tombstone = shard(None, version=2)
    for copy in (tombstone, shard({"text": "secrets"}, version=9)):
        met.client.publish(f"{ROOT}/records/list/0", copy, retain=True)

    await until(lambda: copies[2:] and copies[-1] == tombstone)
    assert met.daemon.automation.lists.shelf.records == {}


async def test_a_conversation_with_a_name_too_long_to_share_is_still_served(met):
    await until(lambda: met.daemon.boxes.roster.has_company)

    reply = await met.ask("time please => talk=time", conversation=10**300)

    assert reply["outcome"] == "answered"
