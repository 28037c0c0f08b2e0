"""Measures how soon the box is back, and what runs late, when it or its broker fails."""

import asyncio
import os
import signal

from bench.soak.box import Box
from bench.soak.rig import Figure, Rig, seconds_until
from mqtt_bridge.mqtt.broker import KEEPALIVE_SECONDS

BACK_SECONDS = 30
_DURING = 'on="coffee machine"'


async def outages(rig: Rig) -> list[Figure]:
    """The broker is absent at boot, restarts and stalls; then the box crashes."""
    figures, replies = [], []
    rig.mosquitto.stop()
    box = await rig.start_box()
    replies.append(await box.hear(_DURING))
    rig.mosquitto.start()
    figures.append(await _back("a broker absent at boot", rig, box))

    rig.mosquitto.stop()
    await asyncio.sleep(5)
    replies.append(await box.hear(_DURING))
    rig.mosquitto.start()
    figures.append(await _back("a broker restart", rig, box))

    for name, seconds in (("a short stall", 1), ("a long stall", 2 * KEEPALIVE_SECONDS)):
        with rig.mosquitto.stalled():
            await asyncio.sleep(1)
            replies.append(await box.hear(_DURING))
            await asyncio.sleep(seconds)
        figures.append(await _back(name, rig, box))

    os.kill(box.pid, signal.SIGSEGV)
    noticed = await seconds_until(lambda: rig.remote.state == "offline")
    rig.client.publish("edged/box/command", _DURING)
    await rig.client.sync()
    figures.append(Figure("offline after a crash, s", noticed, 5))
    figures.append(await _back("a crash, from the new start", rig, rig.launch()))

    late = sum("Coffee" in topic for topic, _ in rig.home.received)
    return [
        *figures,
        Figure("commands that ran late", late, 0),
        Figure("replies that did not blame the broker", sum("broker" not in r for r in replies), 0),
    ]


async def _back(outage: str, rig: Rig, box: Box) -> Figure:
    """Back means that a lamp obeys and confirms."""
    loop = asyncio.get_running_loop()
    began = loop.time()
    await box.ready()
    while loop.time() - began <= BACK_SECONDS:
        await rig.home_client.wait_connected()
        if (await box.hear('toggle="kitchen light"')).startswith("done"):
            break
        await asyncio.sleep(0.1)
    await rig.client.sync()
    return Figure(f"back after {outage}, s", loop.time() - began, BACK_SECONDS)
