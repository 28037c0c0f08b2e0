"""Options that several subcommands share."""

from pathlib import Path

import click

from edged.config import load_config

config_option = click.option(
    "--config",
    type=click.Path(path_type=Path),
    metavar="FILE",
    callback=lambda _context, _option, path: load_config(path),
    help="The configuration file. By default ~/.config/edged/edged.toml or /etc/edged/edged.toml.",
)
"""Passes the command a loaded `Config`."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
