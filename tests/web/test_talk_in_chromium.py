"""Chromium takes a recording for its microphone, and the box hears it with its real models."""

import wave

import numpy as np
import pytest
from playwright.async_api import expect

from edged.audio.sound import Audio, silence
from edged.voice.link import SOUND_RATE
from mqtt_bridge import simulated as sim
from tests.support.waiting import until
from tests.web.conftest import tab

TOKEN = "correct-horse-battery"
# Keeps each stream that the page opens, and each sound that it plays to its end.
WATCH = """
window.streams = []; window.sounds = [];
const { mediaDevices } = navigator, open = mediaDevices.getUserMedia.bind(mediaDevices);
mediaDevices.getUserMedia = async (wanted) => streams[streams.push(await open(wanted)) - 1];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (at) {
  this.addEventListener("ended", () => sounds.push([...this.buffer.getChannelData(0)]));
  start.call(this, at);
};
"""


def microphone(folder, *parts):
    """Chromium's flags for a microphone that gives these sounds, and these seconds of silence."""
    rate = 48_000
    sounds = [
        p.resampled(rate).samples if isinstance(p, Audio) else silence(p, rate) for p in parts
    ]
    with wave.open(str(folder / "microphone.wav"), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((np.concatenate(sounds) * 16_000).astype("<i2").tobytes())
    return (
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={folder / 'microphone.wav'}%noloop",
    )


async def is_recording(page):
    return await page.evaluate("streams.some((stream) => stream.active)")


@pytest.mark.models
async def test_a_spoken_command_works_the_phones_room_and_its_reply_is_played(
    site, house, voice_models, speak, tmp_path, monkeypatch
):
    monkeypatch.setenv("EDGED_WEB_TOKEN", TOKEN)
    lights = sim.light("Kitchen light", "Kitchen"), sim.light("Bedroom light", "Bedroom")
    await site.start(*lights, room="Kitchen", voice_models=voice_models)
    said = await speak(house.interpreter.expect("Turn on the lights. => on=lights"))

    async with tab(site, *microphone(tmp_path, 1, said, 3)) as page:
        await page.add_init_script(WATCH)
        await page.set_viewport_size({"width": 360, "height": 640})
        await page.goto(site.address)
        await page.locator("[name=token]").fill(TOKEN)
        await page.keyboard.press("Enter")
        await page.get_by_label("Where this browser is").select_option("Bedroom")
        await page.reload()
        assert not await is_recording(page)

        await page.get_by_role("button", name="Speak").click()

        await expect(page.locator("#answer")).to_have_text("Turned on the bedroom light.")
        await expect(page.locator("#command")).to_have_attribute("data-talk", "idle")
        await expect(page.locator("#turns")).to_contain_text("spoken in a browser · Bedroom")
        assert not await is_recording(page)
        (played,) = await page.evaluate("sounds")

    assert house.published == [("Bedroom light", {"state": "ON"})]
    reply = Audio(np.array(played, np.float32), SOUND_RATE).resampled()
    assert "bedroom light" in (await voice_models.transcriber.transcribe(reply.samples)).lower()


@pytest.mark.models
async def test_hands_free_it_waits_for_the_wake_word_and_a_door_waits_for_its_yes(
    site, house, voice_models, speak, tmp_path
):
    await site.start(sim.garage("Garage door"), voice_models=voice_models)
    house.interpreter.expect("open the garage door => open='garage door'")
    house.interpreter.expect("yes => talk=yes")
    said = await speak("Hey Jarvis, open the garage door.")

    async with tab(site, *microphone(tmp_path, 2, said, 3)) as page:
        await page.add_init_script(WATCH)
        await page.goto(site.address)
        await page.get_by_label("Hands-free").check()

        await expect(page.locator("#answer")).to_have_text("Shall I open the garage door?")
        assert house.published == []
        await page.get_by_role("button", name="Yes").click()
        await until(lambda: house.published == [("Garage door", {"state": "OPEN"})])

        await site.restart()
        await until(lambda: house.daemon.satellites.outputs.satellite_rooms)
        await expect(page.locator("#talk-status")).to_have_text("Listening for the wake word.")
        await page.wait_for_function("() => streams.at(-1).active")
        await page.get_by_label("Hands-free").uncheck()
        assert not await is_recording(page)
        await until(lambda: not house.daemon.satellites.outputs.satellite_rooms)


async def test_over_plain_http_it_says_how_to_get_https(site, monkeypatch):
    monkeypatch.setenv("EDGED_WEB_TOKEN", TOKEN)
    await site.start(web={"names": ["box.test"]})
    site.address = site.address.replace("127.0.0.1", "box.test")

    async with tab(site, "--host-resolver-rules=MAP box.test 127.0.0.1") as page:
        await page.add_init_script(f"localStorage.token = '{TOKEN}'")
        await page.goto(site.address)
        for control in ("Speak", "Hands-free"):
            await page.get_by_label(control, exact=True).click()
            await expect(page.get_by_role("dialog")).to_contain_text("The microphone needs HTTPS")
            await expect(page.get_by_role("dialog")).to_contain_text("box.test, and open")
            await page.get_by_role("button", name="Close").click()
        await expect(page.get_by_label("Hands-free")).not_to_be_checked()


async def test_a_box_that_cannot_hear_says_so_before_the_microphone_opens(site, page):
    await site.start()
    await page.add_init_script(WATCH)
    await page.goto(site.address)

    await page.get_by_role("button", name="Speak").click()

    await expect(page.locator("#answer")).to_contain_text("no speech model")
    assert await page.evaluate("streams") == []
