"""`edged pair`: makes the household key, and moves it to another box."""

import asyncio
from contextlib import suppress
from pathlib import Path

import click

from edged.boxes.channel import household_seal, root_of
from edged.boxes.key_file import KeyFile
from edged.boxes.keys import new_key
from edged.boxes.membership import clear_retained
from edged.boxes.pairing import OFFER_MINUTES, Invitation, Pairing, checked_code, new_code
from edged.config.broker import visit
from edged.config.loading import SYSTEM_FILE, find_config, user_file
from edged.runtime.errors import EdgedError


@click.command()
@click.argument("code", nargs=-1)
@click.option("--leave", is_flag=True, help="Delete this box's key, and stop sharing.")
@click.option(
    "--config",
    "path",
    type=click.Path(path_type=Path, dir_okay=False),
    help="The configuration file, in which the key's file is named.",
)
def pair(code: tuple[str, ...], leave: bool, path: Path | None) -> None:
    """Let two boxes share their memories, lists, rules and timers.

    Run it on one box, which makes the household key if it has none, and shows a code. Then run it
    on the other box with that CODE. The key crosses the broker encrypted.
    """
    if code and leave:
        raise click.UsageError("Give a code or --leave, not both.")
    path = (path or find_config() or user_file()).absolute()
    file, installed = KeyFile(path), path == SYSTEM_FILE
    restart = "Next: sudo systemctl restart edged" if installed else "Next: restart edged."
    if leave:
        asyncio.run(_leave(file))
    elif code:
        asyncio.run(_take(file, checked_code("".join(code))))
    else:
        asyncio.run(_give(file, "sudo edged pair" if installed else "edged pair"))
    click.echo(restart)


async def _give(file: KeyFile, command: str) -> None:
    config, held = file.config, file.read()
    household = Invitation(name=config.sharing.household, key=held or new_key())
    if not file.outranked:
        file.write(household.key, household.name)
    elif not config.sharing.enabled:
        raise EdgedError("Sharing is off on this box. Set sharing.enabled = true, and try again.")
    if not held:
        click.echo(f"Made a household key, in {file.path}.")
    async with visit(config) as client:
        code = new_code()
        pairing = Pairing(client, config.box.name, code)
        await pairing.start()
        click.echo(
            f"On the other box, within {OFFER_MINUTES} minutes, run:\n\n  {command} {code}\n"
        )
        click.echo(f"Gave the key to {await pairing.give(household)}.")


async def _take(file: KeyFile, code: str) -> None:
    file.check_writable()
    async with visit(file.config) as client:
        pairing = Pairing(client, file.config.box.name, code)
        await pairing.start()
        giver, household = await pairing.take()
    file.write(household.key, household.name)
    click.echo(f"Took the key of {giver}'s household, and put it in {file.path}.")


async def _leave(file: KeyFile) -> None:
    config, key = file.config, ""
    with suppress(EdgedError):  # A key that cannot be used can still be deleted.
        key = file.read()
    file.delete()
    click.echo("Sharing is off. This box keeps its own copy of what was shared.")
    if not key:
        return
    name = config.sharing.household
    try:
        async with visit(config) as client:
            if await clear_retained(client, root_of(name, household_seal(name, key))):
                click.echo("Cleared the household's copies from the broker.")
    except EdgedError as error:
        click.echo(f"{error} The box will clear its copies there when it next connects.")
