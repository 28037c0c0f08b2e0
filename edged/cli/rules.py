"""`edged rules`: list, add, remove, check and export rules, and see what they did.

It works on the rule folder and the database, both of which a running daemon watches.
"""

import asyncio
import json
import os
import uuid
from collections import Counter
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import click

from edged.cli.options import asynchronous, config_option, json_option
from edged.config import Config
from edged.config.broker import broker_of
from edged.english.phrasing import counted
from edged.memory.labels import as_taught
from edged.runtime.errors import EdgedError, explained
from edged.runtime.files import read_text
from edged.skills.rules import firing_log as firings
from edged.skills.rules.binding import Bound
from edged.skills.rules.files import read_rules, write_rules
from edged.skills.rules.folder import Folder
from edged.skills.rules.model import DelayTrigger, Rule, json_schema
from edged.skills.rules.stored import StoredRule, rule_shelf
from edged.storage.rule_files import files_in, folder_of
from edged.storage.store import open_store
from mqtt_bridge.client import Client
from mqtt_bridge.files import write_whole
from mqtt_bridge.home.home import Home

CONNECT_S = 10
_AS_THE_DAEMON = "Run this as the daemon's user."
_FILE = click.Path(path_type=Path)


@click.group()
def rules() -> None:
    """List, add, remove, check and export rules."""


@rules.command("list")
@config_option
@json_option
@asynchronous
async def list_rules(config: Config, as_json: bool) -> None:
    """Show every rule, spoken or from a file, and whether it is active."""
    now = datetime.now(config.box.timezone)
    rows = [
        {
            "id": key,
            "name": str(entry.describe(now, config.box)),
            "file": entry.file or None,
            "status": str(entry.status),
        }
        for key, entry in (await _entries(config)).items()
    ]
    lines = [f"{r['id']:.8}  {r['name']}  ({r['file'] or 'spoken'}; {r['status']})" for r in rows]
    empty = f"There are no rules. Say one, or put a file in {folder_of(config)}."
    click.echo(json.dumps(rows) if as_json else "\n".join(lines) or empty)


@rules.command()
@click.argument("file", type=_FILE)
@click.option("--replace", "overwrite", is_flag=True, help="Replace a file of the same name.")
@config_option
def add(file: Path, overwrite: bool, config: Config) -> None:
    """Check a rule file and copy it into the rule folder."""
    count = len(read_rules(file))
    if not count:
        raise EdgedError(f"{file} holds no rule. A rule has name, when and then.")
    target = folder_of(config) / f"{file.stem.lstrip('.~') or 'rules'}.yaml"
    if os.path.lexists(target) and not overwrite:
        raise EdgedError(f"{target} already exists. Pass --replace, or rename your file.")
    with explained(f"Cannot change {target}", _AS_THE_DAEMON):
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, read_text(file).encode(), 0o644)
    click.echo(
        f"Added {counted(count, 'rule')} as {target}. `edged rules check` tries its devices."
    )


@rules.command()
@click.argument("rule")
@config_option
@asynchronous
async def remove(rule: str, config: Config) -> None:
    """Delete a rule by its id or name, or a rule file by its name."""
    entries, wanted = await _entries(config), rule.strip().casefold()
    path = next((p for p in files_in(folder_of(config)) if p.name.casefold() == wanted), None)
    if path is None:
        key = _only_one(wanted, entries, config)
        entry = entries[key]
        if not entry.file or entry.box != config.box.name:
            with open_store(config) as store:
                await store.save("rule", {key: None})
            click.echo(f"Removed the rule: {entry.rule.name}")
            if entry.file:
                click.echo(f"It comes back if the box {entry.box!r} still has {entry.file}.")
            return
        path = folder_of(config) / entry.file
        if len(read_rules(path)) > 1:
            raise EdgedError(
                f"{path} holds other rules too. Edit it, or remove them all with: "
                f"edged rules remove {entry.file}"
            )
    with explained(f"Cannot change {path}", _AS_THE_DAEMON):
        path.unlink()
    click.echo(f"Removed {path}")


@rules.command()
@click.argument("files", nargs=-1, type=_FILE)
@click.option("--offline", is_flag=True, help="Do not look the devices up on the broker.")
@click.option("--print", "echo", is_flag=True, help="Print the rules as they were understood.")
@config_option
def check(files: tuple[Path, ...], offline: bool, echo: bool, config: Config) -> None:
    """Find the faults in some rule files, or else in all those of the rule folder."""
    faults, found = [], []
    for path in files or files_in(folder_of(config)):
        try:
            found += [(f"{path}, line {line}", rule) for line, rule in read_rules(path)]
        except EdgedError as error:
            faults.append(str(error))
    if found and not offline and not faults:
        faults = asyncio.run(_faults_in_home(found, config))
    if faults:
        raise EdgedError("\n".join(faults))
    summary = f"{counted(len(found), 'rule')}, no faults."
    click.echo(write_rules(rule for _, rule in found) if echo else summary)


@rules.command()
@click.option("--schema", is_flag=True, help="Print the JSON Schema of rule files instead.")
@config_option
@asynchronous
async def export(schema: bool, config: Config) -> None:
    """Print the spoken rules as a rule file, leaving out countdowns."""
    if schema:
        click.echo(json_schema(), nl=False)
        return
    now = datetime.now(config.box.timezone)
    spoken = [entry for entry in (await _entries(config)).values() if not entry.file]
    names: Counter[str] = Counter()
    exported = []
    for entry in spoken:
        if not isinstance(entry.rule.when, DelayTrigger):
            name = entry.rule.name if entry.once else str(entry.describe(now, config.box))
            names[name] += 1
            name += f" ({names[name]})" if names[name] > 1 else ""
            exported.append(_with_device_names(entry, name))
    click.echo(write_rules(exported), nl=False)


@rules.command()
@click.option("--last", default=50, type=click.IntRange(1, firings.MAX_ROWS), show_default=True)
@config_option
@json_option
@asynchronous
async def history(last: int, config: Config, as_json: bool) -> None:
    """Show what fired, failed, was missed or was stopped as a loop."""
    with open_store(config) as store:
        rows = await firings.latest(store, last)
    if as_json:
        click.echo(json.dumps([asdict(row) for row in rows]))
        return
    for row in rows:
        at = datetime.fromisoformat(row.at).astimezone(config.box.timezone)
        detail = f"  ({row.detail})" if row.detail else ""
        click.echo(f"{at:%Y-%m-%d %H:%M:%S}  {row.outcome:6}  {row.name}{detail}")
    if not rows:
        click.echo("No rule has fired yet.")


async def _entries(config: Config) -> dict[str, StoredRule]:
    """What the daemon has stored, with the folder as it is now laid over it."""
    with open_store(config) as store:
        shelf = rule_shelf(store)
        await shelf.load()
    folder = Folder(folder_of(config), partial(click.echo, err=True), config.box.name)
    changes = await folder.changes(shelf.records, datetime.now(config.box.timezone), alone=False)
    return {key: entry for key, entry in {**shelf.records, **changes}.items() if entry}


def _only_one(wanted: str, entries: dict[str, StoredRule], config: Config) -> str:
    now = datetime.now(config.box.timezone)
    keys = [
        key
        for key, entry in entries.items()
        if wanted in (entry.rule.name.casefold(), str(entry.describe(now, config.box)).casefold())
        or (len(wanted) >= 4 and key.startswith(wanted))
    ]
    if len(keys) != 1:
        fault = "More than one rule is" if keys else "No rule is"
        raise EdgedError(f"{fault} called {wanted!r}. Give its id from `edged rules list`.")
    return keys[0]


async def _faults_in_home(found: list[tuple[str, Rule]], config: Config) -> list[str]:
    async with Client(broker_of(config), f"edged-rules-{uuid.uuid4().hex[:8]}") as client:
        home = Home(client, config.mqtt.base_topics, arrange=await as_taught(config))
        try:
            await asyncio.wait_for(home.start(), CONNECT_S)
        except TimeoutError:
            raise EdgedError(f"{client.problem} Pass --offline to check the files alone.") from None
    now = datetime.now(config.box.timezone)
    return [
        f"{where}: {fault}."
        for where, rule in found
        for fault in Bound(StoredRule(rule, now, now), home, config).faults
    ]


def _with_device_names(entry: StoredRule, name: str) -> Rule:
    """A spoken rule holds ids, which stay only where two of its devices share a name."""
    names = [known.name for known in entry.known.values()]
    by_id = {k.id: k.name for k in entry.known.values() if names.count(k.name) == 1}

    def named(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(named, part))
        if not isinstance(part, dict):
            return part
        return {k: by_id.get(v, v) if k == "device" else named(v) for k, v in part.items()}

    return Rule.model_validate(named(entry.rule.model_dump(mode="json")) | {"name": name})
