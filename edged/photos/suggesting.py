"""Has a child process read a photo or fetch the models, so that the daemon stays small."""

import asyncio
import os
import resource
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from edged.feeds.child import in_child
from edged.feeds.errors import ServiceError
from edged.photos import models
from edged.runtime.errors import EdgedError

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

READ_SECONDS = 120
DOWNLOAD_SECONDS = 3600


async def suggest(photo: bytes, models_dir: Path) -> list[str]:
    """The photo reaches the child through a pipe, and ends with it."""
    try:
        async with asyncio.timeout(READ_SECONDS):
            result = await in_child(_attempt, _look, photo, models_dir, when_idle=True)
    except TimeoutError:
        raise EdgedError("The box was too busy to read the photo in time. Try again.") from None
    except ServiceError:
        raise EdgedError(
            "The box could not read that photo, probably for want of memory. Send a smaller copy."
        ) from None
    if isinstance(result, EdgedError):
        raise result
    return result


async def download(models_dir: Path) -> None:
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            fault = await in_child(_attempt, models.download, models_dir)
    except (TimeoutError, ServiceError):
        raise EdgedError("The download did not finish. Check the network and try again.") from None
    if fault:
        raise fault


def _attempt(function: Callable[[*Args], Result], *args: *Args) -> Result | EdgedError:
    """Returns the error, as a child that raised it would only be known to have failed."""
    try:
        return function(*args)
    except EdgedError as error:
        return error


def _look(photo: bytes, models_dir: Path) -> list[str]:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core dump would hold the photo.
    # Before numpy loads: each thread's buffers would count against the child's memory.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from edged.photos.looking import landmarks_in

    return landmarks_in(photo, models_dir)
