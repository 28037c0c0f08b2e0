"""The speed benchmark judges fairly, times from the right moment and reports a miss as a miss."""

import asyncio
import json
import time
from contextlib import aclosing
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from bench.__main__ import main
from bench.speed import cli, recordings
from bench.speed.baselines.orders import Order
from bench.speed.baselines.template import Templates
from bench.speed.box import running_box
from bench.speed.chart import draw
from bench.speed.commands import read_commands
from bench.speed.figures import figures_of
from bench.speed.home import BASE_TOPIC, LARGE, SMALL, Home, devices, running_home
from bench.speed.machine import Machine
from bench.speed.room import Room
from bench.speed.tables import markdown
from bench.speed.turns import Findings, Response, Turn, take_turn
from edged.audio.sound import CHUNK, RATE, silence
from edged.config import Config
from edged.english.words import plain
from edged.runtime.errors import EdgedError
from edged.weights import voice_model
from models.recipe.scored import scored_sentences
from mqtt_bridge.client import Client

COMMANDS = {command.say: command for command in read_commands()}


@pytest.fixture
async def home():
    async with running_home(SMALL) as home:
        yield home


def publishing(home, payloads):
    async def put():
        response = Response(time.monotonic())
        for name, payload in payloads.items():
            home.client.publish(f"{BASE_TOPIC}/{name}/set", payload)
        return response

    return put


def test_there_are_forty_different_commands_and_training_never_sees_one():
    said = set(map(plain, COMMANDS))

    assert len(said) >= 40
    assert said <= scored_sentences()


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_the_homes_are_as_large_as_the_report_says(mosquitto, size):
    assert len(Home(Client(mosquitto.broker, "home"), size).simulator.devices) == size


async def test_doing_nothing_obeys_no_command(home):
    for command in COMMANDS.values():
        turn = await take_turn(home, command, publishing(home, {}))

        assert command.expect.keys() <= home.simulator.devices.keys()
        assert (turn.right, turn.latency_ms) == (False, None), command.say


@pytest.mark.parametrize(
    ("say", "payloads", "right"),
    [
        ("Close the patio curtains.", {"Patio curtains": {"state": "CLOSE"}}, True),
        ("Lock the kitchen door.", {"Kitchen door": {"state": "LOCK"}}, True),
        ("Set the corner lamp to 40 percent.", {"Corner lamp": {"brightness": 102}}, True),
        ("Set the corner lamp to 40 percent.", {"Corner lamp": {"brightness": 40}}, False),
        ("Change the corner lamp to orange.", {"Corner lamp": {"color": {"hex": "#ffa500"}}}, True),
        ("Change the corner lamp to orange.", {"Corner lamp": {"color": {"hue": 120}}}, False),
        ("Mute the television.", {"Television": {"mute": "ON", "volume": 0}}, False),
        (
            "Turn off the lights in the study.",
            {"Desk lamp": {"state": "OFF"}, "Landing light": {"state": "OFF"}},
            False,
        ),
    ],
)
async def test_a_turn_is_right_only_if_nothing_else_changed(home, say, payloads, right):
    for _ in range(2):  # The second starts from the same home as the first.
        turn = await take_turn(home, COMMANDS[say], publishing(home, payloads))

        assert turn.right is right
        assert turn.latency_ms > 0


@pytest.mark.parametrize(
    "say",
    [
        "Can you shut the curtains for me?",
        "Close the patio curtains.",
        "Turn off the lights in the study.",
        "Switch off the lights in here.",
        "Make the corner lamp purple.",
        "Lock the kitchen door.",
        "Set the temperature to 22 degrees.",
        "Start the robot vacuum.",
        "Pause the kitchen speaker.",
        "Set the bedside lamp brightness to 20 percent.",
        "Set the patio curtains to 50 percent.",
        "Close the shutters in the bedroom.",
    ],
)
async def test_the_template_baseline_carries_out_what_its_templates_match(home, say):
    orders = Templates(home.simulator.devices.values()).understand(say)
    payloads = {order.device.name: order.payload() for order in orders}

    assert (await take_turn(home, COMMANDS[say], publishing(home, payloads))).right


@pytest.mark.parametrize(("action", "value"), [("set_brightness", "lots"), ("set_color", "loud")])
def test_a_baseline_publishes_nothing_for_a_senseless_value(action, value):
    assert Order(devices()[0], action, value).payload() is None


async def test_no_sound_is_handed_over_before_its_time_and_the_clock_starts_at_the_last():
    room, spoken = Room(silence(1)), 10 * CHUNK + 7
    started = time.monotonic()
    ending = room.say(np.ones(spoken, np.float32))

    async with aclosing(room.frames()) as frames:
        heard = np.concatenate([await anext(frames) for _ in range(12)])

    assert time.monotonic() - started >= 12 * CHUNK / RATE
    assert started + spoken / RATE <= ending.result() <= time.monotonic() - CHUNK / RATE
    assert heard.tolist() == [1] * spoken + [0] * (12 * CHUNK - spoken)


@pytest.mark.models
async def test_a_real_box_is_spoken_to_and_measured_from_outside(home):
    models, command = Config().models, COMMANDS["Turn on the kitchen spotlights."]
    [recording] = await recordings.record([command.say], [voice_model(models)], lambda: None)
    ratio = recordings.rms(recording.command) / recordings.rms(recordings.household_noise())
    assert 20 * np.log10(ratio) == pytest.approx(10, abs=0.01)

    async with running_box(home, models, recording.whole) as box:
        turn = await take_turn(home, command, lambda: box.hear(recording.whole))
        assert box.peak_memory_mb() > 300

    assert turn.right
    assert turn.latency_ms > 0
    assert turn.stages_ms["reply"] > 0


async def test_a_box_that_cannot_start_is_reported_with_its_log(home):
    models = Config().models.model_copy(update={"language": "/nowhere"})

    with pytest.raises(EdgedError, match="nothing at that path"):
        async with asyncio.timeout(120), running_box(home, models, silence(1)):
            pass


def findings(**trials):
    def turns(ms, right=4):
        stages = {"silence": 390, "reply": 90}
        return [Turn(f"command {n}", "", n < right, ms, stages) for n in range(4)]

    usual = {
        "edged": (400,),
        "template": (1000, 2),
        "stock_llm": (2500, 1),
        "edged_noisy": (400,),
        "edged_typed": (100,),
        "edged_large": (440,),
        "edged_one_core": (600,),
        "template_one_core": (1500, 2),
    }
    process = {"ready_s": 3, "peak_memory_mb": 700, "idle_cpu_percent": 3}
    return Findings(
        {name: turns(*given) for name, given in (usual | trials).items()},
        process | {"large_ready_s": 4, "large_peak_memory_mb": 950},
        {"commands": 20, "commands_exact": 17, "phrases": 100, "phrases_heard": 85},
        {"household": {"passed": 3, "wrong_actions": 0, "total": 4, "of": 60}},
        {"p99_ms": 2},
        {"recall_p95_ms": 9, "judged_median_ms": 500},
        satellites={"turn_ratio": 1.0, "mb_each": 3, "listened_for_cpu_percent": 4},
    )


def missed(found):
    return [mark["name"] for mark in figures_of(found)["marks"] if not mark["met"]]


@pytest.mark.parametrize(
    ("trials", "marks"),
    [
        ({}, []),
        ({"template": (666.6, 2)}, ["Median against `template`"]),
        ({"template": (1000, 4)}, ["Accuracy over `template`"]),
        ({"stock_llm": (None, 0)}, ["Median against `stock_llm`"]),
        ({"edged": (400, 3)}, ["Accuracy lost by speaking"]),
        ({"edged_noisy": (400, 3)}, ["Accuracy lost by speaking in noise at 10 dB"]),
        ({"edged_large": (530,)}, ["Median with 2,000 devices against 20"]),
        ({"edged_one_core": (680,)}, ["One core, AVX2: median against `template`"]),
        ({"edged": (411,)}, ["Beyond the closing silence, median"]),
    ],
)
def test_each_mark_is_missed_when_its_figure_is(trials, marks):
    assert missed(findings(**trials)) == marks


def test_a_share_of_peoples_words_is_not_rounded_up_to_its_mark():
    found = findings()
    found.people |= {"phrases": 10_000, "phrases_heard": 8499}

    assert missed(found) == ["Phrases heard in people's orders, in noise"]


def test_the_large_home_is_compared_on_the_same_commands():
    found = findings()
    found.turns["edged"][1:] = [replace(turn, latency_ms=900) for turn in found.turns["edged"][1:]]
    found.turns["edged_large"][1:] = []

    assert figures_of(found)["large_home"] == {
        "commands": 1,
        "small_median_ms": 400,
        "large_median_ms": 440,
    }


def test_the_table_json_and_chart_name_the_hardware_and_models(tmp_path):
    about = {"hardware": "Pi <5> $1$", "threads": 4, "models": {"edged": "a.gguf"}, "minutes": 9}
    figures = about | figures_of(findings(stock_llm=(None, 0)))
    draw(figures, tmp_path / "speed.svg")
    chart, table = (tmp_path / "speed.svg").read_text(), markdown(figures)

    medians = json.loads(json.dumps(figures))["median_ms"]
    assert medians == {"edged": 400, "template": 1000, "stock_llm": None}
    assert all(text in table for text in ("Pi <5>", "a.gguf", "not measured", "**missed**"))
    assert all(text in chart for text in ("Pi &lt;5&gt; $1$", "a.gguf", "edged: 400 ms"))


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        ("0", None),
        ("50005", "under-voltage and throttling now"),
        ("80000", "the soft temperature limit since it started"),
    ],
)
@pytest.mark.parametrize("source", ["file", "vcgencmd"])
def test_a_throttled_pi_is_warned_of(tmp_path, monkeypatch, flags, warning, source):
    if source == "file":
        path = tmp_path / "sys/devices/platform/soc/soc:firmware/get_throttled"
        path.parent.mkdir(parents=True)
        path.write_text(f"{flags}\n")
    else:
        (tmp_path / source).write_text(f"#!/bin/sh\necho throttled=0x{flags}\n")
        (tmp_path / source).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))

    warnings = Machine(tmp_path).throttling()

    assert [warning in each for each in warnings] == ([True] if warning else [])


def test_a_run_that_could_not_finish_is_refused_at_once(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    unwritable = CliRunner().invoke(main, ["speed", "--out", str(tmp_path / "file" / "below")])
    monkeypatch.setattr(cli, "find_spec", lambda name: name != "hassil")
    incomplete = CliRunner().invoke(main, ["speed", "--out", str(tmp_path)])

    assert "Name another --out" in unwritable.output
    assert "needs hassil. Run `make bench`" in incomplete.output
