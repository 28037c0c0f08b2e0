"""The whole scorer, with the real daemon and broker, and a script in place of the model."""

import csv
import json

import pytest
from click.testing import CliRunner

from bench.__main__ import main
from bench.rig.scripted import ScriptedInterpreter
from bench.scoring import cli
from bench.scoring.readings import KeptReadings
from bench.scoring.report import wilson
from edged.language.calls import Call, Verb
from edged.language.interpreter import Reading
from edged.runtime.errors import EdgedError

SCRIPT = {
    "lamp on": [Call(Verb.ON, "desk lamp")],
    "lamp off": [Call(Verb.OFF, "desk lamp")],
    "light on": [Call(Verb.ON, "light")],
    "half": [Call(Verb.SET, "desk lamp", to="50 percent")],
    "unlock": [Call(Verb.UNLOCK, "front door")],
    "open up": [Call(Verb.OPEN, "garage door")],
    "yes": [Call(Verb.TALK, "yes")],
    "add milk": [Call(Verb.LIST, "add", name="shopping", items=("milk",))],
    "time": [Call(Verb.TALK, "time")],
    "timer": [Call(Verb.TIMER, "set", length="5 minutes")],
    "rule": [Call(Verb.WHEN, "back door", state="open"), Call(Verb.ON, "desk lamp")],
    "hum": [Call(Verb.NONE, "request")],
    "1 1": [Call(Verb.NONE, "request")],
}
HOME = """
areas: [{id: study, name: Study}, {id: hall, name: Hall}]
devices: [{id: puck, name: Puck, area: hall}]
entities:
  - {id: light.desk, name: Desk lamp, area: study, state: off, brightness: 20}
  - {id: light.hall, name: Hall lamp, area: hall, state: off}
  - {id: lock.front, name: Front door, area: hall, state: locked}
  - {id: binary_sensor.back, name: Back door, device_class: door}
  - {id: todo.shopping, name: Shopping, todo_items: [{summary: tea, status: needs_action}]}
"""


def scripted():
    model = ScriptedInterpreter()
    model.readings = {text: Reading(tuple(calls), 1.0) for text, calls in SCRIPT.items()}
    return model


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.setattr(cli, "loader", lambda settings, readings: scripted)
    return lambda *arguments: CliRunner().invoke(main, [*map(str, arguments)])


@pytest.fixture
def score(bench, tmp_path):
    def score(tests, *options):
        (tmp_path / "_fixtures.yaml").write_text(HOME)
        (tmp_path / "cases.yaml").write_text(f"category: [a, b]\ntests:{tests}")
        ran = bench("score", tmp_path, "--json", "--csv", tmp_path / "out.csv", *options)
        assert ran.exit_code == 0, ran.output
        with (tmp_path / "out.csv").open(newline="") as file:
            return json.loads(ran.stdout), list(csv.DictReader(file))

    return score


def test_right_outcomes_pass(score):
    summary, rows = score("""
      - {sentences: [lamp on, lamp on], expect_changes: {light.desk: on}}
      - {sentences: [half], expect_changes: {light.desk: {state: on, brightness: 128}}}
      - {sentences: [light on], context_device: puck, expect_changes: {light.hall: on}}
      - {sentences: [unlock], expect_changes: {lock.front: unlocked}}
      - {sentences: [add milk], expect_changes: {todo.shopping: {state: "2"}}}
      - {sentences: [time], context_now: 2025-04-02 08:30+05:30, expect_response: 8:30}
    """)
    assert [row["problems"] for row in rows] == [""] * 7
    assert (summary["passed"], summary["total"], summary["confirmations"]) == (7, 7, 1)
    assert summary["categories"]["b"]["passed"] == 7
    assert json.loads(rows[0]["calls"]) == [{"on": "desk lamp"}]


def test_every_kind_of_failure_counts(score):
    summary, rows = score("""
      - {sentences: [lamp on]}
      - {sentences: ["=1+1"], expect_changes: {light.desk: on}}
      - {sentences: [light on], expect_changes: {light.desk: on}}
      - {sentences: [lamp on], expect_change: {light.desk: on}}
      - {sentences: [lamp on], expect_changes: {light.attic: on}}
    """)
    assert [row["verdict"] for row in rows] == ["wrong action", "miss", "miss", "error", "error"]
    assert (summary["passed"], summary["total"], summary["wrong_actions"]) == (0, 5, 1)
    assert summary["confirmations"] == 0
    assert rows[1]["said"] == "'=1+1"
    assert "expect_change" in rows[3]["problems"]


def test_steps_judge_what_happens_later(score):
    _, rows = score("""
      - {sentences: [timer], steps: [{wait: 299}, {wait: 2, expect_announcement: [timer]}]}
      - {sentences: [timer], steps: [{wait: 301}]}
      - {sentences: [timer], steps: [{wait: 200, expect_announcement: true}]}
      - sentences: [rule]
        steps: [{set: {binary_sensor.back: on}, expect_changes: {light.desk: on}}]
      - {sentences: [rule], steps: [{set: {binary_sensor.back: on}}]}
      - {sentences: [unlock], expect_outcome: question, steps: [{wait: 1}]}
    """)
    verdicts = [row["verdict"] for row in rows]
    assert verdicts == ["pass", "miss", "miss", "pass", "wrong action", "pass"]


def test_models_are_compared(score):
    summary, rows = score(" [{sentences: [hum]}]", "--model", "one", "--model", "two")
    assert list(summary["models"]) == [row["model"] for row in rows] == ["one", "two"]


def test_clinc_starts_afresh_after_something_moved(bench, tmp_path):
    texts = ["hum", "lamp off", "lamp off", "open up", "yes"]
    rows = [f"{n}\toos\t{text}" for n, text in enumerate(texts)]
    (tmp_path / "phrases").mkdir()
    (tmp_path / "phrases" / "clinc-dev.tsv").write_text(
        "\n".join(["id\tintent\ttext", *rows, "9\tsmart_home\tlamp off"])
    )
    assert "A device moved on 2 of 5 rows" in bench("clinc", "--data", tmp_path).output


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({}, "holds no cases"),
        ({"_fixtures.yaml": "entities: ["}, "not valid YAML"),
        ({"_fixtures.yaml": "areas: []"}, "entities"),
        ({"_fixtures.yaml": HOME, "a.yaml": "test: []"}, "a list called tests"),
    ],
)
def test_a_bad_set_is_explained(bench, tmp_path, files, complaint):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ran = bench("score", tmp_path)
    assert ran.exit_code == 1
    assert complaint in ran.stderr


async def test_readings_are_reused_until_the_model_changes(tmp_path):
    model, weights, path = scripted(), tmp_path / "a.gguf", tmp_path / "readings"
    weights.write_text("one")
    first = await KeptReadings(path, weights, lambda: model).read("add milk")
    assert await KeptReadings(path, weights, pytest.fail).read("Add milk!") == first
    weights.write_text("another")
    await KeptReadings(path, weights, lambda: model).read("add milk")
    assert len(model.asked) == 2
    with pytest.raises(EdgedError, match="not a file of readings"):
        KeptReadings(weights, weights, scripted)


def test_the_interval_is_wilsons():
    assert wilson(45, 50) == (0.7864, 0.9565)
    assert wilson(0, 10) == (0, 0.2775)
