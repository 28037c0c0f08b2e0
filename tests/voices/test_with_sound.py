"""The real encoder, behind the microphone and the page. A second speaker is the first, slowed."""

# ruff: noqa: F811

import asyncio
import io
import wave

import numpy as np
import pytest
from playwright.async_api import expect

from edged.audio.sound import RATE, Audio, silence
from edged.config.settings import AudioConfig, WakeConfig
from edged.english.say.voices import TO_REPEAT
from edged.hearing import Listener
from edged.hearing.recordings import frames_of
from edged.voice.models import VoiceModels
from tests.hearing.conftest import speak, transcriber  # noqa: F401
from tests.hearing.test_room import Cards
from tests.support.waiting import until
from tests.web.conftest import page, site  # noqa: F401

pytestmark = pytest.mark.models

WHO = "who do you think I am => voice=ask"


def deeper(samples):
    return Audio(samples, 12_000).resampled().samples


def wav(samples):
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples * 32767).astype("<i2").tobytes())
    return file.getvalue()


@pytest.fixture
async def reading(speak):
    return np.concatenate([await speak(sentence) for sentence in TO_REPEAT])


@pytest.fixture
async def tell(house, transcriber):
    cards, listener = Cards(), Listener(WakeConfig(), transcriber, AudioConfig())
    await house.start(voice_models=VoiceModels(listener=listener, speaker=cards))
    house.daemon.listen(cards)

    async def tell(sound):
        await until(lambda: not cards.talking)
        before = len(cards.played)
        cards.hear(sound, silence(2))
        return (await until(lambda: cards.played[before:], 60))[0]

    return tell


async def test_a_voice_is_learnt_aloud_and_known_after_a_restart(house, tell, speak):
    learn = house.interpreter.expect("learn my voice => voice=learn")
    house.interpreter.expect("This is Mary => speaker=mary")
    assert await tell(await speak(f"Hey Jarvis, {learn}")) == "Who is this?"
    reply = await tell(await speak("This is Mary."))
    for sentence in TO_REPEAT:
        assert reply.endswith(sentence)
        reply = await tell(await speak(sentence))
    assert reply == "I've learnt Mary's voice."

    await house.shut_down()
    await house.boot()
    question = await speak(f"Hey Jarvis, {house.interpreter.expect(WHO)}")
    await house.daemon.voice_loop().listen(frames_of(Audio(question, RATE)))

    assert (await house.daemon._history.latest(1))[0]["reply"] == "I take you to be Mary."
    voices = house.daemon.voices
    assert voices.recognised(await voices.sampler.sample(deeper(question))) == ""


async def test_silence_ends_an_enrolment(house, tell, speak):
    learn = house.interpreter.expect("learn Mary's voice => voice=learn who=\"mary's\"")
    await tell(await speak(f"Hey Jarvis, {learn}"))

    assert "kept nothing" in await tell(silence(6))


async def test_a_command_never_waits_for_the_voice(transcriber, speak):
    async def stuck(_):
        await asyncio.Event().wait()

    listener = Listener(WakeConfig(), transcriber, AudioConfig())
    frames = frames_of(Audio(await speak("Hey Jarvis, what time is it?"), RATE))

    *_, heard = [event async for event in listener.listen(frames, sample_voice=stuck)]

    assert "time" in heard.text and heard.voice is None


async def upload(site, body, name="Mary", sort="application/octet-stream"):
    options = {"data": io.BytesIO(body), "params": {"name": name}}
    return await site.request("POST", "api/voices", headers={"Content-Type": sort}, **options)


async def test_the_page_refuses_what_it_cannot_learn_from(site, reading):
    await site.start()
    refusals = {
        "is not a recording": (b"<html>", 400),
        "damaged": (b"", 400),
        "limit of 10 MB": (bytes(10_000_001), 413),
        "longer than 2 minutes": (wav(silence(121)), 400),
        "too little speech": (wav(silence(10)), 400),
        "like one person": (wav(np.concatenate([reading, deeper(reading)])), 400),
    }

    for words, (body, wanted) in refusals.items():
        status, text = await upload(site, body)
        assert status == wanted and words in text
    assert "need a name" in (await upload(site, wav(reading), "?"))[1]
    assert (await upload(site, wav(reading), sort="text/plain"))[0] == 415
    assert site.house.daemon.voices.prints == {}


async def test_a_voice_is_added_and_removed_in_a_browser(site, page, reading):
    await site.start()
    await page.goto(f"{site.address}#saved")
    await page.get_by_role("button", name="Add a voice").click()
    await page.locator("[name=person]").fill("Mary")
    file = {"name": "mary.wav", "mimeType": "audio/wav", "buffer": wav(reading)}
    await page.locator("[name=recording]").set_input_files(file)

    await page.get_by_role("button", name="Learn").click()

    await expect(page.locator("#voices li")).to_have_text(["Mary"])
    assert "too like Mary's" in (await upload(site, wav(reading), "Ben"))[1]
    await page.get_by_role("button", name="Remove Mary").click()
    await page.locator("#remover .danger").click()
    await expect(page.locator("#voices li")).to_have_count(0)
