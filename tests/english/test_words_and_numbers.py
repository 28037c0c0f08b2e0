import pytest

from edged.english.numbers import fraction, number
from edged.english.words import plain


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Switch on, porch lamp.", "switch on porch lamp"),
        ("Set it to 19.5°C, or 50%!", "set it to 19.5 degrees c or 50 percent"),
        ("6:45a.m. on the 21st", "6:45 am on the 21st"),
        ("-5, socket-3, 1,500 and 19,5", "-5 socket 3 1500 and 19.5"),
        ('Sam\u2019s "Big" Café\\', "sam's big cafe"),
        ("3,000K and 21,5C", "3000 k and 21.5 c"),
        ("1½ hours", "1 1/2 hours"),
    ],
)
def test_text_becomes_plain_words(text, words):
    assert plain(text) == words


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("nineteen and a half degrees", 19.5),
        ("twenty degrees and a half", 20.5),
        ("twenty point five", 20.5),
        ("a hundred percent", 100),
        ("minus eighteen", -18),
        ("five below zero", -5),
        ("three fifty", 350),
        ("half a degree", 0.5),
        ("a couple of degrees", 2),
        ("a degree", 1),
        ("blue", None),
        ("10 or 200", None),
    ],
)
def test_reads_the_number(said, value):
    assert number(said) == value


@pytest.mark.parametrize(
    ("said", "share"),
    [("halfway", 0.5), ("three quarters", 0.75), ("a third", 1 / 3), ("3/4", 0.75), ("40", None)],
)
def test_reads_the_share(said, share):
    assert fraction(said) == share
