"""`kill -9` at random moments of starting and storing; then the file is held to every reply."""

import asyncio
import random
import string
import time
from contextlib import closing
from dataclasses import dataclass, field

from bench.soak.rig import Figure, Rig, seconds_until
from edged.storage.recovery import SET_ASIDE, damage_of, read_only
from edged.storage.store import FILE_NAME

LIVES_A_DATABASE = 20
"""Then the next box makes a new one, so that a first start is killed too."""
WRITERS = 3
_KEEPS = (
    "list=add name=shopping items={}",
    'timer=set name={} length="2 days"',
    'tell={} after="2 days"',
    "phrase={}; on=lights",
)


@dataclass
class Promises:
    """The made-up words that replies have said are kept, or are deleted."""

    kept: set[str] = field(default_factory=set)
    deleted: set[str] = field(default_factory=set)
    count: int = 0


async def kill(rig: Rig, count: int = 200) -> list[Figure]:
    """kill -9 at random moments, while the box starts and while it stores."""
    moments, words = random.Random(8), random.Random(9)
    root, promises = rig.folder, Promises()
    broken: set[str] = set()
    damaged = starting = 0
    start_seconds = 0.0
    for life in range(count):
        if life % LIVES_A_DATABASE == 0:
            rig.folder, promises = root / str(life), Promises(count=promises.count)
        box, began, writers = rig.launch(), time.monotonic(), []
        if life and (life % LIVES_A_DATABASE == 0 or moments.random() < 0.15):
            starting += 1
            await asyncio.sleep(moments.uniform(0, start_seconds))
        else:
            await box.ready()
            start_seconds = time.monotonic() - began
            writers = [asyncio.create_task(_write(rig, words, promises)) for _ in range(WRITERS)]
            # By count as well as by time, so that a slow machine is tried as hard.
            goal = promises.count + moments.randrange(15)
            await seconds_until(lambda: promises.count >= goal)  # noqa: B023
            await asyncio.sleep(moments.uniform(0, 0.03))
        await box.kill()
        await rig.client.sync()  # A reply that was on its way is a promise too.
        for writer in writers:
            writer.cancel()
        await asyncio.gather(*writers, return_exceptions=True)
        damaged += bool(damage_of(rig.folder / FILE_NAME) or any(rig.folder.glob(f"{SET_ASIDE}*")))
        broken |= _broken(rig, promises)
    return [
        Figure("kills", count),
        Figure("of them, aimed at a start", starting),
        Figure("acknowledged changes", promises.count),
        Figure("changes lost", len(broken), 0),
        Figure("damaged databases", damaged, 0),
    ]


async def _write(rig: Rig, words: random.Random, promises: Promises) -> None:
    while True:
        word, label = "".join(words.choices(string.ascii_lowercase, k=16)), words.choice(_KEEPS)
        if (await rig.remote.ask(label.format(word)))["outcome"] != "done":
            continue
        promises.count += 1
        if label != _KEEPS[0] or words.random() < 0.5:
            promises.kept.add(word)
        elif (await rig.remote.ask(f"list=remove name=shopping items={word}"))["outcome"] == "done":
            promises.count += 1
            promises.deleted.add(word)


def _broken(rig: Rig, promises: Promises) -> set[str]:
    if not promises.kept | promises.deleted:
        return set()
    # Read only, so that recovering the log is left to the next box.
    with closing(read_only(rig.folder / FILE_NAME)) as db:
        stored = str(db.execute("SELECT body FROM records").fetchall()).lower()
    lost = {word for word in promises.kept if word not in stored}
    return lost | {word for word in promises.deleted if word in stored}
