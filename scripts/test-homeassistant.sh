#!/bin/bash
# Tests the bridge and MQTT discovery against a real Home Assistant, which it installs once under
# build/. That needs a newer Python than edged's: from PYTHON314, the PATH, conda-forge or uv.
# Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/lib.sh

HOME_ASSISTANT=2026.12.2
ENVIRONMENT=$PWD/build/homeassistant
STAMP=$ENVIRONMENT/installed-$HOME_ASSISTANT

make_environment() {
    local python conda uv
    if python=$(command -v "${PYTHON314:-python3.14}"); then
        "$python" -m venv --clear "$ENVIRONMENT"
    elif conda=$(command -v micromamba || command -v mamba || command -v conda); then
        "$conda" create -q -y -p "$ENVIRONMENT" --override-channels -c conda-forge python=3.14 pip
    else
        uv=$(obtain_uv "$PWD/build") && "$uv" venv -q --clear --seed --python 3.14 "$ENVIRONMENT"
    fi
}

# What the demo and MQTT integrations import, as the manifests pin it.
requirements() {
    "$ENVIRONMENT/bin/python" - <<'END'
import json
from importlib.resources import files

for name in ("conversation", "mqtt", "hassio"):
    manifest = files("homeassistant") / "components" / name / "manifest.json"
    print(*json.loads(manifest.read_text())["requirements"], sep="\n")
END
}

if [[ ! -e $STAMP ]]; then
    say "Installing Home Assistant $HOME_ASSISTANT in $ENVIRONMENT"
    "$ENVIRONMENT/bin/python" -m pip -V &>/dev/null || make_environment ||
        die "Home Assistant needs Python 3.14.2 or later. Install it and pass PYTHON314=/path/to/it."
    "$ENVIRONMENT/bin/python" -m pip install -q --no-compile "homeassistant==$HOME_ASSISTANT"
    requirements | xargs "$ENVIRONMENT/bin/python" -m pip install -q --no-compile
    touch "$STAMP"
fi

HOMEASSISTANT_PYTHON=$ENVIRONMENT/bin/python \
    exec .venv/bin/pytest tests/bridges/test_real_home_assistant.py "$@"
