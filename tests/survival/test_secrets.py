"""Every secret is set, and every service turns it down. None may then be seen anywhere."""

import asyncio
import base64
import logging

import aiohttp
import pytest
from click.testing import CliRunner

from edged.cli.main import main
from edged.cli.setup.launcher import CREDENTIALS
from edged.config import load_config
from edged.config.loading import ConfigError
from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port
from mqtt_bridge.simulated import lock
from tests.support.waiting import until

SECRET = "sesame-sesame-sesame-sesame-sesame"
PIN = "80417263"
BASIC = base64.b64encode(f"ada:{SECRET}".encode()).decode()


@pytest.fixture
async def parrots():
    """The ports of a web server and a mail server that refuse, quoting what they were sent."""
    heard = []

    async def http(reader, writer):
        heard.append(request := await reader.readuntil(b"\r\n\r\n"))
        writer.write(b"HTTP/1.0 401 " + b" ".join(request.split()) + b"\r\n\r\n" + request)
        writer.close()

    async def imap(reader, writer):
        writer.write(b"* OK\r\n")
        async for line in reader:
            heard.append(line)
            tag, command = line.split()[:2]
            able = b"* CAPABILITY IMAP4rev1\r\n%s OK done\r\n" % tag
            writer.write(able if command == b"CAPABILITY" else b"%s NO %s" % (tag, line))
        writer.close()

    async with (
        await asyncio.start_server(http, LOOPBACK) as web,
        await asyncio.start_server(imap, LOOPBACK) as mail,
    ):
        yield *(server.sockets[0].getsockname()[1] for server in (web, mail)), heard


async def test_no_secret_is_logged_published_stored_or_shown(
    house, parrots, tmp_path, monkeypatch, caplog
):
    web_port, mail_port, heard = parrots
    parrot, page_port = f"http://{LOOPBACK}:{web_port}", free_port()
    secrets = dict.fromkeys((*CREDENTIALS, "web-token"), SECRET)
    for name, secret in (secrets | {"pin": PIN, "calendar-ics": f"{parrot}/{SECRET}.ics"}).items():
        monkeypatch.setenv(f"EDGED_{name.upper().replace('-', '_')}", secret)
    caplog.set_level(logging.DEBUG)
    await house.start(
        lock("Door"),
        mqtt={"username": "ada"},
        guard={"unlock": True},
        web={"enabled": True, "port": page_port},
        ntfy={"url": f"{parrot}/{SECRET}"},
        calendar={"caldav_url": parrot, "username": "ada"},
        mail={
            "address": "ada@example.org",
            "imap_host": LOOPBACK,
            "imap_port": mail_port,
            "tls": False,
        },
    )
    seen = []
    house.client.subscribe("edged/box/reply", lambda message: seen.append(message.payload))

    for line in (
        "what is on today => calendar=read day=today",
        "any mail => mail=read",
        "text me when the door unlocks => when=door state=unlocked; tell via=phone",
        "unlock the door => unlock=door",
        "yes => talk=yes",
        PIN,
    ):
        await house.ask(line)
    await until(lambda: any(event["type"] == "rule_fired" for event in house.events))
    async with (
        aiohttp.ClientSession(headers={"Authorization": f"Bearer {SECRET}"}) as session,
        session.get(f"http://{LOOPBACK}:{page_port}/api/live") as page,
    ):
        while b"unlock the door" not in seen[-1]:
            seen.append(await asyncio.wait_for(page.content.readany(), 30))
            assert seen[-1]
    config = tmp_path / "edged.toml"
    config.write_text(
        f'audio = {{input = "none", output = "none"}}\nstorage.dir = "{tmp_path}"\n'
        f'mqtt = {{port = {house.config.mqtt.port}, username = "ada"}}\n'
        f'ntfy.url = "{parrot}/{SECRET}"\n'
    )
    for command in (["doctor"], ["history"], ["rules", "history"], ["backup", "-"]):
        words = [*command, "--config", str(config)]
        seen.append((await asyncio.to_thread(CliRunner().invoke, main, words)).output_bytes)

    assert house.published == [("Door", {"state": "UNLOCK"})]
    for sent in (BASIC, f"Bearer {SECRET}", f'"{SECRET}"'):
        assert sent in str(heard)
    for secret in (SECRET, PIN, BASIC):
        assert secret not in f"{seen} {house.events} {caplog.text}"


@pytest.mark.parametrize(
    "settings",
    [
        f'mqtt.host = "mqtt://ada:{SECRET}@nas"',
        f'calendar.caldav_url = "htps://ada:{SECRET}@nas"',
        f'calendar.caldav_url = "https://ada:{SECRET}/nas"',
        f'homeassistant.url = "http://ada:{SECRET}@nas"',
        f'calendar.ics = {{url = "https://nas/{SECRET}.ics"}}',
        f'ntfy.url = ["https://nas/{SECRET}"]',
        f"guard.pin_file = {PIN}",
    ],
)
def test_a_secret_in_a_faulty_setting_is_not_quoted(tmp_path, settings):
    (tmp_path / "edged.toml").write_text(settings)

    with pytest.raises(ConfigError, match="line 1") as raised:
        load_config(tmp_path / "edged.toml")

    assert SECRET not in str(raised.value) and PIN not in str(raised.value)
