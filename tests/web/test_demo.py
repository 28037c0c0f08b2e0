import json
import re

import aiohttp

from bench.rig.scripted import ScriptedInterpreter
from edged.cli.demo_show import set_stage
from edged.config import Config
from edged.voice.models import VoiceModels
from tests.support.waiting import until


async def test_the_demo_prints_an_address_at_which_its_home_can_be_commanded(capsys):
    interpreter = ScriptedInterpreter()
    text = interpreter.expect("hall light on => on='hall light'")

    async with (
        set_stage(Config(), interpreter, VoiceModels()) as stage,
        aiohttp.ClientSession() as http,
    ):
        address = re.search(r"http://127\.0\.0\.1:\d+/", capsys.readouterr().out)[0]
        async with http.post(f"{address}api/say", json={"text": text}):
            await until(lambda: stage.commentary.replies)
        async with http.get(f"{address}api/live") as live:
            rooms = json.loads(await live.content.readline())["rooms"]

    lit = [d["name"] for room in rooms for d in room["devices"] if d["state"] == "On · 100%"]
    assert lit == ["Ceiling light", "Hall light"]
    assert "Turned on the hall light." in capsys.readouterr().out
