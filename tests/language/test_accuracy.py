"""A floor under the model's accuracy, so that a bad adapter or prompt cannot pass the tests."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bench.__main__ import main

SUITE = Path(__file__).parents[2] / "bench" / "suites" / "understanding"
SAMPLE, FLOOR = 25, 20
"""24 pass with the adapter, 23 with it at half strength, and 3 with it zeroed."""


@pytest.mark.models
def test_most_of_a_seeded_sample_of_unseen_cases_pass():
    options = ["--model", "default", "--limit", str(SAMPLE), "--json"]

    ran = CliRunner().invoke(main, ["score", str(SUITE), *options], catch_exceptions=False)

    summary = json.loads(ran.stdout)
    assert (summary["total"], summary["errors"]) == (SAMPLE, 0)
    assert summary["passed"] >= FLOOR
