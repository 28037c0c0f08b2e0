"""What the model is told of the last turn, and what it can then point back to."""

import pytest

from mqtt_bridge.simulated import fan, light, speaker, thermostat


@pytest.mark.parametrize(
    ("line", "cue"),
    [
        ("on=lamp", "device"),
        ("on=lamp length='an hour'", "device"),
        ("on=lamp at='9 pm'", "rule"),
        ("timer=set length='nine minutes'", "timer"),
        ("alarm=set at='7 am'", "alarm"),
        ("list=add name=shopping items=tea", "list"),
        ("timer=set", "value"),
        ("talk=time", None),
    ],
)
async def test_the_model_is_told_what_the_last_turn_was_about(house, start, line, cue):
    await start(light("Lamp"))

    await house.say(line)
    await house.say("talk=thanks")

    assert house.interpreter.cues == [None, cue]


async def test_a_thread_lapses_after_a_minute(house, start, clock):
    await start()
    await house.say("timer=set length='nine minutes'")

    await clock.advance(61)
    await house.say("talk=thanks")

    assert house.interpreter.cues[-1] is None


async def test_it_is_the_timer_just_set_and_no_other(house, start):
    await start(speaker("Speaker"))
    await house.say("timer=set name=rice length='nine minutes'")
    await house.say("timer=set name=eggs length='five minutes'")

    assert "eggs" in await house.say("scrap it => timer=cancel name=it")
    assert "rice" in await house.say("timer=ask")
    assert house.published == []


async def test_it_is_the_list_just_added_to(house, start):
    await start()
    await house.say("list=add name=shopping items=tea")
    await house.say("list=add name=hardware items=nails")

    await house.say("and glue => list=add name=it items=glue")

    assert house.daemon.automation.lists.open_items("hardware") == ["nails", "glue"]


async def test_nothing_is_deleted_for_an_it_that_means_nothing(house, start):
    await start()
    await house.say("alarm=set at='7 am'", conversation="another")

    assert (await house.ask("scrap it => alarm=cancel name=it"))["outcome"] == "refused"
    assert "7" in await house.say("alarm=ask")


async def test_another_time_changes_the_alarm_or_adds_one(house, start):
    await start()
    await house.say("alarm=set at='7 am'")

    await house.say("no 6 am => instead at='6 am'")
    await house.say("and 8 am => same at='8 am'")

    alarms = await house.say("alarm=ask")
    assert ("6" in alarms, "7" in alarms, "8" in alarms) == (True, False, True)


@pytest.mark.models
async def test_what_is_to_be_bought_goes_on_the_shopping_list(house, start):
    await start()
    await house.say("list=add name=shopping items=tea", conversation="")
    await house.say("list=add name=chores items=sweep", conversation="")

    await house.say("we're out of rice => list=add items=rice")

    assert house.daemon.automation.lists.open_items("shopping") == ["tea", "rice"]
    assert (await house.ask("list=add items='ring the vet'"))["outcome"] == "question"


@pytest.mark.parametrize("words", ["hall", "hall one"])
async def test_another_room_means_the_same_kind_of_device_there(house, words):
    await house.start(fan("Den fan", "Den"), fan("Hall fan", "Hall"), light("Lamp", "Hall"))
    await house.say("on='den fan'")

    await house.say(f"and the {words} => same='{words}'")

    assert [name for name, _ in house.published] == ["Den fan", "Hall fan"]


async def test_a_taught_phrase_can_be_started_by_name(house):
    await house.start(light("Lamp"))
    await house.say("phrase='story time'; on=lamp")

    await house.say("let's do story time => start='story time'")

    assert house.published == [("Lamp", {"state": "ON"})]


async def test_the_time_can_be_asked_for_another_place(house, start):
    await start()
    await house.say("talk=time")

    assert await house.say("and in tokyo => same room=tokyo") == "It's 9:30 PM in Tokyo."


async def test_one_heat_pump_is_not_all_of_them(house):
    await house.start(thermostat("Den heat pump", "Den"), thermostat("Loft heat pump", "Loft"))

    assert (await house.ask("set='heat pump' to=21"))["outcome"] == "question"


async def test_a_second_time_is_for_the_devices_just_scheduled(house, start):
    await start(light("Porch light"), light("Lamp"))
    await house.say("on='porch light' day='every day' at='7 pm'")

    reply = await house.say("and off at 11 pm => off=it at='11 pm'")

    assert reply == "Every day at 11 pm, I'll turn off the porch light."


async def test_one_stands_for_the_last_noun(house):
    await house.start(light("Loft light", "Loft"), light("Den light", "Den"), light("Strip", "Den"))
    await house.say("on='loft light'")

    await house.say("and the den one => same=den")
    await house.say("loft one off => off='loft one'")

    assert [name for name, _ in house.published] == ["Loft light", "Den light", "Loft light"]


async def test_another_amount_is_converted_to_the_same_unit(house):
    await house.start()
    await house.say("convert='two miles' to=kilometres")

    assert "16" in await house.say("and ten miles => same='ten miles'")


async def test_it_is_not_all_that_were_read_out(house, start):
    await start()
    await house.say("alarm=set at='7 am'")
    await house.say("alarm=set at='8 am'")
    await house.say("alarm=ask scope=all")

    assert (await house.ask("scrap it => alarm=cancel name=it"))["outcome"] == "question"


async def test_a_one_after_a_noun_is_its_number(house):
    await house.start(light("Hall lamp 1"), light("Hall lamp 2"), fan("Fan"))
    await house.say("on=fan")

    await house.say("on='lamp one'")

    assert [name for name, _ in house.published] == ["Fan", "Hall lamp 1"]
