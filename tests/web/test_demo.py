import json
import re
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import aiohttp
import pytest

from bench.rig.scripted import ScriptedInterpreter
from edged.api.web.server import STATIC
from edged.cli import demo_house
from edged.cli.demo_show import play_tour, set_stage
from edged.config import Config
from edged.language.interpreter import load_interpreter
from edged.runtime.errors import EdgedError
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


@pytest.mark.models
async def test_using_the_page_during_the_tour_does_not_end_the_demo(
    voice_models, speak, monkeypatch, capsys
):
    monkeypatch.setattr(demo_house, "TOUR", demo_house.TOUR[:1])
    interpreter, config = ScriptedInterpreter(), Config(audio={"output": "none"})
    interpreter.expect("turn on the kitchen light. => on='kitchen light'")
    text = interpreter.expect("hall light on => on='hall light'")
    models = replace(voice_models, listener=voice_models.new_listener(config, for_wake_word=True))

    async with set_stage(config, interpreter, models) as stage, aiohttp.ClientSession() as http:

        async def interrupted(words):
            async with http.post(f"{stage.daemon.page_address}api/say", json={"text": text}):
                return await speak(words)

        visitor = SimpleNamespace(synthesize=interrupted)
        await play_tour(stage, visitor, may_join_in=True)
        assert "You joined in" in capsys.readouterr().out
        with pytest.raises(EdgedError, match="Hall light was not asked for"):
            await play_tour(stage, visitor, may_join_in=False)


@pytest.mark.models
async def test_every_sentence_that_the_page_suggests_works_in_the_demo():
    suggested = re.findall(r"Try “(.+?)”", (STATIC / "index.html").read_text())
    assert len(suggested) >= 4

    with closing(load_interpreter(Config().models)) as interpreter:
        async with (
            set_stage(Config(), interpreter, VoiceModels()) as stage,
            aiohttp.ClientSession(stage.daemon.page_address) as http,
        ):
            for text in suggested:
                async with http.post("/api/say", json={"text": text}) as response:
                    reply = await response.json()
                assert (reply["outcome"], reply["partly"]) == ("done", False), reply
            async with http.get("/api/live") as live:
                kept = json.loads(await live.content.readline())["kept"]

    for shelf in ("timers", "rules", "lists", "memories"):
        assert len(kept[shelf]["rows"]) == 1, shelf
