#!/bin/bash
# Tests edged against a real Zigbee2MQTT, which it installs once under build/. That asks for
# Node.js 22 or later: from the PATH, conda-forge or apt. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/lib.sh

ZIGBEE2MQTT=2.14.1
FOLDER=$PWD/build/zigbee2mqtt
STAMP=$FOLDER/installed-$ZIGBEE2MQTT
PATH=$FOLDER/node/bin:$PATH

has_node() { command -v npm >/dev/null && node -e "process.exit(+(parseInt(process.versions.node) < $1))"; }

need_node() {
    local conda
    has_node 22 && return
    if conda=$(command -v micromamba || command -v mamba || command -v conda); then
        say "Installing Node.js in $FOLDER/node"
        "$conda" create -q -y -p "$FOLDER/node" --override-channels -c conda-forge nodejs=24 >&2 || true
        hash -r
    fi
    # Debian 13 has Node.js 20, which runs all that these tests use.
    has_node 20 || need_packages nodejs npm
    has_node 20 || die "Zigbee2MQTT needs Node.js 22 or later, with npm. Put it on the PATH, or install micromamba."
}

need_node
if [[ ! -e $STAMP ]]; then
    say "Installing Zigbee2MQTT $ZIGBEE2MQTT in $FOLDER"
    mkdir -p "$FOLDER"
    # Its install scripts only build the drivers for a serial port and for systemd.
    npm install --prefix "$FOLDER" --ignore-scripts --no-audit --no-fund --no-package-lock \
        --loglevel error --save-exact "zigbee2mqtt@$ZIGBEE2MQTT" >&2
    touch "$STAMP"
fi

ZIGBEE2MQTT_PACKAGES=$FOLDER exec .venv/bin/pytest tests/zigbee2mqtt "$@"
