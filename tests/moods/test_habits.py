import pytest

from mqtt_bridge.simulated import appliance, tv

pytestmark = pytest.mark.models

VOLUME = "tv volume how i like it => set=tv prop=volume to='how i like it'"


async def test_each_person_gets_the_setting_that_they_have_spoken_of(house):
    await house.start(tv("TV", state="ON"), appliance("Dishwasher"))
    await house.remember(
        "ada", "I like the TV volume at 12 => likes=setting name=tv prop=volume to=12"
    )
    await house.remember(
        "sam", "I always run the dishwasher on eco => likes=setting name=dishwasher to=eco"
    )

    await house.say(VOLUME, user="ada")
    await house.say("dishwasher to my usual => set=dishwasher prop=mode to='my usual'", user="sam")

    assert house.published == [("TV", {"volume": 12}), ("Dishwasher", {"mode": "eco"})]


async def test_another_s_taste_is_not_borrowed(house):
    await house.start(tv("TV", state="ON"))
    await house.remember(
        "ada", "I like the TV volume at 12 => likes=setting name=tv prop=volume to=12"
    )

    assert (await house.ask(VOLUME, user="sam"))["outcome"] == "question"
    await house.say("thirty => answer=thirty", user="sam")

    assert house.published == [("TV", {"volume": 30})]
