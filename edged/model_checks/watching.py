"""While the box runs without some models: fetches those never pulled, and notices any repair."""

import asyncio
import logging
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress

from edged.config import Config
from edged.model_checks.child import run_module
from edged.model_checks.inventory import Model, files_of
from edged.model_checks.proof import fault_of
from edged.runtime.errors import EdgedError
from edged.weights import checksums
from edged.weights.faults import ModelError, ModelState

log = logging.getLogger(__name__)

LOOK_SECONDS = 3
FIRST_RETRY_SECONDS = 30
LONGEST_RETRY_SECONDS = 3600


async def until_one_works(faults: Mapping[Model, ModelError], config: Config) -> None:
    """Each is tried again when its files change, and now and then in case the cause has passed."""
    if not faults:
        await asyncio.Event().wait()
    seconds = FIRST_RETRY_SECONDS
    while True:
        for model, fault in faults.items():
            if fault.condition is ModelState.NOT_PULLED:
                await _fetch(model, config)
        before = _stamps(faults, config)
        for model in faults:
            if not await fault_of(model, config):
                log.info("The %s model works now", model.part)
                return
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and _stamps(faults, config) == before:
            await asyncio.sleep(LOOK_SECONDS)
        seconds = min(2 * seconds, LONGEST_RETRY_SECONDS)


async def _fetch(model: Model, config: Config) -> None:
    log.info("Fetching the %s model, which can take some minutes", model.part)
    fetch = await run_module("edged.model_checks.repair", model.part, config=config)
    if fetch.status != 0:
        log.error("The %s model will be tried again later. %s.", model.part, fetch.cause)


def _stamps(models: Iterable[Model], config: Config) -> list[int]:
    stamps: list[int] = []
    for model in models:
        with suppress(EdgedError, OSError):
            path = files_of(model, config).path
            stamps += (file.stat().st_ctime_ns for file in checksums.files_of(path))
    return stamps
