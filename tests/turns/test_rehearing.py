"""A spoken sentence that cannot be carried out is heard again, but never into a wrong device."""

import pytest

from edged.turns.messages import Request
from mqtt_bridge.simulated import light, switch


@pytest.fixture
async def home(house):
    lights = light("Floor lamp", "Den"), light("Ceiling", "Kitchen")
    desk_lamp = light("Desk lamp", "Study", color=True)
    return await house.start(desk_lamp, *lights, switch("Pump", "Shed"), room="Hall")


async def hear(house, line, whispers=(), also=()):
    """`whispers` are its other hearings, and `also` the sentences that the home's words give."""

    async def other_hearings():
        return others

    others = [house.interpreter.expect(each) for each in whispers]
    for each in also:
        house.interpreter.expect(each)
    text = house.interpreter.expect(line)
    request = Request(text, "voice", conversation="voice", other_hearings=other_hearings)
    reply = await house.daemon.assistant.take_turn(request)
    await house.settle()
    return reply


@pytest.mark.parametrize(
    ("heard", "meant", "device"),
    [
        (
            "kitchen rights on => on='kitchen rights'",
            "kitchen lights on => on='kitchen lights'",
            "Ceiling",
        ),
        (
            "desk lamp rad => set='desk lamp' to=rad",
            "desk lamp red => set='desk lamp' to=red",
            "Desk lamp",
        ),
    ],
)
async def test_a_slip_that_picks_no_device_is_mended_with_no_question(home, heard, meant, device):
    reply = await hear(home, heard, also=[meant])

    assert (reply.outcome, [name for name, _ in home.published]) == ("done", [device])


async def test_a_name_that_sounds_alike_is_only_offered(home):
    meant = "floor lamp on => on='floor lamp'"

    reply = await hear(home, "flaw lamp on => on='flaw lamp'", also=[meant])

    assert (reply.text, home.published) == ("Did you want me to turn on the floor lamp?", [])
    await hear(home, "yes => talk=yes")
    assert home.published == [("Floor lamp", {"state": "ON"})]


@pytest.mark.parametrize(
    ("heard", "whispered"),
    [
        ("deck lamp on => on='deck lamp'", "desk lamp on => on='desk lamp'"),
        ("shed bump on => on='shed bump'", "shed pump on => on='shed pump'"),
        ("tern the desk lamp => none=unclear", "turn the desk lamp => on='desk lamp'"),
    ],
)
async def test_whispers_runner_up_never_picks_a_device_by_itself(home, heard, whispered):
    reply = await hear(home, heard, [whispered])

    assert (reply.outcome, home.published) == ("question", [])


@pytest.mark.parametrize(
    ("heard", "whispered"),
    [
        ("pantry lights on => on='pantry lights'", "lights on => on=lights"),
        ("pantry lights on => on='pantry lights'", "kitchen lights on => on='kitchen lights'"),
        ("the desk lamp is on => none=remark", "the desk lamps on => on='desk lamps'"),
    ],
)
async def test_what_does_not_sound_the_same_or_was_a_remark_stands(home, heard, whispered):
    reply = await hear(home, heard, [whispered])

    assert (reply.outcome, home.published) == ("refused", [])


async def test_typed_words_are_taken_as_they_are(home):
    reply = await home.ask("flaw lamp on => on='flaw lamp'")

    assert (reply["outcome"], home.published) == ("refused", [])
