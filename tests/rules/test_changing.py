"""Rules and taught phrases are changed by voice, and read back. It is Tuesday at noon."""

import pytest

from tests.support.automation import UNDO

MOTION = "when room=hall prop=motion state=detected; on=light length='five minutes'"
MORNING = "set=heating to='20 degrees' day=weekdays at=6:30"
EVENING = "set=heating to='16 degrees' day='every day' at='10 pm'"
HALL_ON, HALL_OFF = ("Hall light", {"state": "ON"}), ("Hall light", {"state": "OFF"})


async def walk_by(house):
    house.sent()
    await house.report("Hall motion", occupancy=True)
    await house.report("Hall motion", occupancy=False)
    return house.sent()


async def set_points(house, days):
    found = []
    for _ in range(days * 48):
        await house.wait(minutes=30)
        for _, payload in house.sent():
            found.append(f"{house.clock.now():%a %H:%M} {payload['occupied_heating_setpoint']:g}")
    return found


async def test_but_only_at_night(house):
    await house.say(MOTION)

    reply = await house.say("but only at night => if=time day='at night'")

    assert "detecting motion between 9 pm and 6 am, turn on the hall light" in reply
    assert await walk_by(house) == []
    await house.wait(hours=10)
    assert len(house.automation.rules.records) == 1
    assert await walk_by(house) == [HALL_ON]


async def test_days_and_hours_add_up(house):
    await house.say(MOTION)
    await house.say("change=it; if=time at=sunset")

    reply = await house.say("change=it but=tuesdays")

    assert "between sunset and sunrise on any Monday, Wednesday, Thursday" in reply
    await house.wait(hours=10)
    assert await walk_by(house) == []
    await house.wait(hours=24)
    assert await walk_by(house) == [HALL_ON]


@pytest.mark.parametrize(
    "change", ["instead to=ten", "change=it length='ten minutes'", "rule=extend by='five minutes'"]
)
async def test_another_length(house, change):
    await house.say(MOTION)

    assert "turn off the hall light after 10 minutes" in await house.say(change)
    await walk_by(house)
    await house.wait(minutes=9)
    assert house.sent() == []
    await house.wait(minutes=1)
    assert house.sent() == [HALL_OFF]


async def test_one_more_step_and_one_less(house):
    await house.say(MOTION)
    await house.say("change=it; on='porch light'")
    assert await walk_by(house) == [HALL_ON, ("Porch light", {"state": "ON"})]

    assert "hall light" not in await house.say("change=it but='hall light'")
    assert await house.outcome("change=it but='porch light'") == "refused"
    assert await house.outcome("change=it but=toaster") == "refused"
    assert await walk_by(house) == [("Porch light", {"state": "ON"})]


async def test_and_the_porch_light_too(house):
    await house.say(MOTION)

    assert "turn off the hall light and the porch light after 5" in await house.say(
        "same='porch light'"
    )


async def test_a_new_threshold_or_a_new_colour(house):
    await house.say("when='bathroom sensor' prop=humidity above=70; on='extractor fan'")
    assert "is above 80%" in await house.say("instead to=80")
    await house.report("Bathroom sensor", humidity=75)
    assert house.sent() == []
    await house.report("Bathroom sensor", humidity=85)
    assert len(house.sent()) == 1

    await house.say("set='hall light' to='warm white' at='1 pm'")
    assert "set the hall light to red" in await house.say("change=it to=red")
    await house.wait(hours=1)
    assert house.sent() == [("Hall light", {"state": "ON", "color": {"hex": "#ff0000"}})]


@pytest.mark.parametrize(
    "change",
    [
        "change=it; unlock='front door'",
        "change=it; open='garage door'",
        "change=it; list=add items=tea",
        "change=it text=hello",
        "change=it; if=weather state=raining",
    ],
)
async def test_what_a_new_rule_may_not_do_cannot_be_added(house, change):
    await house.say(MOTION)
    before = dict(house.automation.rules.records)

    assert await house.outcome(change) == "refused"
    assert house.automation.rules.records == before


@pytest.mark.parametrize("skip", ["rule=pause", "rule=cancel", "pause=it"])
async def test_a_rule_sits_out_one_night(house, skip):
    await house.say(MOTION)
    await house.say(f"{skip} day=tonight")
    await house.restart()

    assert "but not from today at 3:40 pm until tomorrow at 6 am" in await house.say("rule=ask")
    await house.wait(hours=14)
    assert await walk_by(house) == []
    await house.wait(hours=5)
    assert await walk_by(house) == [HALL_ON]


async def test_a_rule_in_a_file_can_rest_but_not_be_changed(house):
    await house.write("{name: Porch, when: {at: '20:00'}, then: {device: Porch light, value: on}}")

    assert await house.outcome("change=rule name=porch at=9") == "refused"
    await house.say("rule=pause name=porch until=thursday")
    await house.restart(off_for=9 * 3600)
    await house.wait(hours=46)
    assert (house.sent(), house.spoken()) == ([], [])
    await house.wait(hours=1)
    assert house.sent() == [("Porch light", {"state": "ON"})]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("change=rule name='morning heating' to=19", "Wed 06:30 19, Thu 06:30 19"),
        ("change=rule name='morning heating' to=twenty-two", "Wed 06:30 22, Thu 06:30 22"),
        ("change=rule name='6:30 heating' at=7", "Wed 07:00 20, Thu 07:00 20"),
        ("change=it name='weekday heating' to='7 am'", "Wed 07:00 20, Thu 07:00 20"),
        ("change=rule name='morning heating' day=tomorrow at=9", "Wed 09:00 20, Thu 06:30 20"),
        ("change=rule name='morning heating' day=thursdays at=8", "Wed 06:30 20, Thu 08:00 20"),
        ("rule=shorten name='morning heating' by='half an hour'", "Wed 06:00 20, Thu 06:00 20"),
        ("rule=cancel name='morning heating' day=tomorrow", "Thu 06:30 20"),
        ("rule=cancel name='morning heating' day=wednesdays", "Thu 06:30 20"),
        ("set=heating to=18 day=thursdays at=6:30", "Wed 06:30 20, Thu 06:30 18"),
    ],
)
async def test_a_heating_schedule_is_changed(house, change, expected):
    await house.say(f"{MORNING}; {EVENING}")
    rules = house.automation.rules.records
    before = [entry.rule for entry in rules.values()]

    assert await house.outcome(change) == "done"
    await house.say(UNDO)
    assert [entry.rule for entry in rules.values()] == before
    assert not any(entry.breaks for entry in rules.values())

    await house.say(change)
    found = await set_points(house, 2)
    assert ", ".join(each for each in found if not each.endswith("22:00 16")) == expected
    assert len([each for each in found if each.endswith("22:00 16")]) == 2


async def test_a_bare_number_that_could_be_either_is_not_guessed(house):
    await house.say("set='floor lamp' to='50 percent' day=daily at='7 pm'")

    assert "Say 8 o'clock, or 8 percent" in await house.say("instead to=8")


async def test_a_stretch_with_nothing_to_go_back_to_is_declined(house):
    await house.say("set=heating to=20")

    assert await house.outcome("set=heating to=20 day=weekdays at=6 until=9") == "refused"


async def test_what_is_on_for_a_while_gets_another_end(house):
    await house.say("on='floor lamp' length='half an hour'")
    await house.wait(minutes=1)
    house.sent()

    assert "in 59 minutes" in await house.say("instead to='an hour'")
    await house.restart(off_for=2 * 3600)
    await house.tick_until(lambda: house.published)
    assert house.sent() == [("Floor lamp", {"state": "OFF"})]


async def test_it_is_still_the_lamp_that_is_on_for_a_while(house):
    await house.say("on='floor lamp' length='half an hour'")

    assert await house.say("set=it to='50 percent'") == "Set the floor lamp to 50%."


async def test_what_is_scheduled(house):
    assert await house.say("planned=heating") == "Nothing is scheduled for the bedroom radiator."
    await house.say(f"{EVENING}; {MORNING}; on='porch light' day=daily at=sunset")
    await house.say("reminder=set text=bins at='8 pm'; alarm=set day=tomorrow at=7")

    assert await house.say("planned=heating") == (
        "Scheduled for the bedroom radiator: set the bedroom radiator to 20 degrees every weekday "
        "at 6:30 am; set the bedroom radiator to 16 degrees every day at 10 pm."
    )
    assert await house.say("planned day=tonight") == (
        'Scheduled tonight: turn on the porch light today at 4:40 pm; the reminder "bins" today at '
        "8 pm; set the bedroom radiator to 16 degrees today at 10 pm."
    )
    assert "20 degrees" not in await house.say("planned room=bedroom day=saturday")
    assert await house.outcome("planned=toaster") == "refused"
    assert house.sent() == []


async def test_a_phrase_gains_and_loses_steps(house):
    await house.say("phrase='movie time'; off='hall light'")

    assert await house.say("change=it; set='floor lamp' to='10 percent'") == (
        'When you say "movie time", I\'ll turn off the hall light and set the floor lamp to 10%.'
    )
    await house.say("change=it name='movie time' to='20 percent'")
    await house.say("change=phrase name='movie time' but='hall light' text=cinema")
    await house.say("cinema")
    assert house.sent() == [("Floor lamp", {"state": "ON", "brightness": 51})]

    await house.say("change=phrase name=cinema; if=time at=sunset")
    assert await house.say("cinema") == (
        "That only applies between sunset and sunrise, so I did nothing."
    )
    await house.say(UNDO)
    assert await house.outcome("cinema") == "done"
    assert await house.outcome("change=phrase name=cinema; unlock='front door'") == "refused"
