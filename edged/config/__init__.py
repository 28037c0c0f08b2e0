"""Reads the configuration file as checked, frozen settings."""

from edged.config.loading import ConfigError, load_config
from edged.config.settings import Config

__all__ = ["Config", "ConfigError", "load_config"]
