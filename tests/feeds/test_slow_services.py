"""Servers that are down, hang or drip, and requests that overlap."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import suppress

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from edged.english import say
from edged.feeds import child
from edged.feeds.child import MAX_MEMORY_BYTES, in_child
from edged.feeds.errors import ServiceError
from mqtt_bridge.simulated import light
from tests.calendar.test_calendar import ics
from tests.support.waiting import until

TODAY = "today => calendar=read day=today"
VET = "You have 1 event today. Today: Vet at 9 am."
VET_FILE = ics("SUMMARY:Vet\nDTSTART:20260311T090000")


@pytest.fixture
async def feed():
    """A calendar's address, which answers with `status` once `gate` is open."""

    async def serve(_):
        server.asked += 1
        await server.gate.wait()
        return web.Response(text=VET_FILE, status=server.status)

    app = web.Application()
    app.add_routes([web.get("/", serve)])
    async with TestServer(app, host="127.0.0.1") as server:
        server.asked, server.status, server.gate = 0, 200, asyncio.Event()
        server.gate.set()
        server.address = str(server.make_url("/"))
        yield server


@pytest.fixture
async def dripping():
    """Its port, and the connections on which it is still sending a line that never ends."""
    lines = set()

    async def drip(_, writer):
        lines.add(writer)
        writer.write(b"HTTP/1.1 200 O")
        with suppress(ConnectionError):
            while True:
                writer.write(b"K")
                await writer.drain()
                await asyncio.sleep(0.05)
        lines.remove(writer)

    async with await asyncio.start_server(drip, "127.0.0.1") as server:
        yield server.sockets[0].getsockname()[1], lines


async def test_one_feed_that_is_down_is_named_and_the_rest_is_read(start, feed, closed_port):
    down = f"http://127.0.0.1:{closed_port}/secret.ics"
    house = await start(light("lamp"), calendar={"ics": [down, feed.address]})

    assert await house.say(TODAY) == (
        f"{VET} The calendar at 127.0.0.1 can't be reached, so I left it out."
    )
    unsure = await house.ask('no golf lamp => if=calendar state="no golf"; on=lamp')
    assert (unsure["outcome"], house.published) == ("failed", [])
    assert (await house.ask("vet lamp => if=calendar state=vet; on=lamp"))["commands"]


async def test_a_calendar_is_indexed_unasked_and_its_copy_outlasts_the_server(start, feed, clock):
    house = await start(calendar={"ics": feed.address})
    await clock.advance(5)
    await until(lambda: feed.asked)
    assert (await house.say(TODAY), feed.asked) == (VET, 1)

    feed.status = 503
    await clock.advance(600)

    assert await house.say(TODAY) == (
        f"{VET} The calendar answered with error 503, "
        "so I used the copy that I made today at 8:30 am."
    )


async def test_two_questions_share_one_reading_and_a_light_waits_for_neither(start, feed):
    house = await start(light("lamp"), calendar={"ics": feed.address, "timeout_seconds": 50})
    feed.gate.clear()
    asking = asyncio.gather(*(house.say(TODAY, conversation=name) for name in "ab"))
    await until(lambda: feed.asked)

    assert (await house.ask("lamp on => on=lamp"))["outcome"] == "done"
    feed.gate.set()
    assert (await asking, feed.asked) == ([VET, VET], 1)


async def test_a_file_is_read_again_when_it_changes(start, tmp_path):
    (path := tmp_path / "a.ics").write_text(ics())
    house = await start(calendar={"ics": str(path), "timeout_seconds": 50})
    assert await house.say(TODAY) == "You have nothing today."

    path.write_text(VET_FILE)

    assert await house.say(TODAY) == VET


async def test_a_server_that_drips_is_cut_off(start, dripping):
    port, lines = dripping
    quick, url = {"timeout_seconds": 0.3}, f"http://127.0.0.1:{port}/"
    mail = {"address": "a@example.org", "tls": False, "contacts": {"Sam": "sam@example.org"}}
    for protocol in ("imap", "smtp"):
        mail |= {f"{protocol}_host": "127.0.0.1", f"{protocol}_port": port}
    house = await start(
        mail=mail | quick,
        guard={"mail": True},
        calendar={"caldav_url": url} | quick,
        guide={"xmltv": url} | quick,
    )

    await house.say("sam hi => mail=send who=sam text=hi")
    for line in ("yes => talk=yes", "mail => mail=read", TODAY, "what's on => guide"):
        assert (await house.say(line)).endswith("didn't answer in time."), line
    await until(lambda: not lines)


async def test_a_child_gives_way_unless_that_starves_it(monkeypatch):
    assert await in_child(os.getpriority, os.PRIO_PROCESS, 0) >= 5

    monkeypatch.setattr(child, "_WATCH_SECONDS", 0.01)
    monkeypatch.setattr(child, "_processor_seconds", lambda pid: 0)
    assert await in_child(os.sched_getscheduler, 0, when_idle=True) == os.SCHED_OTHER


async def test_a_child_has_limited_memory():
    with pytest.raises(ServiceError, match=str(say.services.TOO_BIG)):
        await in_child(bytearray, MAX_MEMORY_BYTES)


async def test_a_child_ends_with_its_task():
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(in_child(time.sleep, 3600), 0.2)  # It waits for the child's end.


def test_a_child_imports_no_model_library():
    modules = "feeds.child skills.tv.xmltv skills.calendar.indexing skills.calendar.editing".split()
    code = f"import sys, {', '.join(f'edged.{m}' for m in modules)}; print(*sys.modules)"

    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()

    assert not {"numpy", "llama_cpp", "aiohttp"} & set(loaded)
