import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from edged.storage.store import Store

ROOT = Path(__file__).parents[2]
BOX = [sys.executable, "-m", "tests.survival.doomed_box"]


@pytest.mark.parametrize("last_word", ["said Soon 3.", "timer 4", "soon 2"])
async def test_kill_9_loses_nothing_acknowledged_and_repeats_nothing(
    tmp_path, closed_port, last_word
):
    command = [*BOX, tmp_path, str(closed_port)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as box:
        before = ""
        while last_word.lower() not in before.lower() and (line := box.stdout.readline()):
            before += line
        box.kill()
        before += box.stdout.read()
    assert box.returncode == -9

    with closing(Store(tmp_path, "box")) as store:
        kept = str([await store.records(kind) for kind in ("list", "alert")])
    after = subprocess.check_output([*command, "recover"], cwd=ROOT, text=True, timeout=120)

    acknowledged = re.findall(r"(?:item|timer|later) \d+", before.lower())
    assert len(acknowledged) >= 9
    assert all(f"'{name}'" in kept or f"said {name}." in after.lower() for name in acknowledged)
    fired = re.findall(r"said (Soon \d+)", before + after)
    assert len(fired) == len(set(fired)) >= 2
