#!/bin/bash
# Sets up one part of a checkout for the Makefile: runtime, dev, servers or train.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/lib.sh

case ${1:-} in
runtime)
    need_packages "${RUNTIME_PACKAGES[@]}"
    need_environment .venv "$PWD/build"
    need_llama .venv
    say "Installing edged and its dependencies in .venv"
    pip_install .venv -e .
    ;;
dev)
    need_packages "${SYSTEMD_PACKAGES[@]}"
    say "Installing the development tools in .venv"
    pip_install .venv -e '.[dev,systemd]'
    ;;
servers)
    need_packages dovecot-imapd mosquitto openssl systemd
    if has_package pipewire-alsa; then
        say "PulseAudio would displace PipeWire here, so the virtual microphone's tests are skipped"
    else
        need_packages libasound2-plugins pulseaudio pulseaudio-utils
    fi
    ;;
train)
    need_packages python3-venv
    need_environment .venv-train "$PWD/build"
    say "Installing PyTorch in .venv-train"
    .venv-train/bin/python -m pip install -q -r models/recipe/requirements.txt
    ;;
*) die "usage: $0 runtime|dev|servers|train" ;;
esac
