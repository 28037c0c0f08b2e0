"""Calendar files as real programs write them: the rest is read, and what was skipped is said."""

import gzip
from datetime import datetime, time

import pytest

from edged.english import say
from edged.english.times.periods import Period
from edged.feeds.index import Index
from edged.skills.calendar import indexing, recurrence
from edged.skills.calendar.editing import without
from edged.skills.calendar.sources import Pages

GOOD = "SUMMARY:Vet\nDTSTART:20260311T090000"
VET = "Today: Vet at 9 am"
GYM = "SUMMARY:Gym\n"
SINCE_MONDAY = f"{GYM}DTSTART:20260302T100000\n"
BOTH = f"{VET}; Gym at 10 am."
CUSTOM_ZONE = (
    "BEGIN:VTIMEZONE\nTZID:Customized Time Zone\nBEGIN:STANDARD\nDTSTART:16010101T000000\n"
    "TZOFFSETFROM:+0100\nTZOFFSETTO:+0100\nEND:STANDARD\nEND:VTIMEZONE\n"
)


def calendar(*events, head=""):
    parts = "".join(f"BEGIN:VEVENT\n{each}\nEND:VEVENT\n" for each in events)
    return f"BEGIN:VCALENDAR\n{head}{parts}END:VCALENDAR\n"


@pytest.fixture
def today(clock):
    """All that is said of today, given a file."""
    now = clock.now()

    async def tell(data):
        midnight = datetime.combine(now.date(), time(), now.tzinfo)
        image = indexing.index_file(data.encode() if isinstance(data, str) else data, midnight)
        pages = Pages([("The calendar", Index(image), False)], {})
        tell.events = await pages.events(Period.of_days(now.date(), 1, now))
        return say.text_of(
            say.calendar.agenda(tell.events, now, False), say.calendar.remarks(pages.gaps)
        )

    return tell


@pytest.mark.parametrize(
    "event",
    [
        f"{SINCE_MONDAY}RRULE:FREQ=WEEKLY;BYDAY=MO, WE",
        f"{SINCE_MONDAY}RRULE:freq=weekly; byday=mo\\,we;",
        f"{SINCE_MONDAY}RRULE:FREQ=DAILY;COUNT=0;X-EVOLUTION-ENDDATE=20270101",
        f"{SINCE_MONDAY}RRULE:FREQ=DAILY;UNTIL=20260311",
        f"{SINCE_MONDAY}RRULE:FREQ=DAILY;UNTIL=20260311T100000;COUNT=40\nEXDATE:\nRDATE:",
        f"{SINCE_MONDAY}RRULE:FREQ=MINUTELY;INTERVAL=1440",
        f"{SINCE_MONDAY}RDATE;VALUE=PERIOD:20260311T140000Z/PT1H",
        f"{SINCE_MONDAY}RDATE;VALUE=DATE:20260311",
        f"{GYM}DTSTART:20260311T100000\nDTSTART:20260311T140000Z",
        f"{GYM}DTSTART:2026-03-11T15:00:00+01:00\nDTEND:soon\nRRULE:",
        f"{GYM}DTSTART;VALUE=DATE:20260311T1000\nDTEND:20260310T100000",
        f"{GYM}DTSTART:20260311T100000\nDURATION:an hour",
        f'{GYM}DTSTART;TZID="W. Europe Standard Time":20260311T150000',
        f"{GYM}DTSTART;TZID=/mozilla.org/20050126_1/Europe/Berlin:20260311T150000",
        f"{GYM}DTSTART;TZID=GMT+0100:20260311T150000",
        f"{GYM}SUMMARY:Other\nDESCRIPTION:One line\nand: another\nDTSTART:20260311T100000",
        f"BEGIN:VALARM\nSUMMARY:Wake\nDURATION:P9D\nEND:VALARM\n{GYM}dtstart:20260311T100000",
    ],
)
async def test_an_untidy_event_is_read(today, event):
    assert await today(calendar(event, GOOD)) == BOTH


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("DTEND:20260311T100000", "has no start"),
        ("DTSTART:20260311T100000\nDTSTART:20260312T100000", "has more than one start"),
        ("DTSTART:20260231T100000", "has a date that I can't read"),
        ("DTSTART:20200101T000000Z\nRRULE:FREQ=MINUTELY", "repeats more than 50 times a day"),
        ("DTSTART:20200101T000000Z\nRRULE:FREQ=SECONDLY", "repeats more than 50 times a day"),
        (
            f"DTSTART:20200101T000000\nRRULE:FREQ=HOURLY;BYMINUTE={','.join(map(str, range(60)))}",
            "repeats more than 50 times a day",
        ),
        ("DTSTART:20260301T100000\nRRULE:FREQ=FORTNIGHTLY", recurrence.BAD_RULE),
        ("DTSTART:20260301T100000\nRRULE:FREQ=DAILY;INTERVAL=0", recurrence.BAD_RULE),
        ("DTSTART:20260301T100000\nRRULE:RSCALE=HEBREW;FREQ=YEARLY", recurrence.BAD_RULE),
        ("DTSTART:20260301T100000\nRRULE:FREQ=DAILY\nEXDATE:never", recurrence.BAD_RULE),
    ],
)
async def test_a_bad_event_is_skipped_and_named(today, lines, fault):
    assert await today(calendar(GYM + lines, GOOD)) == f"{VET}. I skipped Gym, which {fault}."


async def test_a_rule_that_is_never_met_is_given_up(today, monkeypatch):
    monkeypatch.setattr(recurrence, "MAX_SERIES_SECONDS", 0.05)
    never = f"{SINCE_MONDAY}RRULE:FREQ=SECONDLY;BYSETPOS=2;BYMONTH=2;BYMONTHDAY=30"

    assert "Gym, which takes too long" in await today(calendar(never, GOOD))


@pytest.mark.parametrize(
    "event",
    [
        f"{GYM}DTSTART:20150311T100000\nDTSTART:20150312T100000",
        f"{GYM}STATUS:CANCELLED",
        f"{SINCE_MONDAY}RRULE:FREQ=DAILY\nEXDATE;VALUE=DATE:20260311",
        f"{SINCE_MONDAY}RRULE:FREQ=DAILY\nEXDATE:20260310T140000Z, 20260311T140000Z",
        f"{SINCE_MONDAY}RRULE:FREQ=MINUTELY;UNTIL=20260303T000000Z",
    ],
)
async def test_what_is_not_today_is_not_mentioned(today, event):
    assert await today(calendar(event, GOOD)) == f"{VET}."


async def test_every_eight_hours_is_three_times_a_day(today):
    pills = "SUMMARY:Pills\nDTSTART:20240101T060000\nRRULE:FREQ=MINUTELY;INTERVAL=480"

    assert await today(calendar(pills)) == "Today: Pills at 6 am; Pills at 2 pm; Pills at 10 pm."


AT_TEN = f"{GYM}DTSTART:20260311T100000"
FILES = {
    "two calendars": calendar(GOOD) + calendar(AT_TEN),
    "joined with no line break": calendar(GOOD).strip() + calendar(AT_TEN),
    "each with its own zone": calendar(
        f"{GYM}DTSTART:20260311T150000", head="X-WR-TIMEZONE:Europe/Berlin\n"
    )
    + calendar(GOOD, head="X-WR-TIMEZONE:Nowhere\n"),
    "a zone defined last": calendar(
        GOOD, f"{GYM}DTSTART;TZID=Customized Time Zone:20260311T150000"
    ).replace("END:VCALENDAR", f"{CUSTOM_ZONE}END:VCALENDAR"),
    "one UID for all": calendar(f"UID:1\n{GOOD}", f"UID:1\n{AT_TEN}"),
    "an old version": calendar(GOOD, f"UID:1\nSEQUENCE:2\n{AT_TEN}", f"UID:1\n{GOOD}\nSEQUENCE:x"),
    "a moved occurrence": calendar(
        GOOD,
        f"UID:1\n{AT_TEN}\nRECURRENCE-ID:20260311T120000Z",
        "UID:1\nSUMMARY:Old\nDTSTART:20260304T080000\nRRULE:FREQ=WEEKLY",
    ),
    "no END:VEVENT": calendar(GOOD, AT_TEN).replace("END:VEVENT\n", ""),
    "a warning before it": f"<b>Notice</b>: undefined\n\n{calendar(GOOD, AT_TEN)}<!-- 3 s -->",
    "carriage returns": calendar(GOOD, AT_TEN).replace("\n", "\r"),
    "UTF-16": calendar(GOOD, AT_TEN).encode("utf-16"),
    "gzip": gzip.compress(calendar(GOOD, AT_TEN).encode()),
}


@pytest.mark.parametrize("name", FILES)
async def test_an_untidy_file_is_read(today, name):
    assert await today(FILES[name]) == BOTH


async def test_a_file_that_is_cut_short_says_so(today):
    assert await today(calendar(GOOD, AT_TEN)[:-30]) == (
        f"{VET}. The calendar is cut short, so events may be missing."
    )


async def test_an_unknown_zone_is_said(today):
    assert await today(calendar(GOOD, f"{GYM}DTSTART;TZID=Mars:20260311T100000")) == (
        f"{BOTH} Gym is in a time zone that I don't know, so its time may be wrong."
    )


@pytest.mark.parametrize(
    ("note", "said"),
    [
        (b"<p>Bring <b>towels</b></p><p>and&nbsp\\;soap</p>", "Bring towels and soap"),
        (b'<html><style>p{}</style><a href="https://x.example">Map</a><br>Gate 3', "Map Gate 3"),
        (b"<ul><li>Tea</li><li>Cake</li></ul>", "Tea Cake"),
        (b"Q&amp\\;A\\, R&D if x < 3\\n________\\nEnd", "Q&A, R&D if x < 3 End"),
        (b"Caf\xc3\r\n \xa9", "Café"),
        (b"Caf\xe9", "Café"),
    ],
)
async def test_a_note_is_said_as_a_person_would_see_it(today, note, said):
    await today(calendar(f"{GOOD}\nDESCRIPTION:@").encode().replace(b"@", note))

    assert today.events[0].notes == said


async def test_a_series_that_does_not_fit_costs_no_single_event(today, monkeypatch):
    monkeypatch.setattr(indexing, "MAX_OCCURRENCES", 100)

    said = await today(calendar(f"{SINCE_MONDAY}RRULE:FREQ=DAILY", GOOD))

    assert said.startswith(f"{VET}. I skipped Gym, which is past the")


@pytest.mark.parametrize(
    "series",
    [
        [f"{SINCE_MONDAY}RRULE:FREQ=DAILY;BYHOUR=10,18"],
        [f"{GYM}DTSTART:20260310T140000Z\nRRULE:FREQ=DAILY;BYHOUR=14,22"],
        [f"{GYM}DTSTART;TZID=Europe/Berlin:20260310T150000\nRRULE:FREQ=DAILY;BYHOUR=15,23"],
        [f"{GYM}DTSTART:20260311T{h}0000\nRECURRENCE-ID:20260311T{h}0000" for h in (10, 18)],
        [
            f"{SINCE_MONDAY}RRULE:FREQ=DAILY;BYHOUR=10,18",
            f"{GYM}DTSTART:20260311T110000\nRECURRENCE-ID:20260311T100000",
        ],
    ],
)
async def test_removing_one_occurrence_leaves_the_others(today, series):
    before = calendar(*(f"UID:1\n{each}" for each in series)).encode()
    await today(before)

    assert await today(without(before, today.events[0].occurrence)) == "Today: Gym at 6 pm."
