"""The bridge between a real broker and a stand-in for the cloud."""

import json

import pytest

from mqtt_bridge.devices import Kind
from tests.bridges.cloud import device, recorded_devices
from tests.support.waiting import until

SWITCH = {"switch": {"switch": "off"}}


@pytest.fixture
def bridged(smartthings, cloud, seen):
    async def start(streaming=True, **settings):
        await smartthings(**settings)
        await until(lambda: seen.available("Lamp") and (cloud.streams or not streaming))

    return start


@pytest.mark.parametrize("embeds", [True, False])
async def test_devices_appear_with_rooms_components_health_and_scenes(bridged, cloud, seen, embeds):
    cloud.embeds, cloud.offline = embeds, {"tv"}
    await bridged()

    assert {d.name: (d.kind, d.room) for d in seen.home.devices.values()} == {
        "Refrigerator": (Kind.APPLIANCE, "Kitchen"),
        "Refrigerator cooler": (Kind.APPLIANCE, "Kitchen"),
        "Refrigerator freezer": (Kind.APPLIANCE, "Kitchen"),
        "Dishwasher": (Kind.APPLIANCE, "Kitchen"),
        "Samsung 8 Series": (Kind.TV, "Den"),
        "Lamp": (Kind.LIGHT, "Den"),
        "Remote": (Kind.SENSOR, "Kitchen"),
        "Away": (Kind.SCENE, ""),
    }
    assert seen.value("Refrigerator freezer", "temperature") == -17.8
    assert seen.value("Refrigerator", "temperature") == 2.8
    assert seen.available("tv") is False


async def test_recorded_devices_and_events_come_through(bridged, cloud, seen, shared_data):
    recorded = recorded_devices(shared_data).values()
    for listing, status in recorded:
        cloud.add(listing, status)
    event = json.loads((shared_data / "smartthings/api/event.json").read_bytes())
    event["deviceEvent"]["value"] = "off"
    await bridged()

    for listing, _ in recorded:
        assert seen[listing["deviceId"]].name == listing["label"]
    assert seen.value("Bathroom spot", "state") == "ON"
    cloud.emit(event)
    await until(lambda: ("Bathroom spot", "OFF") in [(c.device.name, c.new) for c in seen.changes])


async def test_equal_and_awkward_labels_stay_distinct(bridged, cloud, seen):
    cloud.add(*device("twin", "Lamp", room="den", main=SWITCH))
    cloud.add(*device("other", "Lamp", main=SWITCH))
    cloud.add(*device("odd", "Hall/stairs #1 +", main=SWITCH))
    await bridged()

    assert (seen["other"].name, seen["twin"].name) == ("Lamp", "Lamp (3)")
    assert seen["odd"].name == "Hall/stairs #1 +"
    for id in ("twin", "other", "odd"):
        assert (await seen.set(id, state="ON"))["status"] == "ok"
    assert [command[0] for command in cloud.commands] == ["twin", "other", "odd"]


@pytest.mark.parametrize(
    ("name", "asked", "command"),
    [
        ("lamp", {"state": "ON"}, ("lamp", "main", "on")),
        ("fridge:freezer", {"target": -20}, ("fridge", "freezer", "setCoolingSetpoint", -4)),
        ("fridge", {"target": 4}, ("fridge", "cooler", "setCoolingSetpoint", 39)),
        ("tv", {"input": "HDMI 1"}, ("tv", "main", "setInputSource", "HDMI1")),
        ("Away", {"activate": "ON"}, ("away", "execute")),
    ],
)
async def test_a_command_that_takes_effect_is_ok(bridged, cloud, seen, name, asked, command):
    await bridged()

    assert (await seen.set(name, **asked))["status"] == "ok"
    assert cloud.commands == [command]


async def test_a_command_is_not_confirmed_unless_the_state_follows(bridged, cloud, seen):
    cloud.obeys, cloud.command_status = False, "COMPLETED"
    await bridged(confirm_seconds=0.1)

    assert (await seen.set("lamp", state="ON"))["status"] == "accepted"
    assert (await seen.set("lamp", brightness=127))["status"] == "accepted"
    assert (await seen.set("dishwasher", operation="START"))["status"] == "accepted"
    assert seen.value("lamp", "state") == "OFF"
    assert (await seen.set("tv", operation="NEXT"))["status"] == "ok"

    cloud.command_status = "ACCEPTED"
    assert (await seen.set("tv", operation="NEXT"))["status"] == "accepted"
    cloud.command_status = "FAILED"
    assert (await seen.set("lamp", state="OFF"))["status"] == "error"


async def test_an_offline_device_is_commanded_but_never_confirmed(bridged, cloud, seen):
    await bridged(confirm_seconds=0.1)
    cloud.offline = {"lamp"}
    cloud.emit({"deviceHealthEvent": {"deviceId": "lamp", "status": "OFFLINE"}})
    await until(lambda: seen.available("lamp") is False)

    assert (await seen.set("lamp", state="OFF"))["reason"] == "it is offline"
    assert cloud.commands == [("lamp", "main", "off")]


async def test_a_command_with_any_fault_sends_nothing(bridged, cloud, seen):
    await bridged()

    for faulty in ({"brightness": 999}, {"colour": "red"}, {"brightness": None}, {"state": []}):
        assert (await seen.set("lamp", **{"state": "ON", **faulty}))["status"] == "error"
    assert cloud.commands == []


async def test_a_machine_starts_only_with_remote_control_on(bridged, cloud, seen):
    remote = cloud.statuses["dishwasher"]["main"]["remoteControlStatus"]["remoteControlEnabled"]
    remote["value"] = "false"
    await bridged()

    assert "Smart Control" in (await seen.set("dishwasher", operation="START"))["reason"]
    assert cloud.commands == []
    remote["value"] = "true"
    assert (await seen.set("dishwasher", operation="START"))["status"] == "ok"


async def test_the_reason_for_a_refusal_is_passed_on(bridged, cloud, seen):
    await bridged()
    details = [{"message": "commands[0].arguments[0]: must be at most 90"}]
    cloud.faults["/commands"] = (422, {"error": {"message": "Malformed.", "details": details}})

    result = await seen.set("lamp", brightness=254)

    assert result["reason"] == "SmartThings refused: must be at most 90"


async def test_each_press_is_one_event_and_nonsense_is_skipped(bridged, cloud, seen):
    await bridged()

    for nonsense in ("{", "[]", {"deviceEvent": 3}, {"deviceEvent": {"deviceId": "lamp"}}):
        cloud.emit(nonsense)
    for value in ("pushed", "pushed", "held"):
        cloud.change("remote", "button", "button", value)

    def presses():
        return [change.new for change in seen.changes if change.prop.name == "action"]

    await until(lambda: "hold" in presses())
    assert presses() == ["single", "single", "hold"]


async def test_devices_that_come_and_go_are_followed_without_asking_for_rooms(bridged, cloud, seen):
    await bridged()

    cloud.add(*device("new", "Kettle", main=SWITCH))
    del cloud.listings["tv"]
    cloud.emit({"deviceLifecycleEvent": {"lifecycle": "CREATE"}})

    await until(lambda: seen.home.find("Kettle") and not seen.home.find("tv"))
    assert seen["Kettle"].room == "Kitchen"
    assert cloud.count("/rooms") == 1


async def test_it_polls_when_the_stream_is_refused(bridged, cloud, seen):
    cloud.faults["/subscriptions"] = (403,)
    await bridged(streaming=False, poll_seconds=0.1)

    cloud.change("fridge", "contactSensor", "contact", "open", "cooler")

    await until(lambda: seen.value("fridge", "contact") is False)
    assert cloud.count("/subscriptions") == 1


async def test_with_no_stream_a_command_is_confirmed_only_by_asking(bridged, cloud, seen):
    cloud.faults["/subscriptions"] = (403,)
    await bridged(streaming=False, confirm_seconds=0.1)

    assert (await seen.set("lamp", state="ON"))["status"] == "ok"

    cloud.obeys = False
    cloud.change("lamp", "switch", "switch", "off")
    cloud.faults["/status"] = (500,)
    assert (await seen.set("lamp", state="ON"))["status"] == "accepted"
    del cloud.faults["/status"]
    assert (await seen.set("lamp", state="ON"))["status"] == "accepted"


async def test_after_a_goodbye_it_subscribes_again_and_leaves_none_behind(
    bridged, cloud, smartthings
):
    await bridged()
    first = set(cloud.subscriptions)

    cloud.emit("goobye", "CONTROL_EVENT")
    await until(lambda: cloud.count("/stream") == 2)

    assert len(cloud.subscriptions - first) == len(cloud.subscriptions) == 1
    await smartthings.stop()
    assert cloud.subscriptions == set()


async def test_it_recovers_from_an_outage_with_what_it_missed(bridged, cloud, seen):
    await bridged()

    await cloud.stop()
    await until(lambda: seen.available("lamp") is False)
    assert "cannot be reached" in (await seen.set("lamp", brightness=254))["reason"]
    cloud.change("lamp", "switch", "switch", "on")
    await cloud.start()

    await until(lambda: seen.available("lamp") and seen.value("lamp", "state") == "ON")
    await until(lambda: cloud.streams)
    assert cloud.commands == []
    assert len(cloud.subscriptions) == 1


async def test_devices_appear_even_if_rooms_and_scenes_are_forbidden(bridged, cloud, seen):
    cloud.faults = {"/rooms": (429, None, {"X-RateLimit-Reset": "3000"}), "/scenes": (403,)}
    await bridged()

    assert seen["lamp"].room == ""
    assert cloud.count("/rooms") == 1


async def test_a_wrong_location_names_the_right_ones(smartthings, caplog):
    await smartthings(location="Cabin")

    await until(lambda: "the token can see Home" in caplog.text)
