import re

import pytest

from edged.english.aloud import sentences
from edged.language import say


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("rhythm", "Rhythm is spelled: R, H, Y, T, H, M."),
        ("the word ice cream", "Ice cream is spelled: I, C, E, space, C, R, E, A, M."),
        ("café", "Café is spelled: C, A, F, E, acute."),
        ("don't", "Don't is spelled: D, O, N, apostrophe, T."),
        ("T-shirt", "T-shirt is spelled: T, hyphen, S, H, I, R, T."),
        ("40", "Forty is spelled: F, O, R, T, Y."),
        ("12th", "Twelfth is spelled: T, W, E, L, F, T, H."),
        (
            "witch",
            "Witch, with a broomstick, is spelled: W, I, T, C, H. "
            "Which, as in which one, is spelled: W, H, I, C, H.",
        ),
        ("a" * 51, say.kitchen.TOO_MANY_LETTERS),
    ],
)
async def test_spells(ask, said, reply):
    assert await ask(f"How do you spell {said}?", "spell", said) == str(reply)


async def test_the_voice_is_given_each_letter_alone(ask):
    word = "antidisestablishmentarianism"

    parts = sentences(await ask(f"spell {word}", "spell", word))

    assert re.findall(r"\b([A-Z])[,.]", " ".join(parts)) == list(word.upper())


async def test_every_outcome_comes_up_and_no_other(ask):
    async def outcomes(sentence, what, **spans):
        return {await ask(sentence, "chance", what, **spans) for _ in range(150)}

    assert await outcomes("flip a coin", "coin") == {"Heads.", "Tails."}
    assert await outcomes("roll a die", "dice") == {f"I rolled {n}." for n in range(1, 7)}
    assert await outcomes("from one to three", "number", above="one", below="three") == {
        f"From 1 to 3, I pick {n}." for n in (1, 2, 3)
    }
    assert await outcomes("a number under 3", "number", below="3") == {
        f"From 1 to 2, I pick {n}." for n in (1, 2)
    }


@pytest.mark.parametrize(
    ("said", "count", "sides"),
    [
        ("two dice", 2, 6),
        ("a pair of dice", 2, 6),
        ("a dice three times", 3, 6),
        ("a d20", 1, 20),
        ("3d8", 3, 8),
        ("a twenty sided die", 1, 20),
        ("three four-sided dice", 3, 4),
    ],
)
async def test_rolls_the_dice_that_were_asked_for(ask, said, count, sides):
    reply = await ask(f"roll {said}", "chance", "dice", text=said)

    kind, faces, total = re.fullmatch(
        r"(.*)I rolled (.+?)(?:, which makes (\d+))?\.", reply
    ).groups()
    faces = list(map(int, re.findall(r"\d+", faces)))
    assert kind == ("" if sides == 6 else f"With {sides} sides, ")
    assert len(faces) == count and max(faces) <= sides
    assert total == (str(sum(faces)) if count > 1 else None)


@pytest.mark.parametrize("said", ["a million dice", "0 dice", "a d1", "two dice plus three"])
async def test_says_what_it_can_throw(ask, said):
    assert "up to 10 coins or dice" in await ask(f"roll {said}", "chance", "dice", text=said)


async def test_picks_only_among_what_was_offered(house):
    await house.start()
    either = ("I pick Ada.", "I pick Sam.")

    assert await house.say("Ada or Sam? => chance=pick items=ada items=sam") in either
    assert await house.say("toss for Ada or Sam => chance=coin items=ada items=sam") in either
    assert await house.say("pick one => chance=pick") == "Between what?"
    assert await house.say("Ada or Sam => answer='ada or sam'") in either
