"""Neither an undo nor a form that was left open writes over what was changed meanwhile."""

import pytest

from mqtt_bridge.simulated import light, switch
from tests.web.test_corrections import tiles

UNDO = "undo => talk=undo"


async def test_undoing_a_name_keeps_what_the_page_changed(site, house):
    await site.start(light("Lamp", "Den"))
    await house.say("call the lamp bob => rename=lamp to=bob")
    await site.correct("Lamp", room="Loft", names=["bob", "Jim"])

    await house.say(UNDO)

    tile = (await tiles(site))["Lamp"]
    assert (tile["room"], tile["names"]) == ("Loft", ["Jim"])


async def test_undoing_a_move_that_the_page_overruled_changes_nothing(site, house):
    await site.start(light("Lamp", "Den"))
    await house.say("the lamp is in the study => place=lamp room=study")
    await site.correct("Lamp", room="Loft")

    assert (await house.ask(UNDO))["outcome"] == "refused"
    assert (await tiles(site))["Lamp"]["room"] == "Loft"


@pytest.mark.parametrize(
    ("section", "lines"),
    [
        (
            "timers",
            [
                "timer for 9 minutes => timer=set length='9 minutes'",
                "pause the timer => timer=pause",
            ],
        ),
        (
            "rules",
            ["lamp on in 2 hours => on=lamp after='2 hours'", "pause that rule => rule=pause"],
        ),
        (
            "lists",
            [f"add {item} to shopping => list=add name=shopping items={item}" for item in "ab"],
        ),
    ],
)
async def test_undo_does_not_bring_back_what_the_page_removed(site, house, section, lines):
    await site.start(light("Lamp"))
    for line in lines:
        assert (await house.ask(line))["outcome"] == "done"
    (row,) = (await site.shown())["kept"][section]["rows"]
    await site.request("DELETE", f"api/kept/{row['id']}")

    await house.say(UNDO)

    assert (await site.shown())["kept"][section]["rows"] == []


async def test_forgetting_a_name_and_undoing_that_touch_only_the_name(site, house):
    await site.start(light("Lamp", "Den"))
    await site.correct("Lamp", near=["sofa"], names=["Bob", "Jim"])

    await house.say("forget bob => forget=bob")
    assert (await tiles(site))["Lamp"]["names"] == ["Jim"]
    await site.correct("Lamp", name="Torch")
    await house.say(UNDO)

    tile = (await tiles(site))["Torch"]
    assert (tile["near"], tile["names"]) == (["sofa"], ["Bob", "Jim"])


async def test_an_open_form_changes_only_what_was_edited_in_it(site, house, page):
    await site.start(light("Lamp", "Den"))
    await site.correct("Lamp", names=["Al", "Cy"])
    await page.goto(site.address)
    await page.get_by_label("Details").click()
    await house.say("call the lamp bob => rename=lamp to=bob")
    await house.say("the lamp is by the piano => place=lamp near=piano")

    await page.locator("[name=room]").fill("Loft")
    await page.locator("[name=names]").fill("al, Jim")
    await page.keyboard.press("Enter")
    await page.locator("#editor").wait_for(state="hidden")

    tile = (await tiles(site))["Lamp"]
    assert (tile["room"], tile["near"], tile["names"]) == ("Loft", ["piano"], ["bob", "al", "Jim"])


@pytest.mark.parametrize("name", ["Socket", "Landing lamp"])
async def test_a_relay_that_is_called_a_gate_stays_guarded_without_that_name(house, name):
    await house.start(switch(name))
    said = name.lower()

    reply = await house.say(f"call the {said} garden gate => rename='{said}' to='garden gate'")
    await house.say("forget garden gate => forget='garden gate'")

    assert "need a yes" in reply
    await house.say(f"{said} on => on='{said}'")
    assert house.published == []
    assert (await house.ask(f"open the {said} => open='{said}'", conversation=None))["guarded"]
