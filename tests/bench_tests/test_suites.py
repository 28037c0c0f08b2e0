"""The suites and public sets can all be run, and none of them was trained on."""

from pathlib import Path

import pytest

from bench.scoring import judge
from bench.scoring.case_home import CaseHome
from bench.scoring.cases import read_sets
from bench.scoring.files import read_yaml
from bench.scoring.public import LABELS, clinc_cases, read_rows, slurp_cases
from models.recipe.scored import digest, our_sentences, public_sentences

ROOT = Path(__file__).parents[2]


def check(cases):
    """Each is well formed, and expects only values that its entities have."""
    for case in {case.id: case for case in cases}.values():
        assert not case.fault, case.id
        case_home = CaseHome(case.home, case.setup)
        for step in case.steps:
            for id, values in (step.set or {}).items():
                case_home.lay(id, values)
            judge.view(case_home, step)
            for id, values in step.expect_changes.items():
                entity = case_home.entity(id)
                assert entity.canonical(values).keys() <= entity.shown().keys() | {"color_mode"}


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("understanding", 320),
        ("automation", 65),
        ("names", 129),
        ("everyday", 200),
        ("everyday-held-back", 130),
        ("people", 70),
        ("people-held-back", 70),
    ],
)
def test_our_suites_are_well_formed(name, least):
    cases = read_sets([ROOT / "bench" / "suites" / name])
    assert len(cases) >= least
    check(cases)


@pytest.mark.parametrize(
    ("name", "total"), [("assist-mini", 50), ("intents", 165), ("questions", 38)]
)
def test_home_assistants_sets_are_read_whole(shared_data, name, total):
    cases = read_sets([shared_data / "home-assistant" / name])
    assert len(cases) == total
    check(cases)


def test_every_slurp_row_is_labelled_or_left_out_with_a_reason(shared_data):
    labels, cases = read_yaml(LABELS / "slurp.yaml"), slurp_cases(shared_data)
    left_out = [f"slurp-{number}" for rows in labels["left_out"].values() for number in rows]
    rows = read_rows(shared_data, "slurp")
    in_scope = [id for id, row in rows.items() if row["intent"] in labels["intents"]]
    assert sorted([*left_out, *(case.id for case in cases)]) == sorted(in_scope)
    check(cases)


def test_every_clinc_intent_is_scored_or_left_out_with_a_reason(shared_data):
    left_out = [
        each for names in read_yaml(LABELS / "clinc.yaml")["left_out"].values() for each in names
    ]
    scored = {case.categories[0] for case in clinc_cases(shared_data)}
    intents = {row["intent"] for row in read_rows(shared_data, "clinc").values()}
    assert sorted([*left_out, *scored]) == sorted(intents)


def trained_on(sentences):
    trained = set((ROOT / "models" / "adapter" / "trained-on.txt").read_text().split())
    assert trained and sentences
    return [sentence for sentence in sentences if digest(sentence) in trained]


def test_no_sentence_of_our_suites_was_trained_on():
    assert trained_on(our_sentences()) == []


def test_no_scored_sentence_of_the_public_sets_was_trained_on(shared_data):
    assert trained_on(public_sentences()) == []
