import asyncio
from dataclasses import replace

import pytest

from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated
from mqtt_bridge.home import sending

BRIEF = 0.05
VALVE = ex.entry("0x1", "It", [ex.switch()])
VALVE["definition"]["description"] = "Water valve"


@pytest.fixture
def hasty(monkeypatch):
    for name in ("WATCH_SECONDS", "TRAVEL_SECONDS", "LAST_CALL_SECONDS"):
        monkeypatch.setattr(sending, name, 0.5)


async def last_word(result):
    final = await asyncio.wait_for(result.final(), 30)
    return final.delivery.value, final.reason


async def test_a_dead_lock_is_silent_and_then_failed(house):
    lock = replace(simulated.lock("It"), silent=True, error_delay=0.5)
    await house.simulate(lock, confirm_seconds=BRIEF)

    assert await house.send(("It", "state", "unlock")) == ["silent"]
    assert await last_word(house.results[0]) == ("failed", "it could not be reached")


async def test_a_lock_that_never_answers_is_given_up_on(house, hasty):
    await house.list(simulated.lock("It").entry, confirm_seconds=BRIEF)
    await house.send(("It", "state", "lock"))

    assert await last_word(house.results[0]) == ("silent", "")


async def test_a_lock_whose_report_was_lost_is_asked(house, hasty):
    await house.simulate(replace(simulated.lock("It"), delay=600), confirm_seconds=BRIEF)
    await house.send(("It", "state", "unlock"))
    house.simulator["It"].update(state="UNLOCK")

    assert await last_word(house.results[0]) == ("confirmed", "")


@pytest.mark.parametrize(
    ("device", "command"),
    [
        (simulated.cover("It"), ("position", 30)),
        (simulated.cover("It"), ("state", "open")),
        (simulated.SimulatedDevice(VALVE, {"state": "OFF"}), ("state", "open")),
    ],
)
async def test_a_blind_or_valve_is_under_way_until_it_reports(house, device, command):
    await house.simulate(replace(device, delay=1))

    assert await house.send(("It", *command)) == ["under way"]
    assert await last_word(house.results[0]) == ("confirmed", "")


async def test_a_blind_that_answers_but_never_moves_has_failed(house, hasty):
    await house.simulate(replace(simulated.cover("It"), delay=600))

    assert await house.send(("It", "position", 30)) == ["under way"]
    assert await last_word(house.results[0]) == ("failed", "it has not moved")


async def test_a_blind_that_is_stopped_or_sent_back_has_not_failed(house, hasty):
    blinds = [replace(simulated.cover(name), delay=600) for name in "AB"]
    await house.simulate(*blinds)
    await house.send(("A", "state", "open"), ("B", "state", "open"))
    results = house.results
    house.simulator.report("A", position=40)
    await house.send(("B", "state", "close"))

    assert [(await last_word(result))[0] for result in results] == ["under way"] * 2


async def test_a_late_error_is_not_blamed_on_the_command_that_followed(house):
    await house.list(simulated.switch("It").entry, confirm_seconds=BRIEF)
    await house.send(("It", "state", "on"))
    await house.send(("It", "state", "off"))
    await house.hear("bridge/logging", {"message": "Publish 'set' 'state' to 'It' failed: 'x'"})
    await house.hear(
        "bridge/logging", {"message": """No converter available for 'state' on 'It': ("")"""}
    )
    await house.hear("It", {"state": "OFF"})

    assert await last_word(house.results[0]) == ("confirmed", "")


async def test_each_gang_and_a_fans_speed_get_their_own_message(house):
    wall = ex.entry("0x1", "Wall", [ex.on_endpoint(ex.switch(), gang) for gang in ("l1", "l2")])
    await house.simulate(simulated.SimulatedDevice(wall), simulated.fan("Fan"))
    gangs = [("Wall", f"state_{gang}", "on") for gang in ("l1", "l2")]

    await house.send(*gangs, ("Fan", "speed", "high"), ("Fan", "state", "on"))

    assert [payload for _, payload in house.simulator.received] == [
        {"state_l1": "ON"},
        {"state_l2": "ON"},
        {"state": "ON"},
        {"fan_mode": "high"},
    ]


async def test_a_groups_guess_does_not_speak_for_an_offline_member(house):
    lamps = [simulated.light("A"), simulated.light("B")]
    await house.simulate(*lamps, groups=[simulated.group(4, "Both", lamps, ["Cosy"])])
    lamps[1].silent = True
    house.simulator.set_available("B", False)
    await house.settle()

    assert await house.send(("Both", "state", "on"), ("Cosy", "activate", 1)) == ["silent"] * 2
    assert [result.reason for result in house.results] == ["B is offline"] * 2
    house.simulator.replay()
    await house.settle()
    assert (house.value("A"), house.value("B")) == ("ON", "OFF")
