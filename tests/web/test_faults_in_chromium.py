"""What the page shows when the box restarts, the broker goes, or a device does not obey."""

import asyncio

from playwright.async_api import expect

from mqtt_bridge import simulated as sim
from tests.web.test_in_chromium import type_in


async def test_each_command_is_marked_with_its_fate_and_no_doubt_is_called_done(site, house, page):
    slow, silent, broken = sim.cover("Blind"), sim.light("Attic light"), sim.light("Porch light")
    slow.delay, silent.silent, silent.error_delay = 600, True, 600
    broken.error, broken.error_delay = "its bulb is out", 0
    await site.start(sim.light("Lamp"), slow, silent, broken, mqtt={"confirm_seconds": 2})
    await page.goto(site.address)
    latest = page.locator("#turns > li").first

    for line, marks, badge in (
        ("open the blind => open=blind", ["under way"], "Sent"),
        ("attic light on => on='attic light'", ["no answer"], "Failed"),
        ("porch light on => on='porch light'", ["failed"], "Failed"),
        ("lamp and porch on => on=lamp; on=porch", ["confirmed", "failed"], "Partly done"),
        ("lamp and kettle off => off=lamp; off=kettle", ["confirmed"], "Partly done"),
        ("lamp on => on=lamp", ["confirmed"], "Done"),
    ):
        await type_in(page, site, line)
        await expect(latest.locator("h3")).to_have_text(line.partition(" =>")[0])
        assert await latest.locator(".delivery").all_inner_texts() == marks
        assert await latest.locator(".badge").inner_text() == badge


async def test_a_lost_broker_is_plain_to_see_and_is_picked_up_again(site, house, page, mosquitto):
    await site.start(sim.light("Lamp"))
    await page.goto(site.address)
    status, lamp = page.get_by_role("status"), page.locator(".face")
    await expect(status).to_have_text("Live")

    await asyncio.to_thread(mosquitto.stop)
    await expect(status).to_contain_text("lost its MQTT broker")
    await lamp.click()
    await expect(page.locator("#turns .badge")).to_have_text("Failed")
    await expect(page.locator("#answer")).to_contain_text("broker")

    await asyncio.to_thread(mosquitto.start)
    await expect(status).to_have_text("Live")
    await house.home_client.wait_connected()
    await house.settle()
    assert house.published == []
    await lamp.click()
    await expect(lamp).to_contain_text("On")


async def test_corrections_and_removals_outlast_a_restart(site, house, page):
    lights = [sim.light(f"Light {letter}", "Attic") for letter in "BCDEFGHIJKLM"]
    await site.start(sim.light("Lamp", "Attic"), sim.light("Torch", "Yard"), *lights)
    for line in (
        "pasta timer for 9 minutes => timer=set name=pasta length='9 minutes'",
        "lamp off in 2 hours => off=lamp after='2 hours'",
        "add milk and eggs to shopping => list=add name=shopping items=milk items=eggs",
    ):
        await house.say(line)
    await page.set_viewport_size({"width": 360, "height": 640})
    await page.goto(f"{site.address}#rooms")

    await page.get_by_label("Details of Lamp").click()
    await page.get_by_label("Spoken name").fill("Torch")
    await page.get_by_label("Room", exact=True).fill("Workshop")
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("already means Torch in the yard")
    await expect(page.get_by_role("button", name="Save anyway")).to_be_in_viewport()
    await page.get_by_label("Landmarks", exact=True).fill("the vice")
    await page.get_by_role("button", name="Save", exact=True).click()
    await page.get_by_role("button", name="Save anyway").click()
    moved = page.locator(".room", has_text="Workshop").locator(".tile")
    await expect(moved).to_be_in_viewport(ratio=1)

    await page.get_by_role("link", name="Saved").click()
    for name in ("pasta", "torch", "milk"):
        button = page.locator(f'.remove[aria-label*="{name}" i]')
        await button.click()
        await page.get_by_role("dialog").get_by_role("button", name="Remove").click()
        await expect(button).to_have_count(0)

    await site.restart()
    await page.reload()
    await expect(page.locator(".shelves .words > :first-child")).to_have_text(["Shopping", "eggs"])
    await expect(moved).to_contain_text("TorchOff by the vice")
    await house.say("workshop torch on => on=torch room=workshop")
    assert house.published == [("Lamp", {"state": "ON"})]
