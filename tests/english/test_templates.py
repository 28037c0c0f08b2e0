"""mypy checks the values that a line is given, but not that its template takes as many."""

import importlib
import pkgutil
from string import Formatter
from typing import get_args

from edged.english import say
from edged.english.messages import Line, Message


def templates():
    """The name, the template and the number of values of everything that has a template."""
    names = [f"{say.__name__}.{module.name}" for module in pkgutil.iter_modules(say.__path__)]
    for module in (say, *map(importlib.import_module, names)):
        for name, each in vars(module).items():
            if isinstance(each, Line) and isinstance(each._wording, str):
                yield f"{module.__name__}.{name}", each._wording, len(get_args(each.__orig_class__))
            elif isinstance(each, Message) and isinstance(each.wording, str):
                yield f"{module.__name__}.{name}", each.wording, len(each.values)


def places_in(template):
    """The values that it reads. It may read one twice, as in "{0} {0:is}"."""
    fields = [field for _, field, _, _ in Formatter().parse(template) if field is not None]
    numbers = (field.split(".")[0].split("[")[0] for field in fields)
    return {int(number or place) for place, number in enumerate(numbers)}


def test_every_template_has_a_placeholder_for_each_of_its_types():
    found = list(templates())

    assert len(found) > 300
    assert [name for name, text, count in found if places_in(text) != set(range(count))] == []
