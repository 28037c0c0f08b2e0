"""What `make train` needs, short of PyTorch."""

import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from models.recipe.check import check_phrases
from models.recipe.templates import PHRASES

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
