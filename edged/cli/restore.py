"""`edged restore` puts a backup's records and rule files back."""

from typing import BinaryIO

import click

from edged.cli.options import config_option
from edged.config import Config
from edged.english.phrasing import counted
from edged.storage import backups
from edged.storage.rule_files import folder_of
from edged.storage.store import BEFORE_RESTORE


@click.command()
@click.argument("file", type=click.File("rb"))
@config_option
def restore(file: BinaryIO, config: Config) -> None:
    """Replace rules, timers, lists, memories and history with those of a backup FILE.

    Its rule files are put back too. No rule file is deleted.
    """
    folder = config.storage.dir
    count = backups.restore(folder, config.box.name, file.read(), folder_of(config), click.echo)
    click.echo(f"Restored {counted(count, 'record')}. A running box takes them up in seconds.")
    click.echo(f"To undo that: edged restore {folder / BEFORE_RESTORE}")
