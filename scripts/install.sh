#!/bin/bash
# Installs edged as a system service, or upgrades it. Settings, data and models are kept.
# Takes PYTHON=PATH, CUDA=no and MOSQUITTO=yes|no from the environment.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/lib.sh

(($(id -u) == 0)) || die "Installing needs root. Run: sudo make install"
command -v systemctl >/dev/null || die "There is no systemd here. Use make setup, then .venv/bin/edged run"
umask 022
PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
PREFIX=/opt/edged
VENV=$PREFIX/venv
CONFIG=/etc/edged/edged.toml

make_user() {
    if ! id edged &>/dev/null; then
        say "Adding the user edged"
        useradd --system --user-group --home-dir /var/lib/edged --shell /usr/sbin/nologin edged
    fi
    usermod --append --groups audio edged
    install -d -o edged -g edged -m 700 /var/lib/edged
    install -d -o edged -g edged -m 755 /var/cache/edged
    # With the setgid bit, a certificate that root puts here is the service's to read.
    install -d -o root -g edged -m 2750 /etc/edged
}

install_program() {
    FOR_SERVICE=yes need_environment "$VENV" "$PREFIX"
    need_llama "$VENV"
    say "Installing edged and its dependencies in $VENV"
    pip_install "$VENV" '.[systemd]'
    need_working_llama "$VENV"
    printf '#!/bin/sh\nexec %s -I -m edged.cli.setup.launcher "$@"\n' "$VENV/bin/python" |
        install -m 755 /dev/stdin /usr/local/bin/edged
    install -m 644 systemd/*.service /etc/systemd/system/
}

offer_mosquitto() {
    local answer=${MOSQUITTO:-}
    if [[ -z $answer ]]; then
        # 075B is port 1883, and 0A a socket that listens.
        if [[ -e $CONFIG ]] || has_package mosquitto || grep -qs ':075B [0:]* 0A' /proc/net/tcp{,6}; then
            return
        elif [[ -t 0 ]]; then
            read -rp "There is no MQTT broker on this machine. Install Mosquitto? [y/N] " answer
        else
            say "There is no MQTT broker on this machine. MOSQUITTO=yes installs one."
        fi
    fi
    if [[ $answer == [Yy]* ]]; then need_packages mosquitto; fi
}

configure() {
    local gpu='' group
    if has_cuda_build "$VENV"; then
        gpu='s/^# gpu_layers = 0 /gpu_layers = -1  /'
        for group in video render; do
            if getent group $group >/dev/null; then usermod --append --groups $group edged; fi
        done
    fi
    if [[ ! -e $CONFIG ]]; then
        say "Writing $CONFIG${gpu:+, with the language model on the GPU}"
        sed "$gpu" systemd/edged.toml | install -g edged -m 640 /dev/stdin $CONFIG
    else
        say "Keeping $CONFIG${gpu:+. To use the GPU it needs gpu_layers = -1 under [models].}"
    fi
}

need_packages "${RUNTIME_PACKAGES[@]}" "${SYSTEMD_PACKAGES[@]}"
offer_mosquitto
[[ -e /etc/systemd/system/edged.service ]] && upgrading=yes || upgrading=''
make_user
install_program
configure
[[ $upgrading ]] || systemctl --quiet enable edged
say "Pulling the models"
# The service runs rules and timers without its models, so an upgrade restarts it either way.
edged models pull && pulled=yes || pulled=''

if [[ -d /run/systemd/system ]]; then
    systemctl daemon-reload
    systemctl try-restart edged 'edged-bridge@*'
fi
[[ $pulled ]] || die "edged is installed, but not all its models work. Fix the above, then run: sudo edged models pull"
if [[ $upgrading ]]; then
    say "Upgraded, and restarted if it was running. To check it: sudo edged doctor"
else
    say "Installed. It will start at boot. Next: sudo edged init && sudo systemctl start edged"
fi
