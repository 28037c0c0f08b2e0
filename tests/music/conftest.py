import shutil
import threading
from contextlib import AsyncExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bench.rig.mpd import Mpd, silent_flac
from mqtt_bridge.bridges.mpd.bridge import Settings, run
from mqtt_bridge.mqtt.embedded import LOOPBACK
from tests.bridges.onlooker import running
from tests.music.records import TRACKS
from tests.support.waiting import until


@pytest.fixture(scope="session")
def shelf(tmp_path_factory):
    """MPD's folder, with the tracks and a playlist in it."""
    if not shutil.which("mpd"):
        pytest.skip("needs: apt install mpd")
    with Mpd(tmp_path_factory.mktemp("mpd")) as server:
        server.add(TRACKS)
        server.ask("playlistadd", "Sunday Morning", "1.flac")
        server.ask("playlistadd", "Sunday Morning", "0.flac")
        server.ask("setvol", 60)
    return server.folder


@pytest.fixture(scope="session")
def stations(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stations")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer((LOOPBACK, 0), handler) as server:
        site = f"http://{LOOPBACK}:{server.server_port}"
        (folder / "four.flac").write_bytes(silent_flac(120, {}))
        (folder / "heart.flac").write_bytes(silent_flac(120, {"title": "Top Ten"}))
        (folder / "heart.m3u").write_text(f"{site}/heart.flac\n")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield {
            "BBC Radio 4": f"{site}/four.flac",
            "Heart FM": f"{site}/heart.m3u",
            "Radio Caroline": f"{site}/sunk.flac",
        }
        server.shutdown()


@pytest.fixture
def mpd(shelf, tmp_path):
    with Mpd(shutil.copytree(shelf, tmp_path / "mpd"), password="open sesame") as server:
        yield server


@pytest.fixture
async def bridge(mosquitto, mpd, stations, tmp_path):
    """Starts the bridge. `bridge.stop()` ends it."""
    settings = Settings(mpd.server, "Hifi", "Den", stations, 9, tmp_path / "ducked.json")

    async def start():
        await stack.enter_async_context(running(run(mosquitto.broker, settings)))

    async with AsyncExitStack() as stack:
        start.stop = stack.aclose
        yield start


@pytest.fixture
async def den(house, bridge):
    """A box in the den, with MPD as its hifi. `den.hifi(name)` is a value as the box knows it."""

    def hifi(name):
        home = house.daemon.home
        return next((home.value(device, name) for device in home.find("Hifi")), None)

    await bridge()
    await house.start(room="Den", mqtt={"base_topics": ["zigbee2mqtt", "mpd"]})
    house.hifi = hifi
    await until(lambda: hifi("status"))
    return house
