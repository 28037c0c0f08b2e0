import pytest

from edged.english.words import plain
from edged.skills.rules.spoken.drafts import extent
from models.recipe.labels import read_label
from tests.support.automation import UNDO

ON, OFF = {"state": "ON"}, {"state": "OFF"}


@pytest.mark.parametrize(
    ("label", "count"),
    [
        ("on=fan; timer=ask", 0),
        ("timer=ask; on=fan", 0),
        ("if=tv state=on; off=fan", 0),
        ("if=tv state=on; when=door state=open; off=fan; tell", 4),
        ("if=tv state=on; off=fan at=ten", 2),
        ("if=weather state=rain; close=blind at=ten", 2),
        ("if=weather state=rain day=tomorrow; close=blind day=tomorrow at=ten", 0),
        ("if=weather state=rain day=tomorrow; close=blind day=nightly at=ten", 2),
        ("on=fan at=six; on=tv at=six; off=fan at=ten", 2),
        ("on=fan length=hour; on=tv", 1),
        ("tell=hello", 0),
        ("weather=rain day=tomorrow", 0),
    ],
)
def test_which_calls_make_a_rule(label, count):
    assert extent(read_label(label, plain(label))) == count


async def test_a_timer_takes_only_its_own_call(house):
    reply = await house.say("timer=ask; on=heater")
    assert reply == "Turned on the heater. You have no timers."


async def test_every_time_means_every_time(house):
    reply = await house.say("when=tv state=off; on='floor lamp'")
    assert reply == "Every time the TV is off, I'll turn on the floor lamp."
    for state in ("OFF", "OFF", "ON", "OFF"):
        await house.report("TV", state=state)
    assert house.sent() == [("Floor lamp", ON)] * 2


async def test_next_time_means_once_and_switches_on_a_lamp_that_was_lit_then(house):
    await house.report("Hall light", state="ON")
    await house.ask("once='back door' state=open; set='hall light' to=red")
    await house.report("Hall light", state="OFF")
    for contact in (False, True, False):
        await house.report("Back door", contact=contact)

    [(name, payload)] = house.sent()
    assert (name, payload["state"], "color" in payload) == ("Hall light", "ON", True)
    assert await house.say("rule=ask") == "You have no rules."


async def test_tell_me_when_the_washing_is_done(house):
    await house.ask("once=washer state=done; tell")
    await house.report("Washer", status="running")
    await house.report("Washer", status="done")
    assert house.spoken() == ["The washer is done."]


async def test_a_state_must_hold_for_its_time(house):
    await house.report("Garage door", state="OPEN")
    await house.ask("when='garage door' state=open length='ten minutes'; tell")
    await house.wait(10)
    assert house.spoken() == ["The garage door has been open for 10 minutes."]

    for state, minutes in (("CLOSE", 1), ("OPEN", 9), ("CLOSE", 1), ("OPEN", 9)):
        await house.report("Garage door", state=state)
        await house.wait(minutes)
    assert house.spoken() == []


async def test_it_is_the_triggers_device_and_the_light_is_in_its_room(house):
    await house.ask("when=heater state=on length='an hour'; off=it")
    await house.ask("when room=hall prop=motion state=detected; on=light")
    await house.report("Heater", state="ON")
    await house.wait(hours=1)
    await house.report("Hall motion", occupancy=True)
    assert house.sent() == [("Heater", OFF), ("Hall light", ON)]


async def test_a_button_toggles_at_each_press_even_if_the_rule_was_said_twice(house):
    for _ in range(2):
        await house.ask("when=button state=pressed; toggle='floor lamp'")
    for action in ("single", "double", "single"):
        await house.report("Bedside button", action=action)
    assert house.sent() == [("Floor lamp", ON), ("Floor lamp", OFF)]


async def test_conditions_on_time_and_state(house):
    reply = await house.say(
        "when='back door' state=open; if=time at='ten pm'; if=tv state=off; on='porch light'"
    )
    assert "between 10 pm and 6 am if the TV is off" in reply
    fired = []
    for hours, tv in ((0, "OFF"), (11, "ON"), (2, "OFF")):
        await house.wait(hours=hours)
        await house.report("TV", state=tv)
        await house.report("Back door", contact=False)
        await house.report("Back door", contact=True)
        fired.append(bool(house.sent()))
    assert fired == [False, False, True]


async def test_a_weekday_schedule(house):
    reply = await house.say("open=blind day='every weekday' at=seven")
    assert reply == "Every weekday at 7 am, I'll open the bedroom blind."
    await house.wait(hours=7 * 24)
    await house.settle()
    assert house.sent() == [("Bedroom blind", {"state": "OPEN"})] * 5


async def test_a_delay_outlives_a_restart(house):
    await house.ask("ask=heater")
    reply = await house.say("off=it after='twenty minutes'")
    assert reply == "In 20 minutes, I'll turn off the heater."
    await house.restart(off_for=300)
    assert await house.say("rule=ask") == "You have 1 rule: turn off the heater in 15 minutes."
    await house.wait(15)
    assert house.sent() == [("Heater", OFF)]


async def test_on_for_half_an_hour_and_then_for_longer(house):
    reply = await house.say("on=heater length='half an hour'")
    assert reply == "Turned on the heater. I'll turn off the heater in 30 minutes."
    await house.ask("on=heater length='an hour'")
    assert house.sent() == [("Heater", ON)] * 2
    await house.wait(59)
    assert house.sent() == []
    await house.wait(1)
    assert house.sent() == [("Heater", OFF)]


async def test_a_wait_inside_a_rule_starts_afresh_and_is_stored(house):
    await house.ask("when='back door' state=open; on='porch light' length='five minutes'")
    for _ in range(2):
        await house.report("Back door", contact=False)
        await house.report("Back door", contact=True)
        await house.wait(4)
    assert house.sent() == [("Porch light", ON)] * 2
    await house.restart()
    await house.wait(1)
    assert house.sent() == [("Porch light", OFF)]


async def test_from_sunset_until_eleven_each_day(house):
    await house.ask("on='porch light' day='every day' at=sunset until=eleven")
    await house.wait(hours=48)
    assert [payload for _, payload in house.sent()] == [ON, OFF, ON, OFF]


@pytest.mark.parametrize(
    "label",
    [
        "when='back door' state=open; unlock='front door'",
        "open='garage door' at=seven",
        "when=button state=pressed; toggle='garage door'",
        "lock='front door' length='an hour'",
        "unlock='front door' length='a minute'",
        "close='garage door' at=ten until=six",
        "when=tv state=on; on='pantry light'",
        "when=tv state=on; tell via=phone",
        "when=tv state=on",
    ],
)
async def test_what_cannot_be_a_rule_stores_nothing(house, label):
    assert await house.outcome(label) == "refused"
    assert await house.store.records("rule") == {}
    assert house.sent() == []


async def test_a_question_names_the_call_that_lacks_something(house):
    assert await house.outcome("when=tv state=on; set='floor lamp' prop=brightness") == "question"
    reply = await house.say("40 percent => answer='40 percent'")
    assert reply == "Every time the TV is on, I'll set the floor lamp to 40%."


async def test_pause_resume_delete_and_undo(house):
    await house.ask("when=tv state=off; on='floor lamp'")
    await house.ask("when=tv state=on; off='porch light'")
    assert await house.outcome("rule=pause name=tv") == "question"
    await house.ask("the first one => answer=first")
    await house.report("TV", state="OFF")
    assert "floor lamp, which is paused" in await house.say("rule=ask")

    await house.ask("rule=cancel name=porch")
    await house.report("TV", state="ON")
    assert house.sent() == []
    await house.ask(UNDO)
    await house.ask("rule=resume scope=all")
    for state in ("OFF", "ON"):
        await house.report("TV", state=state)
    assert house.sent() == [("Floor lamp", ON), ("Porch light", OFF)]


async def test_a_rule_follows_a_rename_and_is_flagged_while_its_device_is_gone(house):
    await house.ask("when=tv state=off; on='floor lamp'")
    house.home.rename("Floor lamp", "Reading lamp")
    await house.report("TV", state="OFF")
    assert house.sent() == [("Reading lamp", ON)]

    devices = list(house.home.devices.values())
    house.home.replace(device for device in devices if device.name != "Reading lamp")
    await house.settle()
    assert "flagged: Reading lamp is gone" in await house.say("rule=ask")
    house.home.replace(devices)
    await house.settle()
    assert "flagged" not in await house.say("rule=ask")


async def test_a_one_off_whose_time_passed_while_paused_is_missed(house):
    await house.ask("on=heater at='1 pm'")
    await house.ask("rule=pause")
    await house.wait(hours=2)
    await house.ask("rule=resume")
    await house.wait(1)
    assert house.spoken() == ['I missed the rule "turn on the heater", due today at 1 pm.']
    assert (house.sent(), await house.say("rule=ask")) == ([], "You have no rules.")
