"""What `make train` needs, short of PyTorch."""

import random
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from edged.language.calls import validate
from models.recipe.chains import Chain
from models.recipe.check import check_phrases
from models.recipe.conversations import conversations, households
from models.recipe.grading import grade, turns_at_home
from models.recipe.labels import read_label
from models.recipe.playing import faults_of
from models.recipe.templates import PHRASES, load_fillers, load_templates

ROOT = Path(__file__).parents[2]
IMPORTING = (
    "import sys; before = set(sys.modules); import models.recipe.corpus, edged.language.prompt; "
    "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
)
OPTIONAL = {"charset-normalizer"}  # Beautiful Soup uses it if it is there.


def with_dependencies(names):
    found, waiting = set(), list(names)
    while waiting:
        found.add(name := canonicalize_name(waiting.pop()))
        needs = map(Requirement, metadata.requires(name) or ())
        waiting += [n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""})]
    return found


def test_the_training_environment_has_all_that_the_recipe_imports():
    listed = re.findall(
        r"(?m)^(?!torch)[\w-]+", (ROOT / "models/recipe/requirements.txt").read_text()
    )
    modules = subprocess.check_output(
        [sys.executable, "-c", IMPORTING], cwd=ROOT, text=True
    ).split()

    packages = metadata.packages_distributions()
    imported = {canonicalize_name(each) for module in modules for each in packages.get(module, ())}

    assert imported - with_dependencies(listed) - OPTIONAL - {"edged"} == set()


def test_every_phrase_gives_valid_calls():
    assert [fault for path in PHRASES.glob("*.phrases") for fault in check_phrases(path)] == []


def test_every_turn_of_the_households_gives_valid_calls():
    talks = [talk for folder in households() for talk in conversations(folder)]

    assert len({turn.sentence for talk in talks for turn in talk.turns}) >= 20_000


def test_a_chain_holds_a_valid_call_for_each_clause():
    chain, fillers = Chain(8, load_templates(PHRASES / "clauses.phrases")), load_fillers()

    for seed in range(20):
        example = chain.draw(fillers, random.Random(seed))
        assert len([validate(call, example.sentence) for call in example.calls]) >= 8


def household(folder, lines):
    (folder / "_fixtures.yaml").write_text(
        "entities: [{id: light.a, name: Lamp, state: on, brightness: 255}, {id: fan.b, name: Fan}]"
    )
    (folder / "1.talk").write_text(lines)
    return conversations(folder)


async def test_a_label_is_checked_by_its_effect(tmp_path, mosquitto):
    talks = household(
        tmp_path,
        "lamp off => off=lamp\n\nsauna on => on=sauna\n\npump on => on=pump !\n\n"
        "fan on => on=fan\nconfirm? yes => talk=yes",
    )

    faults = [fault async for fault in faults_of(talks, mosquitto.broker)]

    assert [fault.split(":")[1] for fault in faults] == ["3", "8"]


async def test_a_reading_is_graded_by_its_effect(tmp_path):
    said = "lamp to half not 10 and never mind the fan"
    labels = ["set=lamp prop=brightness to=half", "none=remark", "set=lamp to=10", "on=fan"]

    async for turn, try_out in turns_at_home(household(tmp_path, f"{said} => set=lamp to=half")):
        wanted = await try_out(turn.calls)
        grades = [grade(await try_out(read_label(label, said)), wanted) for label in labels]

    assert grades == [1, 0, -2 + 2 / 3, -2]
