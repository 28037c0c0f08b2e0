#!/bin/bash
# Sets up one part of a checkout for the Makefile: runtime, llama, dev, bench, servers or train.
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
llama)
    need_working_llama .venv
    ;;
dev)
    need_packages "${SYSTEMD_PACKAGES[@]}"
    say "Installing the development tools in .venv"
    pip_install .venv -e '.[bench,dev,systemd]'
    ;;
bench)
    need_packages mosquitto
    say "Installing the benchmark's baselines in .venv"
    pip_install .venv -e '.[bench]'
    ;;
servers)
    (($(id -u))) && as_root=sudo || as_root=
    had_dovecot=$(has_package dovecot-core && echo yes || true)
    need_packages dovecot-imapd mosquitto mosquitto-clients openssl systemd
    # Debian starts a mail server as it installs one. The tests run their own, on loopback.
    if [[ -z $had_dovecot && -d /run/systemd/system ]] && has_package dovecot-core; then
        $as_root systemctl disable --now dovecot.service dovecot.socket
    fi
    had_mpd=$(has_package mpd && echo yes || true)
    need_packages mpd
    if [[ -z $had_mpd && -d /run/systemd/system ]] && has_package mpd; then
        $as_root systemctl disable --now mpd.service mpd.socket
    fi
    # Ubuntu has Chromium only as a snap.
    if grep -qs '^ID=ubuntu' /etc/os-release; then
        say "The page's browser tests are skipped unless Chromium is on the PATH"
    else
        need_packages chromium
    fi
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
*) die "usage: $0 runtime|llama|dev|bench|servers|train" ;;
esac
