"""Too much and too little to do: floods, requests past the limits, and an idle box."""

import asyncio
import json
import time
from collections import Counter
from pathlib import Path

from bench.soak.rig import Figure, Rig, seconds_until
from mqtt_bridge.mqtt.payloads import decode

READ_SECONDS = 0.3
"""Stands in for the model's time on a sentence."""
_ON = {"device": "Kitchen light", "property": "state", "value": "ON"}
_PAST_LIMITS = {
    "a sentence of 10,000 characters": ("command", "on " * 3333),
    "a payload of 10 MB": ("command", "x" * 10_000_000),
    "JSON nested 30,000 deep": ("command", '{"text":' + "[" * 30_000 + "]" * 30_000 + "}"),
    "a call of 1,000 commands": (
        "call",
        json.dumps({"commands": [_ON] * 1000}, separators=(",", ":")),
    ),
}


async def flood(rig: Rig, count: int = 20_000) -> list[Figure]:
    """Sentences on `command` as fast as they can be sent, while someone speaks to the box."""
    box = await rig.start_box(READ_SECONDS)
    outcomes: Counter[str] = Counter()
    last_reply_at = 0.0

    def tally(payload: bytes) -> None:
        nonlocal last_reply_at
        outcomes[decode(payload)["outcome"]] += 1
        last_reply_at = time.monotonic()

    async def send() -> float:
        for number in range(count):
            rig.client.publish("edged/box/command", "talk=hello")
            if number % 100 == 0:
                await asyncio.sleep(0)
        return time.monotonic()

    rig.client.subscribe("edged/box/reply", lambda message: tally(message.payload))
    await rig.client.sync()
    sending, waits, unserved = asyncio.create_task(send()), [], 0
    while not sending.done() or time.monotonic() - last_reply_at < 5 * READ_SECONDS:
        began = time.monotonic()
        unserved += not (await box.hear('toggle="kitchen light"')).startswith("done")
        waits.append(time.monotonic() - began)
    return [
        Figure("requests sent", count),
        Figure("served", outcomes["answered"]),
        Figure("refused", outcomes["refused"]),
        Figure("dropped by the broker", count - outcomes.total()),
        Figure("over after the last was sent, s", last_reply_at - await sending, 15),
        Figure("spoken turns meanwhile", len(waits)),
        Figure("of them, not carried out", unserved, 0),
        Figure("the slowest, s", max(waits), 5),
    ]


async def limits(rig: Rig) -> list[Figure]:
    """The time to a refusal, for requests far past a limit."""
    await rig.start_box()
    replies: list[str] = []
    rig.client.subscribe("edged/box/reply", lambda m: replies.append(decode(m.payload)["outcome"]))
    await rig.client.sync()
    figures = []
    for name, (leaf, payload) in _PAST_LIMITS.items():
        replies.clear()
        rig.client.publish(f"edged/box/{leaf}", payload)
        figures.append(
            Figure(f"{name}, s", await seconds_until(lambda: "refused" in replies, 10), 2)
        )
    return [*figures, Figure("commands sent", len(rig.home.received), 0)]


async def idle(rig: Rig, count: int = 20) -> list[Figure]:
    """Device chatter and nothing else, with a timer, a schedule and a rule waiting."""
    box = await rig.start_box()
    for label in (
        'timer=set length="2 hours"',
        'off=fan after="3 hours"',
        'when="kitchen window" state=open; off=fan',
    ):
        assert (await rig.remote.ask(label))["outcome"] == "done"
    await asyncio.sleep(
        min(count, 3)
    )  # What those turns set off, such as sharing, may follow them.
    chatter = asyncio.create_task(rig.chatter(50))
    files, written, lines = _stamps(rig.folder), box.figure("io", "wchar"), len(box.log)
    await asyncio.sleep(count)
    chatter.cancel()
    return [
        Figure("seconds watched", count),
        Figure("files changed", len(_stamps(rig.folder) ^ files), 0),
        # Sockets are written with send(2), which this count leaves out.
        Figure("bytes written to any file", box.figure("io", "wchar") - written, 0),
        Figure("lines logged", len(box.log) - lines, 0),
    ]


def _stamps(folder: Path) -> set[tuple[Path, int]]:
    return {(path, path.stat().st_mtime_ns) for path in folder.rglob("*")}
