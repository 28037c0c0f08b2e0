import pytest

from edged.english.as_written import as_written
from edged.english.words import plain


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("remember that Anna's email is anna.b@example.com", "Anna's email is anna.b@example.com"),
        ("Note that Anna is at anna_b+x@example.com.", "Anna is at anna_b+x@example.com"),
        ("remember the wifi password is Tr0ub4dor&3!", "the wifi password is Tr0ub4dor&3!"),
        ("remember the password is Sunshine!", "the password is Sunshine!"),
        ("remember the password is x9#Lm.", "the password is x9#Lm."),
        ("remember the password is #%^ !!", "the password is #%^ !!"),
        ("remember the password is ab,cd", "the password is ab,cd"),
        ("The code is #4-4-1*, remember that", "The code is #4-4-1*"),
        ("Can you remember that Zoë's rent is £1,250.50?", "Zoë's rent is £1,250.50"),
        (
            'remember "my bank is at https://x.example/a?b=1".',
            "my bank is at https://x.example/a?b=1",
        ),
        ('remember my boat is the "Mary Rose".', 'my boat is the "Mary Rose"'),
        ("remember:my locker is B-12", "my locker is B-12"),
        ("remember I get up at 6:30 a.m.", "I get up at 6:30 a.m."),
    ],
)
def test_a_remembered_sentence_keeps_its_symbols(sentence, kept):
    assert as_written(plain(kept), sentence, whole=True) == kept


@pytest.mark.parametrize(
    ("span", "sentence", "kept"),
    [
        ("m and m's", "Add M&M's, milk and 2% cream!", "M&M's"),
        ("2 percent cream", "Add M&M's, milk and 2% cream!", "2% cream"),
        ("eggs", "add milk,Eggs,tea to the list", "Eggs"),
        ("email anna b", "remind me to email anna.b@example.com at 5", "email anna.b@example.com"),
        ("tea", "add tea-bags and tea", "tea"),
        ("milk", "the shopping list", "milk"),
        ("", "remind me", ""),
    ],
)
def test_a_span_is_found_among_others(span, sentence, kept):
    assert as_written(span, sentence) == kept


def test_an_item_takes_in_no_word_of_its_neighbour():
    assert as_written("eggs", "add milk+eggs to the list") == "eggs"
