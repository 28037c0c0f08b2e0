"""Keeps freed memory from piling up under glibc, and the garbage collector from stalling a turn."""

import ctypes
import gc

_libc = ctypes.CDLL(None)
_GLIBC = hasattr(_libc, "malloc_trim")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def share_between_threads() -> None:
    """So that one model can use what another has freed. Call it before any thread starts."""
    if _GLIBC:
        _libc.mallopt(_M_ARENA_MAX, 1)


def map_large_blocks() -> None:
    """In the heap they leave holes. A lower threshold than this slows Whisper by a third."""
    if _GLIBC:
        _libc.mallopt(_M_MMAP_THRESHOLD, 4 << 20)
        _libc.mallopt(_M_TRIM_THRESHOLD, 64 << 20)  # It no longer adapts once the other is set.


def trim() -> None:
    """glibc keeps what has been freed, so the models' peaks would otherwise add up."""
    if _GLIBC:
        _libc.malloc_trim(0)


def settle() -> None:
    """Have the collector skip all that start-up made. Walking it stops the event loop for 0.1 s."""
    gc.collect()
    gc.freeze()
    trim()
