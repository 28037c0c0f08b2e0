import asyncio
import json

import pytest

from bench.boxes.household import until

BELL = """
- {name: Bell, when: {device: Button, is: single}, then: {device: Fan, value: on}}
- {name: Leak, when: {device: Sink sensor, is: detected}, then: {say: There is a leak.}}
"""
ON = {"state": "ON"}


def timer(name, seconds):
    length = f"{seconds} seconds"
    return f"set a {name} timer for {length} => timer=set name={name} length='{length}'"


def heater_on_in(seconds):
    return f"turn on the heater in {seconds} seconds => on=heater after='{seconds} seconds'"


def owner_of_the_bell(box):
    return next((json.loads(each)["box"] for each in box.stored("rule") if "Bell" in each), None)


async def held_by_all(home, kind, count):
    await until(lambda: all(len(box.stored(kind)) == count for box in home.running))


async def settle(*boxes):
    """Each has dealt with all that the broker had for it, as its own command has been confirmed."""
    for box in boxes:
        assert "Turned" in await box.hear("turn on the desk lamp => on='desk lamp'")


async def test_a_rule_fires_once_through_a_death_a_return_and_a_broker_restart(empty_house):
    home, (hall, kitchen, study) = empty_house, empty_house.boxes
    for box in (kitchen, study):
        box.write_rules(BELL)
    await home.start()
    await until(
        lambda: owner_of_the_bell(hall) and len(set(map(owner_of_the_bell, home.boxes))) == 1
    )
    owner = {"kitchen": kitchen, "study": study}[owner_of_the_bell(hall)]

    async def press(times):
        home.home.report("Button", action="single")
        await until(lambda: len(home.sent("Fan")) >= times)
        await settle(*home.running)
        assert len(home.sent("Fan")) == times

    await press(1)
    await owner.stop(kill=True)
    await home.together()
    await press(2)
    await home.start(owner)
    await press(3)
    home.mosquitto.stop()
    await until(lambda: all(box.company is None for box in home.boxes))
    home.mosquitto.start()
    await home.together()
    await home.client.sync()
    await settle(*home.boxes)
    await press(4)


async def test_no_press_is_lost_or_doubled_while_the_owner_comes_back(empty_house):
    home, (_, _, study) = empty_house, empty_house.boxes
    study.write_rules(BELL)
    await home.start()
    await held_by_all(home, "rule", 2)
    await study.stop(kill=True)
    await home.together()

    returning, presses = asyncio.create_task(home.start(study)), 0
    while not returning.done():
        home.home.report("Button", action="single")
        presses += 1
        await asyncio.sleep(0.005)
    await returning

    await until(lambda: len(home.sent("Fan")) >= presses)
    await settle(*home.boxes)
    assert len(home.sent("Fan")) == presses


async def test_a_box_that_goes_silent_fires_nothing_and_another_takes_over(empty_house):
    home, (hall, kitchen, study) = empty_house, empty_house.boxes
    study.write_rules(BELL)
    await home.start()
    await study.hear(timer("egg", 5))
    await study.hear(heater_on_in(4))
    await held_by_all(home, "rule", 3)
    await held_by_all(home, "alert", 1)

    study.cable.cut(silently=True)
    home.home.report("Button", action="single")
    home.home.report("Sink sensor", water_leak=True)
    await home.together(hall, kitchen)

    # What came due meanwhile is done late, and a hazard is not dropped. A press is.
    await until(lambda: home.sent("Heater") and "There is a leak." in kitchen.announced)
    await until(lambda: all("Your egg timer is done." in box.announced for box in (hall, study)))
    assert "Your egg timer is done." not in kitchen.announced

    study.cable.mend()
    await home.together()
    await held_by_all(home, "rule", 2)
    await settle(*home.boxes)
    assert (home.sent("Heater"), home.sent("Fan")) == ([ON], [])


async def test_a_box_whose_cable_is_pulled_leaves_its_rules_to_another(home):
    hall, kitchen, study = home.boxes
    await study.hear(heater_on_in(3))
    await held_by_all(home, "rule", 1)

    study.cable.cut()
    await until(lambda: home.sent("Heater"))
    study.cable.mend()

    await home.together()
    await held_by_all(home, "rule", 0)
    await settle(*home.boxes)
    assert (home.sent("Heater"), hall.announced, kitchen.announced, study.announced) == (
        [ON],
        [],
        [],
        [],
    )


@pytest.mark.parametrize(("confirmed", "sent"), [(True, [ON]), (False, [ON, ON])])
async def test_the_next_owner_repeats_a_one_off_only_if_a_kill_cut_it_short(home, confirmed, sent):
    hall, kitchen, study = home.boxes
    home.home["Heater"].silent = not confirmed
    await study.hear(heater_on_in(1))

    await until(lambda: home.sent("Heater"))
    if confirmed:
        await held_by_all(home, "rule", 0)
    await study.stop(kill=True)

    await home.together()
    await held_by_all(home, "rule", 0)
    await settle(hall, kitchen)
    assert home.sent("Heater") == sent


async def test_a_timer_rings_where_it_was_set_and_stops_from_anywhere(home):
    hall, kitchen, study = home.boxes
    await kitchen.hear(timer("egg", 1))
    await held_by_all(home, "alert", 1)
    await until(lambda: kitchen.announced)

    assert await study.hear("how long is left => timer=ask") == "Your egg timer is done."
    assert await study.hear("stop => stop") == "Stopped the egg timer."

    await held_by_all(home, "alert", 0)
    assert await kitchen.hear("how long is left => timer=ask") == "You have no timers."
    assert hall.announced == study.announced == []


async def test_a_timer_goes_on_ringing_at_a_box_with_a_speaker_when_its_own_dies(empty_house):
    home, (hall, kitchen, study) = empty_house, empty_house.boxes
    hall.settings["audio"] = {"output": "none"}
    await home.start()
    await kitchen.hear(timer("egg", 1))
    await held_by_all(home, "alert", 1)
    await until(lambda: kitchen.announced)

    await kitchen.stop(kill=True)

    assert await until(lambda: study.announced) == ["Your egg timer is done."]
    assert hall.announced == []


async def test_a_loop_between_two_boxes_rules_is_stopped(empty_house):
    home, (hall, kitchen, _) = empty_house, empty_house.boxes
    flip = (
        "- {{name: {0} {1}, when: {{device: {0}, is: {1}}}, then: {{device: {2}, value: {3}}}}}\n"
    )
    hall.write_rules("".join(flip.format("Fan", is_, "Heater", is_) for is_ in ("on", "off")))
    kitchen.write_rules(
        flip.format("Heater", "on", "Fan", "off") + flip.format("Heater", "off", "Fan", "on")
    )
    await home.start(hall, kitchen)
    await held_by_all(home, "rule", 4)
    await settle(hall, kitchen)

    home.home.report("Fan", state="ON")

    (said,) = await until(lambda: hall.announced + kitchen.announced)
    assert said.startswith("I stopped a loop")


async def test_a_rule_file_on_two_boxes_lasts_until_neither_has_it(empty_house):
    home, (hall, kitchen, _) = empty_house, empty_house.boxes
    for box in (hall, kitchen):
        box.write_rules(BELL)
        await home.start(box)
    await until(lambda: owner_of_the_bell(hall) == owner_of_the_bell(kitchen) == "kitchen")

    (kitchen.folder / "rules" / "rules.yaml").unlink()
    await until(lambda: owner_of_the_bell(hall) == owner_of_the_bell(kitchen) == "hall")

    (hall.folder / "rules" / "rules.yaml").unlink()
    await held_by_all(home, "rule", 0)
