"""When rules fire and when they must not, with replays, outages and clocks that change."""

import asyncio
from datetime import datetime

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from edged.skills.rules.firing_log import latest
from mqtt_bridge import simulated as sim
from mqtt_bridge.client import FRESH_SECONDS
from tests.support.waiting import until

DOOR = "{name: Door, when: {device: Back door, is: open}, then: {device: Heater, value: on}}"
NIGHTLY = "{name: Nightly, when: {at: 2:30}, then: {say: Now}}"


async def test_a_replayed_cache_fires_nothing(house):
    await house.write(DOOR)
    house.home_client.publish("zigbee2mqtt/bridge/state", {"state": "offline"})
    house.home_client.publish("zigbee2mqtt/bridge/state", {"state": "online"})
    await house.report("Back door", contact=False)

    assert house.daemon.home.value(house.daemon.home.find("Back door")[0], "contact") is False
    await house.report("Back door", contact=False, battery=90)
    assert house.sent() == []


async def test_commands_are_not_retained_and_retained_messages_fire_nothing(house):
    house.home_client.publish("shed/bell", "ring", retain=True)
    await house.settle()
    await house.write("{name: Bell, when: {topic: shed/+}, then: {publish: shed, payload: go}}")
    await house.settle()
    assert house.reported == []

    house.home_client.publish("shed/bell", "ring")
    await house.settle()
    late = []
    house.home_client.subscribe("shed", late.append)
    await house.settle()
    assert ([event["type"] for event in house.reported], late) == (["rule_fired"], [])


async def test_a_command_due_in_an_outage_fails_and_never_runs_later(house, mosquitto):
    await house.write("{name: Bell, when: {topic: bell}, then: {say: Ding}}")
    await house.ask("on=heater after='a minute'")
    mosquitto.stop()
    await until(lambda: not house.daemon.client.connected)
    await house.wait(1)
    assert house.spoken() == ["I couldn't turn on the heater: Heater: the broker is not connected."]

    mosquitto.start()
    await house.settle()
    house.home_client.publish("bell", "")
    await house.settle()
    assert (house.sent(), house.spoken()) == ([], ["Ding"])


async def test_a_first_report_fires_only_for_a_hazard(house):
    leak, door = sim.leak_sensor("Loft"), sim.contact_sensor("Shed")
    leak.state.clear()
    door.state.clear()
    house.home.replace([leak, door])
    await house.write(
        "- {name: Leak, when: {device: Loft, is: detected}, then: {say: Leak}}\n"
        "- {name: Shed, when: {device: Shed, is: closed}, then: {say: Shut}}"
    )
    await house.settle()
    await house.report("Shed", contact=True)
    await house.report("Loft", water_leak=True)
    assert [(each.text, each.urgent) for each in house.announced] == [("Leak", True)]


async def test_a_hovering_value_does_not_chatter(house):
    await house.ask("when room=bathroom prop=humidity above='70 percent'; tell=steam")
    for humidity in (71, 69.5, 70.5, 69, 72):
        await house.report("Bathroom sensor", humidity=humidity)
    assert house.spoken() == ["Steam."]
    for humidity in (60, 75):
        await house.report("Bathroom sensor", humidity=humidity)
    assert house.spoken() == ["Steam."]


async def test_all_fires_when_the_last_state_arrives(house):
    states = "[{device: TV, is: off}, {device: Heater, is: on}]"
    await house.write(f"{{name: Both, when: {{all: {states}}}, then: {{say: Both}}}}")
    await house.report("TV", state="OFF")
    assert house.spoken() == []
    await house.report("Heater", state="ON")
    assert house.spoken() == ["Both"]


async def test_a_loop_is_stopped_and_reported(house):
    await house.ask("when=heater state=on; off=heater")
    await house.ask("when=heater state=off; on=heater")
    await house.report("Heater", state="ON")

    assert len(house.sent()) == 4
    assert house.spoken()[0].startswith("I stopped a loop")
    assert "loop" in [firing.outcome for firing in await latest(house.store, 10)]


async def test_a_loop_through_a_topic_is_stopped(house):
    await house.write("{name: Echo, when: {topic: a}, then: {publish: a}}")
    house.home_client.publish("a", "")
    await house.settle()
    assert [event["outcome"] for event in house.reported] == ["fired", "fired", "loop"]


async def test_a_person_flicking_a_switch_is_no_loop(house):
    await house.ask("when=heater state=on; off=heater")
    for _ in range(6):
        await house.report("Heater", state="ON")
    assert (len(house.sent()), house.spoken()) == (6, [])


@pytest.mark.parametrize("first_day", [(3, 12), (11, 5)])
async def test_a_nightly_rule_fires_once_a_night_across_a_clock_change(box, first_day):
    start = datetime(2027, *first_day, 12, tzinfo=box.clock.zone)
    await box.clock.jump(start.timestamp() - box.clock.now().timestamp())
    await box.write(NIGHTLY.replace("2:30", "2:30" if first_day[0] == 3 else "1:30"))
    await box.write(NIGHTLY, "other.yaml")
    for _ in range(4):
        await box.wait(hours=24)
        assert box.spoken() == ["Now", "Now"]


async def test_a_clock_that_jumps_forward_causes_no_burst(box):
    await box.write(NIGHTLY)
    await box.clock.jump(30 * 86400)
    assert box.spoken() == ['I missed the rule "Nightly", due on the 13th of January at 2:30 am.']
    await box.wait(hours=24)
    assert box.spoken() == ["Now"]


async def test_a_clock_set_back_neither_repeats_nor_silences_a_rule(box):
    await box.write(NIGHTLY)
    await box.wait(hours=15)
    await box.clock.jump(-3600)
    await box.restart()
    await box.wait(hours=2)
    assert box.spoken() == ["Now"]
    await box.clock.jump(-365 * 86400)
    await box.wait(hours=24)
    assert box.spoken() == ["Now"]


async def test_what_came_due_long_ago_is_missed_not_run_late(house):
    await house.ask("on=heater after='five minutes'")
    await house.restart(off_for=10 * 60 + 10)
    await house.settle()
    assert house.spoken() == ['I missed the rule "turn on the heater", due today at 12:05 pm.']
    assert (house.sent(), await house.say("rule=ask")) == ([], "You have no rules.")


async def test_history_keeps_only_its_days(box):
    await box.write(NIGHTLY)
    await box.wait(hours=40 * 24)
    await box.automation.settled()
    assert len(await latest(box.store, 100)) in (30, 31)  # One is 30 days old to the hour.


async def test_a_message_reaches_ntfy_and_a_refusal_keeps_its_secrets(box, monkeypatch):
    received, statuses = [], [200, 403]

    async def post(request):
        received.append((request.headers["Authorization"], await request.text()))
        return web.Response(status=statuses.pop(0))

    app = web.Application()
    app.router.add_post("/private-topic", post)
    monkeypatch.setenv("EDGED_NTFY_TOKEN", "tk_test")
    async with TestServer(app, host="127.0.0.1") as server:
        box.settings["ntfy"] = {"url": str(server.make_url("/private-topic"))}
        await box.restart()
        await box.write("{name: Hourly, when: {every: 1 hour}, then: {notify: Café}}")
        await box.wait(hours=2)

    assert received == [("Bearer tk_test", "Café")] * 2
    assert [event["outcome"] for event in box.reported] == ["fired", "failed"]
    assert "403" in box.reported[1]["detail"]
    assert "private-topic" not in str(box.reported)


async def test_a_publish_that_comes_due_while_the_broker_stalls_never_runs(house, mosquitto):
    heard = []
    house.home_client.subscribe("shed/pump", heard.append)
    await house.write("{name: Pump, when: {at: 12:01}, then: {publish: shed/pump, payload: go}}")
    await house.settle()

    with mosquitto.stalled():
        await asyncio.sleep(4 * FRESH_SECONDS)
        await house.wait(1)
    await house.settle()

    assert heard == []
    assert [event["detail"] for event in house.reported] == ["the broker is not answering"]
