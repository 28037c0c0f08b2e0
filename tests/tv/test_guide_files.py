"""Guides as real grabbers write them: the rest is read, and what was skipped is said."""

import gzip
import lzma

import pytest

from edged.english.times.periods import Period
from edged.feeds.index import Index
from edged.skills.tv import xmltv
from edged.skills.tv.guide import Guide

CHANNEL = '<channel id="One.uk"><display-name>One</display-name></channel>'
SKIPPED = "I skipped 1 programme that I couldn't read."


def show(title, start="20260311140000 +0000"):
    return f'<programme start="{start}" channel="One.uk"><title>{title}</title></programme>\n'


def tv(*parts):
    return f"<tv>{''.join(parts)}</tv>"


JAWS = show("Jaws", "20260311130000 +0000")


@pytest.fixture
def opened(clock):
    today = Period.of_days(clock.now().date(), 1, clock.now())

    def open_guide(data):
        image = xmltv.read_guide(data.encode() if isinstance(data, str) else data, today.start)
        return Guide(Index(image), {}), today

    return open_guide


async def told(guide, today):
    listed = [f"{each.title} on {each.channel}" for each in await guide.during(today)]
    return [*listed, *map(str, await guide.remarks(today))]


FILES = {
    "no channel": tv(JAWS, show("Café")),
    "the channel last": tv(JAWS, show("Café"), CHANNEL),
    "two guides": f"\n<?xml version='1.0'?>{tv(CHANNEL, JAWS)}<?xml?>{tv(CHANNEL, show('Café'))}",
    "HTML's entities": tv(CHANNEL, JAWS, show("Caf&eacute;&nbsp;")),
    "escaped HTML": tv(CHANNEL, JAWS, show("&lt;b&gt;Caf&amp;eacute;&lt;/b&gt;")),
    "a control character": tv(CHANNEL, JAWS, show("Café\x0b&#2;")),
    "a comment": tv(CHANNEL, f"<!-- {show('Old')} {' ' * 70_000} -->", JAWS, show("Café")),
    "a colon in the zone": tv(CHANNEL, JAWS, show("Café", "20260311150000 +01:00")),
    "Latin-1 that says UTF-8": (
        '<?xml version="1.0" encoding="UTF-8"?>' + tv(CHANNEL, JAWS, show("Café"))
    ).encode("latin-1"),
    "UTF-16": tv(CHANNEL, JAWS, show("Café")).encode("utf-16"),
    "xz": lzma.compress(tv(CHANNEL, JAWS, show("Café")).encode()),
}


@pytest.mark.parametrize("name", FILES)
async def test_an_untidy_guide_is_read(opened, name):
    assert await told(*opened(FILES[name])) == ["Jaws on One", "Café on One"]


async def test_a_bare_ampersand_is_kept(opened):
    assert await told(*opened(tv(show("Tom & Jerry")))) == ["Tom & Jerry on One"]


@pytest.mark.parametrize(
    "bad", [show("Up", "soon"), show(""), show("<b>Up"), show("Up").replace("</programme>", "")]
)
async def test_a_bad_programme_is_skipped_and_counted(opened, bad):
    assert await told(*opened(tv(CHANNEL, bad, JAWS))) == ["Jaws on One", SKIPPED]


@pytest.mark.parametrize("pack", [bytes, lambda data: gzip.compress(data, 0)])
async def test_a_guide_that_is_cut_short_says_so(opened, pack):
    assert await told(*opened(pack(tv(CHANNEL, JAWS, show("Up")).encode())[:-40])) == [
        "Jaws on One",
        "The TV guide is cut short, so programmes may be missing.",
    ]


async def test_past_the_limit_the_soonest_are_kept(opened, monkeypatch):
    monkeypatch.setattr(xmltv, "MAX_PROGRAMMES", 1)

    kept, remark = await told(*opened(tv(CHANNEL, show("Up"), JAWS)))

    assert kept == "Jaws on One" and remark.startswith("I keep only")


@pytest.mark.parametrize("said", ["eastenders", "east enders", "eastendors", "enders"])
async def test_a_title_is_found_give_or_take_its_spelling(opened, said):
    guide, today = opened(tv(JAWS, show("East Enders")))

    assert [each.title for each in await guide.titled(said, today)] == ["East Enders"]
