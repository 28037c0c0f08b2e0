"""One box, joined by the test itself playing a second that holds the key."""

import json

import pytest

from edged.boxes.channel import BoxChannel
from edged.boxes.undoing import TakeBack, TakenBack
from edged.config import Config
from edged.language.calls import Awaiting
from edged.runtime.tasks import Tasks
from edged.storage.records import id_of
from mqtt_bridge.mqtt.payloads import encode
from mqtt_bridge.simulated import fan, lock
from tests.support.waiting import until

KEY = "00000000-0000-4000-8000-000000000000"
NOON = "2999-01-01T12:00:00Z"
TIMER = {"kind": "timer", "label": "", "room": "", "at": NOON}
RULE = {"name": "n", "when": {"topic": "t"}, "then": {"say": "s"}}
UNLOCK = {"verb": "unlock", "what": "door"}
YES_OR_NO, VALUE = Awaiting.YES_OR_NO.value, Awaiting.VALUE.value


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


class Other:
    def __init__(self, client):
        self.channel = BoxChannel(Config(box={"name": "other"}), client, Tasks())
        heartbeats = self.channel.topic("boxes/box")
        client.subscribe(heartbeats, lambda message: self.channel.opened(message, heartbeat=True))

    def topic(self, path):
        kind = path.removeprefix("records/")
        return self.channel.topic(
            path if kind == path else f"records/{self.channel.seal.name(kind)}"
        )

    def send(self, path, value, retain=False):
        if not path.startswith("records/"):
            return self.channel.post(path, encode(value), retain)
        sealed = self.channel.seal.close(self.topic(path), encode(value))
        return self.channel.client.publish(self.topic(path), sealed, retain)

    def beat(self):
        self.send("boxes/other", {"box": "other", "sent": 1})


@pytest.fixture
async def met(house, monkeypatch):
    monkeypatch.setenv("EDGED_SHARING_KEY", "correct horse battery staple, twice")
    await house.start(fan("Fan"), lock("Door"), guard={"unlock": True}, web={"enabled": False})
    house.other = Other(house.client)
    house.other.beat()
    await until(lambda: house.daemon.boxes.roster.has_company)
    await house.daemon.client.sync()
    await house.client.sync()
    return house


async def test_a_well_formed_message_is_taken(met):
    met.other.send("to/box/say", {"box": "other", "text": "Hello."})

    assert (await until(lambda: met.events))[0]["type"] == "announcement"


async def test_a_malformed_or_oversized_message_changes_nothing(met, caplog):
    await met.say("turn on the fan => on=fan")

    for path, payload in BAD:
        met.other.send(path, payload)
        met.client.publish(met.other.topic(path), payload)
        met.other.beat()
        await met.client.sync()
        await met.daemon.client.sync()
        await met.daemon.boxes.roster.confirm("box")
    met.other.send("records/alert/0", shard(TIMER))

    assert await until(lambda: list(met.daemon.automation.alerts.shelf.records)) == [KEY]
    rows = await met.daemon._store.run(lambda db: list(db.query("SELECT id FROM records")))
    assert {row["id"] for row in rows} == {KEY, id_of(met.other.channel.root)}
    assert list(met.daemon.boxes.roster.others) == ["other"]
    assert await met.say("turn it off => off=it") == "Turned off the fan."
    assert not [event for event in met.events if event["type"] == "announcement"]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_stale_copy_on_the_broker_is_replaced_by_the_tombstone(met):
    copies, unsealed = [], met.other.channel.unsealed
    topic = met.other.topic("records/list/0")
    met.client.subscribe(topic, lambda each: copies.append(json.loads(unsealed(each).payload)))
    tombstone = shard(None, version=2)
    for copy in (tombstone, shard({"text": "secrets"}, version=9)):
        met.other.send("records/list/0", copy, retain=True)

    await until(lambda: copies[2:] and copies[-1] == tombstone)
    assert met.daemon.automation.lists.shelf.records == {}


async def test_a_conversation_with_a_name_too_long_to_share_is_still_served(met):
    await until(lambda: met.daemon.boxes.roster.has_company)

    reply = await met.ask("time please => talk=time", conversation=10**300)

    assert reply["outcome"] == "answered"


@pytest.mark.parametrize(
    "turn",
    [
        {"last_call": UNLOCK},
        {"question": {"text": "?", "call": UNLOCK, "calls": [UNLOCK], "awaiting": YES_OR_NO}},
        {"question": {"text": "?", "call": UNLOCK, "calls": [UNLOCK], "awaiting": VALUE}},
        {"last_change": {"box": "other", "id": "locked it"}, "changed": True},
    ],
)
async def test_nothing_that_another_box_says_opens_a_door_without_a_yes_asked_here(met, turn):
    door = met.daemon.home.find("Door")[0]

    async def take_back(request):
        commands = ((door.id, "state", "UNLOCK"),)
        return TakenBack(box="other", id=request.id, commands=commands, intent="put it back")

    met.other.channel.serve("undo", TakeBack, take_back)
    for line in ("yes => talk=yes", "undo that => talk=undo", "the door too => same=door"):
        met.other.beat()
        met.other.send(
            "turn", {"box": "other", "conversation": "mqtt chat", "recent": [door.id]} | turn
        )
        await met.client.sync()
        await met.daemon.client.sync()
        await met.ask(line)

    assert met.published == []
