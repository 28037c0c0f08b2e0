import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from edged.storage.recovery import SET_ASIDE, damage_of, set_aside_if_damaged
from edged.storage.store import FILE_NAME, StorageError, Store
from mqtt_bridge.simulated import light

NOTES = {f"note {number}": {"text": "x" * 200} for number in range(100)}
PAGE = 4096


@pytest.fixture
async def file(tmp_path):
    with closing(Store(tmp_path, "box")) as store:
        await store.save("note", NOTES)
    return tmp_path / FILE_NAME


def overwrite(file, offset, data):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(data)


def wreck(file, name):
    with closing(sqlite3.connect(file)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
    overwrite(file, (page - 1) * PAGE, b"\xff" * PAGE)


def run_sql(file, sql):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(sql)


async def notes_in(folder):
    with closing(Store(folder, "box")) as store:
        return await store.records("note")


@pytest.mark.parametrize(
    ("harm", "fewest", "most"),
    [
        (lambda file: file.write_text("not a database" * 100), 0, 0),
        (lambda file: file.write_bytes(file.read_bytes()[: -2 * PAGE]), 50, 99),
        (lambda file: wreck(file, "turns"), 100, 100),
        (lambda file: wreck(file, "records_by_kind"), 100, 100),
        (lambda file: overwrite(file, file.read_bytes().rindex(b'{"text"'), b"\xff"), 99, 99),
        (lambda file: overwrite(file, file.read_bytes().rindex(b'{"text"'), b"]"), 99, 99),
        (lambda file: run_sql(file, "DROP TABLE firings"), 100, 100),
        (lambda file: run_sql(file, "PRAGMA user_version = 0"), 100, 100),
    ],
    ids=["text", "cut", "history", "index", "not UTF-8", "not JSON", "no table", "no version"],
)
async def test_a_damaged_file_is_set_aside_and_what_can_be_read_is_kept(file, harm, fewest, most):
    harm(file)
    damaged = file.read_bytes()

    assert set_aside_if_damaged(file.parent)

    notes = await notes_in(file.parent)
    assert file.with_name(f"{SET_ASIDE}1").read_bytes() == damaged
    assert fewest <= len(notes) <= most
    assert list(notes.items()) == [each for each in NOTES.items() if each[0] in notes]


async def test_no_flipped_bytes_keep_the_box_from_starting(file, tmp_path):
    whole, chance, set_aside = file.read_bytes(), random.Random(8), 0
    for number in range(60):
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(whole)
        # Not the version, at 60: a higher one cannot be told from a newer release's.
        offset = chance.randrange(64, chance.choice([PAGE, len(whole)]))
        overwrite(folder / FILE_NAME, offset, chance.randbytes(chance.choice([1, 8, 512])))

        set_aside += set_aside_if_damaged(folder)
        with closing(Store(folder, "box")) as store:
            await store.save("note", {"new": {"text": "y"}})
            assert (await store.records("note"))["new"] == {"text": "y"}
    assert 10 < set_aside < 60


async def test_the_box_runs_on_says_so_and_overwrites_no_earlier_file(house, tmp_path, caplog):
    (tmp_path / f"{SET_ASIDE}1").write_text("earlier")
    (tmp_path / FILE_NAME).write_text("later" * 100)

    await house.start(light("Lamp"))

    assert (await house.ask("add tea to shopping => list=add name=shopping items=tea"))[
        "outcome"
    ] == "done"
    assert (tmp_path / f"{SET_ASIDE}1").read_text() == "earlier"
    assert (tmp_path / f"{SET_ASIDE}2").read_text() == "later" * 100
    assert f"{SET_ASIDE}2" in caplog.text and "edged restore" in caplog.text


async def test_damage_that_shows_later_asks_for_a_restart(file):
    wreck(file, "turns")
    with closing(Store(file.parent, "box")) as store:
        await store.ping()
        with pytest.raises(StorageError):
            await store.run(lambda db: db.execute("SELECT * FROM turns").fetchall())

        with pytest.raises(StorageError, match="Start edged again"):
            await store.ping()


async def test_a_file_that_is_busy_is_not_damaged(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert await asyncio.to_thread(damage_of, file) == ""


async def test_a_newer_database_is_refused_and_left_as_it_is(house, file):
    run_sql(file, "PRAGMA user_version = 999; DROP TABLE turns")
    before = file.read_bytes()

    with pytest.raises(StorageError, match=r"newer edged\. Upgrade"):
        await house.start()

    assert file.read_bytes() == before
    assert not list(file.parent.glob(f"{SET_ASIDE}*"))
