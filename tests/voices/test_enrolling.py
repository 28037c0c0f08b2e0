"""Learning a voice aloud, and forgetting it."""

import shutil

import pytest

from edged.english.say.voices import TO_REPEAT
from edged.skills.voices.voices import MAX_VOICES
from edged.storage.backups import back_up
from edged.storage.store import BEFORE_RESTORE, FILE_NAME

pytestmark = pytest.mark.models

LEARN = "this is ada, learn my voice => speaker=ada; voice=learn"
FORGET = "forget my voice => voice=forget"
OFF = "turn off the hall light => off='hall light'"
YES = "yes => talk=yes"


async def repeat(room, *speakers):
    return [await room.hear(*each) for each in zip(speakers, TO_REPEAT, strict=False)][-1]


def numbers(room):
    (voiceprint,) = room.house.daemon.memory.voiceprints.records.values()
    return voiceprint.numbers.encode()


async def test_asks_who_it_is_then_learns_from_four_sentences(room, house):
    assert await room.hear("", "learn my voice => voice=learn") == "Who is this?"
    opening = await room.hear("", "it's Ada => answer=\"it's ada\"")
    assert opening.startswith("Okay, Ada.") and opening.endswith(TO_REPEAT[0])

    assert await repeat(room, *["ada"] * 4) == "I've learnt Ada's voice."

    await house.shut_down()
    await house.boot()
    assert await room.hear("ada", "who am i => voice=ask") == "I take you to be Ada."


async def test_the_sentences_are_neither_carried_out_nor_kept(room, house):
    await room.hear("ada", LEARN)

    assert await room.hear("ada", OFF) == f"Next: {TO_REPEAT[1]}"

    await house.settle()
    assert house.published == []
    assert b"hall light" not in room.on_disk() and "hall light" not in str(house.emitted)


@pytest.mark.parametrize("line", ["never mind => talk=cancel", "stop => stop", "no => talk=no", ""])
async def test_it_can_be_abandoned(room, line):
    await room.hear("ada", LEARN)
    await repeat(room, "ada", "ada")

    assert "kept nothing" in await room.hear("", line)
    assert await room.hear("ada", OFF) == "Turned off the hall light."
    assert room.known == []


async def test_it_lapses(room, clock):
    await room.hear("ada", LEARN)
    await clock.advance(61)

    assert await room.hear("ada", OFF) == "Turned off the hall light."


async def test_too_little_speech_is_asked_for_twice_more(room):
    await room.hear("ada", LEARN)

    replies = [await room.hear("ada", TO_REPEAT[0], seconds=1.1) for _ in range(3)]

    assert replies[:2] == [f"That was too short. Once more: {TO_REPEAT[0]}"] * 2
    assert "kept nothing" in replies[2]


@pytest.mark.parametrize("speakers", ["ada ada ada ben", "ada ben ada ben"])
async def test_two_people_make_no_voice(room, speakers):
    await room.hear("ada", LEARN)

    assert "didn't sound like one person" in await repeat(room, *speakers.split())
    assert room.known == []


async def test_a_voice_cannot_have_two_names(room):
    await room.enrol("ben")
    await room.hear("ben", LEARN)

    assert "too like Ben's voice" in await repeat(room, *["ben"] * 4)
    assert room.known == ["ben"]


async def test_a_known_voice_is_replaced_only_after_a_yes_and_undo_brings_it_back(room):
    await room.enrol("ada")
    before = numbers(room)

    assert "Shall I learn it afresh?" in await room.hear("eve", LEARN)
    await room.hear("", YES)
    await repeat(room, *["eve"] * 4)
    assert numbers(room) != before

    await room.hear("", "undo => talk=undo")
    assert numbers(room) == before


async def test_the_rest_of_the_sentence_is_not_dropped(room):
    await room.hear("ada", "learn a voice for ada, and the time => voice=learn who=ada; talk=time")

    assert "8:30" in await repeat(room, *["ada"] * 4)


async def test_typed_words_are_told_where_a_voice_can_be_learnt(room, house):
    assert "web page" in await house.say("learn my voice => voice=learn", user="Ada")


async def test_there_is_a_limit(room):
    await room.enrol(*(f"person {number}" for number in range(MAX_VOICES)))

    assert "my limit" in await room.hear("ada", LEARN)


async def test_without_the_model_it_says_how_to_get_it(room, house, tmp_path):
    await house.shut_down()
    house.configure(models={"dir": tmp_path / "none"})
    await house.boot()

    assert "edged models pull" in await room.hear("", LEARN)
    assert await room.hear("", OFF) == "Turned off the hall light."


@pytest.mark.parametrize("lines", [[FORGET], ["forget all about me => forget scope=all", YES]])
async def test_a_forgotten_voice_leaves_the_disk_and_old_copies(room, house, lines):
    await room.enrol("ada")
    stored = numbers(room)
    await house.shut_down()
    shutil.copy(house.folder / FILE_NAME, house.folder / BEFORE_RESTORE)
    await house.boot()
    await room.enrol("ben")
    assert room.on_disk().count(stored) >= 2 and stored in back_up(house.folder)

    for who, line in zip(("ada", ""), lines, strict=False):
        reply = await room.hear(who, line)

    assert reply.startswith("I've forgotten")
    assert room.known == ["ben"] and stored not in room.on_disk()


async def test_forgetting_can_be_undone(room):
    await room.enrol("ada")
    await room.hear("ada", FORGET)

    await room.hear("", "undo => talk=undo")

    assert room.known == ["ada"]


async def test_another_persons_voice_goes_only_after_a_yes(room):
    await room.enrol("ada", "ben")

    reply = await room.hear("ben", "forget ada's voice => voice=forget who=\"ada's\"")
    assert reply == "Shall I forget Ada's voice?" and room.known == ["ada", "ben"]

    await room.hear("", YES)
    assert room.known == ["ben"]
