from unittest.mock import Mock

import pytest

from bench.boxes.household import FAR_DB, NEAR_DB, until
from bench.boxes.process import wake_word
from edged.audio.sound import silence
from edged.boxes.wake_arbiter import SharedWakeArbiter, is_another_sentence, loudness

LIGHT_ON = "turn on the light => on=light"
FAN_ON = "turn on the fan => on=fan"
ON = {"state": "ON"}


async def test_only_the_box_that_heard_best_answers(home):
    hall, kitchen, study = home.boxes

    replies = await home.speak(
        {
            hall: (FAR_DB, "turn on the night => on=night"),
            kitchen: (NEAR_DB - 6, "turn on the lights => on=lights"),
            study: (NEAR_DB, "turn on the study light => on='study light'"),
        }
    )

    assert replies == {"study": "Turned on the study light."}
    assert home.home.received == [("zigbee2mqtt/Study light/set", ON)]
    assert await until(lambda: study.chimes)


async def test_one_request_straight_after_another_is_not_taken_for_its_echo(home):
    for nearest in (home.hall, home.kitchen, home.hall):
        heard = {box: (NEAR_DB if box is nearest else FAR_DB, FAN_ON) for box in home.boxes}
        assert list(await home.speak(heard)) == [nearest.name]


async def test_two_people_in_different_rooms_are_both_served_once(home):
    hall, kitchen, study = home.boxes

    replies = await home.speak(
        {hall: (NEAR_DB, LIGHT_ON), kitchen: (NEAR_DB - 3, FAN_ON), study: (NEAR_DB - 12, FAN_ON)}
    )

    assert replies == {"hall": "Turned on the hall light.", "kitchen": "Turned on the fan."}
    assert (home.sent("Hall light"), home.sent("Fan")) == ([ON], [ON])


async def test_the_next_best_answers_for_a_box_that_stalls_which_then_stays_silent(home):
    hall, kitchen, _ = home.boxes
    hall.order("wake", NEAR_DB)
    await until(lambda: home.count("claim"))

    replies = await home.speak({kitchen: (FAR_DB, FAN_ON)})
    await until(lambda: home.count("verdict"))

    assert (list(replies), kitchen.chimes) == (["kitchen"], [])
    assert await hall.hear(FAN_ON) == ""
    assert home.sent("Fan") == [ON]


async def test_a_waking_that_whisper_was_slow_to_confirm_is_still_the_same_one(monkeypatch):
    monkeypatch.setattr("edged.boxes.wake_arbiter.time", clock := Mock())
    near = SharedWakeArbiter(Mock(box="hall"), Mock(has_company=False), lambda: False)
    with near.for_satellite("landing", lambda: False) as far:
        clock.monotonic.return_value = 100
        near.woke(wake_word(NEAR_DB))
        clock.monotonic.return_value = 103
        far.woke(wake_word(FAR_DB), late_seconds=3)

        assert [await each.may_answer("fan on") for each in (near, far)] == [True, False]


async def test_a_pin_goes_to_the_box_that_asked_and_never_to_the_broker(empty_house, tmp_path):
    home, (hall, kitchen, _) = empty_house, empty_house.boxes
    (tmp_path / "pin").write_text("4711")
    for box in home.boxes:
        box.settings["guard"] = {"unlock": True, "pin_file": str(tmp_path / "pin")}
    await home.start(hall, kitchen)
    await hall.hear("unlock the front door => unlock='front door'")
    assert await hall.hear("yes => talk=yes") == "What is the PIN?"

    pin = "four seven one one"
    replies = await home.speak({hall: (FAR_DB, pin), kitchen: (NEAR_DB, pin)})

    assert (list(replies), home.sent("Front door")) == (["hall"], [{"state": "UNLOCK"}])
    assert not any(b"seven" in home.readable(each.topic, each.payload) for each in home.shared)


@pytest.mark.parametrize(
    ("ours", "theirs", "clear", "another"),
    [
        ("Turn on the lights.", "turn on the light", True, False),
        ("turn off the lights", "turn off the lights in the kitchen", True, False),
        ("turn on the bed room lamp", "turn on the bedroom lamp", True, False),
        ("set a timer for 10 minutes", "set a timer for ten minutes", True, False),
        ("", "turn on the fan", True, False),
        ("turn on the kitchen light", "turn on the bedroom light", True, True),
        ("turn off the fan", "turn on the fan", True, True),
        ("turn off the van", "turn on the fan", False, False),
        ("what time is it", "turn on the fan", False, True),
    ],
)
def test_tells_another_speaker_from_a_mishearing(ours, theirs, clear, another):
    assert is_another_sentence(ours, theirs, clear) == another


def test_a_microphones_gain_is_not_taken_for_nearness():
    near, far_and_amplified = wake_word(-30, noise_db=-58), wake_word(-15, noise_db=-25)

    assert loudness(near)[1] > 20 > loudness(far_and_amplified)[1]
    assert loudness(silence(0))[1] == 0
