"""A service that hangs holds up only the request that needs it."""

import asyncio
import socket

import pytest

from edged.api.inbox import MAX_WAITING
from mqtt_bridge.simulated import garage, light
from tests.support.waiting import until

WEATHER = "what's the weather => weather=general"


@pytest.fixture
def server():
    """It takes connections and never answers. Closing it ends the wait."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


@pytest.fixture
async def home(house, server):
    url = f"http://127.0.0.1:{server.getsockname()[1]}/"
    weather = {"open_meteo": True, "forecast_url": url, "timeout_seconds": 50}
    box = {"latitude": 45.4, "longitude": -75.7}
    return await house.start(light("Lamp"), garage("Garage door"), weather=weather, box=box)


async def begin(house, line, **fields):
    before = len(house.interpreter.asked)
    asking = asyncio.create_task(house.ask(line, **fields))
    await until(lambda: len(house.interpreter.asked) > before)
    return asking


async def test_a_light_goes_ahead_of_any_number_of_waiting_requests(home, server):
    waiting = [await begin(home, WEATHER) for _ in range(MAX_WAITING + 1)]

    assert await home.say("lamp on => on=lamp") == "Turned on the lamp."

    assert not any(each.done() for each in waiting)
    server.close()
    assert {reply["outcome"] for reply in await asyncio.gather(*waiting)} == {"failed"}


async def test_a_light_does_not_wait_for_the_rest_of_its_sentence(home, server):
    asking = await begin(home, "the weather, and the lamp => weather=general; on=lamp")

    assert await until(lambda: home.published) == [("Lamp", {"state": "ON"})]

    assert not asking.done()
    server.close()
    assert (await asking)["text"].startswith("Turned on the lamp. The weather service")


async def test_a_late_reply_leaves_a_newer_question_open(home, server):
    asking = await begin(home, WEATHER)
    await home.say("open the garage => open=garage")
    server.close()
    await asking

    await home.say("yes => talk=yes")

    assert home.published == [("Garage door", {"state": "OPEN"})]
