"""What the broker is told of memories, mail and the calendar."""

import json

import pytest

from edged.turns.messages import Request
from mqtt_bridge.simulated import light


@pytest.fixture
async def overheard(house):
    """Every payload under edged/, as text."""
    await house.start(light("Lamp"))
    payloads = []
    house.client.subscribe("edged/#", lambda message: payloads.append(message.payload.decode()))
    await house.client.sync()
    return payloads


async def aloud(house, line):
    request = Request(house.interpreter.expect(line), "voice", conversation="voice")
    reply = await house.daemon.assistant.take_turn(request)
    house.daemon._inbox.publish(reply)
    await house.daemon.client.sync()
    await house.client.sync()
    return reply.text


@pytest.mark.models
async def test_a_spoken_memory_stays_off_the_broker(house, overheard):
    await aloud(house, "remember my safe code is zebra => remember='my safe code is zebra'")
    assert "zebra" in await aloud(house, "what is my safe code => recall='safe code'")
    assert "zebra" in await aloud(house, "say that again => talk=repeat")
    await aloud(house, "forget my safe code => forget='safe code'")
    await aloud(house, "lamp on => on=lamp")
    await aloud(house, "email sam about the zebra => mail=send who=sam text='the zebra'")
    await aloud(house, "add zebra to my calendar => calendar=add text=zebra")

    everything = " ".join(overheard)
    assert "zebra" not in everything and "safe code" not in everything
    assert "lamp on" in everything and "Turned on the lamp." in everything


@pytest.mark.models
async def test_whoever_asks_over_mqtt_gets_the_answer_on_reply_alone(house, overheard):
    await house.say("remember my safe code is zebra => remember='my safe code is zebra'")

    answer = await house.say("what is my safe code => recall='safe code'", speak=True)

    assert "zebra" in answer
    assert {event["type"] for event in house.events} == {"transcript", "announcement"}
    assert "zebra" not in json.dumps(house.events)
