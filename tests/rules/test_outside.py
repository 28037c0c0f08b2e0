"""The weather, the calendar and moods in stored rules. It is Tuesday at noon."""

from datetime import datetime

import pytest

from bench.scoring.household import Forecast
from bench.scoring.services import ics_of, open_meteo
from edged.turns.messages import PRIVATE

DRY = {"low": -2, "high": 6, "sky": "overcast", "chance": 10}
WET = {"low": 4, "high": 9, "sky": "rain", "chance": 90}
CLOSE = ("Bedroom blind", {"state": "CLOSE"})
LAMP = ("Floor lamp", {"state": "ON"})


def sky(now, temperature=3):
    return Forecast(temperature=temperature, sky=now, days=[DRY, DRY, WET, DRY])


@pytest.fixture
async def places(house):
    places = {"home": sky("overcast")}
    async with open_meteo(places, house.clock.now()) as house.settings["weather"]:
        await house.restart()
        yield places


@pytest.fixture
async def diary(house, tmp_path):
    events = [
        {
            "summary": "Piano lesson",
            "start": datetime(2027, 1, 13, 16),
            "end": datetime(2027, 1, 13, 17),
        }
    ]
    (tmp_path / "family.ics").write_bytes(ics_of(events))
    house.settings["calendar"] = {"ics": [str(tmp_path / "family.ics")]}
    await house.restart()


async def test_the_weather_is_asked_when_the_rule_fires(house, places):
    reply = await house.say("if=weather state=raining; close='bedroom blind' day=daily at='1 pm'")

    assert reply == "Every day at 1 pm, I'll close the bedroom blind if the weather is raining."
    await house.wait(hours=2)
    assert house.sent() == []
    places["home"] = sky("rain")
    await house.wait(hours=24)
    assert house.sent() == [CLOSE]


async def test_tomorrow_is_the_day_after_each_firing(house, places):
    await house.say("if=weather state=rain day=tomorrow; tell=umbrella day=daily at='8 pm'")

    await house.wait(hours=9)
    assert house.spoken() == []
    await house.wait(hours=24)
    assert house.spoken() == ["Umbrella."]


async def test_a_condition_on_the_weather_is_added(house, places):
    await house.say("when='back door' state=open; on='floor lamp'")

    assert "if the temperature outside is below zero" in await house.say("if=weather below=zero")
    await house.report("Back door", contact=False)
    await house.report("Back door", contact=True)
    assert house.sent() == []
    places["home"] = sky("clear", -4)
    await house.wait(hours=1)
    await house.report("Back door", contact=False)
    assert house.sent() == [LAMP]


async def test_rain_that_begins_fires_once(house, places):
    places["home"] = sky("rain")
    await house.say("when=weather state=raining; close='bedroom blind'")
    fired = []
    for now in ("rain", "clear", "rain", "rain"):
        places["home"] = sky(now)
        await house.wait(hours=1)
        await house.settle()
        fired.append(len(house.sent()))

    assert fired == [0, 0, 1, 0]


async def test_a_service_that_is_down_fires_nothing_and_is_recorded(house, places, closed_port):
    await house.say("if=weather state='not raining'; on='floor lamp' at='1 pm'")
    house.settings["weather"]["forecast_url"] = f"http://127.0.0.1:{closed_port}"
    await house.restart()
    await house.wait(hours=1)

    assert house.sent() == []
    assert "couldn't turn on the floor lamp" in house.spoken()[0]
    assert house.automation.rules.records == {}


@pytest.mark.parametrize("what", ["weather state=raining", "calendar state=piano"])
@pytest.mark.parametrize("form", ["when={}; on=tv", "if={}; on=tv day=daily at=7"])
async def test_no_rule_is_kept_for_a_service_that_is_not_set_up(house, what, form):
    assert await house.outcome(form.format(what)) == "refused"
    assert house.automation.rules.records == {}


async def test_the_calendar_limits_a_rule_or_fires_one(house, diary):
    await house.say("if=calendar state=piano; close='bedroom blind' day=daily at='3 pm'")
    await house.say("when=calendar state='piano lesson'; on='floor lamp'")

    await house.wait(hours=26)
    assert house.sent() == []
    await house.wait(hours=1, minutes=58)
    assert house.sent() == [CLOSE]
    await house.wait(minutes=3)
    await house.settle()
    assert house.sent() == [LAMP]


async def test_a_morning_briefing_keeps_the_calendar_off_the_broker(house, places, diary):
    await house.say("when=time day=weekdays at=7; weather=general; calendar=read")
    await house.wait(hours=19)

    weather, calendar = sorted(house.spoken(), key=lambda text: "Piano" in text)
    assert "cloudy" in weather and "Piano lesson" in calendar
    assert "Piano" not in str(house.emitted) and PRIVATE in str(house.emitted)


async def test_a_file_can_ask_the_weather(house, places):
    places["home"] = sky("clear", -3)
    await house.write(
        "name: Frost\nwhen: {at: 13:00}\nif: {weather: temperature, below: 0}\n"
        "then: [{device: Floor lamp, value: on}, {report: temperature}]"
    )
    await house.wait(hours=1)

    assert house.sent() == [LAMP]
    assert "3 degrees" in house.spoken()[0]


@pytest.mark.parametrize("step", ["mood=cosy room=hall", "set='hall light' to=cosy"])
async def test_a_mood_is_a_step(house, step):
    assert "warm white at 35%" in await house.say(f"when='back door' state=open; {step}")
    assert house.sent() == []

    await house.report("Back door", contact=False)
    ((name, payload),) = house.sent()
    assert (name, payload["brightness"], payload["color_temp"]) == ("Hall light", 89, 370)
