"""The household suite is whole, and the scorer gives its cases their people and services."""

import json
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from bench.__main__ import main
from bench.rig.scripted import ScriptedInterpreter
from bench.scoring import cli
from bench.scoring.cases import read_sets
from tests.bench_tests.test_suites import check

SUITE = Path(__file__).parents[2] / "bench" / "suites" / "household"
HOME = """
box: {timezone: Australia/Brisbane, latitude: -27, longitude: 153}
entities:
  - {id: media_player.tv, name: TV, device_class: tv, media_channel: 1}
  - {id: calendar.own, name: Own}
forecasts: {home: {temperature: 31, sky: clear}}
guide:
  - {number: 5, name: A, programmes: [{start: "08:00", title: Final, categories: [Tennis]}]}
  - {number: 7, name: B, programmes: [{start: "08:00", title: Derby, categories: [Rugby]}]}
"""
CASES = """
context_now: 2025-04-02 08:30+10:00
tests:
  - sentences: game
    user: Ada
    expect_changes: {media_player.tv: {state: playing, media_channel: 7}}
  - {sentences: hot, expect_words: ["31"]}
  - {sentences: post, mail: [{from: a@example.org, subject: Ferry}], expect_words: [Ferry]}
  - sentences: diary
    setup:
      calendar.own:
        events:
          - {summary: Vet, location: null, start: 2025-04-02 09:00+10:00}
          - {summary: Bins, start: 2025-04-02, end: 2025-04-02}
    expect_words: [Vet at 9 am, Bins]
"""


def test_the_suite_is_well_formed():
    cases = read_sets([SUITE])

    check(cases)
    categories = Counter(case.categories for case in cases)
    assert len(categories) == 5
    assert min(categories.values()) >= 12
    assert [len(set(told)) for told in cases[0].home.people.values()] == [100, 100, 100]


@pytest.mark.models
@pytest.mark.parametrize(("flag", "passed"), [("--memory", 4), ("--no-memory", 3)])
def test_a_case_gets_its_people_and_services(tmp_path, monkeypatch, flag, passed):
    reader = ScriptedInterpreter()
    for line in (
        "game => watch=game",
        "note? The sport I watch is rugby => likes=sport to=rugby",
        "hot => weather=sun",
        "post => mail=read",
        "diary => calendar=read",
    ):
        reader.expect(line)
    monkeypatch.setattr(cli, "loader", lambda settings, readings: lambda: reader)
    (tmp_path / "_fixtures.yaml").write_text(HOME)
    (tmp_path / "_people.yaml").write_text("Ada: [The sport I watch is rugby]")
    (tmp_path / "cases.yaml").write_text(CASES)

    result = CliRunner().invoke(main, ["score", str(tmp_path), flag, "--json"])

    summary = json.loads(result.stdout)
    assert (summary["passed"], summary["total"], summary["errors"]) == (passed, 4, 0)
