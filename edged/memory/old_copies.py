"""Forgets in the copies of the database that edged itself leaves beside it."""

import asyncio
import json
import logging
from collections.abc import Collection
from functools import partial
from pathlib import Path

from sqlite_utils import Database

from edged.memory import past_turns
from edged.memory.records import person_id
from edged.storage.store import BEFORE_RESTORE, RESCUED, StorageError, Store

log = logging.getLogger(__name__)


async def forget(
    folder: Path,
    quotes: Collection[str] = (),
    people: Collection[str] = (),
    ids: Collection[str] = (),
) -> bool:
    """False if a copy could not be cleared.

    `people` are ids. A copy's records are matched by their words, as its ids may be older,
    but voiceprints by `ids`, which never change.
    """
    cleared = True
    for name in (BEFORE_RESTORE, RESCUED):
        if (quotes or people or ids) and (folder / name).exists():
            try:
                copy = await asyncio.to_thread(Store, folder, "", name)
                await _forget_in(copy, quotes, people, ids)
                cleared &= not copy.holds_deleted
            except StorageError as error:
                log.error("What was forgotten may still be in %s. Delete it. %s", name, error)
                cleared = False
    return cleared


async def _forget_in(
    copy: Store, quotes: Collection[str], people: Collection[str], ids: Collection[str]
) -> None:
    prints = (
        "DELETE FROM records WHERE kind = 'voiceprint' AND id IN (SELECT value FROM json_each(?))"
    )
    try:
        await copy.run(lambda db: db.execute(prints, [json.dumps(list(ids))]).rowcount)
        await copy.run(partial(_delete, quotes, people))
        await past_turns.erase_quoting(copy, quotes)
        await copy.scrub()
    finally:
        await asyncio.to_thread(copy.close)


def _delete(quotes: Collection[str], people: Collection[str], db: Database) -> None:
    users = []
    if people:
        past_turns.erase_people(db, people)
        named = db.execute("SELECT DISTINCT json_extract(body, '$.user') FROM records")
        users = [user for (user,) in named if user is not None and person_id(user) in people]
    db.execute(
        "DELETE FROM records WHERE kind IN ('fact', 'phrase', 'choice', 'scene', 'room name') "
        "AND ("
        "json_extract(body, '$.text') IN (SELECT value FROM json_each(?)) OR "
        "json_extract(body, '$.user') IN (SELECT value FROM json_each(?)))",
        [json.dumps(list(quotes)), json.dumps(users)],
    )
