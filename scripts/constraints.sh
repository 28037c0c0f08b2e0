#!/bin/bash
# Rewrites constraints.txt from pyproject.toml, keeping the pins that still fit. Arguments go to
# `uv pip compile`. Then checks that the pins install on a 64-bit Pi or Jetson.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/lib.sh

uv=$(obtain_uv "$PWD/build")
echo uv | "$uv" pip compile -q pyproject.toml - --all-extras --universal --python-version 3.11 \
    --no-annotate --custom-compile-command 'make constraints' -o constraints.txt "$@"

# Everything but these two must come as a wheel, for glibc as old as JetPack 6's.
for version in 3.11 3.12 3.13; do
    for machine in aarch64 x86_64; do
        "$uv" pip compile -q pyproject.toml --extra systemd -c constraints.txt \
            --python-version "$version" --python-platform "$machine-manylinux_2_35" \
            --only-binary :all: --no-binary llama-cpp-python --no-binary systemd-python >/dev/null
        say "Resolves for Python $version on $machine"
    done
done
