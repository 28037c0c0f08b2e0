import asyncio

from playwright.async_api import expect

from edged.photos import models, suggesting
from mqtt_bridge import simulated as sim
from tests.photos.pictures import as_a_phone_saves, wall_clock


async def choose(page, file, content):
    file.write_bytes(content)
    await expect(page.locator("#photo button")).to_have_attribute("aria-disabled", "false")
    async with page.expect_file_chooser() as chooser:
        await page.get_by_role("button", name="Suggest from a photo").click()
    await (await chooser.value).set_files(file)


async def test_a_ticked_landmark_picks_the_lamp(site, house, page, models_dir, tmp_path):
    await site.start(sim.light("Tall Lamp", "Den"), sim.light("Small Lamp", "Den"))
    await page.set_viewport_size({"width": 320, "height": 700})
    await page.goto(f"{site.address}#rooms")
    lamp = page.get_by_label("Details of Small Lamp")
    await lamp.click()
    field = page.get_by_role("textbox", name="Landmarks")
    await field.fill("window")

    await choose(page, tmp_path / "diary.txt", b"Dear diary")
    await expect(page.locator("#photo")).to_contain_text("not a photo")
    await choose(page, tmp_path / "photo.jpg", as_a_phone_saves(wall_clock()))
    clock = page.get_by_role("checkbox", name="clock")
    await expect(clock).not_to_be_checked()
    await clock.check()
    await clock.uncheck()
    await expect(field).to_have_value("window")
    await clock.check()
    await page.get_by_role("button", name="Save").click()

    await expect(page.locator(".face small")).to_have_text("by the window, by the clock")
    await house.say("turn on the lamp by the clock => on=lamp near=clock")
    assert house.home["Small Lamp"].state["state"] == "ON"
    assert house.home["Tall Lamp"].state["state"] == "OFF"
    await page.get_by_label("Details of Tall Lamp").click()
    await expect(clock).to_have_count(0)


async def test_the_models_are_fetched_only_when_asked_for(site, page, tmp_path, monkeypatch):
    folder, arrived = tmp_path / "models", asyncio.Event()

    async def slow_download(models_dir):
        await arrived.wait()
        for source in models.SOURCES:
            models.path_of(source, models_dir).parent.mkdir(parents=True)
            models.path_of(source, models_dir).touch()

    monkeypatch.setattr(suggesting, "download", slow_download)
    await site.start(sim.light("Lamp", "Den"), models={"dir": folder})
    await page.goto(site.address)
    lamp, panel = page.get_by_label("Details of Lamp"), page.locator("#photo")
    await lamp.click()
    await expect(panel).to_contain_text("270 MB")

    async with page.expect_request("**/api/photo/models"):
        await page.get_by_role("button", name="Download the photo models").click()
    await page.get_by_role("button", name="Cancel").click()
    await lamp.click()
    await expect(panel).to_contain_text("Downloading")
    arrived.set()

    await expect(panel).to_contain_text("The photo is not kept")
    await choose(page, tmp_path / "film.mov", bytes(20_000_001))
    await expect(panel).to_contain_text("over 20 MB")
