"""The microphone's WebSocket: who may open it, what it takes, and a whole spoken conversation."""

import asyncio
from contextlib import AsyncExitStack, suppress

import aiohttp
import numpy as np
import pytest

from edged.api.web.talk import MAX_BROWSERS, MAX_MESSAGE_BYTES
from edged.audio.sound import RATE
from mqtt_bridge import simulated as sim
from tests.support.waiting import until

pytestmark = pytest.mark.models

TOKEN = "correct-horse-battery"


def connect(site, token="", headers=None, **query):
    return site.http.ws_connect(
        f"{site.address}api/talk",
        params={"conversation": "tab", "rate": RATE, **query},
        protocols=["edged", f"token.{token.encode().hex()}"],
        headers=headers,
    )


async def told(socket, kind, sounds="played"):
    """The next message of that kind. Sounds on the way to it are acknowledged."""
    async with asyncio.timeout(120):
        async for message in socket:
            sent = message.json() if message.type is aiohttp.WSMsgType.TEXT else {}
            if sent.get("type") == "sound ends":
                await socket.send_json({"type": sounds, "number": sent["number"]})
            if sent.get("type") == kind:
                return sent
    pytest.fail(f"closed before {kind}")


async def utter(socket, audio):
    samples = (audio.resampled().samples * 16_000).astype("<i2")
    for part in np.array_split(np.pad(samples, (RATE // 2, 2 * RATE)), 20):
        await socket.send_bytes(part.tobytes())


async def test_it_is_behind_the_token_and_the_origin_check(site, voice_models, monkeypatch, caplog):
    monkeypatch.setenv("EDGED_WEB_TOKEN", TOKEN)
    await site.start(voice_models=voice_models)

    for token, headers, status in (
        ("", {}, 401),
        (TOKEN[:-1], {}, 401),
        (TOKEN, {"Origin": "http://other.example"}, 403),
        (TOKEN, {"Host": "other.example"}, 403),
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            await connect(site, token, headers)
        assert refusal.value.status == status
    with pytest.raises(aiohttp.WSServerHandshakeError):
        protocols = [f"token.{TOKEN.encode().hex()}"]
        await site.http.ws_connect(f"{site.address}api/talk", protocols=protocols)
    async with connect(site, TOKEN) as socket:
        await told(socket, "joined")
        assert socket.protocol == "edged"
    assert TOKEN.encode().hex() not in caplog.text


async def test_a_spoken_question_is_answered_aloud_and_the_pin_by_typing(
    site, house, voice_models, speak, monkeypatch
):
    monkeypatch.setenv("EDGED_PIN", "730419")
    await site.start(sim.garage("Garage door"), voice_models=voice_models)
    ask = await speak(house.interpreter.expect("Open the garage door. => open='garage door'"))
    agree = await speak(house.interpreter.expect("Okay, go ahead. => talk=yes"))

    async with connect(site) as socket:
        await socket.send_json({"type": "wake"})
        await utter(socket, ask)
        assert (await told(socket, "reply"))["awaits"] == "yes or no"
        await told(socket, "listening")
        await utter(socket, agree)
        assert (await told(socket, "reply"))["awaits"] == "pin"
        await socket.send_json({"type": "cancel"})
        await told(socket, "idle")
    assert house.published == []

    await site.type("730419")
    assert house.published == [("Garage door", {"state": "OPEN"})]


async def test_a_timer_rings_in_the_browser_that_set_it(site, house, voice_models, speak, clock):
    await site.start(voice_models=voice_models, clock=clock)
    house.interpreter.expect("set a timer for 5 minutes => timer=set length='5 minutes'")
    house.interpreter.expect("set a timer for five minutes => timer=set length='five minutes'")
    said = await speak("Set a timer for five minutes.")  # First, as a wake with no sound lapses.

    async with connect(site, conversation="other") as other, connect(site) as socket:
        await socket.send_json({"type": "wake"})
        await utter(socket, said)
        assert (await told(socket, "reply"))["outcome"] == "done"
        await told(socket, "idle")
        await clock.advance(300)

        assert "timer" in (await told(socket, "sound"))["text"]
        await told(socket, "sound ends", sounds="unplayed")
        assert "timer" in (await told(other, "sound"))["text"]


async def test_a_muted_box_takes_nothing_from_it(site, house, voice_models, speak):
    await site.start(sim.light("Lamp"), voice_models=voice_models)
    said = await speak(house.interpreter.expect("Turn on the lamp. => on=lamp"))
    await site.type("stop listening => mute=box")

    async with connect(site) as socket:
        for _ in range(2):
            await socket.send_json({"type": "wake"})
            assert "muted" in (await told(socket, "notice"))["text"]
            await utter(socket, said)

    assert house.published == []
    assert "wake" not in [event["type"] for event in house.emitted]


async def test_junk_ends_that_connection_and_no_other(site, house, voice_models):
    await site.start(voice_models=voice_models)
    rooms = lambda: house.daemon.satellites.outputs.satellite_rooms  # noqa: E731

    async with connect(site, conversation="bystander", room="Den"):
        for query, sent, words in (
            ({"rate": 1}, [], "Check the rate"),
            ({"conversation": ""}, [], "Check the conversation"),
            ({}, ["{"], "invalid JSON"),
            ({}, ['{"type": "unlock"}'], "Check the type"),
            ({}, [b"odd"], "16-bit"),
            ({"rate": 8000}, [bytes(64_000)] * 40, "far more than a microphone could"),
        ):
            async with connect(site, **query) as socket:
                with suppress(ConnectionError):
                    for each in sent:
                        send = socket.send_str if isinstance(each, str) else socket.send_bytes
                        await send(each)
                assert words in (await told(socket, "refused"))["text"]
        async with connect(site) as socket:
            await told(socket, "joined")
            await socket.send_bytes(bytes(MAX_MESSAGE_BYTES + 2))
            assert [message async for message in socket if message.data] == []

        await until(lambda: rooms() == ["Den"])


async def test_browsers_are_limited_and_a_tab_that_is_back_takes_its_own_place(site, voice_models):
    await site.start(voice_models=voice_models)

    async with AsyncExitStack() as stack:
        sockets = []
        for number in [*range(MAX_BROWSERS), 0]:
            sockets.append(await stack.enter_async_context(connect(site, conversation=number)))
            await told(sockets[-1], "joined")

        assert "taken over" in (await told(sockets[0], "refused"))["text"]
        async with connect(site) as one_more:
            assert "Close one" in (await told(one_more, "refused"))["text"]


async def test_the_box_stops_though_a_browser_is_in_mid_reply(site, house, voice_models, speak):
    await site.start(sim.light("Lamp"), voice_models=voice_models)
    said = await speak(house.interpreter.expect("Turn on the lamp. => on=lamp"))

    async with connect(site) as socket:
        await socket.send_json({"type": "wake"})
        await utter(socket, said)
        await told(socket, "sound")
        await house.shut_down()

        assert "refused" not in str([message.data[:20] async for message in socket])
        assert socket.closed
