import json

from playwright.async_api import expect

from mqtt_bridge import simulated as sim
from tests.past.conftest import Day


async def live_a_day(site, clock):
    devices = sim.climate_sensor("Shed", id="shed"), sim.contact_sensor("Door", id="door")
    await site.start(*devices, sim.scene("Party"), clock=clock, box={"timezone": "America/Toronto"})
    day = Day(site.house, clock)
    await day.at("12:00", "Shed", temperature=25)
    await day.at("14:00", "Door", contact=False)
    await day.at("15:00", "Door", contact=True)
    await day.at("18:00", "Shed", temperature=15)
    await day.at("20:30")


async def test_a_day_is_cut_into_columns(site, clock):
    await live_a_day(site, clock)

    door, shed = [
        json.loads((await site.request("GET", f"api/day?device={id}"))[1])
        for id in ("door", "shed")
    ]

    assert door["charts"] == [
        {"label": "Open", "summary": "1 hour", "gaps": [[0, 144]], "bands": [[210, 222]]}
    ]
    assert door["ticks"] == [[42, "midnight"], [114, "6 am"], [186, "noon"], [258, "6 pm"]]
    ranges = shed["charts"][0]["ranges"]
    assert [ranges[n] for n in (143, 144, 200, 287)] == [None, [0.6, 0.6], [1, 1], [0, 0]]
    assert await site.request("GET", "api/day?device=gone") == (
        400,
        "That device is no longer in the home.",
    )


async def test_a_tile_opens_its_last_day(site, clock, page):
    await live_a_day(site, clock)
    await page.set_viewport_size({"width": 320, "height": 700})
    await page.goto(f"{site.address}#rooms")
    charts = page.locator("#editor-day")

    await page.get_by_label("Details of Shed").click()
    await expect(charts.locator("figcaption")).to_have_text(
        ["Temperature between 15 and 25 degrees", "Humidity 45%"]
    )
    await expect(charts.locator("path").first).to_be_visible()
    await expect(charts).to_contain_text("Hatched: no record")
    assert await page.evaluate("editor.scrollWidth <= editor.clientWidth")

    await page.keyboard.press("Escape")
    await page.get_by_label("Details of Door").click()
    await expect(charts.locator("figcaption")).to_have_text(["Open 1 hour"])
    await expect(charts.locator(".band")).to_have_count(1)

    await page.keyboard.press("Escape")
    await page.get_by_label("Details of Party").click()
    await expect(charts).to_be_hidden()
