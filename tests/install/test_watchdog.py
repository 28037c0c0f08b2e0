import asyncio
import socket
import sys
import time
import uuid

import pytest

from edged.runtime import watchdog
from edged.runtime.errors import EdgedError
from tests.support.waiting import until


@pytest.fixture
def notices(monkeypatch):
    """Plays systemd. Returns a function that gives every line sent to it so far."""
    pytest.importorskip("systemd.daemon")
    name, lines = uuid.uuid4().hex, []
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"\0{name}")
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", f"@{name}")
        monkeypatch.setenv("WATCHDOG_USEC", "40000")

        def read():
            while True:
                try:
                    lines.extend(listener.recv(4096).decode().split("\n"))
                except BlockingIOError:
                    return lines

        yield read


def test_keeps_extending_the_start_while_models_load(notices, monkeypatch):
    monkeypatch.setattr(watchdog, "EXTENSION_SECONDS", 0.2)
    deadline = time.monotonic() + 30
    with watchdog.starting():
        while notices().count("EXTEND_TIMEOUT_USEC=200000") < 3:
            assert time.monotonic() < deadline
            time.sleep(0.01)
    assert "READY=1" not in notices()


def test_a_status_stays_one_line(notices):
    watchdog.ready("Listening\nMAINPID=1")
    watchdog.stopping()
    assert notices() == ["READY=1", "STATUS=Listening MAINPID=1", "STOPPING=1", "STATUS=Stopping"]


async def test_is_fed_only_while_every_worker_answers(notices):
    answers, stuck = iter(range(3)), asyncio.Event()

    async def healthy():
        pass

    async def hangs_after_three():
        if next(answers, None) is None:
            stuck.set()
            await asyncio.Event().wait()

    feeding = asyncio.create_task(watchdog.feed([healthy, hangs_after_three]))
    await until(stuck.is_set)
    finished, _ = await asyncio.wait([feeding], timeout=0.1)
    feeding.cancel()
    assert not finished
    assert notices() == ["WATCHDOG=1"] * 3


async def test_needs_nothing_without_systemd(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.delenv("WATCHDOG_USEC", raising=False)
    monkeypatch.setitem(sys.modules, "systemd.daemon", None)
    with watchdog.starting():
        watchdog.ready("Listening")
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(watchdog.feed([pytest.fail]), 0.05)


def test_names_the_missing_extra_under_systemd(monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", "@unused")
    monkeypatch.setitem(sys.modules, "systemd.daemon", None)
    with pytest.raises(EdgedError, match="systemd-python is missing"), watchdog.starting():
        pass
