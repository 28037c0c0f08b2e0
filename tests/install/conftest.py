import asyncio
import os
import sys

import pytest

from mqtt_bridge.client import Client
from mqtt_bridge.simulator import Simulator


@pytest.fixture
def edged(tmp_path):
    """Runs the command as a new user would, typing `answers`. Returns its status and output."""

    async def run(*arguments, answers=(), env=os.environ):
        env = {key: value for key, value in env.items() if not key.startswith("EDGED_")}
        env |= {f"XDG_{each}_HOME": str(tmp_path / each) for each in ("STATE", "CACHE")}
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "edged", *map(str, arguments)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env=env,
            start_new_session=True,  # Or a password would be asked for at pytest's terminal.
        )
        try:
            typed = "".join(f"{answer}\n" for answer in answers).encode()
            output, _ = await asyncio.wait_for(child.communicate(typed), 180)
        finally:
            if child.returncode is None:
                child.kill()
        assert b"Traceback" not in output, output.decode()
        return child.returncode, output.decode()

    return run


@pytest.fixture
async def simulate(mosquitto):
    async with Client(mosquitto.broker, "home") as client:

        async def simulate(*devices):
            simulator = Simulator(client, devices, retain=True)
            await simulator.start()
            await client.sync()
            return simulator

        yield simulate
