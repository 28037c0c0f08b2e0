import asyncio
import json
from contextlib import AsyncExitStack
from dataclasses import replace

from edged.api.web.api import MAX_PAGES, MAX_WAITING
from edged.skills.lists.store import Item
from mqtt_bridge import exposes
from mqtt_bridge import simulated as sim
from tests.support.waiting import until

RULE = "{name: %s, when: {at: '03:00'}, then: [{say: Hello}]}"


async def test_a_turn_tells_what_became_of_each_command(site, house):
    deaf = sim.light("Porch light")
    deaf.error, deaf.error_delay = "its bulb is out", 0
    await site.start(sim.light("Lamp"), deaf)

    await house.say("lamp and porch light on => on=lamp; on='porch light'")

    (turn,) = (await site.shown())["turns"]
    fates = {command["device"]: command["delivery"] for command in turn["commands"]}
    assert fates == {"Lamp": "confirmed", "Porch light": "failed"}


async def test_a_turn_tells_why_it_asked_or_refused(site):
    await site.start(sim.light("Desk lamp"), sim.light("Floor lamp"), sim.garage("Garage door"))

    for line, confidence, why in (
        ("lamp on => on=lamp", 1, "fit 2 devices"),
        ("desk lamp on => on='desk lamp'", 0.3, "only 30% sure"),
        ("open the garage => open=garage", 1, "always needs a yes"),
        ("set a timer => timer=set", 1, "left out something"),
        ("how tall is everest => none=request", 1, "does not do"),
    ):
        await site.type(line, confidence, conversation="")
        assert why in (await site.shown())["turns"][-1]["why"], line


async def test_there_is_no_why_where_the_reply_is_the_reason(site):
    await site.start(sim.light("Lamp"), sim.lock("Front door"), sim.garage("Garage door"))

    for line, confidence in (
        ("kettle on => on=kettle", 1),
        ("kettle on => on=kettle", 0.3),
        ("make the lamp blue => set=lamp to=blue", 1),
        ("unlock the front door => unlock='front door'", 1),
    ):
        assert (await site.type(line, confidence))["outcome"] == "refused", line
    await site.type("open the garage => open=garage")
    await site.type("hmm => none=unclear")

    whys = [turn["why"] for turn in (await site.shown())["turns"] if turn["outcome"] == "refused"]
    assert whys == [""] * 5


async def test_a_turn_is_marked_if_only_part_of_it_was_served(site):
    cold = sim.thermostat("Thermostat")
    await site.start(sim.light("Lamp", "Den"), sim.light("Strip", "Den", color=True), cold)
    await site.type("thermostat off => off=thermostat")

    for line, partly in (
        ("lamp and kettle on => on=lamp; on=kettle", True),
        ("strip blue and thermostat blue => set=strip to=blue; set=thermostat to=blue", True),
        ("is the lamp on and the kettle => ask=lamp state=on; ask=kettle state=on", True),
        ("lamp and strip off => off=lamp; off=strip", False),
        ("kettle on => on=kettle", False),
        ("thermostat to 22 => set=thermostat to=22", False),  # It only remarks that it is off.
    ):
        reply = await site.type(line)
        assert reply["partly"] == (await site.shown())["turns"][-1]["partly"] == partly, reply
    assert "off" in reply["reply"]


async def test_rules_show_what_their_devices_are_called_now(site, house):
    await site.start(sim.light("Desk lamp"), sim.contact_sensor("Window"))
    await site.type("when the window opens desk lamp on => when=window state=open; on='desk lamp'")
    await site.type("desk lamp off at 11 pm daily => off='desk lamp' at='11 pm' day=daily")
    await site.type("desk lamp on for an hour => on='desk lamp' length='an hour'")

    async def rules():
        await house.settle()
        return [row["text"] for row in (await site.shown())["kept"]["rules"]["rows"]]

    before = await rules()
    await site.correct("Desk lamp", name="Torch")
    await site.correct("Window", name="Skylight")
    await house.settle()
    await site.restart()

    assert len(before) == 3
    for text, was in zip(await rules(), before, strict=True):
        assert "the torch" in text and "lamp" not in text and "window" not in text, was
    await site.correct("Desk lamp", name="")
    await site.correct("Window", name="")
    assert (await rules())[:2] == before[:2]


async def test_devices_are_described_in_peoples_units(site, house):
    await site.start(
        sim.light("Lamp", state="ON", brightness=127, color=True),
        sim.light("Dark"),
        sim.light("Gone", state="ON"),
        sim.thermostat("Thermostat"),
        sim.cover("Blind", position=40),
        sim.lock("Door"),
        sim.contact_sensor("Window", contact=False, battery=5),
        sim.climate_sensor("Probe"),
        sim.vacuum("Vacuum"),
    )
    house.home.set_available("Gone", False)
    (gone,) = house.daemon.home.find("Gone")
    await until(lambda: house.daemon.home.available(gone) is False)

    (room,) = (await site.shown())["rooms"]
    assert {device["name"]: device["state"] for device in room["devices"]} == {
        "Lamp": "On · 50%",
        "Dark": "Off",
        "Gone": "Unreachable",
        "Thermostat": "Heat · 19° · set to 20°",
        "Blind": "Open · 40%",
        "Door": "Locked",
        "Window": "Open · battery low",
        "Probe": "21° · 45% humidity",
        "Vacuum": "Docked",
    }


async def test_no_pin_is_shown_however_it_arrives(site, house, monkeypatch):
    monkeypatch.setenv("EDGED_PIN", "730419")
    keypad = sim.maker([exposes.lock(), exposes.numeric("pin_code")], state="LOCK", pin_code=730419)
    await site.start(keypad("Front door"), guard={"unlock": True})

    await site.type("unlock the front door => unlock='front door'")
    assert (await site.type("yes => talk=yes"))["secret"]
    rehearsed = await site.type("730419", dry_run=True)
    await site.type("111111")
    second_try = await site.type("seven three oh four one nine")
    assert (second_try["outcome"], house.published) == ("refused", [])
    call = {"commands": [{"device": "Front door", "property": "pin_code", "value": 730419}]}
    replies = []
    house.client.subscribe("edged/box/reply", replies.append)
    house.client.publish("edged/box/call", call)
    await until(lambda: house.published and any(b"pin_code" in each.payload for each in replies))

    shown = await site.shown()
    assert [turn["heard"] for turn in shown["turns"]][2:] == ["(a PIN)", "(a PIN)", ""]
    assert "730419" not in json.dumps([shown, rehearsed])


async def test_with_no_history_only_an_open_page_sees_a_turn(site, house):
    await site.start(sim.light("Lamp"), storage={"history_days": 0})

    async with site.http.get(site.address + "api/live") as live, asyncio.timeout(60):
        await live.content.readline()
        await house.say("lamp on => on=lamp")
        while not (turns := json.loads(await live.content.readline()).get("turns")):
            pass

    assert [turn["heard"] for turn in turns] == ["lamp on"]
    assert (await site.shown())["turns"] == []


async def test_a_rule_goes_with_its_file_unless_that_holds_others(site, house, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/one.yaml").write_text(RULE % "Alone")
    (tmp_path / "rules/two.yaml").write_text(f"- {RULE % 'First'}\n- {RULE % 'Second'}")
    await site.start(sim.light("Lamp"))
    ids = {row["text"]: row["id"] for row in (await site.shown())["kept"]["rules"]["rows"]}

    status, text = await site.request("DELETE", f"api/kept/{ids['First']}")
    assert (status, "holds other rules" in text) == (400, True)
    await site.request("DELETE", f"api/kept/{ids['Alone']}")

    assert [path.name for path in (tmp_path / "rules").glob("*.yaml")] == ["two.yaml"]
    assert len((await site.shown())["kept"]["rules"]["rows"]) == 2


async def test_removing_a_ringing_timer_stops_it(site, house):
    await site.start(sim.light("Lamp"))
    await site.type("timer for 1 second => timer=set length='1 second'")
    await until(lambda: house.daemon.automation.alerts.ringing)

    (row,) = (await site.shown())["kept"]["timers"]["rows"]
    await site.request("DELETE", f"api/kept/{row['id']}")

    assert (row["note"], house.daemon.automation.alerts.ringing) == ("Ringing", {})


async def test_reloading_again_and_again_uses_up_no_places(site):
    await site.start(sim.light("Lamp"))

    for _ in range(3 * MAX_PAGES):
        assert "rooms" in await site.shown()


async def test_too_many_pages_or_commands_are_refused(site, house, monkeypatch):
    await site.start(sim.light("Lamp"))
    async with AsyncExitStack() as pages:
        for _ in range(MAX_PAGES):
            await pages.enter_async_context(site.http.get(site.address + "api/live"))
        assert (await site.request("GET", "api/live"))[0] == 429

    body, thawed = {"text": house.interpreter.expect("hello => talk=hello")}, asyncio.Event()
    read = house.interpreter.read

    async def read_when_thawed(*arguments):
        await thawed.wait()
        return await read(*arguments)

    monkeypatch.setattr(house.interpreter, "read", read_when_thawed)
    posts = [site.request("POST", "api/say", json=body) for _ in range(MAX_WAITING + 1)]
    statuses = []
    for post in asyncio.as_completed(posts):
        statuses.append((await post)[0])
        thawed.set()
    assert statuses == [429, *[200] * MAX_WAITING]


async def test_another_boxs_rule_does_not_take_a_file_of_the_same_name_with_it(
    site, house, tmp_path
):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/one.yaml").write_text(RULE % "Ours")
    await site.start(sim.light("Lamp"))
    rules = house.daemon.automation.rules
    (ours,) = rules.records.values()
    theirs = replace(ours, box="attic", rule=ours.rule.model_copy(update={"name": "Theirs"}))
    await rules.put({"theirs": theirs})

    status, text = await site.request("DELETE", "api/kept/theirs")

    assert (status, "on attic" in text) == (400, True)
    assert (tmp_path / "rules/one.yaml").exists()


async def test_a_list_deleted_here_and_added_to_elsewhere_reads_as_it_is_spoken(site, house):
    await site.start(sim.light("Lamp"))
    shelf = house.daemon.automation.lists.shelf
    await shelf.put({key: Item("stove", "deleted", "camping") for key in ("hall's", "study's")})
    (row,) = (await site.shown())["kept"]["lists"]["rows"]
    assert (row["text"], [item["text"] for item in row["items"]]) == ("Camping", ["stove"])

    await site.request("DELETE", f"api/kept/{row['items'][0]['id']}")
    assert (await site.shown())["kept"]["lists"]["rows"] == [row | {"items": []}]

    await site.request("DELETE", f"api/kept/{row['id']}")
    assert shelf.records == {}
