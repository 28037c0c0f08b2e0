"""Options and decorators that several subcommands share."""

import asyncio
import functools
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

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


def asynchronous(command: Callable[..., Coroutine[Any, Any, None]]) -> Callable[..., None]:
    """Lets click call a command that is a coroutine."""
    return functools.wraps(command)(lambda **options: asyncio.run(command(**options)))
