"""Proves a model by its checksums and by a trial in a child process, or says what is wrong."""

import asyncio
import signal
from collections.abc import Iterable

from edged.config import Config
from edged.model_checks.child import Exit, run_module
from edged.model_checks.inventory import Files, Model, files_of, reinstalling
from edged.runtime.errors import EdgedError
from edged.weights import checksums
from edged.weights.faults import ModelError, ModelState

PATIENCE_SECONDS = 60
BYTES_A_SECOND = 5_000_000
"""A trial gets this much longer for a larger model, which a Pi reads from a slow card."""


async def prove(model: Model, config: Config, trust_checksums: bool = False) -> str:
    """Return what it was seen to do, or raise ModelError.

    `trust_checksums` skips the trial of an intact model whose library is the same on every
    processor, which all are but llama.cpp.
    """
    files = await asyncio.to_thread(_intact_files, model, config)
    if trust_checksums and files.expected and not model.runs_on_llama:
        return "matches its checksum"
    if model.word:
        wake = config.wake.model_copy(update={"word": (model.word,)})
        config = config.model_copy(update={"wake": wake})
    size = sum(file.stat().st_size for file in checksums.files_of(files.path))
    seconds = PATIENCE_SECONDS + size / BYTES_A_SECOND
    trial = await run_module(
        "edged.model_checks.trials", model.part, config=config, seconds=seconds
    )
    if trial.status != 0:
        raise await _fault_behind(trial, model, files, config)
    checksum = "matches its checksum" if files.expected else "has no checksum on record"
    return f"{trial.output.strip()}, and {checksum}"


async def fault_of(
    model: Model, config: Config, trust_checksums: bool = False
) -> ModelError | None:
    try:
        await prove(model, config, trust_checksums)
    except ModelError as fault:
        return fault
    return None


def refuse_faulty(models: Iterable[Model], config: Config) -> None:
    """For a command that is no use without them, and that pulls any that are not here yet."""
    for model in models:
        fault = asyncio.run(fault_of(model, config, trust_checksums=True))
        if fault and fault.condition is not ModelState.NOT_PULLED:
            raise fault


async def fault_of_build(model: Model, config: Config) -> ModelError | None:
    """Whether llama.cpp fails even on a toy, so that no file is to blame."""
    toy = await run_module("edged.model_checks.toy_model", config=config, seconds=PATIENCE_SECONDS)
    return None if toy.status == 0 else _bad_build(model, toy)


def _intact_files(model: Model, config: Config) -> Files:
    try:
        files = files_of(model, config)
        present = files.path.exists()
        damaged = checksums.first_mismatch(files.expected) if present else None
    except EdgedError as error:
        raise ModelError(model.part, ModelState.MISSING, str(error)) from error
    except OSError as error:
        detail = f"{error}. Check its owner, its permissions and the disk."
        raise ModelError(model.part, ModelState.UNREADABLE, detail) from error
    if not present:
        condition = ModelState.NOT_PULLED if files.pulled else ModelState.MISSING
        raise ModelError(model.part, condition, f"There is no {files.path}. {files.fix}")
    if damaged:
        raise ModelError(
            model.part, ModelState.DAMAGED, f"{checksums.flaw_of(damaged)} {files.fix}"
        )
    return files


async def _fault_behind(trial: Exit, model: Model, files: Files, config: Config) -> ModelError:
    if model.runs_on_llama:
        if trial.status == -signal.SIGILL:
            return _bad_build(model, trial)
        if fault := await fault_of_build(model, config):
            return fault
    detail = f"When {files.path} was tried, {trial.cause}. {files.fix}"
    if files.expected or trial.status in (None, -signal.SIGKILL, -signal.SIGILL):
        advice = "If that does not help, check the free memory and install edged again."
        return ModelError(model.part, ModelState.FAILING, f"{detail} {advice}")
    return ModelError(model.part, ModelState.DAMAGED, detail)


def _bad_build(model: Model, trial: Exit) -> ModelError:
    cause = f"llama.cpp fails on any model: {trial.cause}"
    if trial.status == -signal.SIGILL:
        cause = "llama.cpp was built for another processor, and meets an illegal instruction"
    return ModelError(
        model.part,
        ModelState.UNSUITED,
        f"{cause}. Build it again with `sudo make install`, or `make setup` in a checkout, or "
        f"`{reinstalling('llama-cpp-python')}`.",
    )
