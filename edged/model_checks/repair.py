"""Fetches models that are missing, and builds again those that fail their proof."""

import asyncio
import sys

from edged.config import Config
from edged.model_checks.child import settings_from_parent
from edged.model_checks.inventory import Model, models_of
from edged.model_checks.proof import fault_of, fault_of_build
from edged.runtime.errors import EdgedError
from edged.weights.faults import ModelState
from edged.weights.models import is_pulled, obtain, record_checksums


def mend(model: Model, config: Config) -> None:
    """Leave the model proven, or raise EdgedError. A file of the user's is never touched."""
    fault = asyncio.run(fault_of(model, config))
    role = model.role
    ours = role is not None and is_pulled(role, config.models)
    if fault and role and ours and fault.condition is not ModelState.UNSUITED:
        # The converter needs llama.cpp too, and would find that out only after the download.
        if model.runs_on_llama and (bad_build := asyncio.run(fault_of_build(model, config))):
            raise bad_build
        present = fault.condition is not ModelState.NOT_PULLED
        if present:
            print(f"The {role} model {fault.condition.value}. Replacing it.", file=sys.stderr)
        obtain(role, config.models, again=present)
        fault = asyncio.run(fault_of(model, config))
    if fault:
        raise fault
    if role and ours:
        record_checksums(role, config.models)


if __name__ == "__main__":
    settings = settings_from_parent()
    try:
        mend(next(each for each in models_of(settings) if each.part == sys.argv[1]), settings)
    except EdgedError as error:
        sys.exit(str(error))
