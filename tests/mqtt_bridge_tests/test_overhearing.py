import pytest

from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated

WALL = ex.entry("0xab", "up/Wall", [ex.on_endpoint(ex.switch(), gang) for gang in ("l1", "l2")])
DOOR = simulated.lock("Door", id="0xcd")
GANGS = ["up/Wall l1", "up/Wall l2"]


@pytest.fixture
async def home(house):
    await house.hear("bridge/groups", [simulated.group(5, "Doors", [DOOR], ["Night"])], True)
    twin = {**DOOR.entry, "friendly_name": "Same door", "kind": "lock"}
    await house.hear("bridge/devices", [twin], True, base="smartthings")
    await house.list(WALL, DOOR.entry)
    return house.home


async def test_every_form_of_a_set_topic_is_traced_to_its_devices(home):
    forms = {
        "zigbee2mqtt/Door/set": ["Door"],
        "zigbee2mqtt/0xCD/set/state": ["Door"],
        "zigbee2mqtt/0xcd/1/set": ["Door"],
        "smartthings/Same door/set": ["Door"],
        "zigbee2mqtt/up/Wall/l2/set/state": GANGS,
        "zigbee2mqtt/Doors/set": ["Doors", "Night"],
        "zigbee2mqtt/5/set": ["Doors", "Night"],
        "zigbee2mqtt/Door/get": [],
        "zigbee2mqtt/Door/settings": [],
        "elsewhere/Door/set": [],
    }

    assert {topic: [d.name for d in home.reached_by(topic)] for topic in forms} == forms


async def test_a_group_and_its_scene_move_the_members(home, house):
    for name in ("Doors", "Night", "Door"):
        assert home.moved_by(house.device(name)) == [house.device("Door")]


async def test_anyones_commands_are_heard(home, house):
    heard = []
    home.on_set(lambda commands: heard.append([(c.device.name, c.value) for c in commands]))
    await house.hear("up/Wall/set", {"state_l1": "on", "state_l2": "TOGGLE"})
    await house.hear("0xab/l2/set", "OFF")
    await house.hear("Door/set/state", "UNLOCK")
    await house.hear("Doors/set", {"scene_recall": 2})
    await house.hear("Door", {"state": "LOCK"})

    assert heard == [
        [(GANGS[0], "ON"), (GANGS[1], "TOGGLE")],
        [(GANGS[1], "OFF")],
        [("Door", "UNLOCK")],
    ]
