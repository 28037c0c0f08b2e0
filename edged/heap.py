"""Hands freed memory back to the system."""

import ctypes

_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)  # Only glibc has it, or needs it.


def trim() -> None:
    """glibc keeps what each thread has freed, so the models' peaks would otherwise add up."""
    if _trim:
        _trim(0)
