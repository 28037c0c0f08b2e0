"""A box that acknowledges one request after another, printing each, until it is killed.

Its one-off rules print as they fire. With `recover`, it instead runs an hour on and exits.
"""

import asyncio
import itertools
import sys
from pathlib import Path

from edged import daemon
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.embedded import LOOPBACK
from tests.support.automation import ClockedHouse


class DoomedBox(ClockedHouse):
    def note(self, announcement):
        print("said", announcement.text, flush=True)


async def main(folder, closed_port, recover=False):
    daemon.BROKER_PATIENCE_SECONDS = 0
    async with DoomedBox(Broker(LOOPBACK, int(closed_port)), Path(folder)) as box:
        await box.boot()
        if recover:
            await box.wait(hours=1)
            return
        for number in itertools.count():
            for label in (
                f"list=add name=shopping items='item {number}'",
                f"timer=set name='timer {number}' length='2 days'",
                f"tell='later {number}' after='50 minutes'",
                f"tell='soon {number}' after='1 second'",
            ):
                print("stored", await box.say(label), flush=True)
            await box.wait(seconds=1)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
