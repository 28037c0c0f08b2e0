"""Where the catalogue, adapters, example rules and units are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CATALOGUE = ROOT / "models" / "catalogue.toml"
ADAPTER = ROOT / "models" / "adapter"
SPEECH_ADAPTER = ROOT / "models" / "speech-adapter"
RULES = ROOT / "rules"
SYSTEMD = ROOT / "systemd"
