"""`edged backup` saves the database and the rule files as one file."""

import sys
from pathlib import Path

import click

from edged.cli.options import config_option
from edged.config import Config
from edged.runtime.errors import EdgedError
from edged.storage.backups import back_up, write_backup
from edged.storage.rule_files import folder_of


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@config_option
def backup(file: Path, config: Config) -> None:
    """Copy rules, rule files, timers, lists, memories and history to a new FILE.

    Give - for standard output.
    """
    image = back_up(config.storage.dir, folder_of(config))
    if file != Path("-"):
        write_backup(file, image)
        click.echo(f"Wrote {file} ({len(image):,} bytes).")
    elif sys.stdout.isatty():
        raise EdgedError("A backup is not text. Send it to a file: edged backup - > FILE")
    else:
        try:
            click.echo(image, nl=False)
        except OSError as error:
            raise EdgedError(f"The backup was cut short: {error.strerror}.") from error
