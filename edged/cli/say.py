"""`edged say` sends text to the running daemon and prints its reply."""

import json

import click

from edged.api.remote import Remote
from edged.cli.options import asynchronous, config_option, json_option
from edged.config import Config
from edged.config.broker import visit
from edged.runtime.errors import EdgedError


@click.command()
@click.argument("text", nargs=-1, required=True)
@config_option
@json_option
@asynchronous
async def say(text: tuple[str, ...], config: Config, as_json: bool) -> None:
    """Send text to the running daemon and print its reply.

    One use follows on from the last, so a question can be answered.
    """
    async with visit(config) as client:
        remote = Remote(client, config.box.name)
        await remote.start()
        if remote.state != "online":
            raise EdgedError(
                f"The box {config.box.name!r} is not online at {client.broker}. Start it with "
                "`systemctl start edged` or `edged run`, or give its file with --config."
            )
        reply = await remote.ask(" ".join(text), conversation="cli")
    click.echo(json.dumps(reply) if as_json else reply["text"])
