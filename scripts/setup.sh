#!/bin/bash
# Sets up one part of a checkout for the Makefile: one of the cases below.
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
llama-avx2)
    grep -qwE 'avx512f|avx_vnni' /proc/cpuinfo || exit 0
    say "llama.cpp: compiling again with nothing newer than AVX2, for the trial on one core"
    CMAKE_BUILD_PARALLEL_LEVEL=$(compile_jobs 800) \
        CMAKE_ARGS="$(llama_flags) -DGGML_NATIVE=OFF $(printf -- '-DGGML_%s=ON ' AVX AVX2 BMI2 F16C FMA)" \
        pip_install .venv --no-deps --no-cache-dir --upgrade --target build/llama-avx2 llama-cpp-python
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
    # It pins a release of wyoming far older than ours, so it gets a folder of its own.
    rm -rf build/wyoming-satellite
    .venv/bin/python -m pip install -q --no-deps --target build/wyoming-satellite \
        wyoming-satellite==1.0.0 wyoming==1.4.1 pyring-buffer==1.0.0 \
        'audioop-lts==0.2.2; python_version >= "3.13"' >&2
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
    need_packages flite python3-venv
    need_environment .venv-train "$PWD/build"
    say "Installing PyTorch in .venv-train"
    .venv-train/bin/python -m pip install -q -r models/recipe/requirements.txt
    ;;
*) die "usage: $0 runtime|llama|llama-avx2|dev|bench|servers|train" ;;
esac
