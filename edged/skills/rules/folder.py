"""Keeps the stored rules in step with the rule folder. A bad file leaves its last good rules."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from edged.runtime.errors import EdgedError
from edged.scheduling.schedule import after
from edged.skills.rules.files import read_rules
from edged.skills.rules.model import Rule
from edged.skills.rules.stored import MAX_RULES, StoredRule
from edged.storage.records import id_of
from edged.storage.rule_files import files_in

_Stamp = tuple[int, int, int] | None


class Folder:
    """The same file in several boxes' folders is one set of rules, as the last box read it."""

    def __init__(self, path: Path, report: Callable[[str], None], box: str = "") -> None:
        self._path = path
        self._box = box
        self._rules: dict[str, dict[str, Rule]] = {}
        self._report = report
        self._stamps: dict[str, _Stamp] | None = None
        self._unreadable = False

    async def changes(
        self, entries: dict[str, StoredRule], now: datetime, alone: bool = True
    ) -> dict[str, StoredRule | None]:
        """What to store so that the entries match the files. It only reads files that changed.

        Unless the box is `alone`, the rules of other boxes' files are left as they are.
        """
        try:
            stamps = await asyncio.to_thread(self._look)
        except EdgedError as error:
            if not self._unreadable:
                self._report(str(error))
            self._unreadable = True
            return {}
        before, self._stamps, self._unreadable = self._stamps or {}, stamps, False
        self._rules = {name: rules for name, rules in self._rules.items() if name in stamps}
        ours = {k: e.file for k, e in entries.items() if e.file and (alone or e.box == self._box)}
        changes: dict[str, StoredRule | None] = {
            k: None for k, f in ours.items() if f not in stamps
        }
        read = set()
        for name in [name for name, stamp in stamps.items() if before.get(name, ()) != stamp]:
            try:
                written = await asyncio.to_thread(read_rules, self._path / name)
            except EdgedError as error:
                self._report(str(error))
                continue
            others = [each for each in (entries | changes).values() if each and each.file != name]
            if len(others) + len(written) > MAX_RULES:
                self._report(f"{name} would pass the limit of {MAX_RULES} rules. Delete some.")
                continue
            self._rules[name] = rules = {_key(name, rule): rule for _, rule in written}
            changes |= {k: None for k, file in ours.items() if file == name and k not in rules}
            changes |= self._entries(name, entries, now)
            read.add(name)
        for name in self._rules.keys() - read:
            # Another box has deleted its own copy of this file.
            if not entries.keys() >= self._rules[name].keys():
                changes |= self._entries(name, entries, now)
        return changes

    def forget(self) -> None:
        """Read every file again next time, as the stored rules may no longer match them."""
        self._stamps = None

    def _entries(
        self, name: str, stored: dict[str, StoredRule], now: datetime
    ) -> dict[str, StoredRule]:
        """Those of a file's rules that differ from what is stored."""
        entries = {}
        for key, rule in self._rules[name].items():
            entry, old = StoredRule(rule, after(now, 0), after(now, 0), name), stored.get(key)
            if old and old.rule == rule:
                entry = old
            elif old:
                entry = replace(entry, paused=old.paused, breaks=old.breaks, known=old.known)
            entries[key] = replace(entry, box=self._box)
        return {key: entry for key, entry in entries.items() if entry != stored.get(key)}

    def _look(self) -> dict[str, _Stamp]:
        return {path.name: _stamp(path) for path in files_in(self._path)}


def _key(name: str, rule: Rule) -> str:
    return id_of(f"{name}/{rule.name.casefold()}")


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_ctime_ns, status.st_size, status.st_ino)
