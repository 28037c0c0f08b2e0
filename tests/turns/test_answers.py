"""Replies to the box's questions that are late, negated or no answer at all."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from bench.rig.clock import ManualClock
from edged.config import Config
from edged.english.assent import is_plain_yes
from edged.language.interpreter import load_interpreter
from mqtt_bridge.simulated import garage, light, lock

LINES = Path(__file__).with_name("not-a-yes.txt").read_text().splitlines()
NOT_A_YES = [line for line in LINES if line and not line.startswith("#")]
UNLOCK = "unlock the front door => unlock='front door'"
UNLOCKED = ("Front door", {"state": "UNLOCK"})


@pytest.fixture(scope="module")
def model():
    interpreter = load_interpreter(Config().models)
    yield interpreter
    interpreter.close()


@pytest.fixture
def with_model(house, model):
    """Sentences that come with no label go to the real model."""
    house.interpreter.model = model
    return house


def lamps():
    return light("Desk lamp", "Study", state="ON"), light("Bed lamp", "Bedroom", state="ON")


@pytest.mark.models
async def test_no_other_reply_opens_the_door(with_model):
    house = await with_model.start(lock("Front door"), light("Lamp"), guard={"unlock": True})
    assert len(NOT_A_YES) >= 200

    for number, reply in enumerate(NOT_A_YES):
        assert (await house.ask(UNLOCK, conversation=number))["guarded"]
        assert (await house.ask(reply, conversation=number))["outcome"] != "failed", reply
        assert UNLOCKED not in house.published, reply


@pytest.mark.models
@pytest.mark.parametrize(
    "reply", ["Yes.", "yeah", "Yes, please!", "Okay, go ahead.", "yes, unlock it", "do it"]
)
async def test_a_plain_yes_opens_it(with_model, reply):
    house = await with_model.start(lock("Front door"), guard={"unlock": True})

    await house.say(UNLOCK)
    await house.say(reply)

    assert house.published == [UNLOCKED]


def test_none_of_the_other_replies_is_on_the_list_of_yeses():
    assert [reply for reply in NOT_A_YES if is_plain_yes(reply, "unlock it")] == []


async def test_the_words_of_a_yes_are_not_enough_either(house):
    await house.start(garage("Garage door"))

    await house.say("open the garage => open=garage")
    await house.say("okay => none=remark")

    assert house.published == []


@pytest.mark.parametrize(("reply", "agreed"), [("maybe", False), ("yes that's the one", True)])
async def test_a_lesser_question_takes_a_looser_yes_but_no_hedge(house, reply, agreed):
    await house.start(light("Lamp"))

    await house.say("lamp on => on=lamp", confidence=0.3)
    await house.say(f"{reply} => talk=yes")

    assert bool(house.published) is agreed


@pytest.mark.models
@pytest.mark.parametrize("reply", ["30 percent", "no, 30 percent", "make it 30 percent"])
async def test_another_value_replaces_the_one_that_was_read_back(with_model, reply):
    house = await with_model.start(*lamps())
    await house.say("bed lamp on => on='bed lamp'")
    await house.say("desk lamp to max => set='desk lamp' to=max", confidence=0.3)

    await house.say(reply)

    assert house.published[1:] == [("Desk lamp", {"brightness": 76})]


@pytest.mark.parametrize(
    "reply",
    [
        "not the bedroom one => answer=bedroom",
        "not the one in the bedroom => answer room=bedroom",
        "all except the bedroom => answer scope=all room=bedroom",
        "leave the bedroom one alone => answer=bedroom",
    ],
)
async def test_a_negated_answer_offers_the_other(house, reply):
    await house.start(*lamps())
    await house.say("turn off the lamp => off=lamp")

    assert await house.say(reply) == "Did you want me to turn off the desk lamp?"
    assert house.published == []
    await house.say("yes => talk=yes")
    assert house.published == [("Desk lamp", {"state": "OFF"})]


async def test_a_negated_answer_asks_again_among_those_left(house):
    await house.start(*lamps(), light("Piano lamp", "Den", state="ON"))
    await house.say("turn off the lamp => off=lamp")

    question = await house.say("not the bed one => answer=bed")

    assert "desk" in question.lower() and "piano" in question and "bed" not in question.lower()
    await house.say("the desk one not the piano one => answer=desk")
    assert house.published == [("Desk lamp", {"state": "OFF"})]


async def test_a_negated_value_or_correction_is_not_taken(house):
    await house.start(*lamps())

    await house.say("set the desk lamp => set='desk lamp'")
    assert await house.say("not 40 percent => answer='40 percent'") == "To what?"
    await house.say("desk lamp off => off='desk lamp'")
    await house.say("not the bedroom one => instead=bedroom")

    assert house.published == [("Desk lamp", {"state": "OFF"})]


@pytest.mark.parametrize(
    "reply", ["40 percent => set to='40 percent'", "make it 40 percent => set=it to='40 percent'"]
)
@pytest.mark.parametrize(
    ("seconds", "conversation", "moved"),
    [(63, "chat", ["Desk lamp"]), (400, "chat", []), (5, "a reloaded page", [])],
)
async def test_a_late_value_reaches_the_device_asked_about_or_nothing(
    house, reply, seconds, conversation, moved
):
    clock = ManualClock(datetime(2027, 1, 4, 12, tzinfo=UTC))
    await house.start(*lamps(), room="Bedroom", clock=clock)
    await house.say("bed lamp on => on='bed lamp'")
    assert await house.say("set the desk lamp => set='desk lamp'") == "To what?"

    await clock.advance(seconds)
    await house.say(reply, conversation=conversation)

    assert [name for name, _ in house.published[1:]] == moved


async def test_a_late_choice_does_not_repeat_an_older_command(house):
    clock = ManualClock(datetime(2027, 1, 4, 12, tzinfo=UTC))
    await house.start(*lamps(), light("Spots", "Hall"), clock=clock)
    await house.say("spots on => on=spots")
    await house.say("turn off the lamp => off=lamp")

    await clock.advance(63)
    await house.say("the bedroom one => same=bedroom")

    assert house.published == [("Spots", {"state": "ON"})]


async def test_the_other_one_of_two_others_is_asked_about(house):
    await house.start(*(light(f"{name} lamp", "Den") for name in ("Desk", "Floor", "Piano")))
    await house.say("desk lamp on => on='desk lamp'")

    reply = await house.ask("no the other one => instead=it scope=other")

    assert reply["outcome"] == "question"
    assert {name for name, _ in house.published} == {"Desk lamp"}
