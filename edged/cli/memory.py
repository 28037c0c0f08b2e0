"""`edged memory`: see, add to, erase and move what the box knows about people.

It works on the database, which a running daemon follows.
"""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

import click

from edged.cli.options import asynchronous, config_option, json_option
from edged.config import Config
from edged.memory import Memory, transfer
from edged.memory.records import person
from edged.runtime.errors import EdgedError
from edged.storage.store import open_store

_PATIENCE_SECONDS = 3

_user_option = click.option("--user", metavar="NAME", help="Whose memory.")


@click.group()
def memory() -> None:
    """List, add, forget, export and import memories."""


@memory.command("list")
@_user_option
@config_option
@json_option
@asynchronous
async def list_(user: str | None, config: Config, as_json: bool) -> None:
    """Show every sentence, phrase, settled choice, scene and taught name, or one person's."""
    async with _opened(config) as known:
        rows = _rows(known, user)
    lines = [f"{r['id']:.8}  {r['kind']:6}  {r['user'] or '-':10}  {r['text']}" for r in rows]
    click.echo(json.dumps(rows) if as_json else "\n".join(lines) or "Nothing is remembered.")


@memory.command()
@click.argument("sentence", nargs=-1, required=True)
@_user_option
@config_option
@asynchronous
async def add(sentence: tuple[str, ...], user: str | None, config: Config) -> None:
    """Remember a sentence, in the first person."""
    whose = config.memory.default_user if user is None else user
    async with _opened(config) as known:
        (key,) = await known.remember(whose, " ".join(sentence))
    click.echo(f"Remembered as {key:.8}.")


@memory.command()
@click.argument("what", required=False)
@click.option("--all", "everything", is_flag=True, help="All of one person's, history included.")
@_user_option
@config_option
@asynchronous
async def forget(what: str | None, everything: bool, user: str | None, config: Config) -> None:
    """Erase one memory, by its id or its exact text, or all of a person's."""
    if everything == bool(what) or (everything and user is None):
        raise click.UsageError("Give a memory's id or text, or else --all with --user.")
    async with _opened(config) as known:
        if what:
            count = len(await known.forget([_only_one(what, _rows(known, user))]))
        else:
            count = await known.forget_person(user or "")
        if copy_left := await known.copy_left(_PATIENCE_SECONDS):
            raise EdgedError(f"It is no longer used, but is still on disk. {copy_left}")
    click.echo(f"Forgot {count}.")


@memory.command()
@_user_option
@config_option
@asynchronous
async def export(user: str | None, config: Config) -> None:
    """Print the memories as JSON that `edged memory import` reads."""
    async with _opened(config) as known:
        click.echo(transfer.exported(known, user))


@memory.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@_user_option
@config_option
@asynchronous
async def import_(file: Path, user: str | None, config: Config) -> None:
    """Add an export, or a text file of one person's sentences, one a line and oldest first."""
    whose = config.memory.default_user if user is None else user
    archive, skipped = transfer.read(file, whose)
    async with _opened(config) as known:
        count = await transfer.take_in(archive, known)
    click.echo(f"Imported {count}.")
    if skipped:
        more = f", and {len(skipped) - 10} more" * (len(skipped) > 10)
        lines = ", ".join(map(str, skipped[:10]))
        click.echo(f"Left out headings and the like, on lines: {lines}{more}.", err=True)


def _only_one(what: str, rows: list[dict[str, str]]) -> str:
    ids = [
        row["id"]
        for row in rows
        if person(row["text"]) == person(what) or what in (row["id"], row["id"][:8])
    ]
    if len(ids) != 1:
        fault = "More than one memory is" if ids else "No memory is"
        raise EdgedError(f"{fault} {what!r}. Give its id from `edged memory list`.")
    return ids[0]


def _rows(known: Memory, user: str | None) -> list[dict[str, str]]:
    rows = [
        {"id": key, "kind": type(each).__name__.lower(), "user": each.user, "text": each.text}
        for key, each in known.personal().items()
    ]
    for key, label in known.labels.records.items():
        parts = (label.name, *label.names, label.kind, label.room, label.near)
        text = ", ".join(filter(None, parts))
        rows.append({"id": key, "kind": "label", "user": "", "text": f"{label.device}: {text}"})
    for kind, shelf in (("scene", known.scenes), ("room", known.room_names)):
        rows += [
            {"id": k, "kind": kind, "user": "", "text": e.text} for k, e in shelf.records.items()
        ]
    return [row for row in rows if user is None or row["user"] == person(user)]


@asynccontextmanager
async def _opened(config: Config) -> AsyncIterator[Memory]:
    """Even if memory is turned off, so that what it holds can still be seen and erased."""
    with open_store(config) as store, closing(Memory(config, store)) as known:
        known.enabled = True
        await known.refresh()
        yield known
