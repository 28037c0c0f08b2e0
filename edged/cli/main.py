"""The entry point. It imports only the subcommand that was asked for, so small ones start fast."""

import importlib
from typing import Any

import click

from edged.runtime.errors import EdgedError
from mqtt_bridge.errors import BridgeError

# Each is the click command of that name in the module of that name.
SUBCOMMANDS = (
    "backup bridge demo devices doctor hear history init memory models pair restore rules run say"
).split()


class Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"edged.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (EdgedError, BridgeError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Subcommands)
@click.version_option(package_name="edged")
def main() -> None:
    """A voice assistant that runs a home over MQTT, with no cloud."""
