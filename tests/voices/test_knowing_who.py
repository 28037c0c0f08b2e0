"""Whose request it is, and when the box asks."""

import threading

import numpy as np
import pytest

from edged.audio.sound import silence
from edged.english.introductions import name_in
from edged.hearing.voice_matching import matcher
from edged.voice.loop import CONVERSATION
from mqtt_bridge.simulated import lock
from tests.voices.conftest import Room, voice_of

WHO = "who am i => voice=ask"
TEAM = "Remember that my team is Leeds => remember='my team is leeds'"
ASKS = "Who is this?"
UNKNOWN = "I don't know who you are."


def test_a_voice_between_two_members_is_neither():
    prints = {name: voice_of(name).features for name in ("ada", "ben")}
    blends = np.linspace(prints["ada"], prints["ben"], 101)

    def would_be(name, blend):
        return matcher().best(blend, {name: prints[name]}) == name

    like_both = [each for each in blends if would_be("ada", each) and would_be("ben", each)]

    assert {matcher().best(each, prints) for each in like_both} == {"ada", "", "ben"}


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Ada", "ada"),
        ("it's me, Ada", "ada"),
        ("my name is Mary Jane", "mary jane"),
        ("Ada here", "ada"),
        ("Zoë's voice", "zoe"),
        ("my mum's", "mum"),
        ("it's me", ""),
        ("a guest", ""),
        ("I don't know", ""),
        ("everyone's", ""),
        ("the man from the gas board", ""),
    ],
)
def test_names_as_people_give_them(said, name):
    assert name_in(said) == name


async def test_with_nobody_enrolled_there_is_no_work_and_no_question(room, house):
    assert await house.daemon.assistant.sample_voice(silence(3), CONVERSATION) is None
    assert not [each for each in threading.enumerate() if each.name.startswith("voiceprint")]
    assert await room.hear("", "what do you know about me => recall scope=all") != ASKS


@pytest.mark.models
async def test_each_member_has_their_own_memories(room):
    await room.enrol("ada", "ben")

    await room.hear("ada", TEAM)

    assert room.facts == [("ada", "my team is Leeds")]
    assert "Leeds" not in await room.hear("ben", "what's my team => recall=team")


@pytest.mark.parametrize(
    ("line", "asks"),
    [
        (TEAM, True),
        ("what's my team => recall=team", True),
        ("forget the bins => forget=bins", True),
        ("turn on my lamp => on=lamp", True),
        ("lights off in my room => off=lights room='my room'", True),
        ("what's on my list => list=read", True),
        ("turn on the lamp => on=lamp", False),
        ("cancel my alarm => alarm=cancel", False),
        ("put milk on my shopping list => list=add name=shopping items=milk", False),
        ("tell me where the spare key is => recall='spare key'", False),
    ],
)
async def test_asks_who_it_is_only_if_that_matters(room, line, asks):
    await room.enrol("ada")

    assert (await room.hear("guest", line) == ASKS) == asks


@pytest.mark.models
@pytest.mark.parametrize("answer", ["Ben => answer=ben", "this is Ben => speaker=ben"])
async def test_the_answer_takes_up_the_request_and_holds_for_that_voice(room, answer):
    await room.enrol("ada")
    await room.hear("ben", TEAM)
    assert b"Leeds" not in room.on_disk() and b"leeds" not in room.on_disk()

    await room.hear("", answer)

    assert room.facts == [("ben", "my team is Leeds")]
    assert "Ben" in await room.hear("ben", WHO)
    assert UNKNOWN in await room.hear("guest", WHO)


@pytest.mark.parametrize(
    "line", ["no => talk=no", "never mind => talk=cancel", "lamp on => on=lamp"]
)
async def test_with_no_answer_nothing_is_kept(room, line):
    await room.enrol("ada")
    await room.hear("guest", TEAM)

    assert await room.hear("", line) in ("Okay.", "Turned on the desk lamp.")
    assert room.facts == []


async def test_a_guest_is_asked_once(room):
    await room.enrol("ada")
    recall = "what do you know about me => recall scope=all"
    await room.hear("guest", recall)

    assert "just your name" in await room.hear("", "me => answer=me")
    reply = await room.hear("", "a guest => answer='a guest'")

    assert reply == await room.hear("guest", recall) == "You haven't told me anything."


async def test_an_introduction_passes_to_no_other_voice(room):
    await room.enrol("ada", "ben")
    await room.hear("", "this is ada => speaker=ada")

    assert "be Ada" in await room.hear("", WHO)
    assert "be Ben" in await room.hear("ben", WHO)
    assert UNKNOWN in await room.hear("guest", WHO)


async def test_someone_who_is_taken_for_a_member_can_say_so(room):
    await room.enrol("ada")

    await room.hear("ada", "this is her twin Eve => speaker=eve")

    assert "be Eve" in await room.hear("ada", WHO)


@pytest.mark.parametrize("answerer", ["", "ben"])
async def test_an_answer_keeps_the_asker(room, house, answerer):
    await room.enrol("ada", "ben")
    await room.hear("ada", "set a timer => timer=set")

    await room.hear(answerer, "ten minutes => answer='ten minutes'")

    assert [turn["user"] for turn in await house.daemon._history.latest(2)] == ["ada", "ada"]


async def test_an_unknown_voice_is_not_the_default_user_once_theirs_is_known(house):
    await house.start(memory={"default_user": "Ada"})
    room = Room(house)
    await room.enrol("ben")
    assert "be Ada" in await room.hear("guest", WHO)
    assert await room.hear("guest", "learn my voice => voice=learn") == ASKS

    await room.enrol("ada")

    assert UNKNOWN in await room.hear("guest", WHO)
    assert "be Ada" in await house.say(WHO)


async def test_a_voice_stands_in_for_neither_a_yes_nor_the_pin(house, monkeypatch):
    monkeypatch.setenv("EDGED_PIN", "4821")
    await house.start(lock("Front door"), guard={"unlock": True})
    room = Room(house)
    await room.enrol("ada")

    assert "Shall I" in await room.hear("ada", "unlock the front door => unlock='front door'")
    assert "PIN" in await room.hear("ada", "yes => talk=yes")
    await room.hear("ada", "1111")

    await house.settle()
    assert house.published == []
