"""Keeps the stored rules in step with the rule folder. A bad file leaves its last good rules."""

import asyncio
import uuid
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from edged.automation.rules.entry import MAX_RULES, Entry
from edged.automation.rules.files import files_in, read_rules
from edged.automation.schedule import after
from edged.errors import EdgedError

_Stamp = tuple[int, int, int] | None


class Folder:
    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self._path = path
        self._report = report
        self._stamps: dict[str, _Stamp] | None = None
        self._unreadable = False

    async def changes(self, entries: dict[str, Entry], now: datetime) -> dict[str, Entry | None]:
        """What to store so that the entries match the files. It only reads files that changed."""
        try:
            stamps = await asyncio.to_thread(self._look)
        except EdgedError as error:
            if not self._unreadable:
                self._report(str(error))
            self._unreadable = True
            return {}
        before, self._stamps, self._unreadable = self._stamps or {}, stamps, False
        changes: dict[str, Entry | None] = {
            key: None for key, entry in entries.items() if entry.file and entry.file not in stamps
        }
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
            changes |= {key: None for key, entry in entries.items() if entry.file == name}
            for _, rule in written:
                key = str(uuid.uuid5(uuid.NAMESPACE_URL, f"{name}/{rule.name.casefold()}"))
                changes[key] = entry = Entry(rule, after(now, 0), after(now, 0), name)
                if (old := entries.get(key)) and old.rule == rule:
                    del changes[key]
                elif old:
                    changes[key] = replace(entry, paused=old.paused, known=old.known)
        return changes

    def forget(self) -> None:
        """Read every file again next time, as the stored rules may no longer match them."""
        self._stamps = None

    def _look(self) -> dict[str, _Stamp]:
        return {path.name: _stamp(path) for path in files_in(self._path)}


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_ctime_ns, status.st_size, status.st_ino)
