"""Each file in rules/ does what it says."""

from edged.runtime.assets import RULES

ON, OFF = {"state": "ON"}, {"state": "OFF"}


async def install(house, name):
    await house.write((RULES / f"{name}.yaml").read_text())


def test_every_example_has_a_test():
    assert all(f"test_{p.stem.replace('-', '_')}" in globals() for p in RULES.glob("*.yaml"))


async def test_motion_light(house):
    await install(house, "motion-light")
    await house.report("Hall motion", occupancy=True)
    assert house.sent() == []
    await house.wait(hours=9)
    for occupancy in (False, True, False):
        await house.report("Hall motion", occupancy=occupancy)
    await house.wait(5)
    assert house.sent() == [("Hall light", ON), ("Hall light", OFF)]


async def test_window_heating(house):
    await install(house, "window-heating")
    for seconds in (30, 60):
        await house.report("Bedroom window", contact=False)
        await house.wait(seconds=seconds)
        await house.report("Bedroom window", contact=True)
    assert [payload for _, payload in house.sent()] == [{"system_mode": m} for m in ("off", "heat")]


async def test_humidity_fan(house):
    await install(house, "humidity-fan")
    for humidity in (65, 75, 80, 65, 55):
        await house.report("Bathroom sensor", humidity=humidity)
    assert [list(payload.values()) for _, payload in house.sent()] == [["ON"], ["OFF"]]


async def test_leak_alert(house):
    await install(house, "leak-alert")
    await house.report("Sink sensor", water_leak=True)
    assert house.announced[0].urgent
    assert house.spoken() == ["Sink sensor has found a leak."]
    assert house.sent() == [("Main valve", {"state": "CLOSE"})]
    assert "no phone is set up" in house.reported[-1]["detail"]


async def test_door_left_open(house):
    await install(house, "door-left-open")
    await house.report("Back door", contact=False)
    await house.wait(5)
    house.home.rename("Heater", "Stove")  # A new device list must not restart the wait.
    await house.settle()
    await house.wait(5)
    assert house.spoken() == ["The back door has been open for ten minutes."]


async def test_good_night(house):
    await install(house, "good-night")
    await house.report("Bedside button", action="double")
    assert dict(house.sent()) == {
        "Floor lamp": OFF,
        "Front door lock": {"state": "LOCK"},
        "Hall light": {"brightness": 25},
    }
    await house.wait(2)
    assert house.sent() == [("Hall light", OFF)]


async def test_porch_light(house):
    await install(house, "porch-light")
    await house.wait(hours=4, minutes=20)  # In Chicago the sun sets at 4:40 that day.
    assert house.sent() == []
    await house.wait(10)
    assert house.sent() == [("Porch light", ON)]
    await house.wait(hours=7)
    assert house.sent() == [("Porch light", OFF)]


async def test_morning_blinds(house):
    await install(house, "morning-blinds")
    await house.wait(hours=7 * 24)
    assert house.sent() == [("Bedroom blind", {"state": "OPEN"})] * 7
    assert sum("weekend" in event["name"] for event in house.reported) == 2


async def test_doorbell(house):
    await install(house, "doorbell")
    snapshots = []
    house.home_client.subscribe("camera/#", snapshots.append)
    await house.settle()
    for payload in ({"type": "motion"}, b"\xff", {"type": "ring", "at": 1}):
        house.home_client.publish("doorbell/event", payload)
    await house.settle()
    assert house.spoken() == ["Someone is at the door."]
    assert [message.payload for message in snapshots] == [b'{"count":3}']
