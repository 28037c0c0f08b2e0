import asyncio
import json

import pytest

from edged.api import inbox
from edged.api.inbox import MAX_WAITING, Inbox
from edged.turns.messages import Reply, Request
from mqtt_bridge.client import Client
from mqtt_bridge.simulated import light, lock
from tests.support.waiting import until

LAMP_ON = {"device": "lamp", "property": "state", "value": "on"}


def collect(client, leaf):
    messages = []
    client.subscribe(f"edged/box/{leaf}", lambda m: messages.append(json.loads(m.payload)))
    return messages


async def exchange(house, leaf, *payloads):
    replies = collect(house.client, "reply")
    await house.client.sync()
    for payload in payloads:
        house.client.publish(f"edged/box/{leaf}", payload)
    await until(lambda: len(replies) == len(payloads))
    return replies


async def test_plain_text_is_a_command(house):
    await house.start(light("Lamp"))

    (reply,) = await exchange(house, "command", house.interpreter.expect("lamp on => on=lamp"))

    assert (reply["id"], reply["outcome"]) == (None, "done")
    assert reply["commands"] == [{"device": "Lamp", "property": "state", "value": "ON"}]
    assert reply["timings_ms"].keys() == {"interpret", "ground", "confirm"}


async def test_a_request_may_name_its_room(house):
    await house.start(light("One", "Den"), light("Two", "Hall"), room="Hall")

    await house.say("lights on => on=lights", room="den")

    assert house.published == [("One", {"state": "ON"})]


async def test_a_repeated_id_runs_once(house):
    await house.start(light("Lamp"))
    request = {"text": house.interpreter.expect("toggle the lamp => toggle=lamp"), "id": 7}

    first, second = await exchange(house, "command", request, request)

    assert first == second
    assert len(house.published) == 1


@pytest.mark.parametrize(
    ("leaf", "payload", "request_id", "cause"),
    [
        ("command", b"", None, "text"),
        ("command", b"\xff\xfe", None, "UTF-8"),
        ("command", '{"text": "lamp on', None, "JSON"),
        ("command", "[" * 60_000, None, "JSON"),
        ("command", {"text": 5, "id": "a"}, "a", "text"),
        ("command", {"text": "on " * 400, "id": "a"}, "a", "1000"),
        ("command", "x" * 70_000, None, "limit"),
        ("call", {"commands": "all", "id": 1}, 1, "commands"),
        ("call", {"commands": [LAMP_ON, LAMP_ON | {"device": "moon"}]}, None, "moon"),
        ("call", {"commands": [LAMP_ON | {"property": "brightness", "value": 900}]}, None, "254"),
        ("announce", b"", None, "text"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_request_gets_a_reply_and_changes_nothing(
    house, leaf, payload, request_id, cause
):
    await house.start(light("Lamp"))

    (reply,) = await exchange(house, leaf, payload)

    assert (reply["id"], reply["outcome"]) == (request_id, "refused")
    assert cause in reply["text"]
    assert house.published == []


async def test_a_call_skips_the_model(house):
    await house.start(light("Lamp"))

    (reply,) = await exchange(house, "call", {"commands": [LAMP_ON], "id": "c"})

    assert (reply["id"], reply["outcome"]) == ("c", "done")
    assert house.published == [("Lamp", {"state": "ON"})]
    assert house.interpreter.asked == []


async def test_a_guarded_call_needs_confirm(house):
    await house.start(lock("Door"))
    call = {"commands": [{"device": "Door", "property": "state", "value": "UNLOCK"}]}

    replies = await exchange(
        house, "call", call, call | {"confirm": "true"}, call | {"confirm": True}
    )

    assert [reply["outcome"] for reply in replies] == ["refused", "refused", "done"]
    assert len(house.published) == 1


async def test_an_announcement_is_an_event(house):
    await house.start()

    await exchange(house, "announce", "Dinner is ready")

    assert {"type": "announcement", "text": "Dinner is ready", "room": ""} in house.events


async def test_a_retained_request_is_ignored(house, mosquitto):
    async with Client(mosquitto.broker, "careless") as client:
        await client.sync()
        client.publish("edged/box/command", house.interpreter.expect("lamp on => on=lamp"), True)

    await house.start(light("Lamp"))
    await house.say("time please => talk=time")

    assert house.interpreter.asked == ["time please"]


async def test_a_flood_is_shed_and_every_request_answered(house):
    await house.start(light("Lamp"))
    read, held = house.interpreter.read, asyncio.Event()

    async def slow_read(text, awaiting):
        await held.wait()
        return await read(text, awaiting)

    house.interpreter.read = slow_read
    replies = collect(house.client, "reply")
    await house.client.sync()
    for _ in range(100):
        house.client.publish("edged/box/command", house.interpreter.expect("hi => talk=hello"))
    await until(lambda: len(replies) == 100 - MAX_WAITING)
    held.set()
    await until(lambda: len(replies) == 100)

    assert sum(reply["outcome"] == "answered" for reply in replies) == MAX_WAITING


async def test_a_flood_of_sentences_shuts_out_neither_a_speaker_nor_calls(house):
    await house.start(light("Lamp"))
    read, held = house.interpreter.read, asyncio.Event()

    async def slow_read(text, awaiting):
        if text == "hi":
            await held.wait()
        return await read(text, awaiting)

    house.interpreter.read = slow_read
    for _ in range(MAX_WAITING):
        house.client.publish("edged/box/command", house.interpreter.expect("hi => talk=hello"))

    replies = await exchange(house, "call", *[{"commands": [LAMP_ON]}] * 2 * MAX_WAITING)
    spoken = Request(house.interpreter.expect("lamp off => off=lamp"), "voice")

    assert {reply["outcome"] for reply in replies} == {"done"}
    assert (await house.daemon.assistant.take_turn(spoken)).outcome == "done"


async def test_a_flood_of_announcements_leaves_time_to_listen(house):
    await house.start()

    replies = await exchange(house, "announce", *["Dinner is ready"] * 100)

    made = [event for event in house.events if event["type"] == "announcement"]
    assert 10 <= sum(reply["outcome"] == "done" for reply in replies) == len(made) < 20


async def test_status_is_online_and_then_offline(house, mosquitto):
    async with Client(mosquitto.broker, "watcher") as watcher:
        statuses = collect(watcher, "status")
        await watcher.sync()
        await house.start()
        await house.close()

        await until(lambda: statuses[-1:] == [{"state": "offline"}])
        assert statuses[0] == {"state": "online"}


async def test_a_request_that_waited_too_long_can_be_tried_again_by_its_id(house, monkeypatch):
    await house.start(light("Lamp"))
    line = "lamp on => on=lamp"
    request = {"text": house.interpreter.expect(line), "id": 7}
    with monkeypatch.context() as impatient:
        impatient.setattr(inbox, "STALE_SECONDS", -1)
        (first,) = await exchange(house, "command", request)

    (second,) = await exchange(house, "command", request)

    assert (first["outcome"], second["outcome"]) == ("refused", "done")


async def test_the_command_connection_answers_while_the_other_is_still_down(mosquitto):
    async def take_turn(request):
        return Reply("Added tea.", "done", request.id)

    down = Client(mosquitto.broker, "edged-box")
    async with (
        Inbox(down, "box", take_turn, None, None) as served,
        Client(mosquitto.broker, "asker") as asker,
    ):
        replies = collect(asker, "reply")
        await asyncio.gather(served.sentences.sync(), asker.sync())

        asker.publish("edged/box/command", {"text": "add tea", "id": 1})

        assert [reply["id"] for reply in await until(lambda: replies)] == [1]


async def test_a_request_under_way_is_answered_when_the_box_stops(house, mosquitto):
    await house.start()
    reading = asyncio.Event()

    async def endless_read(text, awaiting):
        reading.set()
        await asyncio.Event().wait()

    house.interpreter.read = endless_read
    async with Client(mosquitto.broker, "asker") as asker:
        replies = collect(asker, "reply")
        await asker.sync()
        asker.publish("edged/box/command", {"text": "hi", "id": 1})
        await reading.wait()

        await house.close()

        assert [(r["id"], r["outcome"]) for r in await until(lambda: replies)] == [(1, "failed")]
