"""Questions, PINs and taps, as a person meets them in a browser."""

import asyncio
from functools import partial

from playwright.async_api import expect

from edged.turns.conversation import QUESTION_SECONDS
from mqtt_bridge import simulated as sim
from tests.web.test_in_chromium import type_in

PHONE = {"width": 360, "height": 640}


async def test_a_question_outlasts_a_reload_until_it_lapses(site, house, page, clock):
    await site.start(sim.light("Desk lamp"), sim.light("Floor lamp"), clock=clock)
    await page.goto(site.address)
    answer, note = page.locator("#answer"), page.locator("#answer-note")

    await type_in(page, site, "lamp on => on=lamp")
    await expect(answer).to_contain_text("or the floor lamp?")
    await page.reload()
    await expect(answer).to_contain_text("or the floor lamp?")
    await type_in(page, site, "the desk one => answer=desk")
    await expect(answer).to_have_text("Turned on the desk lamp.")

    await page.evaluate("sessionStorage.clear()")
    await page.reload()
    await type_in(page, site, "dim the floor lamp to => set='floor lamp'")
    await expect(answer).to_contain_text("?")
    await expect(note).to_be_empty()
    await clock.advance(QUESTION_SECONDS + 1)
    house.home.report("Desk lamp", state="OFF")
    await expect(note).to_contain_text("has lapsed")
    await expect(page.get_by_label("Command")).to_have_attribute("placeholder", "Type a command")


async def test_the_pin_field_hides_its_digits_for_just_as_long_as_it_should(
    site, house, page, monkeypatch
):
    monkeypatch.setenv("EDGED_PIN", "730419")
    lights = [sim.light(f"Light {letter}", "Attic") for letter in "ABCDEFGHIJKL"]
    await site.start(sim.lock("Front door", "Porch"), *lights, guard={"unlock": True})
    house.interpreter.expect("yes => talk=yes")
    await page.set_viewport_size(PHONE)
    await page.goto(f"{site.address}#rooms")
    door, field = page.locator(".face", has_text="Front door"), page.locator("#words")

    async def ask_to_unlock():
        await door.click()
        await expect(page.locator("#answer")).to_have_text("Shall I unlock the front door?")
        await expect(page.locator("#answer")).to_be_in_viewport()
        await page.get_by_role("button", name="Yes").click()
        await expect(field).to_have_attribute("type", "password")

    await ask_to_unlock()
    await page.keyboard.type("111111\n")
    await expect(field).to_have_attribute("type", "text")

    await ask_to_unlock()
    await page.keyboard.type("730")
    await site.restart()
    await expect(page.locator("#answer-note")).to_contain_text("has lapsed")
    await expect(field).to_have_value("")
    await expect(field).to_have_attribute("type", "text")
    assert house.published == []

    await ask_to_unlock()
    await page.reload()
    await expect(page.get_by_label("Dry run")).to_be_disabled()
    await page.get_by_label("PIN").fill("730419")
    await page.keyboard.press("Enter")
    await expect(door).to_contain_text("Unlocked")
    kept = await page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    assert "730419" not in kept + await page.content()


async def test_what_is_entered_during_a_turn_follows_it(site, house, page, monkeypatch):
    await site.start(sim.light("Lamp"))
    read, go_on = house.interpreter.read, asyncio.Event()

    async def slowly(*arguments):
        await go_on.wait()
        return await read(*arguments)

    monkeypatch.setattr(house.interpreter, "read", slowly)
    await page.goto(site.address)
    for line in ("lamp on => on=lamp", "turn it off => off=it", "lamp on again => on=lamp"):
        await page.get_by_label("Command").fill(house.interpreter.expect(line))
        await page.keyboard.press("Enter")
    await expect(page.locator("#waiting")).to_have_text("2 more waiting")
    go_on.set()

    await expect(page.locator("#turns > li")).to_have_count(3)
    assert [payload["state"] for _, payload in house.published] == ["ON", "OFF", "ON"]


async def test_a_tile_switches_and_dims_and_tells_of_a_light_that_fails(site, house, page):
    broken = sim.light("Porch light")
    broken.error, broken.error_delay = "its bulb is out", 0
    await site.start(sim.light("Lamp"), broken)
    await page.goto(site.address)
    lamp, dimmer = page.locator(".face", has_text="Lamp"), page.get_by_label("Brightness of Lamp")

    await lamp.click()
    await expect(lamp).to_contain_text("On · 100%")
    box = await dimmer.bounding_box()
    middle = box["y"] + box["height"] / 2
    await page.mouse.move(box["x"] + box["width"] - 5, middle)
    await page.mouse.down()
    house.home.report("Lamp", brightness=200)  # It must not end the drag.
    house.home.report("Porch light", brightness=10, state="ON")
    await expect(page.get_by_label("Brightness of Porch")).to_have_value("4")
    await page.mouse.move(box["x"] + box["width"] / 2, middle, steps=3)
    await page.mouse.up()
    await expect(lamp).to_contain_text("On · 50%")
    await dimmer.press("Home")
    await expect(lamp).to_contain_text("Off")
    assert len(house.published) == 3

    await page.get_by_label("Brightness of Porch").press("End")
    await expect(page.locator("#answer")).to_contain_text("The porch light failed")
    await expect(page.get_by_label("Brightness of Porch")).to_have_value("4")
    await expect(page.locator("#turns h3").first).to_have_text("Tapped a tile")


async def test_a_dry_run_shows_what_the_yes_would_send_and_lets_nothing_act(site, house, page):
    await site.start(sim.garage("Garage door"), sim.light("Lamp"))
    await page.goto(site.address)

    await page.get_by_label("Dry run").check()
    await type_in(page, site, "open the garage => open=garage")

    await expect(page.locator("#rehearsal")).to_contain_text("After a yesGarage door state OPEN")
    for use in (
        page.locator(".face", has_text="Lamp").click,
        partial(page.get_by_label("Brightness of Lamp").press, "End"),
        page.get_by_label("Speak", exact=True).click,
        page.get_by_label("Hands-free").click,
    ):
        await page.locator("#answer").evaluate("answer => answer.replaceChildren()")
        await use()
        await expect(page.locator("#answer")).to_contain_text("Untick Dry run")
    await expect(page.get_by_label("Brightness of Lamp")).to_have_value("0")
    await expect(page.get_by_label("Hands-free")).not_to_be_checked()

    await page.get_by_label("Dry run").uncheck()
    await page.get_by_role("button", name="Send").click()
    await expect(page.get_by_role("button", name="Yes")).to_be_visible()
    await page.get_by_label("Dry run").check()
    await page.locator(".face", has_text="Lamp").click()
    await expect(page.locator("#answer-note")).to_contain_text("Untick Dry run")
    await expect(page.locator("#answer")).to_have_text("Shall I open the garage door?")
    assert house.published == []
