"""What the demo devices of a real Home Assistant do not show."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from mqtt_bridge.bridges.homeassistant.domains import thing_of
from mqtt_bridge.bridges.homeassistant.duplicates import Duplicates
from mqtt_bridge.bridges.homeassistant.entity import Order
from mqtt_bridge.bridges.homeassistant.link import LinkError, connect
from mqtt_bridge.bridges.homeassistant.registries import Listing
from mqtt_bridge.devices import Kind
from tests.bridges.cloud import Cloud
from tests.bridges.onlooker import running


def thing(entity_id, state, **attributes):
    listing = Listing("", "", (), "", "", frozenset(), "°F")
    return thing_of({"entity_id": entity_id, "state": state, "attributes": attributes}, listing)


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "expected"),
    [
        ("binary_sensor.a", "on", {"device_class": "window"}, {"contact": False}),
        ("binary_sensor.a", "unknown", {"device_class": "door"}, {"contact": None}),
        ("binary_sensor.a", "on", {"device_class": "moisture"}, {"water_leak": True}),
        ("sensor.a", "68", {"unit_of_measurement": "°F"}, {"temperature": 20}),
        ("sensor.a", "nan", {"unit_of_measurement": "W", "device_class": "power"}, {"power": None}),
        ("sensor.a", "Paper", {}, {"value": "Paper"}),
        ("lock.a", "jammed", {}, {"state": "UNLOCK", "lock_state": "not_fully_locked"}),
        ("light.a", "unavailable", {}, {"state": None}),
        ("weather.a", "partlycloudy", {}, {"condition": "partly cloudy"}),
    ],
)
def test_states(entity_id, state, attributes, expected):
    assert thing(entity_id, state, **attributes).state == expected


def test_a_fahrenheit_thermostat_is_celsius_on_the_wire():
    thermostat = thing("climate.a", "heat", supported_features=1, temperature=68, max_temp=95)
    wanted = thermostat.checked({"occupied_heating_setpoint": 22.2})

    assert thermostat.state["occupied_heating_setpoint"] == 20
    assert thermostat.traits["target"].expose["value_max"] == 35
    assert thermostat.orders(wanted) == [Order("set_temperature", {"temperature": 72})]


def test_a_moving_bolt_confirms_nothing():
    assert thing("lock.a", "locking").shows("state", "LOCK") is False
    assert thing("lock.a", "unlocking").shows("state", "UNLOCK") is False


def test_covers_that_let_people_in_are_guarded_and_unknown_domains_are_skipped():
    for door in ("garage", "gate", "door"):
        assert thing("cover.a", "closed", device_class=door).kind is Kind.GARAGE
    assert thing("camera.a", "idle") is None


async def test_only_what_the_broker_already_has_is_a_duplicate(seen):
    duplicates = Duplicates(seen.client, ["z2m", "smartthings"], lambda: None)
    seen.client.publish("z2m/bridge/devices", [{"ieee_address": "0x01"}])
    seen.client.publish("z2m/bridge/devices", b"{")
    seen.client.publish("z2m/bridge/groups", [{"id": 7}])
    seen.client.publish("smartthings/bridge/devices", [{"ieee_address": "tv"}])
    await seen.client.sync()

    for known in [
        ("mqtt", "zigbee2mqtt_0x01"),
        ("mqtt", "zigbee2mqtt_12250109_7"),
        ("smartthings", "tv"),
    ]:
        assert duplicates.repeats({known})
    assert not duplicates.repeats({("mqtt", "zigbee2mqtt_0x02"), ("hue", "0x01")})


async def test_a_redirect_is_not_followed():
    async with Cloud() as proxy, Cloud() as elsewhere:
        proxy.faults[""] = (307, None, {"Location": elsewhere.url})

        with pytest.raises(LinkError, match="redirects"):
            async with connect(proxy.url, "token"):
                pass
        assert elsewhere.requests == []


async def test_it_logs_in_and_reads_an_answer():
    async def serve(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "auth_required"})
        is_right = (await socket.receive_json())["access_token"] == "token"
        await socket.send_json({"type": "auth_ok" if is_right else "auth_invalid"})
        async for frame in socket:
            await socket.send_json({"id": frame.json()["id"], "success": True, "result": "é"})
        return socket

    app = web.Application()
    app.router.add_get("/api/websocket", serve)
    async with (
        TestServer(app) as server,
        connect(str(server.make_url("")), "token") as link,
        running(link.read(print)),
    ):
        assert await link.ask("get_config") == "é"
