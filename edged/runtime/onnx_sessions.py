"""Opens ONNX sessions that neither spin when idle nor report to Microsoft."""

import os
from pathlib import Path
from typing import Any

# onnxruntime's own builds upload telemetry unless this is set before it starts. So import it,
# and anything that imports it, only after this module.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def open_session(model: Path | bytes, threads: int = 1) -> Any:
    """With `threads` at 0, it takes one for each core."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # An arena would keep, for good, all that the longest input ever needed.
    options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # It keeps them only to fall back on another provider.
    return session
