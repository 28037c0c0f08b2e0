import pytest
from playwright.async_api import expect

from mqtt_bridge import simulated as sim

MARKUP = "<img src=x onerror=alert(1)>"


async def type_in(page, site, line):
    await expect(page.locator("#command")).not_to_have_attribute("aria-busy", "true")
    await page.locator("#words").fill(site.house.interpreter.expect(line))
    await page.keyboard.press("Enter")


async def test_a_command_is_tried_then_sent_and_the_light_changes(site, house, page):
    await site.start(sim.light("Lamp", "Den", color=True))
    await page.goto(site.address)
    lamp = page.locator(".tile")

    await page.get_by_label("Dry run").check()
    await type_in(page, site, "make the lamp blue => set=lamp to=blue")
    await expect(page.locator("#rehearsal")).to_contain_text("Would sendLamp")
    await expect(lamp).to_contain_text("Off")

    await page.get_by_label("Dry run").uncheck()
    await page.get_by_role("button", name="Send").click()
    await expect(lamp).to_have_attribute("data-color", "blue")
    turn = page.locator("#turns > li")
    for words in ("make the lamp blue", "Understoodset lampto blue", "#0000ffconfirmed", "ground"):
        await expect(turn).to_contain_text(words)
    await expect(turn.locator(".bar span")).to_have_count(3)

    await lamp.locator(".face").focus()
    house.home.report("Lamp", state="OFF")
    await expect(lamp).to_contain_text("Off")
    await expect(lamp.locator(".face")).to_be_focused()


async def test_a_device_is_corrected_by_keyboard_alone(site, page):
    await site.start(sim.switch("Relay"), sim.light("Lamp", "Den"))
    await page.goto(site.address)
    await expect(page.locator(".tile")).to_have_count(2)

    for _ in range(11):  # Six controls for commands, three of the lamp's, and two of the relay's.
        await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.keyboard.press("Control+a")
    await page.keyboard.type("den\n")
    await expect(page.get_by_role("alert")).to_contain_text("is a room")
    await page.keyboard.press("Control+a")
    for words in ("Lantern", "Den", "Light"):
        await page.keyboard.type(words)
        await page.keyboard.press("Tab")
    await page.keyboard.type("sofa, fern\n")

    lantern = page.locator(".room", has_text="Den").locator(".tile", has_text="Lantern")
    await expect(lantern).to_contain_text("by the sofa, by the fern")
    await expect(lantern.get_by_label("Details")).to_be_focused()
    await expect(lantern.locator(".icon use")).to_have_attribute("href", "static/icons.svg#light")

    await page.keyboard.press("Enter")
    await page.get_by_role("button", name="Reset").click()
    await expect(page.locator(".room", has_text="No room yet")).to_contain_text("Relay")


@pytest.mark.models
async def test_what_is_saved_is_removed_on_a_phone(site, house, page):
    await site.start(sim.light("Lamp"))
    await page.set_viewport_size({"width": 360, "height": 700})
    await page.goto(site.address)
    for line in (
        "pasta timer for 9 minutes => timer=set name=pasta length='9 minutes'",
        "lamp off in 2 hours => off=lamp after='2 hours'",
        "add milk and eggs to shopping => list=add name=shopping items=milk items=eggs",
        "remember i like oolong => remember='i like oolong'",
    ):
        await house.say(line)
    await expect(page.locator("#turns")).to_contain_text("oolong")

    await page.get_by_role("link", name="Saved").click()
    await expect(page.locator("#turns")).to_be_hidden()
    await expect(page.get_by_role("timer")).to_contain_text(":")
    for name in ("pasta", "lamp", "milk", "shopping", "oolong"):
        button = page.locator(f'.remove[aria-label*="{name}" i]')
        await button.click()
        await page.get_by_role("dialog").get_by_role("button", name="Remove").click()
        await expect(button).to_have_count(0)

    await expect(page.locator(".shelves li")).to_have_count(0)
    await expect(page.locator("#turns")).not_to_contain_text("oolong")
    automation = house.daemon.automation
    assert not (automation.rules.records or automation.lists.shelf.records)
    assert not (automation.alerts.shelf.records or house.daemon.memory.personal())


async def test_names_stay_text_and_fit_a_phone(site, house, page):
    await site.start(sim.light(MARKUP, f"<b>{'Den' * 40}"))
    await house.daemon.automation.lists.create(MARKUP, [MARKUP * 9])
    await house.say(f"{MARKUP}{'m' * 200} => none=unclear", user=MARKUP)
    await page.set_viewport_size({"width": 320, "height": 600})

    for view, holder in (("activity", "#turns h3"), ("saved", "#lists"), ("rooms", ".tile b")):
        await page.goto(f"{site.address}#{view}")
        await expect(page.locator(holder)).to_be_visible()
        await expect(page.locator(holder)).to_contain_text(MARKUP)
        assert await page.evaluate("document.documentElement.scrollWidth") == 320
    await page.get_by_label("Details").click()
    await expect(page.locator("#editor-title")).to_have_text(MARKUP)
    await expect(page.locator("main img, dialog img")).to_have_count(0)


async def test_the_token_and_the_pin_are_asked_for_and_never_shown(site, house, page, monkeypatch):
    monkeypatch.setenv("EDGED_WEB_TOKEN", "correct-horse-battery")
    monkeypatch.setenv("EDGED_PIN", "730419")
    await site.start(sim.lock("Front door"), guard={"unlock": True})
    await page.goto(site.address)

    for token in ("wrong", "correct-horse-battery"):
        await expect(page.get_by_role("dialog")).to_be_visible()
        await page.locator("[name=token]").fill(token)
        await page.keyboard.press("Enter")
        if token == "wrong":
            await expect(page.get_by_role("alert")).to_have_text("That is not the token.")
    await expect(page.get_by_role("status")).to_have_text("Live")
    await page.reload()
    await type_in(page, site, "unlock the front door => unlock='front door'")
    await type_in(page, site, "yes => talk=yes")
    await expect(page.get_by_label("PIN")).to_have_attribute("type", "password")
    await type_in(page, site, "730419")

    await expect(page.locator("#turns h3").first).to_have_text("(a PIN)")
    await expect(page.locator(".tile")).to_contain_text("Unlocked")
    content = await page.content()
    assert "730419" not in content and "correct-horse" not in content


async def test_it_says_when_the_box_is_away_and_comes_back_with_it(site, house, page):
    await site.start(sim.light("Lamp"))
    await page.set_viewport_size({"width": 360, "height": 500})
    await page.goto(f"{site.address}#saved")
    await expect(page.get_by_role("status")).to_have_text("Live")
    await page.get_by_role("button", name="Add a voice").scroll_into_view_if_needed()
    await expect(page.get_by_role("status")).not_to_be_in_viewport()

    await house.close()
    await expect(page.get_by_role("status")).to_contain_text("The box isn't answering")
    await expect(page.get_by_role("status")).to_be_in_viewport(ratio=1)
    await site.start(sim.light("Torch"), web={"port": int(site.address.split(":")[2].strip("/"))})

    await expect(page.locator(".tile b")).to_have_text("Torch")
    await expect(page.get_by_role("status")).to_have_text("Live")
