from mqtt_bridge import simulated as sim
from tests.support.waiting import until

OPENED = "past=door state=open since='9 am'"


async def test_it_does_not_say_no_of_a_time_when_it_was_off(house, start, day):
    await start(sim.contact_sensor("Door"))
    await day.at("10:00")
    await day.off_until("11:00")
    await day.at("12:00")

    assert await house.say(OPENED) == (
        "I didn't see the door open since 9 am. I wasn't running from 10 am to 11 am."
    )
    assert await house.say("past=door state=open at=10:30") == (
        "I don't know. I wasn't running from 10 am to 11 am."
    )
    assert await house.say("past=door state=open since=11:30") == (
        "No, the door hasn't opened since 11:30 am."
    )


async def test_a_change_while_it_was_off_has_no_exact_time_and_no_cause(house, start, day, clock):
    await start(sim.light("Lamp"))
    await day.at("10:00")
    await house.shut_down()
    house.home.report("Lamp", state="ON")
    await clock.advance(3600)
    await house.boot()
    await day.at("11:30")

    gap = "I wasn't running from 10 am to 11 am."
    assert await house.say("past=lamp state=on wants=why") == (
        f"The lamp came on by 11 am. I didn't see it happen, so I don't know why. {gap}"
    )
    assert await house.say("past=lamp state=on wants=duration") == (
        f"The lamp has been on for at least 30 minutes. {gap}"
    )


async def test_replayed_states_are_not_changes(house, start, day):
    await start(sim.contact_sensor("Door", contact=False))
    await day.at("10:00")
    house.home.replay()
    await day.at("11:00")

    assert await house.say("past=door state=open wants=count since='9 am'") == (
        "The door was already open at 9 am, and stayed so."
    )


async def test_a_device_that_was_offline_is_said_to_have_been(house, start, day):
    await start(sim.contact_sensor("Door"))
    house.home.set_available("Door", True)
    for time, online in (("10:00", False), ("10:45", True)):
        await day.at(time)
        house.home.set_available("Door", online)
    await day.at("12:00")

    assert await house.say(OPENED) == (
        "I didn't see the door open since 9 am. The door was offline from 10 am to 10:45 am."
    )
    assert await house.say("past=door state=offline wants=duration since='9 am'") == (
        "The door was offline for 45 minutes since 9 am."
    )


async def test_time_without_the_broker_is_a_gap(house, start, day, clock, mosquitto):
    await start(sim.contact_sensor("Door"))
    await day.at("10:00")
    mosquitto.stop()
    await until(lambda: not house.daemon.client.connected)
    await house.daemon.recorder.read([])
    await clock.advance(1200)
    mosquitto.start()
    await day.at("12:00")
    await house.client.sync()
    await until(lambda: house.daemon._inbox.sentences.connected)

    assert await house.say(OPENED) == (
        "I didn't see the door open since 9 am. "
        "I was cut off from the devices from 10 am to 10:20 am."
    )


async def test_what_is_older_than_the_history_is_unknown(house, start, day, clock):
    await start(
        sim.contact_sensor("Door"), sim.light("Lamp", state=None), storage={"history_days": 2}
    )
    await day.at("9:00", "Door", contact=False)
    await day.at("9:05", "Door", contact=True)
    await clock.advance(4 * 86400)

    assert await house.say("past=door state=open day=wednesday") == (
        "I don't know. My record only goes back to 9:05 am on Friday."
    )
    assert await house.say("past=lamp state=on") == "I don't know. I have no record of the lamp."


async def test_changes_before_the_clock_is_set_get_the_right_time(house, start, day, clock):
    await start(sim.contact_sensor("Door"))
    await day.at("8:31", "Door", contact=False)

    await clock.jump(5 * 3600)

    assert await house.say("past=door state=open wants=when") == "The door opened at 1:31 pm."
