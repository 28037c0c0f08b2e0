import json

import pytest

from edged.storage.store import Store
from edged.turns.history import History
from mqtt_bridge.simulated import garage, light, lock

UNLOCK = "unlock the front door => unlock='front door'"


async def test_unlocking_is_off_until_enabled(house):
    await house.start(lock("Front door"))

    assert "turned off" in await house.say(UNLOCK)
    await house.say("yes => talk=yes")

    assert house.published == []


async def test_unlocking_needs_a_yes(house):
    await house.start(lock("Front door"), guard={"unlock": True})

    question = await house.ask(UNLOCK)
    assert (question["text"], question["guarded"]) == ("Shall I unlock the front door?", True)
    assert house.published == []

    await house.say("yes => talk=yes")
    assert house.published == [("Front door", {"state": "UNLOCK"})]


@pytest.mark.parametrize(
    ("answer", "confidence"),
    [("no => talk=no", 1), ("what time is it => talk=time", 1), ("yeast => talk=yes", 0.1)],
)
async def test_anything_but_a_sure_yes_closes_the_question(house, answer, confidence):
    await house.start(garage("Garage door"))

    await house.say("open the garage => open=garage")
    await house.say(answer, confidence=confidence)
    await house.say("yes => talk=yes")

    assert house.published == []


async def test_a_no_leaves_the_rest_of_the_sentence_standing(house):
    await house.start(garage("Garage door"), light("Lamp"))

    await house.say("open the garage and light the lamp => open=garage; on=lamp")
    await house.say("no => talk=no")

    assert house.published == [("Lamp", {"state": "ON"})]


async def test_undo_never_unlocks(house):
    await house.start(lock("Front door", state="UNLOCK"), guard={"unlock": True})

    await house.say("lock the front door => lock='front door'")
    reply = await house.ask("undo => talk=undo")

    assert reply["outcome"] == "refused"
    assert house.published == [("Front door", {"state": "LOCK"})]


async def give_pin(house, pin):
    await house.say(UNLOCK)
    assert await house.say("yes => talk=yes") == "What is the PIN?"
    return await house.say(pin)


async def test_a_pin_reaches_neither_model_nor_history_nor_events(house, monkeypatch, tmp_path):
    monkeypatch.setenv("EDGED_PIN", "7304")
    await house.start(lock("Front door"), guard={"unlock": True})

    assert await give_pin(house, "1234") == "That is not the PIN."
    assert house.published == []
    assert await give_pin(house, "seven three oh four") == "Unlocked the front door."

    store = Store(tmp_path, "reader")
    turns = await History(store, 30).latest(10)
    store.close()
    seen = json.dumps([[turn["heard"] for turn in turns], house.events, house.interpreter.asked])
    assert len(turns) == 6
    assert "1234" not in seen
    assert "seven" not in seen


async def test_guessing_at_the_pin_is_cut_short(house, monkeypatch):
    monkeypatch.setenv("EDGED_PIN", "7304")
    await house.start(lock("Front door"), guard={"unlock": True})

    for guess in ("1111", "2222", "3333"):
        await give_pin(house, guess)

    assert "Too many" in await give_pin(house, "7304")
    assert house.published == []


async def test_naming_another_door_asks_again_about_that_one(house):
    await house.start(lock("Front door"), lock("Side door"), light("Lamp"), guard={"unlock": True})
    await house.say("lamp on => on=lamp")
    await house.say(UNLOCK)

    assert (
        await house.say("no the side door => instead='side door'")
        == "Shall I unlock the side door?"
    )
    assert house.published == [("Lamp", {"state": "ON"})]
