"""Names as Whisper writes them, against names as they are tagged."""

import pytest

from edged.english.names.recordings import searches_for
from edged.english.words import plain
from mqtt_bridge.bridges.catalogue import Catalogue, Item, best
from mqtt_bridge.bridges.homeassistant.searching import chosen
from mqtt_bridge.dialect.searches import Search
from mqtt_bridge.errors import BridgeError

NAMES = {
    "artist": "Beyoncé|AC/DC|Beatles, The|Def Leppard|Guns N' Roses|U2|blink-182|P!nk|Dr. Dre|"
    "David Bowie|Led Zeppelin|Simon & Garfunkel|Michael Jackson|Janet Jackson|R.E.M.|Björk|UB40|"
    "The Rolling Stones|Ke$ha|Maroon 5|The The|Muse|Queen|Mötley Crüe|The Weeknd",
    "station": "BBC Radio 4|BBC Radio 4 Extra|BBC Radio 2|Classic FM|BBC Radio 6 Music",
    "genre": "Jazz|R&B|Hip-Hop|Rock",
    "album": "1989|Jazz|Abbey Road (Remastered)|The Sound of Music",
    "song": "Dancing Queen|Symphony No. 5|My Way|Mr. Brightside|Nothing Compares 2 U",
    "playlist": "Running",
}
CATALOGUE = Catalogue(
    Item(Search(name, kind), None) for kind, names in NAMES.items() for name in names.split("|")
)


def found(heard):
    items = best(searches_for(plain(heard), "", ""), CATALOGUE)
    return items[0].what.name if items else None


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        *((heard, "Beyoncé") for heard in ("beyonce", "Beyonsay", "some Beyoncé")),
        *((heard, "AC/DC") for heard in ("ac dc", "A.C.D.C.", "ACDC", "AC-DC")),
        *((heard, "BBC Radio 4") for heard in ("radio four", "Radio 4", "radio for", "BBC Radio4")),
        ("radio four extra", "BBC Radio 4 Extra"),
        ("radio too", "BBC Radio 2"),
        ("six music", "BBC Radio 6 Music"),
        ("classic F.M.", "Classic FM"),
        ("the beetles", "Beatles, The"),
        ("deaf leopard", "Def Leppard"),
        ("guns and roses", "Guns N' Roses"),
        ("you too", "U2"),
        ("blink one eighty two", "blink-182"),
        ("U B forty", "UB40"),
        ("pink", "P!nk"),
        ("doctor dre", "Dr. Dre"),
        ("bowie", "David Bowie"),
        ("the stones", "The Rolling Stones"),
        ("lead zeppelin", "Led Zeppelin"),
        ("the weekend", "The Weeknd"),
        ("motley crew", "Mötley Crüe"),
        ("simon and garfunkle", "Simon & Garfunkel"),
        ("r e m", "R.E.M."),
        ("bjork", "Björk"),
        ("kesha", "Ke$ha"),
        ("maroon five", "Maroon 5"),
        ("the the", "The The"),
        ("r and b", "R&B"),
        ("some hip hop music", "Hip-Hop"),
        ("nineteen eighty nine", "1989"),
        ("abbey road", "Abbey Road (Remastered)"),
        ("the sound of music", "The Sound of Music"),
        ("symphony number five", "Symphony No. 5"),
        ("mister brightside", "Mr. Brightside"),
        ("nothing compares to you", "Nothing Compares 2 U"),
        ("my way", "My Way"),
        ("my running playlist", "Running"),
    ],
)
def test_forgives_a_spelling(heard, name):
    assert found(heard) == name


@pytest.mark.parametrize(
    "heard",
    "radio three|maroon four|symphony number nine|the beach boys|rick|moose|the news|keane|dancing|"
    "david gray|pink floyd|the running album|my way by abba|queens of the stone age".split("|"),
)
def test_finds_nothing_for_what_is_not_there(heard):
    assert found(heard) is None


def test_names_both_of_two_that_fit_alike():
    with pytest.raises(BridgeError, match="could be Michael Jackson or Janet Jackson"):
        found("jackson")


RESULTS = [
    ("movie", "Hello"),
    ("track", "Lionel Richie - Hello"),
    ("track", "Adele - Hello"),
    ("track", "River"),
    ("playlist", "Jazz Classics"),
    ("music", "BBC Radio 4"),
]


@pytest.mark.parametrize(
    ("search", "title"),
    [
        (Search("hello", artist="adele"), "Adele - Hello"),
        (Search("river", artist="joni mitchell"), "River"),
        (Search("jazz"), "Jazz Classics"),
        (Search("radio four"), "BBC Radio 4"),
        (Search("hello", artist="oasis"), None),
        (Search("hello", "album"), None),
        (Search("metallica"), None),
    ],
)
def test_picks_among_home_assistants_results(search, title):
    results = [
        {"media_class": kind, "title": name, "media_content_id": name, "can_play": True}
        for kind, name in RESULTS
    ]
    item = chosen([search], search, results)

    assert (item and item.source[1]) == title
