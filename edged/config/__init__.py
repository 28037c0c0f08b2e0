"""The configuration file in; checked, frozen settings out."""

from edged.config.loading import ConfigError, load_config
from edged.config.settings import Config

__all__ = ["Config", "ConfigError", "load_config"]
