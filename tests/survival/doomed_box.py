"""A box that acknowledges one request after another, printing each, until it is killed.

Its one-off rules print as they fire. With `recover`, it instead runs an hour on and exits.
"""

import asyncio
import itertools
import sys
from datetime import UTC, datetime
from pathlib import Path

from bench.rig.clock import ManualClock
from edged.config import Config
from edged.grounding.directory import Directory
from edged.grounding.situation import Situation
from edged.language.calls import Call
from edged.skills.automation import Automation
from edged.storage.store import Store
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home
from mqtt_bridge.mqtt.broker import Broker


def tell(*words):
    print(*words, flush=True)


async def main(folder, recover):
    config = Config.model_validate({"storage": {"dir": folder}, "box": {"timezone": "UTC"}})
    clock = ManualClock(datetime(2027, 1, 1, tzinfo=UTC))
    client = Client(Broker("127.0.0.1", 0), "never started")
    home, store = Home(client, []), Store(Path(folder), "doomed")
    outlets = (lambda announcement: tell("said", announcement.text), lambda _: None)
    async with Automation(config, store, home, client, *outlets, clock) as automation:
        if recover:
            await clock.advance(3600)
            return
        for number in itertools.count():
            for call in (
                Call("list", "add", name="shopping", items=(f"item{number}",)),
                Call("timer", "set", name=f"timer{number}", length="2 days"),
                Call("tell", f"later{number}", after="50 minutes"),
                Call("tell", f"soon{number}", after="1 second"),
            ):
                situation = Situation(Directory([]), home.value, clock.now())
                tell("stored", (await automation.handle([call], situation)).text)
            await clock.advance(1)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], "recover" in sys.argv[2:]))
