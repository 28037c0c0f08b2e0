"""The bridge and MQTT discovery against a real Home Assistant. Run: make test-homeassistant"""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import yaml

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from mqtt_bridge import exposes
from mqtt_bridge.bridges.homeassistant.bridge import Settings, run
from mqtt_bridge.bridges.homeassistant.link import connect
from mqtt_bridge.devices import Kind
from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port
from mqtt_bridge.simulated import light
from tests.bridges.onlooker import running
from tests.support.waiting import until

PYTHON = os.environ.get("HOMEASSISTANT_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason="run by `make test-homeassistant`")


class HomeAssistant:
    def __init__(self, folder, broker):
        self.folder, self.broker, self.port = folder, broker, free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"

    def start(self):
        script = Path(__file__).with_name("demo_home_assistant.py")
        command = [PYTHON, script, self.folder, str(self.port), str(self.broker.port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert self._process.stdout.readline() == b"ready\n"
        self.tokens = json.loads((self.folder / "tokens.json").read_text())

    def stop(self):
        self._process.terminate()
        self._process.communicate()


@pytest.fixture(scope="module")
def hass(tmp_path_factory):
    with Mosquitto() as server:
        instance = HomeAssistant(tmp_path_factory.mktemp("hass"), server.broker)
        try:
            instance.start()
            yield instance
        finally:
            instance.stop()


class Admin:
    """What a person would do in Home Assistant's own pages."""

    def __init__(self, link):
        self.ask = link.ask

    async def expose(self, *ids, shown=True):
        fields = {"assistants": ["conversation"], "entity_ids": ids, "should_expose": shown}
        await self.ask("homeassistant/expose_entity", **fields)

    async def call(self, entity_id, service, **data):
        where = {"domain": entity_id.partition(".")[0], "target": {"entity_id": entity_id}}
        await self.ask("call_service", service=service, service_data=data, **where)

    async def states(self):
        return {state["entity_id"]: state for state in await self.ask("get_states")}

    async def wait_for(self, entity_id, state):
        deadline = time.monotonic() + 45
        while (now := (await self.states()).get(entity_id, {}).get("state")) != state:
            assert time.monotonic() < deadline, f"{entity_id} is still {now}"
            await asyncio.sleep(0.2)


@pytest.fixture
async def admin(hass):
    async with connect(hass.url, hass.tokens["admin"]) as link:
        reader = asyncio.create_task(link.read(lambda _: None))
        yield Admin(link)
        reader.cancel()
        await asyncio.gather(reader, return_exceptions=True)


@pytest.fixture
def bridge(hass, mosquitto, seen):
    @asynccontextmanager
    async def start(role="admin"):
        settings = Settings(hass.url, hass.tokens[role], ["zigbee2mqtt"], confirm_seconds=30)
        async with running(run(mosquitto.broker, settings)):
            await until(lambda: seen.available("light.bed_light"), 60)
            yield

    return start


# An entity, its kind, a command, and what Home Assistant then says of it.
COMMANDS = [
    (
        "light.bed_light",
        Kind.LIGHT,
        {"state": "ON", "brightness": 127},
        {"state": "on", "brightness": 128},
    ),
    ("light.bed_light", Kind.LIGHT, {"color_temp": 250}, {"color_temp_kelvin": 4000}),
    ("light.bed_light", Kind.LIGHT, {"color": {"hex": "#0000ff"}}, {"hs_color": [240, 100]}),
    ("switch.decorative_lights", Kind.SWITCH, {"state": "OFF"}, {"state": "off"}),
    (
        "fan.living_room_fan",
        Kind.FAN,
        {"speed": 66, "oscillating": "ON"},
        {"percentage": 66, "oscillating": True},
    ),
    ("cover.garage_door", Kind.GARAGE, {"state": "OPEN"}, {"state": "open"}),
    ("cover.living_room_window", Kind.COVER, {"position": 60}, {"current_position": 60}),
    ("valve.front_garden", Kind.VALVE, {"state": "CLOSE"}, {"state": "closed"}),
    ("lock.front_door", Kind.LOCK, {"state": "UNLOCK"}, {"state": "unlocked"}),
    (
        "climate.hvac",
        Kind.CLIMATE,
        {"system_mode": "heat", "occupied_heating_setpoint": 19.5},
        {"state": "heat", "temperature": 19.5},
    ),
    (
        "climate.ecobee",
        Kind.CLIMATE,
        {"occupied_cooling_setpoint": 26},
        {"target_temp_low": 21, "target_temp_high": 26},
    ),
    (
        "climate.ecobee",
        Kind.CLIMATE,
        {"occupied_heating_setpoint": 18, "occupied_cooling_setpoint": 20},
        {"target_temp_low": 18, "target_temp_high": 20},
    ),
    (
        "media_player.walkman",
        Kind.SPEAKER,
        {"volume": 30, "mute": "ON", "operation": "PAUSE"},
        {"state": "paused", "volume_level": 0.3, "is_volume_muted": True},
    ),
    ("media_player.walkman", Kind.SPEAKER, {"operation": "NEXT"}, {"media_track": 2}),
    ("media_player.lounge_room", Kind.TV, {"input": "youtube"}, {"source": "youtube"}),
    (
        "vacuum.demo_vacuum_0_ground_floor",
        Kind.VACUUM,
        {"operation": "START"},
        {"state": "cleaning"},
    ),
    (
        "humidifier.hygrostat",
        Kind.HUMIDIFIER,
        {"target": 45, "mode": "eco"},
        {"humidity": 45, "mode": "eco"},
    ),
    ("scene.romantic_lights", Kind.SCENE, {"activate": "ON"}, {}),
    ("script.demo", Kind.SCENE, {"activate": "ON"}, {"state": "on"}),
]


async def test_every_domain_obeys(bridge, admin, seen):
    await admin.expose(*(entity_id for entity_id, *_ in COMMANDS))
    async with bridge():
        for entity_id, kind, request, expected in COMMANDS:
            result = await seen.set(entity_id, **request)

            state = (await admin.states())[entity_id]
            facts = {"state": state["state"], **state["attributes"]}
            assert result["status"] == "ok", (entity_id, result)
            assert (seen[entity_id].kind, {key: facts[key] for key in expected}) == (kind, expected)
        await admin.call("script.demo", "turn_off")


async def test_sensors_weather_and_changes_come_through(bridge, admin, seen):
    await admin.expose(*await admin.states())
    async with bridge():
        assert seen.value("sensor.outside_temperature", "temperature") == 15.6
        assert seen.value("binary_sensor.movement_backyard", "occupancy") is True
        north = seen["weather.demo_weather_north"]
        assert north.kind is Kind.WEATHER
        assert {name: seen.home.value(north, name) for name in north.properties} == {
            "condition": "rainy",
            "temperature": -24.4,
            "humidity": 54,
            "wind_speed": 7.72,
        }

        await admin.call("light.kitchen_lights", "turn_off")
        await until(lambda: seen.value("light.kitchen_lights", "state") == "OFF")


@pytest.mark.parametrize("role", ["admin", "users"])
async def test_scenes_and_scripts_say_which_doors_they_move(hass, bridge, admin, seen, role):
    def step(action, **target):
        return {"action": action, "target": target}

    scripts = {
        "let_in": [{"parallel": [step("lock.unlock", entity_id="lock.kitchen_door")]}],
        "arrive": [step("script.turn_on", entity_id="script.let_in")],
        "lamps": [step("light.turn_on", entity_id="light.bed_light")],
    }
    scene = {"id": "away", "name": "Away", "entities": {"cover.garage_door": "open"}}
    settings = {"script": {k: {"sequence": v} for k, v in scripts.items()}, "scene": [scene]}
    settings["script"]["demo"] = {"sequence": [{"delay": 5}]}
    (hass.folder / "configuration.yaml").write_text(yaml.safe_dump(settings))
    for domain in settings:
        await admin.ask("call_service", domain=domain, service="reload")
    ids = ("script.let_in", "script.arrive", "script.lamps", "scene.away")
    await admin.expose(*ids)
    await admin.expose("lock.kitchen_door", shown=False)

    async with bridge(role):
        await until(lambda: all(map(seen.home.find, ids)))
        assert [[(each.id, each.kind) for each in seen[id].moves] for id in ids] == [
            [("lock.kitchen_door", Kind.LOCK)],
            [("lock.kitchen_door", Kind.LOCK)],
            [],
            [("cover.garage_door", Kind.GARAGE)],
        ]


@pytest.mark.parametrize("role", ["admin", "users"])
async def test_it_follows_areas_floors_aliases_and_exposure(bridge, admin, seen, role):
    lamp = "light.ceiling_lights"
    async with bridge(role):
        floor = await admin.ask("config/floor_registry/create", name=f"Top {role}")
        where = {"name": f"Loft {role}", "floor_id": floor["floor_id"]}
        area = await admin.ask("config/area_registry/create", **where)
        entry = await admin.ask("config/entity_registry/get", entity_id=lamp)
        move = {"device_id": entry["device_id"], "area_id": area["area_id"]}
        await admin.ask("config/device_registry/update", **move)
        await admin.ask("config/entity_registry/update", entity_id=lamp, aliases=[None, role])

        await until(lambda: seen[lamp].aliases == (role,))
        await until(lambda: (seen[lamp].room, seen[lamp].floor) == (f"Loft {role}", f"Top {role}"))

        await admin.expose(lamp, shown=False)
        await until(lambda: not seen.home.find(lamp))
        await admin.expose(lamp)
        await until(lambda: seen.home.find(lamp))


async def test_the_box_and_a_zigbee_lamp_inside_home_assistant(hass, bridge, admin, seen, tmp_path):
    house = House(hass.broker, tmp_path)
    try:
        await house.start(light("Floor lamp"))
        await admin.wait_for("binary_sensor.edged_box_status", "on")
        await admin.wait_for("switch.edged_box_mute", "off")
        sensors = ("sensor.edged_box_last_heard", "sensor.edged_box_last_reply")
        assert not set(sensors) & set(await admin.states())
        for sensor in sensors:
            await admin.ask("config/entity_registry/update", entity_id=sensor, disabled_by=None)
        for sensor in sensors:  # Home Assistant reloads the integration 30 s later.
            await admin.wait_for(sensor, "unknown")

        text = house.interpreter.expect('turn on the "floor lamp" => on="floor lamp"')
        await admin.call("text.edged_box_command", "set_value", value=text)
        await admin.wait_for("sensor.edged_box_last_reply", "Turned on the floor lamp.")
        await admin.wait_for("text.edged_box_command", "")
        await admin.call("notify.edged_box_speak", "send_message", message="[Tea] is ready")
        await admin.wait_for("sensor.edged_box_last_reply", "[Tea] is ready")
        await admin.wait_for("sensor.edged_box_last_heard", text)
        assert house.events[-1]["type"] == "announcement"
        await admin.call("switch.edged_box_mute", "turn_on")
        await admin.wait_for("switch.edged_box_mute", "on")

        lamp = {"identifiers": ["zigbee2mqtt_0x01"], "name": "Porch"}
        config = {"name": None, "unique_id": "porch", "command_topic": "porch/set", "device": lamp}
        house.client.publish("homeassistant/light/porch/config", config)
        await admin.wait_for("light.porch", "unknown")
        await admin.expose("light.porch", "switch.edged_box_mute")
        async with bridge():
            assert seen.home.find("light.porch") and not seen.home.find("switch.edged_box_mute")
            entry = exposes.entry("0x01", "Porch", [exposes.light()])
            seen.client.publish("zigbee2mqtt/bridge/devices", [entry], retain=True)
            await until(lambda: [device.id for device in seen.home.find("Porch")] == ["0x01"])
    finally:
        await house.close()
    await admin.wait_for("binary_sensor.edged_box_status", "off")


async def test_the_manuals_automations_are_valid(admin):
    manual = (Path(__file__).parents[2] / "docs/integrations.md").read_text()
    [examples] = re.findall(r"```yaml\n(.*?)```", manual, re.S)

    for automation in yaml.safe_load(examples):
        parts = {key: automation[key] for key in ("triggers", "actions")}
        verdicts = await admin.ask("validate_config", **parts)
        assert all(verdicts[key]["valid"] for key in parts), verdicts


async def test_a_player_that_searches_plays_ducks_and_goes_back(bridge, admin, house):
    async def jukebox(attribute, wanted):
        async with asyncio.timeout(45):
            while (await admin.states())[player]["attributes"].get(attribute) != wanted:
                await asyncio.sleep(0.05)

    await admin.expose(player := "media_player.jukebox")
    async with bridge():
        await house.start()
        await until(lambda: house.daemon.home.find(player))

        reply = await house.say("music=hello who=adel name=jukebox")
        assert reply == "Playing Hello by Adele on the jukebox."
        await jukebox("media_artist", "Adele")
        assert "has nothing called metallica" in await house.say("music=metallica name=jukebox")

        await house.say("music=hello who='lionel richie' name=jukebox")
        await jukebox("media_artist", "Lionel Richie")
        await house.say("talk=undo")
        await jukebox("media_artist", "Adele")

        house.daemon._speech.give_way()
        await jukebox("volume_level", 0.15)
        await house.say("raise=jukebox prop=volume")
        house.daemon._speech.resume()
        await jukebox("volume_level", 0.7)


async def test_a_wrong_token_stops_the_command_with_advice(hass, mosquitto, tmp_path):
    config = tmp_path / "edged.toml"
    config.write_text(f'mqtt.port = {mosquitto.port}\nhomeassistant.url = "{hass.url}/"')
    command = [sys.executable, "-m", "edged", "bridge", "homeassistant", "--config", config]
    environment = os.environ | {"EDGED_HOMEASSISTANT_TOKEN": "mistyped"}

    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)

    assert done.returncode == 1
    assert "refused the token" in done.stderr and "mistyped" not in done.stderr


async def test_it_recovers_when_home_assistant_restarts(hass, bridge, seen):
    lamp = "light.bed_light"
    async with bridge():
        await asyncio.to_thread(hass.stop)
        await until(lambda: seen.available(lamp) is False)
        assert (await seen.set(lamp, state="ON"))["status"] == "error"

        await asyncio.to_thread(hass.start)
        await until(lambda: seen.available(lamp), 60)
        assert seen.value(lamp, "state") == "OFF"
        assert (await seen.set(lamp, state="ON"))["status"] == "ok"
