"""`edged history`: the latest turns, from the database."""

import asyncio
import json
from datetime import datetime

import click

from edged.cli.options import config_option, json_option
from edged.config import Config
from edged.storage.store import FILE_NAME, open_store
from edged.turns.history import History


@click.command()
@config_option
@click.option("-n", "--last", default=20, type=click.IntRange(1, 1_000_000), help="How many turns.")
@json_option
def history(config: Config, last: int, as_json: bool) -> None:
    """Show what was heard, understood, sent and replied."""
    turns = []
    if (config.storage.dir / FILE_NAME).exists():
        with open_store(config) as store:
            turns = asyncio.run(History(store, config.storage.history_days).latest(last))
    if as_json:
        click.echo(json.dumps(turns))
        return
    if not turns:
        click.echo(f"No turns yet in {config.storage.dir}.")
    for turn in turns:
        at = datetime.fromisoformat(turn["at"]).astimezone(config.box.timezone)
        timings = ", ".join(f"{stage} {ms:.0f} ms" for stage, ms in turn["timings_ms"].items())
        click.echo(f"{at:%Y-%m-%d %H:%M:%S}  {turn['source']}: {turn['heard']!r}")
        for column in ("calls", "commands"):
            if turn[column]:
                click.echo(f"  {column:9}{json.dumps(turn[column], ensure_ascii=False)}")
        click.echo(f"  {turn['outcome']:9}{turn['reply']}\n  {'timings':9}{timings}")
