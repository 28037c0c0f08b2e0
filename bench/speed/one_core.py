"""Races edged and `template` on one core, with one thread and nothing newer than AVX2.

Libraries choose their kernels as they load, so the race runs in a process of its own.
"""

import asyncio
import os
import pickle
import sys
from pathlib import Path
from typing import Any

from edged.runtime.errors import EdgedError

CHECKOUT = Path(__file__).parents[2]
AVX2_LLAMA = CHECKOUT / "build/llama-avx2/llama_cpp/lib"
_CAPS = ("CT2_FORCE_CPU_ISA", "ONEDNN_MAX_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS")


def has_more_than_avx2() -> bool:
    flags = Path("/proc/cpuinfo").read_text().split()
    return "avx512f" in flags or "avx_vnni" in flags


async def run(trials: object) -> Any:
    """What the `race_template` of these trials returns, there."""
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    if has_more_than_avx2():
        environment |= dict.fromkeys(_CAPS, "AVX2")
        environment |= {"LLAMA_CPP_LIB_PATH": str(AVX2_LLAMA)} if AVX2_LLAMA.is_dir() else {}
    process = await asyncio.create_subprocess_exec(
        *("taskset", "-c", str(max(os.sched_getaffinity(0))), sys.executable, "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        cwd=CHECKOUT,
        env=environment,
    )
    output, _ = await process.communicate(pickle.dumps(trials))
    if process.returncode:
        raise EdgedError(f"The trial on one core stopped with status {process.returncode}.")
    return pickle.loads(output)


if __name__ == "__main__":
    sys.stdout.buffer.write(
        pickle.dumps(asyncio.run(pickle.load(sys.stdin.buffer).race_template()))
    )
