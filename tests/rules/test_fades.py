"""Fades, and the wake-up light. It is Tuesday at noon."""

import pytest

from tests.support.automation import UNDO

OUT = "off='floor lamp' over='two minutes'"
OFF = ("Floor lamp", {"state": "OFF"})


def levels(house):
    return [payload["brightness"] for _, payload in house.sent() if "brightness" in payload]


@pytest.fixture
async def lit(house):
    await house.report("Floor lamp", state="ON", brightness=200)
    return house


async def test_a_lamp_fades_out_and_comes_back_at_its_old_level(lit):
    assert await lit.say(OUT) == "Okay. I'll turn off the floor lamp over 2 minutes."
    await lit.wait(seconds=119)
    steps = levels(lit)
    assert steps == sorted(set(steps), reverse=True) and len(steps) > 50
    assert (steps[0], steps[-1] < 10) == (200, True)

    await lit.wait(seconds=1)
    assert lit.sent()[-1] == OFF
    await lit.report("Floor lamp", state="ON")
    assert levels(lit) == [200]
    assert lit.automation.rules.records == {}


async def test_a_lamp_that_is_off_fades_in_from_nothing(house):
    await house.report("Floor lamp", state="OFF", brightness=254)

    await house.say("set='floor lamp' to='50 percent' over=slowly")
    await house.wait(seconds=30)

    steps = levels(house)
    assert steps == sorted(steps) and (steps[0], steps[-1]) == (3, 127)


@pytest.mark.parametrize(
    "takeover",
    [
        "on='floor lamp'",
        "off='floor lamp'",
        "set='floor lamp' to='80 percent'",
        UNDO,
        "switch",
        "knob",
    ],
)
@pytest.mark.parametrize("fade", [OUT, "set='floor lamp' to='5 percent' over='two minutes'"])
async def test_whoever_sets_the_lamp_ends_the_fade(lit, fade, takeover):
    await lit.say(fade)
    await lit.wait(seconds=40)

    by_hand = {"switch": {"state": "OFF"}, "knob": {"brightness": 250}}.get(takeover)
    await (lit.report("Floor lamp", **by_hand) if by_hand else lit.say(takeover))
    await lit.settle()
    lit.sent()
    await lit.wait(minutes=5)

    assert lit.sent() == []


async def test_a_second_fade_replaces_the_first(lit):
    await lit.say(OUT)
    await lit.wait(seconds=40)
    await lit.say("set='floor lamp' to=max over='three minutes'")
    lit.sent()
    await lit.wait(minutes=3)

    assert OFF not in lit.published
    steps = levels(lit)
    assert steps == sorted(steps) and steps[-1] == 254


async def test_a_fade_goes_on_after_a_restart(lit):
    await lit.say(OUT)
    await lit.wait(seconds=30)
    await lit.restart(off_for=30)
    lit.sent()
    await lit.wait(seconds=60)

    assert len(lit.published) > 20 and lit.sent()[-1] == OFF


async def test_after_a_long_outage_only_an_off_is_sent(lit):
    await lit.say(f"{OUT}; on='hall light' over='ten minutes'")
    await lit.restart(off_for=3600, meanwhile=lit.sent)
    await lit.tick_until(lambda: lit.published)

    assert lit.sent() == [OFF]


@pytest.mark.parametrize(
    "label",
    [
        "on='extractor fan' over=slowly",
        "on='extractor fan' over=slowly at=7",
        "set='hall light' to=red over=slowly",
        "off='floor lamp' over='two days'",
        "off='floor lamp' over=slowly length='an hour'",
    ],
)
async def test_what_cannot_be_faded_is_left_alone(lit, label):
    assert await lit.outcome(label) == "refused"
    assert (lit.sent(), lit.automation.rules.records) == ([], {})


async def test_the_wake_up_light_is_full_at_its_time(house):
    reply = await house.say("wake='floor lamp' day=weekdays at=7")

    assert reply == (
        "I'll bring the floor lamp up over 20 minutes, to be full every weekday at 7 am."
    )
    await house.say("change=rule name='wake up light' at=7:30")
    await house.wait(hours=19, minutes=9)
    assert house.sent() == []
    await house.wait(minutes=11)
    assert 50 < max(levels(house)) < 100
    await house.wait(minutes=10)
    assert levels(house)[-1] == 254
    assert len(house.automation.rules.records) == 1


async def test_a_wake_up_light_that_is_soon_is_shorter(house):
    await house.say("wake at=12:10")
    await house.wait(minutes=10)

    steps = levels(house)
    assert (steps[0], steps[-1]) == (3, 254)


async def test_a_file_can_fade(lit):
    await lit.write(
        "- {name: Dusk, when: {after: 1 m}, then: {device: Floor lamp, value: off, over: 30 s}}\n"
        "- {name: Bad, when: {at: 3 am}, then: {device: Heater, value: off, over: 30 s}}"
    )
    await lit.wait(seconds=90)

    assert len(lit.published) > 20 and lit.sent()[-1] == OFF
    assert "no brightness or volume to fade" in await lit.say("rule=ask name=bad")
