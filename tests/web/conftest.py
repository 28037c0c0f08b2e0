"""A running box with its page on a free loopback port, reached by HTTP or in Chromium."""

import json
import shutil
import socket
from contextlib import asynccontextmanager, closing

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from edged.config import Config
from edged.speaking import Voice
from edged.voice.models import load_voice_models
from edged.weights import voice_model
from tests.calendar.test_calendar import radicale  # noqa: F401
from tests.mail.test_mail import certificate, post  # noqa: F401

QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
).split()


class Site:
    def __init__(self, house, http):
        self.house = house
        self.http = http

    async def start(self, *devices, web=None, **sections):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        await self.house.start(*devices, web={"port": port} | (web or {}), **sections)
        self.address = self.house.daemon.page_address

    async def request(self, method, path, **options):
        async with self.http.request(method, self.address + path, **options) as response:
            return response.status, await response.text()

    async def type(self, line, confidence=1.0, **fields):
        text = self.house.interpreter.expect(line, confidence)
        body = {"text": text, "conversation": "tab", **fields}
        status, reply = await self.request("POST", "api/say", json=body)
        assert status == 200, reply
        return json.loads(reply)

    async def shown(self):
        """All that a page opened now would be given."""
        async with self.http.get(self.address + "api/live") as response:
            return json.loads(await response.content.readline())

    async def tap(self, device, verb, **fields):
        device = self.house.home[device].entry["ieee_address"]
        body = {"device": device, "verb": verb, "conversation": "tab", **fields}
        status, reply = await self.request("POST", "api/tap", json=body)
        return json.loads(reply) if status == 200 else (status, reply)

    async def restart(self):
        """The box alone, on the same port and with the same storage."""
        await self.house.shut_down()
        await self.house.boot()

    async def correct(self, device, /, **fields):
        body = {"device": self.house.home[device].entry["ieee_address"], **fields}
        return await self.request("POST", "api/correct", json=body)


@pytest.fixture
async def site(house):
    async with aiohttp.ClientSession() as http:
        yield Site(house, http)


@asynccontextmanager
async def tab(site, *flags):
    """The test fails if it has a script error or asks anything of another address."""
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs: apt install chromium")
    expect.set_options(timeout=60_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=[*QUIET, *flags])
        page = await browser.new_page(viewport={"width": 1280, "height": 900})
        page.set_default_timeout(60_000)
        faults, asked = [], []
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: asked.append(request.url))
        yield page
        await browser.close()
    assert faults == []
    assert [url for url in asked if not url.startswith(site.address)] == []


@pytest.fixture
async def page(site):
    async with tab(site) as page:
        yield page


@pytest.fixture(scope="package")
def voice_models():
    """The real ones, on a box that has no sound card."""
    config = Config.model_validate({"audio": {"output": "none"}, "models": {"threads": 1}})
    with load_voice_models(config, hearing=False, remote=True) as models:
        yield models


@pytest.fixture(scope="package")
def speak():
    with closing(Voice(voice_model(Config().models), steady=True)) as voice:
        yield voice.synthesize
