import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from edged.runtime import assets


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """An environment with the wheel in it, which borrows only the dependencies from ours."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=assets.ROOT, check=True)
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "install", "-q"]
    subprocess.run([*pip, "--no-deps", "--no-index", *folder.glob("*.whl")], cwd=folder, check=True)
    # The .pth files of a folder that is added this way are not read, so the checkout stays hidden.
    [packages] = folder.glob("lib/python*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return folder


def run(folder, program, *arguments):
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    command = [folder / "bin" / program, *arguments]
    return subprocess.run(
        command, cwd=folder, env=env, input="", capture_output=True, text=True, timeout=1800
    )


def test_code_and_data_come_from_the_wheel(installed):
    script = (
        "import sys, mqtt_bridge; from edged.runtime import assets;"
        "print(assets.ROOT, mqtt_bridge.__file__, *sys.path, sep='\\n')"
    )
    data, bridge, *search_path = map(
        Path, run(installed, "python", "-c", script).stdout.splitlines()
    )

    assert data.is_relative_to(installed) and bridge.is_relative_to(installed)
    assert assets.ROOT not in search_path
    wanted = [assets.CATALOGUE]
    for folder in (assets.ADAPTER, assets.SPEECH_ADAPTER, assets.RULES, assets.SYSTEMD):
        wanted += folder.rglob("*")
    carried = {path.relative_to(data) for path in data.rglob("*") if path.is_file()}
    assert carried == {path.relative_to(assets.ROOT) for path in wanted if path.is_file()}


@pytest.mark.models
def test_the_wheel_runs_the_demo_outside_the_checkout(installed):
    demo = run(installed, "edged", "demo", "--once")
    assert demo.returncode == 0, demo.stdout + demo.stderr
