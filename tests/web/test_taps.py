import pytest

from mqtt_bridge import simulated as sim
from tests.support.waiting import until
from tests.web.test_corrections import tiles


async def test_a_tap_switches_each_kind_of_device_and_back(site, house):
    devices = [
        sim.light("Lamp"),
        sim.switch("Plug"),
        sim.fan("Fan", state="ON"),
        sim.cover("Blind", position=100),
        sim.tv("TV"),
        sim.thermostat("Thermostat"),
    ]
    await site.start(*devices, sim.contact_sensor("Window"))

    for name in (device.name for device in devices):
        verbs = []
        for _ in range(3):
            verbs.append((await tiles(site))[name]["tap"])
            assert (await site.tap(name, verbs[-1]))["outcome"] == "done", name
        assert verbs[0] == verbs[2] != verbs[1], name
    assert (await tiles(site))["Window"]["tap"] is None
    assert house.interpreter.asked == []


async def test_a_tap_reaches_its_own_device_whatever_that_is_called(site, house):
    await site.start(sim.light("Lamp"), sim.light("Strip"))
    await site.correct("Strip", name="Lamp", despite_clash=True)
    await site.type("timer for 1 second => timer=set length='1 second'")
    await until(lambda: house.daemon.automation.alerts.ringing)

    await site.tap("Strip", "set", brightness_pct=50)
    await site.tap("Strip", "off")
    await site.type("undo => talk=undo")

    assert [name for name, _ in house.published] == ["Strip"] * 3
    assert house.published[0][1] == {"state": "ON", "brightness": 127}
    assert house.home["Strip"].state["state"] == "ON"


async def test_a_tap_opens_no_door_without_the_yes_and_the_pin(site, house, monkeypatch):
    monkeypatch.setenv("EDGED_PIN", "730419")
    await site.start(sim.garage("Garage door"), sim.lock("Front door"))

    assert (await site.tap("Front door", "unlock"))["outcome"] == "refused"
    for verb in ("off", "open"):
        assert (await site.tap("Front door", verb))["outcome"] == "refused"
    for _ in range(2):  # A second tap is no yes.
        assert (await site.tap("Garage door", "open"))["awaits"] == "yes or no"
    await site.type("yes => talk=yes", conversation="another tab")
    assert (await site.type("yes => talk=yes"))["awaits"] == "pin"
    assert house.published == []

    await site.type("730419")
    assert house.published == [("Garage door", {"state": "OPEN"})]


async def test_a_tap_closes_the_open_question(site, house):
    await site.start(sim.garage("Garage door"), sim.light("Lamp"))
    await site.tap("Garage door", "open")

    await site.tap("Lamp", "on")
    await site.type("yes => talk=yes")

    assert house.published == [("Lamp", {"state": "ON"})]


@pytest.mark.parametrize(
    ("device", "verb", "fields", "words"),
    [
        ("Lamp", "set", {"brightness_pct": 101}, "Check “Brightness”"),
        ("Lamp", "set", {}, "Give brightness_pct"),
        ("Lamp", "forget", {}, "Check the verb"),
        ("Secret", "on", {}, "hidden"),
    ],
)
async def test_an_unfit_tap_is_explained(site, house, device, verb, fields, words):
    await site.start(sim.light("Lamp"), sim.light("Secret"), devices={"Secret": {"hidden": True}})

    status, text = await site.tap(device, verb, **fields)

    assert (status, words in text, house.published) == (400, True, []), text
