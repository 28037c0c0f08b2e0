import pytest

from mqtt_bridge.simulated import garage, light, tv

ON = {"state": "ON"}
LAMP = "turn on the lamp => on=lamp"


def lamps():
    return light("Desk lamp", "Den"), light("Floor lamp", "Den")


def moved(house):
    names = [name for name, _ in house.published]
    house.home.received.clear()
    return names


async def answer_which_lamp(house, **fields):
    await house.say(LAMP, **fields)
    await house.say("the desk one => answer=desk", **fields)
    await house.say("off => off=it", **fields)
    moved(house)


async def test_an_answer_is_kept_for_that_person_in_that_room(house):
    await house.start(*lamps(), light("Hall light", "Hall"), room="Den")
    await answer_which_lamp(house, user="Ada")

    for elsewhere in ({"user": "Bob"}, {}, {"user": "Ada", "room": "Hall"}):
        assert (await house.ask(LAMP, conversation=None, **elsewhere))["outcome"] == "question"
    await house.say(LAMP, conversation=None, user="ada")

    assert moved(house) == ["Desk lamp"]


async def test_an_unnamed_speakers_answer_is_not_kept(house):
    await house.start(*lamps(), room="Den")
    await answer_which_lamp(house)

    assert (await house.ask(LAMP, conversation="other"))["outcome"] == "question"


async def test_a_correction_is_learned_but_a_slip_of_the_tongue_is_not(house):
    await house.start(*lamps(), room="Den")
    desk = 'no the desk lamp => instead="desk lamp"'
    floor = 'floor lamp on => on="floor lamp"'
    for mistaken in ("light on => on=light", floor):
        await house.say(mistaken, user="ada", conversation=mistaken)
        await house.say(desk, user="ada", conversation=mistaken)
    moved(house)

    await house.say("light on", user="ada", conversation=None)
    await house.say(floor, user="ada", conversation=None)

    assert moved(house) == ["Desk lamp", "Floor lamp"]


@pytest.mark.models
async def test_my_room_is_the_speakers_and_a_stranger_is_asked_whose(house):
    lights = [light(f"{room} light", room) for room in ("Attic", "Den", "Hall")]
    await house.start(*lights, room="Hall", rooms={"Den": {"owners": "Bob"}})
    house.interpreter.expect("note? the attic is my room => has=room room=attic to=room")
    await house.say('the attic is my room => remember="the attic is my room"', user="Ada")
    mine = 'lights on in my room => on=lights room="my room"'

    await house.say(mine, user="Ada")
    await house.say(mine, user="Bob")
    for answer in ("ada's => answer=\"ada's\"", "it's bob => speaker=bob"):
        assert await house.say(mine, conversation=answer) == "Whose room?"
        await house.say(answer, conversation=answer)
    assert await house.say(mine, user="Cy") == "Which room is yours?"
    await house.say("the den => answer=den", user="Cy")
    await house.say(mine, user="Cy")

    assert moved(house) == ["Attic light", "Den light"] * 2 + ["Den light"] * 2


async def test_the_usual_channel_is_each_persons_most_watched(house):
    await house.start(tv("TV", "Den", state="ON"))
    for user, channel in (("ada", 7), ("ada", 7), ("ada", 3), *[("bob", 9)] * 3):
        await house.say(f"tv to channel {channel} => set=tv prop=channel to={channel}", user=user)

    await house.say('put on my usual channel => watch="my usual channel"', user="ada")

    assert house.home["TV"].state["channel"] == 7


async def test_taught_names_and_places_outlast_a_restart(house):
    await house.start(*lamps())
    await house.say('desk lamp on => on="desk lamp"')
    await house.say('call this the reading lamp => rename=it to="reading lamp"')
    await house.say('the floor lamp is by the piano => place="floor lamp" near=piano')
    await house.say('i moved the desk lamp to the study => place="desk lamp" room=study')
    await house.close()
    await house.start(*lamps())

    await house.say('reading lamp on => on="reading lamp"')
    await house.say("light on by the piano => on=light near=piano")
    await house.say("study lights off => off=lights room=study")

    assert moved(house) == ["Desk lamp", "Floor lamp", "Desk lamp"]


async def test_a_name_is_given_to_one_device_and_can_be_forgotten(house):
    await house.start(*lamps())

    assert (await house.ask("call this bob => rename=it to=bob"))["outcome"] == "refused"
    assert (await house.ask("call the lamp bob => rename=lamp to=bob"))["outcome"] == "question"
    await house.say("the floor one => answer=floor")
    await house.say("bob on => on=bob")
    await house.say("forget bob => forget=bob")
    await house.say("bob on")

    assert moved(house) == ["Floor lamp"]


async def test_a_phrase_skips_the_model_and_keeps_the_answer_given_while_teaching(house):
    await house.start(*lamps(), tv("TV", "Den"))
    await house.say(
        'when i say movie time turn on the lamp and the tv => phrase="movie time"; on=lamp; on=tv',
        user="ada",
    )
    reply = await house.say("the floor one => answer=floor", user="ada")
    assert reply == 'When you say "movie time", I\'ll turn on the floor lamp and turn on the TV.'
    assert moved(house) == []

    await house.say("Movie time!", user="ada", conversation=None)
    await house.say("movie time => none=remark", user="bob")

    assert house.published == [("Floor lamp", ON), ("TV", ON)]
    assert "Movie time!" not in house.interpreter.asked


@pytest.mark.parametrize(
    "line",
    [
        'when i say sesame open the garage => phrase=sesame; open="garage"',
        'when i say stop turn on the desk lamp => phrase=stop; on="desk lamp"',
        "when i say tea turn on the samovar => phrase=tea; on=samovar",
    ],
)
async def test_refuses_a_phrase_that_is_unsafe_or_cannot_work(house, line):
    await house.start(*lamps(), garage("Garage door"))

    assert (await house.ask(line))["outcome"] == "refused"
    assert house.daemon.memory.phrases.records == {}
