"""Every way to a door meets the same guard: groups, scenes, addresses and names."""

import pytest

from edged.english.names.doors import is_named_as_door
from mqtt_bridge.devices import Kind
from mqtt_bridge.mqtt.payloads import decode
from mqtt_bridge.simulated import cover, group, light, lock, scene, switch
from tests.support.waiting import until


@pytest.mark.parametrize(
    ("kind", "name", "guarded"),
    [
        (Kind.SWITCH, "Garage opener", True),
        (Kind.SWITCH, "garage_relay", True),
        (Kind.SWITCH, "GarageDoor2", True),
        (Kind.SWITCH, "Driveway gates", True),
        (Kind.SWITCH, "Front door buzzer", True),
        (Kind.COVER, "Garage shutter", True),
        (Kind.COVER, "Garage left", True),
        (Kind.COVER, "Roller door", True),
        (Kind.COVER, "Garage window blind", False),
        (Kind.COVER, "Patio door curtain", False),
        (Kind.COVER, "Skylight opener", False),
        (Kind.COVER, "Kitchen shutter", False),
        (Kind.SWITCH, "Gate lights", False),
        (Kind.SWITCH, "Garage heater", False),
        (Kind.SWITCH, "Door chime", False),
        (Kind.LIGHT, "Garage door", False),
    ],
)
def test_which_names_mean_a_door(kind, name, guarded):
    assert is_named_as_door(kind, [name]) is guarded


@pytest.fixture
async def home(house):
    door, blind, front = cover("Garage shutter"), cover("Blind"), lock("Front door", id="0xab12")
    groups = [group(7, "Covers", [blind, door], ["Airing"]), group(8, "Blinds", [blind], ["Dusk"])]
    return await house.start(door, blind, front, light("Lamp", color=True), groups=groups)


async def call(house, device, property, value, **more):
    replies = []
    house.client.subscribe("edged/box/reply", lambda m: replies.append(decode(m.payload)))
    await house.client.sync()
    command = {"device": device, "property": property, "value": value}
    house.client.publish("edged/box/call", {"commands": [command], **more})
    return (await until(lambda: replies))[0]


@pytest.mark.parametrize(
    "command", [("Covers", "state", "OPEN"), ("Covers", "position", 30), ("Airing", "activate", 1)]
)
async def test_a_call_that_reaches_a_door_needs_confirm(home, command):
    assert '"confirm": true' in (await call(home, *command))["text"]
    assert home.published == []

    await call(home, *command, confirm=True)
    assert [name for name, _ in home.published] == ["Covers"]


@pytest.mark.parametrize("command", [("Covers", "state", "CLOSE"), ("Dusk", "activate", 1)])
async def test_a_call_that_opens_no_door_does_not(home, command):
    await call(home, *command)

    assert len(home.published) == 1


@pytest.mark.parametrize("said", ["start airing => start=airing", "airing mood => mood=airing"])
async def test_a_scene_of_a_group_with_a_door_needs_a_yes(home, said):
    question = await home.ask(said)

    assert question["guarded"]
    assert question["text"].startswith("That may open the garage shutter. Shall I")
    assert home.published == []
    await home.say("yes => talk=yes")
    assert home.published == [("Covers", {"scene_recall": 1})]


async def run_rule(house, step, confirm=False):
    folder = house.config.storage.dir / "rules"
    folder.mkdir(exist_ok=True)
    text = f"name: Try\nconfirm: {confirm}\nwhen: {{device: Lamp, is: on}}\nthen:\n  - {step}\n"
    (folder / "try.yaml").write_text(text)
    await house.daemon.automation.reload()
    house.home.report("Lamp", state="OFF")
    house.home.report("Lamp", state="ON")
    return (await until(lambda: [e for e in house.events if e["type"] == "rule_fired"]))[0]


@pytest.mark.parametrize(
    "step",
    [
        "{device: Covers, value: open}",
        "{device: Airing, property: activate, value: 1}",
        "{publish: zigbee2mqtt/0xab12/set, payload: UNLOCK}",
        "{publish: zigbee2mqtt/0xAB12/set/state, payload: UNLOCK}",
        "{publish: zigbee2mqtt/Covers/set, payload: OPEN}",
        "{publish: zigbee2mqtt/7/set, payload: OPEN}",
    ],
)
async def test_a_rule_that_reaches_a_door_needs_confirm(home, step):
    fired = await run_rule(home, step)

    assert "confirm: true" in fired["detail"]
    assert home.published == []


@pytest.mark.parametrize(
    ("step", "sent"),
    [
        ("{device: Lamp, property: brightness, value: 10%}", {"brightness": 25}),
        ("{device: Lamp, property: color, value: blue}", {"color": {"hex": "#0000ff"}}),
        ("{device: Lamp, property: color_temp, value: 2500K}", {"color_temp": 400}),
    ],
)
async def test_a_rule_takes_values_as_people_write_them(home, step, sent):
    await run_rule(home, step)

    assert home.published == [("Lamp", sent)]


async def test_a_taught_name_makes_a_door(house):
    await house.start(switch("Socket"))
    await house.say("call the socket the garden gate => rename=socket to='garden gate'")

    await house.say("turn on the garden gate => on='garden gate'")
    await house.say("socket on => on=socket")
    assert (await house.ask("open the garden gate => open='garden gate'"))["guarded"]

    assert house.published == []


async def test_a_hubs_scene_is_guarded_by_what_it_moves_or_is_called(house):
    away = scene("Away")
    away.entry["moves"] = [{"id": "lock.side", "name": "Side door", "kind": "lock"}]
    await house.start(away, scene("Open garage"), scene("Close garage"))

    assert "may open the side door. Unlocking" in await house.say("start away => start=away")
    assert (await house.ask("run open garage => start='open garage'"))["guarded"]
    await house.say("run close garage => start='close garage'")

    assert [name for name, _ in house.published] == ["Close garage"]
