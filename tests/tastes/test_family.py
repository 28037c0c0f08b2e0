"""The family's facts are for everyone; a person's facts and things are their own."""

from datetime import datetime

import pytest

from bench.scoring.services import ics_of
from edged.turns.messages import PRIVATE, Request
from mqtt_bridge.simulated import light, tv

pytestmark = pytest.mark.models

KEY = "The spare key is under the blue pot => fact=family"
GUIDE = """<tv><channel id="a"><display-name>9 Films</display-name></channel>
<programme channel="a" start="20260312003000 +0000" stop="20260312023000 +0000">
<title>Jaws</title></programme></tv>"""


@pytest.mark.parametrize(
    "label", ["recall='spare key'", "none=request", "ask='spare key'", "calendar=where text=key"]
)
@pytest.mark.parametrize("user", ["sam", ""])
async def test_the_spare_key_is_found_however_it_is_read(house, label, user):
    await house.start(light("Lamp"))
    await house.remember("ada", KEY)

    reply = await house.say(f"where's the spare key => {label}", user=user)

    assert reply == 'I was told: "The spare key is under the blue pot".'


@pytest.mark.parametrize(
    ("memory", "confidence"),
    [
        ("The locker code is 4821 => fact=personal", 1),
        ("The locker code is 4821 => fact=family", 0.6),
        ("My locker code is 4821 => fact=family", 1),
        ("The locker code is 4821", 1),
    ],
)
async def test_what_may_be_personal_is_told_to_nobody_else(house, memory, confidence):
    await house.start()
    await house.daemon.memory.remember(
        "ada", house.interpreter.expect(f"note? {memory}", confidence)
    )

    for label in ("recall='locker code'", "none=request"):
        assert "4821" not in await house.say(f"what's the locker code => {label}", user="sam")
        assert "4821" in await house.say(f"what's the locker code => {label}", user="ada")


async def test_trivia_is_still_declined_and_a_found_memory_stays_off_the_broker(house):
    await house.start()
    await house.remember("ada", KEY, "I want to climb Everest one day => fact=personal")

    assert (await house.ask("how tall is everest => none=request", user="ada"))[
        "outcome"
    ] == "refused"
    request = Request(house.interpreter.expect("where's the spare key => none=request"), "voice")
    reply = await house.daemon.assistant.take_turn(request)
    assert "blue pot" in reply.text and reply.for_onlookers().text == PRIVATE


@pytest.mark.parametrize("form", ["recall={}", "calendar=when text={}", "guide={}"])
async def test_memory_the_calendar_and_the_guide_stand_in_for_each_other(start, tmp_path, form):
    (tmp_path / "a.ics").write_bytes(
        ics_of([{"summary": "Dentist", "start": datetime(2026, 4, 2, 9)}])
    )
    (tmp_path / "a.xml").write_text(GUIDE)
    house = await start(
        calendar={"ics": str(tmp_path / "a.ics")}, guide={"xmltv": str(tmp_path / "a.xml")}
    )
    await house.remember("ada", "The bins go out on Thursdays => fact=family")

    for thing, answer in {"dentist": "April", "jaws": "8:30 pm", "bins": "Thursdays"}.items():
        assert answer in await house.say(f"when is {thing} => {form.format(thing)}", user="sam")
    assert "22 days" in await house.say("days until the dentist => countdown=dentist")


async def test_my_lamp_is_the_speakers(house):
    lamps = [light("Anglepoise", "Den"), light("Sam's lamp", "Den"), light("Floor lamp", "Attic")]
    await house.start(
        *lamps, light("Table lamp", "Hall"), room="Hall", rooms={"Attic": {"owners": "Cy"}}
    )
    await house.remember("ada", "the anglepoise is my lamp => has=device name=anglepoise to=lamp")

    for user in ("ada", "sam", "cy", "dee"):
        await house.say("turn on my lamp => on=lamp", user=user, conversation=None)
    await house.say("ada's lamp off => off=\"ada's lamp\"", user="dee", conversation=None)
    await house.say("turn off the lamp => off=lamp", user="ada", conversation=None)

    moved = [name for name, _ in house.published]
    assert moved == [
        "Anglepoise",
        "Sam's lamp",
        "Floor lamp",
        "Table lamp",
        "Anglepoise",
        "Table lamp",
    ]


async def test_my_list_is_the_speakers_and_the_shopping_list_everyones(house):
    await house.start()
    for user, item in (("ada", "ink"), ("sam", "glue")):
        await house.say(f"add {item} to my list => list=add items={item}", user=user)
        await house.say(
            f"{item} on my shopping list => list=add name=shopping items={item}", user=user
        )

    assert await house.say("read my list => list=read", user="ada") == "Ada's list has 1 item: ink."
    assert house.daemon.automation.lists.open_items("shopping") == ["ink", "glue"]


async def test_a_profile_grows_from_requests_and_can_be_corrected(house):
    await house.start(tv("TV"))
    profiles = house.daemon.profiles
    await house.remember(
        "ada",
        "did the Toronto Raptors win => asks=team to='toronto raptors'",
        "i love soaps => likes=genre to=soaps",
        "put the golf on => asks=sport to=golf",
        "enough of soaps => dislikes=genre to=soaps",
    )
    house.interpreter.expect("note? raptors game please => asks=team to=raptors")
    await house.say("raptors game please => watch='raptors game'", user="Ada")
    await house.daemon.memory.tastes.read_backlog()
    await profiles.keep_up(lambda: True)

    def settled(user):
        return [(e.value, e.times_asked) for e in profiles.known(user).interests if e.is_settled]

    assert (settled("ada"), settled("sam")) == ([("toronto raptors", 2)], [])
    await profiles.drop("ada", "team", "toronto raptors")
    assert settled("ada") == []
    await house.daemon.memory.forget_person("ada")
    assert (await profiles.of("ada", "")).interests == ()
