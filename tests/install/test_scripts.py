"""The choices that scripts/lib.sh makes, with stand-ins for apt, sudo, pip, uv and a Jetson."""

import re
import subprocess
import sys
import tomllib

import pytest

from edged.runtime import assets

PIP = (
    'pip_install() { echo "pip ${*:2} with $CMAKE_ARGS"; [[ $CMAKE_ARGS != *"${BREAKS:-?}"* ]]; };'
)
JETSON = "jetson_nvcc() { echo nvcc; };"
APT = 'apt-get() { echo "apt $*"; }; has_package() { [[ $1 == here ]]; }; id() { echo 1000; };'


def shell(script):
    command = ["bash", "-c", f"set -euo pipefail; . scripts/lib.sh; {script}"]
    env = {"PATH": "/usr/bin:/bin", "PYTHONPATH": str(assets.ROOT)}
    run = subprocess.run(command, cwd=assets.ROOT, env=env, capture_output=True, text=True)
    return run.returncode, run.stderr + run.stdout


def test_without_sudo_the_exact_line_is_printed():
    status, output = shell(f"{APT} sudo() {{ false; }}; need_packages here one two")
    assert status == 1
    assert output.endswith("sudo apt-get install --no-install-recommends one two\n")


def test_only_missing_packages_are_installed():
    sudo = 'sudo() { echo "sudo $*"; };'
    assert shell(f"{APT} {sudo} need_packages here") == (0, "")
    _, output = shell(f"{APT} {sudo} need_packages here one")
    assert "Installing system packages: one\n" in output
    assert re.search(r"sudo .*apt-get install .*--no-remove .* one\n", output)


def test_a_jetson_builds_with_cuda_and_not_from_the_cache(tmp_path):
    status, output = shell(f"{PIP} {JETSON} need_llama {tmp_path}")
    [build] = re.findall(r"(?m)^pip .*", output)
    assert status == 0
    assert "-DGGML_CUDA=ON" in build and "--no-cache-dir" in build


def test_a_failed_cuda_build_falls_back_to_the_cpu(tmp_path):
    status, output = shell(f"{PIP} {JETSON} BREAKS=CUDA need_llama {tmp_path}")
    assert status == 0
    assert ["CUDA" in build for build in re.findall(r"(?m)^pip .*", output)] == [True, False]
    assert "the CPU will be used" in output


def installed_and_cached(folder):
    """Stand-ins for a build that is in the environment and in the sudoer's cache too."""
    pin = re.search(r"llama-cpp-python==(\S+)", (assets.ROOT / "constraints.txt").read_text())[1]
    (folder / f"lib/python3/site-packages/llama_cpp_python-{pin}.dist-info").mkdir(parents=True)
    (wheels := folder / "wheels/a/b/c/d").mkdir(parents=True)
    (wheels / f"llama_cpp_python-{pin}-py3-none-any.whl").touch()
    return f"{PIP} SUDO_USER=ada; sudoers_pip_cache() {{ echo {folder}; }};"


@pytest.mark.parametrize("cured", [True, False])
def test_a_build_for_another_processor_is_compiled_again_past_every_cache(tmp_path, cured):
    tried = tmp_path / "tried"
    (python := tmp_path / "bin" / "python").parent.mkdir()
    python.write_text(f"#!/bin/sh\n[ -e {tried} ] && exit {int(not cured)}\n>{tried}; kill -ILL $$")
    python.chmod(0o755)

    status, output = shell(f"{installed_and_cached(tmp_path)} need_working_llama {tmp_path}")

    [build] = re.findall(r"(?m)^pip .*", output)
    assert "--force-reinstall --no-cache-dir llama-cpp-python" in build
    assert status == (not cured)


def test_the_real_build_runs_and_is_kept():
    assert shell(f"{PIP} need_working_llama {sys.prefix}") == (0, "")


def test_compilers_are_limited_by_memory_and_by_cores():
    assert shell("nproc() { echo 4; }; compile_jobs 999999999; compile_jobs 1") == (0, "1\n4\n")


@pytest.mark.parametrize("fetches", [True, False])
def test_a_system_with_an_old_python_gets_a_new_one(tmp_path, fetches):
    python = tmp_path / "python" / "cpython" / "bin" / "python3"
    fetch = f"mkdir -p {python.parent}; ln -s {sys.executable} {python}" if fetches else "false"
    status, output = shell(
        f"is_suitable_python() {{ [[ $1 == {tmp_path}/* && -e $1 ]]; }};"
        f"obtain_uv() {{ echo uv; }}; uv() {{ {fetch}; }}; obtain_python {tmp_path}"
    )
    assert status == (not fetches)
    assert output.endswith(f"{python}\n" if fetches else "PYTHON=/path/to/python3.\n")


def test_every_dependency_is_pinned():
    project = tomllib.loads((assets.ROOT / "pyproject.toml").read_text())["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    names = {re.match(r"[\w.-]+", each)[0] for group in groups for each in group}
    pinned = re.findall(r"(?m)^([\w-]+)==", (assets.ROOT / "constraints.txt").read_text())
    unpinned = {re.sub(r"[_.]", "-", name).lower() for name in names} - set(pinned)
    assert not unpinned, "run: make constraints"
