"""The error that people are shown in place of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class EdgedError(Exception):
    """Something that the user can put right. The message names the cause and the fix."""


@contextmanager
def explained(failure: str, fix: str) -> Iterator[None]:
    """Raises an OSError again as "FAILURE: its reason. FIX"."""
    try:
        yield
    except OSError as error:
        raise EdgedError(f"{failure}: {error.strerror}. {fix}") from error
