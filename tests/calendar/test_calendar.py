from base64 import b64encode

import pytest

from edged.feeds.fetching import request
from edged.skills.calendar.caldav import same_provider
from mqtt_bridge.simulated import light
from tests.calendar.server import serving

LOGIN = {"Authorization": "Basic " + b64encode(b"ada:secret").decode()}
EVENTS = [
    "SUMMARY:Chemistry class\nDTSTART:20260311T110000\nDTEND:20260311T115500",
    "SUMMARY:Dinner\nLOCATION:Café Ostra\nDESCRIPTION:Bring flowers\n"
    "ATTENDEE;CN=Liza:mailto:l@example.org\nDTSTART:20260311T230000Z\nDTEND:20260312T003000Z",
    "SUMMARY:Golf\nSTATUS:CANCELLED\nDTSTART:20260311T150000Z\nDTEND:20260311T160000Z",
    "SUMMARY:Mum staying\nLOCATION:Home\nDTSTART;VALUE=DATE:20260314\nDTEND;VALUE=DATE:20260316",
    "SUMMARY:Dad's birthday\nDTSTART;VALUE=DATE:19600320\nRRULE:FREQ=YEARLY",
    "SUMMARY:Cook\nLOCATION:Home\nDTSTART;TZID=America/Toronto:20260305T180000\nDURATION:PT1H\n"
    "RRULE:FREQ=WEEKLY;BYDAY=TH,FR",
]


def ics(*events):
    parts = [
        f"BEGIN:VEVENT\nUID:{len(each)}\nDTSTAMP:20260101T000000Z\n{each}\nEND:VEVENT\n"
        for each in events
    ]
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:test\n{''.join(parts)}END:VCALENDAR\n"


@pytest.fixture
def filed(tmp_path):
    path = tmp_path / "family.ics"
    path.write_text(ics(*EVENTS), "utf-8-sig")
    return {"ics": str(path)}


@pytest.fixture
async def radicale(tmp_path):
    """The settings for a real Radicale that holds the events."""
    with serving(tmp_path, ["ada"]) as url:
        await request(f"{url}/ada/family/", 30, "PUT", headers=LOGIN, body=ics(*EVENTS).encode())
        yield {
            "caldav_url": url,
            "username": "ada",
            "password_file": tmp_path / "password",
            "timeout_seconds": 30,
        }


TODAY = "Today: Chemistry class at 11 am; Dinner at 7 pm, at Café Ostra."
ANSWERS = {
    "today => calendar=read day=today": f"You have 2 events today. {TODAY}",
    "dinner => calendar=who text=dinner": (
        "Dinner is today at 7 pm, until 8:30 pm, at Café Ostra, with Liza. "
        "The note says: Bring flowers."
    ),
    "father's birthday => calendar=when text=\"father's birthday\"": (
        "Dad's birthday is on Friday, March 20."
    ),
    "visiting => calendar=who text=visiting": (
        "Mum staying is on Saturday, March 14, until Sunday, March 15, at home."
    ),
    'cook this week => calendar=count text=cook day="this week"': (
        "You have 2 this week. Tomorrow: Cook at 6 pm, at home. On Friday: Cook at 6 pm, at home."
    ),
    'away from home => calendar=read text="away from home"': (
        f"You have 1 event away from home today. {TODAY}"
    ),
    'leaving the house tomorrow => calendar=read text="leaving the house" day=tomorrow': (
        "You have nothing away from home tomorrow. Tomorrow: Cook at 6 pm, at home."
    ),
    "monday => calendar=read day=monday": (
        "You have nothing on Monday. After that: "
        "Cook is on Thursday, March 19 at 6 pm, until 7 pm, at home."
    ),
}


@pytest.mark.parametrize("source", ["filed", "radicale"])
async def test_answers_alike_from_a_file_and_from_caldav(start, filed, radicale, source):
    house = await start(calendar={"filed": filed, "radicale": radicale}[source])

    assert {line: await house.say(line) for line in ANSWERS} == ANSWERS


@pytest.mark.models
async def test_a_topic_is_found_by_meaning_or_else_the_day_is_read(start, filed):
    house = await start(calendar=filed)

    by_meaning = await house.say("science today => calendar=when text=science day=today")
    unmatched = await house.say("plumber today => calendar=read text=plumber day=today")

    assert by_meaning.startswith("Chemistry class is today at 11 am")
    assert all(fact in unmatched for fact in ("nothing by that name", "Chemistry", "Café Ostra"))


@pytest.mark.models
async def test_a_condition_needs_the_event_itself(start, filed):
    house = await start(light("lamp"), calendar=filed)
    acts = {
        ("my mother is visiting", "this week"): True,
        ("my mother is visiting", "next week"): False,
        ("my sister is visiting", "this week"): False,
        ("dad visits", "next week"): False,
        ("golf", "today"): False,
        ("no golf", "today"): True,
        ("free", "monday"): True,
        ("i am at home", "today"): False,
        ("i am at home", "tomorrow"): True,
    }

    for (state, day), expected in acts.items():
        reply = await house.ask(
            f'{state} {day} lamp => if=calendar state="{state}" day="{day}"; on=lamp'
        )
        assert bool(reply["commands"]) == expected, (state, day)


async def test_adds_and_removes_events(start, radicale):
    house = await start(calendar=radicale)
    monday = "monday => calendar=read day=monday"

    assert await house.say("add dentist => calendar=add text=dentist") == "For when?"
    assert await house.say('monday at three => answer="monday at three"') == (
        "Added dentist on Monday at 3 pm."
    )
    await house.say("bins monday => calendar=add text=bins day=monday")
    assert (
        await house.say(monday) == "You have 2 events on Monday. On Monday: Bins; Dentist at 3 pm."
    )
    await house.say("undo => talk=undo")

    remove = "remove dentist => calendar=remove text=dentist"
    assert await house.say(remove) == "Shall I remove Dentist on Monday at 3 pm?"
    await house.say("no => talk=no")
    assert await house.say(monday) == "You have 1 event on Monday. On Monday: Dentist at 3 pm."
    await house.say(remove)
    assert await house.say("yes => talk=yes") == "Removed Dentist on Monday at 3 pm."
    assert (await house.say(monday)).startswith("You have nothing")

    await house.say("remove cook friday => calendar=remove text=cook day=friday")
    await house.say("yes => talk=yes")
    left = await house.say('cook this week => calendar=count text=cook day="this week"')
    assert left == "You have 1 this week. Tomorrow: Cook at 6 pm, at home."


async def put(radicale, name, event):
    url = f"{radicale['caldav_url']}/ada/family/{name}.ics"
    await request(url, 30, "PUT", headers=LOGIN, body=event.encode())


async def test_a_series_loses_one_occurrence_and_undo_puts_it_back(start, radicale):
    house = await start(calendar=radicale)
    count = 'cook this week => calendar=count text=cook day="this week"'

    assert await house.say("delete all cook => calendar=remove text=cook") == (
        "Shall I remove Cook tomorrow at 6 pm, and keep the rest of its series?"
    )
    await house.say("yes => talk=yes")
    assert await house.say("undo => talk=undo") == "Put back Cook tomorrow at 6 pm."
    assert (await house.say(count)).startswith("You have 2 ")


async def test_a_near_match_is_named_and_an_event_edited_meanwhile_is_kept(start, radicale):
    vet = "SUMMARY:Vet\nDESCRIPTION:Before the dentist\nDTSTART:20260316T{}0000Z"
    await put(radicale, "vet", ics(vet.format(14)))
    house = await start(calendar=radicale)

    assert await house.say("remove dentist => calendar=remove text=dentist") == (
        "Shall I remove Vet on Monday at 10 am, which is the nearest to dentist that I can find?"
    )
    await put(radicale, "vet", ics(vet.format(15)))

    assert await house.say("yes => talk=yes") == "The calendar was changed meanwhile."
    assert "11 am" in await house.say("vet => calendar=when text=vet")


async def test_a_move_that_is_read_as_an_addition_asks_first(start, radicale):
    house = await start(calendar=radicale)

    assert await house.say("move dinner to monday => calendar=add text=dinner day=monday") == (
        "Shall I add dinner on Monday, and keep Dinner today at 7 pm?"
    )
    await house.say("no => talk=no")
    assert "nothing" in await house.say("monday => calendar=read day=monday")


async def test_an_event_can_be_given_an_end_or_a_far_date(start, radicale):
    house = await start(calendar=radicale)
    far = "may 5th 2031"

    await house.say('lunch monday 12 to 2 => calendar=add text=lunch day=monday at="12 to 2"')
    await house.say(f'eclipse {far} => calendar=add text=eclipse day="{far}"')

    assert "until 2 pm" in await house.say("lunch => calendar=when text=lunch")
    assert "Eclipse" in await house.say(f'{far} => calendar=read day="{far}"')


async def test_a_wrong_password_is_named(start, radicale):
    radicale["password_file"].write_text("wrong")
    house = await start(calendar=radicale)

    assert await house.say("diary => calendar=read") == "The calendar refused my login."


async def test_a_file_cannot_be_changed_and_a_bad_one_is_reported(start, filed, tmp_path):
    (tmp_path / "family.ics").write_text("<html>Please sign in</html>")
    house = await start(calendar=filed)

    assert "only read" in await house.say("golf friday => calendar=add text=golf day=friday")
    assert "can't read" in await house.say("diary => calendar=read")


@pytest.mark.parametrize(
    ("url", "trusted"),
    [
        ("https://p42-caldav.example.com:443/1/", True),
        ("http://caldav.example.com/", False),
        ("https://caldav.example.com.example.net/", False),
        ("https://other.example.com/", False),
    ],
)
def test_the_password_stays_with_the_provider(url, trusted):
    assert same_provider(url, "https://caldav.example.com") == trusted
