from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bench.rig.clock import ManualClock
from bench.scoring.household import Forecast
from bench.scoring.services import open_meteo
from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind
from mqtt_bridge.simulated import light, maker

DRY = {"low": -2, "high": 6, "sky": "overcast", "chance": 10}
WET = {"low": 4, "high": 9, "sky": "rain", "chance": 90}
PLACES = {
    "home": Forecast(temperature=3, sky="overcast", days=[DRY, WET]),
    "Halifax": Forecast(temperature=8, sky="clear", days=[WET, DRY]),
}
TEMPERATURE = ex.numeric("temperature", unit="°C", access=ex.READ)


@pytest.fixture
async def weather(clock):
    async with open_meteo(PLACES, clock.now()) as settings:
        yield settings


async def test_tells_the_weather_now_later_and_elsewhere(start, weather):
    house = await start(weather=weather)

    assert await house.say("weather => weather=general") == (
        "It's cloudy and 3 degrees. For the rest of today it will be cloudy and 0 to 6 degrees."
    )
    assert await house.say("umbrella tomorrow => weather=rain day=tomorrow") == (
        "Yes. Tomorrow it will be rainy and 4 to 9 degrees, with the chance of rain at 90%."
    )
    assert (await house.say("and halifax => same=halifax")).startswith("No. In Halifax, tomorrow")
    assert (await house.say("rain => weather=rain")).startswith("No.")
    assert (await house.say("halifax => weather=rain room=halifax")).startswith("Not now, but")
    assert "can't find" in await house.say("atlantis => weather=general room=atlantis")
    assert "no forecast" in await house.say('may 5th => weather=general day="may 5th"')


async def test_a_condition_acts_only_if_it_is_known_to_hold(start, weather):
    house = await start(light("lamp"), weather=weather)
    acts = {
        "cloudy": ("state=cloudy", True),
        "raining": ("state=raining", False),
        "not raining": ('state="not raining"', True),
        "rains tomorrow": ("state=rains day=tomorrow", True),
        "five degrees": ('below="five degrees"', True),
        "40 fahrenheit": ('above="40 fahrenheit"', False),
        "not spooky": ('state="not spooky"', False),
        "windy": ("state=windy", False),
    }

    for said, (slots, expected) in acts.items():
        reply = await house.ask(f"if {said} lamp => if=weather {slots}; on=lamp")
        assert bool(reply["commands"]) == expected, said


@pytest.mark.models
async def test_my_mums_is_where_the_speaker_said_she_lives(start, weather):
    house = await start(weather=weather)
    await house.remember(
        "ada",
        "My mother lives in Halifax now => has=town to=halifax who=mother",
        "I like Leeds => fact=personal",
    )
    line = "is it warm at my mum's => weather=temperature room=\"my mum's\""

    assert (await house.say(line, user="ada")).startswith("In Halifax, it's sunny and 8 degrees")
    assert (await house.say(line, user="ben")).startswith("I don't know where that is")


async def test_reads_open_meteos_own_replies(house, shared_data):
    def serve(name):
        async def handler(request):
            asked.append(dict(request.query))
            found = (
                name if request.query.get("name", "enschede") == "enschede" else "geocoding-empty"
            )
            return web.FileResponse(shared_data / "household" / f"{found}.json")

        return web.get(f"/{name}", handler)

    asked, app = [], web.Application()
    app.add_routes([serve("forecast-new-york"), serve("geocoding")])
    async with TestServer(app, host="127.0.0.1") as server:
        await house.start(
            clock=ManualClock(datetime(2026, 2, 6, 16, 30, tzinfo=ZoneInfo("America/New_York"))),
            box={"latitude": 40.78858, "longitude": -73.9661, "units": "fahrenheit"},
            weather={
                "open_meteo": True,
                "forecast_url": str(server.make_url("/forecast-new-york")),
                "geocoding_url": str(server.make_url("/geocoding")),
                "timeout_seconds": 30,
            },
        )
        here = await house.say("wind => weather=wind")
        there = await house.say('enschede netherlands => weather=sun room="enschede netherlands"')

    assert here.startswith("It's cloudy and 29 degrees, with wind at 3 miles an hour.")
    assert there.startswith("In Enschede")
    assert [query.get("latitude") for query in asked] == ["40.79", None, None, "52.22"]


async def test_a_weather_device_serves_without_open_meteo(start):
    station = maker([ex.text("condition", access=ex.READ), TEMPERATURE], Kind.WEATHER)
    house = await start(station("roof", condition="partlycloudy", temperature=-0.4))

    assert await house.say("sun => weather=sun") == "It's partly cloudy and 0 degrees."
    assert "only the present" in await house.say("tomorrow => weather=rain day=tomorrow")
    assert "Open-Meteo" in await house.say("leeds => weather=rain room=leeds")


async def test_an_outdoor_sensor_knows_the_temperature_and_no_more(start):
    sensor = maker([TEMPERATURE])
    house = await start(
        sensor("den sensor", temperature=21), sensor("garden sensor", temperature=7)
    )

    assert await house.say("cold => weather=temperature") == "It's 7 degrees."
    assert await house.say("rain => weather=rain") == "I have no reading of that. It's 7 degrees."


async def test_every_service_is_off_until_configured(start):
    house = await start(light("lamp"))

    for label in ("weather=rain", "calendar=read", "mail=read", "guide", "watch=game"):
        reply = await house.ask(f"game => {label}")
        assert (reply["outcome"], "set up" in reply["text"]) == ("refused", True)
    await house.ask("game lamp => if=calendar state=game; on=lamp")
    assert house.published == []


async def test_a_service_that_is_down_or_silent_is_named(start, closed_port, silent_port, caplog):
    down, silent = (f"http://127.0.0.1:{port}/s3cret" for port in (closed_port, silent_port))
    mail = {"address": "a@example.org", "imap_host": "127.0.0.1", "imap_port": silent_port}
    house = await start(
        light("lamp"),
        weather={
            "open_meteo": True,
            "forecast_url": silent,
            "geocoding_url": down,
            "timeout_seconds": 0.2,
        },
        calendar={"ics": down, "timeout_seconds": 30},
        mail=mail | {"timeout_seconds": 0.2},
        guide={"xmltv": down, "timeout_seconds": 30},
    )

    for label, text in {
        "if=weather state=dry; on=lamp": "The weather service didn't answer in time.",
        "calendar=read": "The calendar can't be reached.",
        "mail=read": "The mail server didn't answer in time.",
        "guide": "The TV guide can't be reached.",
    }.items():
        reply = await house.ask(f"dry lamp => {label}")
        assert (reply["outcome"], reply["text"]) == ("failed", text)
    assert house.published == []
    assert "s3cret" not in caplog.text
