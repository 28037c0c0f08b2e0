import pytest

from bench.boxes.household import until
from edged.api.remote import Remote

ON, OFF = {"state": "ON"}, {"state": "OFF"}
FAN_ON = "turn on the fan => on=fan"
IT_OFF = "turn it off => off=it"
UNDO = "undo that => talk=undo"


async def say(home, box, line):
    """Returns once the other boxes have had time to hear of the turn, as a walk would give."""
    turns = home.count("turn")
    reply = await box.hear(line)
    await until(lambda: home.count("turn") > turns)
    await home.client.sync()
    return reply


async def test_it_undo_and_an_answer_all_work_from_the_next_room(home):
    hall, kitchen, study = home.boxes

    await say(home, kitchen, FAN_ON)
    assert await say(home, hall, IT_OFF) == "Turned off the fan."
    assert await say(home, kitchen, UNDO) == "Put the fan back."
    assert await say(home, hall, UNDO) == "There is nothing to undo."
    assert home.sent("Fan") == [ON, OFF, ON]

    assert "desk lamp" in await say(home, hall, "turn on the study lamp => on=lamp room=study")
    assert await say(home, study, "the desk one => answer=desk") == "Turned on the desk lamp."


async def test_a_typed_conversation_moves_between_boxes_and_others_do_not_share_it(home):
    hall, kitchen = Remote(home.client, "hall"), Remote(home.client, "kitchen")
    for remote in (hall, kitchen):
        await remote.start()
    await hall.ask(home.hall.expect(FAN_ON), conversation="phone")

    stranger = await kitchen.ask(home.kitchen.expect(IT_OFF), conversation="tablet")
    same = await kitchen.ask(home.kitchen.expect(IT_OFF), conversation="phone")

    assert "fan" not in stranger["text"]
    assert (same["text"], home.sent("Fan")) == ("Turned off the fan.", [ON, OFF])


async def test_two_people_keep_their_own_it(home):
    hall, kitchen, _ = home.boxes
    await say(home, kitchen, FAN_ON)
    await say(home, hall, "turn on the heater => on=heater")

    assert await say(home, kitchen, IT_OFF) == "Turned off the fan."
    assert await say(home, hall, IT_OFF) == "Turned off the heater."


async def test_a_yes_in_another_room_opens_no_door(empty_house):
    home, (hall, kitchen, _) = empty_house, empty_house.boxes
    for box in home.boxes:
        box.settings["guard"] = {"unlock": True}
    await home.start(hall, kitchen)
    assert "Shall I" in await say(home, hall, "unlock the front door => unlock='front door'")

    await say(home, kitchen, "yes => talk=yes")

    assert home.home.received == []


async def test_announcements_are_spoken_where_they_should_be(home):
    hall, _, study = home.boxes
    tell = "tell the {0} dinner is ready => tell='dinner is ready' room={0}".format

    assert await hall.hear(tell("kitchen")) == "Announced in the kitchen."
    assert await hall.hear(tell("garage")) == "No box is running in the garage."
    await hall.hear("in 1 second tell the study hello => tell=hello room=study after='1 second'")
    await until(lambda: study.announced)
    assert await hall.hear("announce time to go => tell='time to go'") == "Announced."

    await until(lambda: all("Time to go." in box.announced for box in home.boxes))
    assert [box.announced[:-1] for box in home.boxes] == [[], ["Dinner is ready."], ["Hello."]]
    hall.cable.cut()
    await until(lambda: hall.company is None)
    assert await hall.hear(tell("kitchen")) == "I can't reach the other boxes."


@pytest.mark.models
async def test_a_stronger_box_judges_until_it_is_too_slow(empty_house):
    home, (_, kitchen, study) = empty_house, empty_house.boxes
    kitchen.settings["judgement"] = {"deadline_seconds": 2}
    await home.start(study)
    study.order("judge", ("eco", 0))
    await home.start(kitchen)
    await until(lambda: kitchen.company == {"study": True})
    greasy = "the pans are greasy pick a dishwasher mode => choose=dishwasher prop=mode text=greasy"

    await kitchen.hear(greasy)
    study.order("judge", ("eco", 4))
    await kitchen.hear(greasy)

    assert study.judged == ["greasy", "greasy"]
    assert [sent["mode"] for sent in home.sent("Dishwasher")] == ["eco", "intensive"]


async def test_a_timer_is_changed_from_the_next_room(home):
    hall, kitchen, _ = home.boxes
    await say(home, kitchen, "nine minute timer => timer=set length='nine minute'")
    await until(lambda: hall.stored("alert"))

    assert (await say(home, hall, "make it twelve => instead to=twelve")).startswith("Made it 12")
