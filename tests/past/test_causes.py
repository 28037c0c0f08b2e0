import pytest

from mqtt_bridge import simulated as sim
from tests.support.waiting import until

WHY = "past=lamp state=on wants=why"
BY_HAND = (
    "That wasn't me, and I heard no command for it. It was done by hand, by a remote or by the "
    "device itself."
)


async def why(house, label=WHY, **fields):
    await house.settle()
    return (await house.say(label, conversation="why", **fields)).partition(". ")[2]


async def test_a_request_is_put_down_to_whoever_made_it(house, start):
    await start(sim.light("Lamp", "Den"))
    await house.say("on=lamp", user="ada", room="Kitchen")

    assert await house.say(WHY) == (
        "The lamp came on at 8:30 am. Ada in the kitchen asked me to do that."
    )
    assert await why(house, user="Ada") == "You in the kitchen asked me to do that."


@pytest.mark.models
async def test_whoever_is_forgotten_is_no_longer_named(house, start):
    await start(sim.light("Lamp", "Den"))
    await house.say("on=lamp", user="ada")
    await house.say("remember='i like oolong'", user="ada")

    await house.say("forget me => forget scope=all", user="ada")
    await house.say("yes => talk=yes", user="ada")

    assert await why(house) == "Someone asked me to do that."
    key = house.home["Lamp"].entry["ieee_address"], "state"
    track = (await house.daemon.recorder.read([key]))[key]
    assert tuple(track.stretches[-1].cause) == ("request", "")


async def test_a_rule_is_named(house, start, day):
    await start(sim.light("Lamp"), sim.contact_sensor("Door"))
    await house.say("when=door state=open; on=lamp")
    await day.at("9:00", "Door", contact=False)

    (rule,) = house.daemon.automation.rules.records.values()
    assert await why(house) == f'That was the rule "{rule.rule.name}".'
    assert await why(house, "past=door state=open wants=why") == (
        "That wasn't me, and I heard no command for it."
    )


async def test_an_undo_is_told_from_a_request(house, start):
    await start(sim.light("Lamp", state="ON"))
    await house.say("off=lamp", user="sam")
    await house.say("talk=undo", user="sam")

    assert await why(house) == "Sam asked me to undo the change before it."


@pytest.mark.parametrize(
    ("topic", "payload", "reason"),
    [
        (
            "zigbee2mqtt/Lamp/set",
            {"state": "TOGGLE"},
            "Another program or box sent it that command.",
        ),
        ("zigbee2mqtt/Pair/set", {"state": "ON"}, "Another program or box sent it that command."),
        (
            "edged/box/call",
            {"commands": [{"device": "Lamp", "property": "state", "value": "ON"}]},
            "Another program asked me to do that.",
        ),
    ],
)
async def test_another_program_is_overheard(house, start, topic, payload, reason):
    lamps = sim.light("Lamp"), sim.light("Torch")
    await start(*lamps, groups=[sim.group(1, "Pair", lamps)])

    house.client.publish(topic, payload)
    await until(lambda: house.home["Lamp"].state["state"] == "ON")

    assert await why(house) == reason


async def test_a_brightness_switches_on_but_a_hand_just_afterwards_is_a_hand(house, start):
    await start(sim.light("Lamp"))
    await house.say("set=lamp prop=brightness to='40 percent'")
    assert await why(house) == "Someone asked me to do that."

    house.home.report("Lamp", state="OFF")
    assert await why(house, "past=lamp state=off wants=why") == BY_HAND
    house.home.report("Lamp", state="ON")
    assert await why(house) == BY_HAND


async def test_a_command_that_was_ignored_is_not_blamed_later(house, start, day):
    await start(sim.light("Lamp"), mqtt={"confirm_seconds": 0.05})
    house.home["Lamp"].silent = True
    await house.say("on=lamp")

    await day.at("8:40", "Lamp", state="ON")

    assert await why(house) == BY_HAND


async def test_a_slow_blind_is_still_obeying(house, start, day):
    await start(sim.cover("Blind"), mqtt={"confirm_seconds": 0.05})
    house.home["Blind"].silent = True
    await house.say("open=blind")

    await day.at("8:31", "Blind", position=100)

    assert await why(house, "past=blind state=open wants=why") == "Someone asked me to do that."
