"""A real Zigbee2MQTT on a real broker, over the stand-in radio in radio.mjs."""

import asyncio
import json
import os
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

PATIENCE_SECONDS = 600

needs_zigbee2mqtt = pytest.mark.skipif(
    "ZIGBEE2MQTT_PACKAGES" not in os.environ, reason="run by `make test-zigbee2mqtt`"
)


def paired(name, model, mode="live", long_gone=False, **attributes):
    """A device by its definition's model, with the attributes that it starts with, by cluster."""
    return {
        "name": name,
        "model": model,
        "mode": mode,
        "long_gone": long_gone,
        "attributes": attributes,
    }


class Radio:
    def __init__(self, process):
        self._process = process

    async def ask(self, *request):
        """One of the `requests` in start.mjs, and its arguments."""
        return await self.exchange(request)

    async def exchange(self, line):
        self._process.stdin.write(json.dumps(line).encode() + b"\n")
        answer = await asyncio.wait_for(self._process.stdout.readline(), PATIENCE_SECONDS)
        assert answer, "Zigbee2MQTT has stopped; its errors are above."
        return json.loads(answer)


@asynccontextmanager
async def zigbee2mqtt(broker, devices, groups=None, **settings):
    """`devices` of None pairs one of every definition. `groups` lists members by name."""
    with tempfile.TemporaryDirectory(prefix="zigbee2mqtt-") as folder:
        process = await asyncio.create_subprocess_exec(
            "node",
            Path(__file__).with_name("start.mjs"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"ZIGBEE2MQTT_DATA": folder},
            limit=2**28,
        )
        try:
            radio = Radio(process)
            network = {
                "port": broker.port,
                "devices": devices,
                "groups": groups or {},
                "settings": settings,
            }
            assert await radio.exchange(network) == "ready"
            yield radio
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()
            for log in Path(folder).glob("log/*/log.log") if devices else ():
                print(log.read_text())  # pytest shows it if the test has failed.
