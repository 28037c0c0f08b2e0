import asyncio
import json

import pytest
from click.testing import CliRunner

from edged.cli.main import main
from mqtt_bridge.simulated import garage, group, light, lock, switch


async def tiles(site):
    rooms = (await site.shown())["rooms"]
    return {device["name"]: device for room in rooms for device in room["devices"]}


async def test_a_corrected_relay_is_found_and_named_as_a_light(site, house):
    await site.start(switch("ZBMINI 2"), light("Ceiling light", "Den"))

    await site.correct("ZBMINI 2", name="Old lantern", room="den", kind="light")
    await site.correct("ZBMINI 2", near=["sofa", " fern ", ""])

    said = await house.say("the light by the fern on => on=light near=fern")
    assert said == "Turned on the old lantern."
    tile = (await tiles(site))["Old lantern"]
    assert (tile["room"], tile["kind"], tile["near"]) == ("Den", "light", ["sofa", "fern"])
    assert (await house.ask("zbmini 2 off => off='zbmini 2'"))["outcome"] == "done"


async def test_emptied_fields_leave_no_correction(site, house):
    await site.start(light("Lamp", "Den"))
    before = await tiles(site)

    await site.correct("Lamp", name="Torch", room="Loft", kind="fan", names=["Bob"])
    await site.correct("Lamp", name="", room="", kind=None, names=[])

    assert (await tiles(site), house.daemon.memory.labels.records) == (before, {})


async def test_no_correction_lifts_a_guard(site, house):
    await site.start(lock("Front door"), garage("Garage door"))

    for name in ("Front door", "Garage door"):
        status, text = await site.correct(name, kind="switch")
        assert (status, "guard" in text) == (400, True)
    await site.correct("Garage door", name="Roller")

    assert (await house.ask("open the roller => open=roller"))["guarded"]
    assert house.published == []


@pytest.mark.parametrize("correction", [{"kind": "garage"}, {"name": "Side gate"}])
async def test_a_relay_that_is_made_a_gate_is_guarded_with_its_groups(site, house, correction):
    relay, lamp = switch("Relay"), switch("Pump")
    await site.start(relay, lamp, groups=[group(1, "Yard things", [relay, lamp])])

    await site.correct("Relay", **correction)

    assert (await house.ask("open the relay => open=relay"))["guarded"]
    assert (await tiles(site))["Yard things"]["hidden"]


@pytest.mark.models
async def test_forgetting_a_taught_name_keeps_the_guard(site, house):
    await site.start(switch("Relay"))
    await site.correct("Relay", kind="garage", names=["Bob"])

    await house.say("forget bob => forget=bob")

    tile = (await tiles(site))["Relay"]
    assert (tile["kind"], tile["names"]) == ("garage", [])


async def test_unfit_corrections_are_explained(site, house):
    await site.start(light("Lamp", "Den"))

    for fields, words in (
        ({"name": "den"}, "is a room"),
        ({"name": "!!!"}, "can be said"),
        ({"room": "a\x00b"}, "can be said"),
        ({"name": "x" * 81}, "Check “Spoken name”: use at most 80 characters."),
        ({"near": ["a", "x" * 81]}, "Check “Landmarks”, number 2: use at most 80 characters."),
        ({"near": ["sofa"] * 21}, "Check “Landmarks”: give at most 20."),
        ({"names": ["bob"] * 21}, "Check “Other names”: give at most 20."),
        ({"names": ["bob", "?"]}, "Check “Other names”, number 2: it needs a word"),
        ({"kind": "toaster"}, "Check “Kind”: choose one from the list."),
        ({"device": "gone"}, "no longer"),
    ):
        status, text = await site.correct("Lamp", **fields)
        assert (status, words in text) == (400, True), text
    assert house.daemon.memory.labels.records == {}


async def test_landmarks_read_well_however_they_were_typed(site, house):
    await site.start(light("Lamp", "Den"))

    for typed, shown in {
        "sofa": "by the sofa",
        "The sofa": "by the sofa",
        "By the Aga": "by the Aga",
        "next to a fern": "next to a fern",
        "under the stairs": "under the stairs",
        "under floor vent": "by the under floor vent",
        "Ada's desk": "by Ada's desk",
        "my chair": "by your chair",
        "theatre poster": "by the theatre poster",
    }.items():
        await site.correct("Lamp", near=[typed])
        assert (await tiles(site))["Lamp"]["where"] == shown
    await site.correct("Lamp", near=["by the sofa"])
    assert (await house.ask("lamp by the sofa on => on=lamp near=sofa"))["outcome"] == "done"


async def test_names_keep_their_spelling_and_still_answer(site, house):
    await site.start(light("Lamp", "Den"), light("Strip", "Den"))

    await site.correct("Lamp", room="iPad nook", names=["Zoë's R2-D2", "BIG Café", "big cafe"])
    await house.say("call the lamp zoe's r 2 d 2 => rename=lamp to=\"zoe's r 2 d 2\"")

    tile = (await tiles(site))["Lamp"]
    assert (tile["room"], tile["names"]) == ("iPad nook", ["Zoë's R2-D2", "big cafe"])
    await site.correct("Lamp", names=["BIG Café"])
    assert await house.say("big cafe on => on='big cafe'") == "Turned on the lamp."
    await house.say("call the strip big cafe => rename=strip to='big cafe'")
    assert (await tiles(site))["Lamp"]["names"] == []


async def test_a_clash_is_pointed_out_before_it_is_saved(site, house):
    await site.start(light("Lamp", "Den"), light("Strip", "Hall"), light("Spot", "Loft"))
    await site.correct("Strip", names=["Bob"])

    for fields, words in (
        ({"name": "strip"}, '"strip" already means Strip in the hall. The box may have to ask'),
        ({"names": ["BOB"]}, "Strip in the hall. It would lose that name."),
        ({"room": "Spot"}, "already means Spot in the loft, not a room"),
    ):
        status, text = await site.correct("Lamp", **fields)
        assert (status, words in text) == (409, True), text
    assert not (await tiles(site))["Lamp"]["corrected"]

    assert (await site.correct("Lamp", name="Strip", despite_clash=True))[0] == 204
    assert (await site.correct("Lamp", name="Strip", near=["sofa"]))[0] == 204
    assert (await site.correct("Lamp", room="hall"))[0] == 409
    assert (await site.correct("Lamp", names=["Loft"], despite_clash=True))[0] == 400


async def test_with_memory_off_it_says_so(site):
    await site.start(light("Lamp"), memory={"enabled": False})

    assert "memory.enabled" in (await site.correct("Lamp", room="Den"))[1]


async def test_the_devices_command_shows_what_was_taught(site, house, tmp_path):
    await site.start(light("Lamp", "Den"))
    await house.say("call the lamp bob => rename=lamp to=bob")
    await house.say("the lamp is by the sofa => place=lamp near=sofa")
    await site.correct("Lamp", name="Torch")
    config = tmp_path / "edged.toml"
    config.write_text(f'mqtt.port = {house.config.mqtt.port}\nstorage.dir = "{tmp_path}"')

    def devices(*flags):
        return CliRunner().invoke(main, ["devices", "--config", str(config), *flags]).stdout

    (lamp,) = json.loads(await asyncio.to_thread(devices, "--json"))
    assert (lamp["name"], lamp["aliases"], lamp["near"]) == ("Torch", ["bob", "Lamp"], ["sofa"])
    assert '"bob", "Lamp", by sofa' in await asyncio.to_thread(devices)


@pytest.mark.models
async def test_an_interest_is_shown_and_can_be_ruled_out(site, house):
    await site.start()
    await house.remember("ada", "i love darts => likes=sport to=darts")
    await house.daemon.memory.tastes.read_backlog()
    (row,) = (await site.shown())["kept"]["interests"]["rows"]
    assert (row["text"], row["note"]) == ("Darts", "Ada · sport · said so")

    await site.request("DELETE", f"api/kept/{row['id']}")

    assert (await site.shown())["kept"]["interests"]["rows"] == []
