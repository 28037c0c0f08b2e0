import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from edged.cli.main import main
from edged.storage import rule_files
from edged.storage.backups import back_up, restore
from edged.storage.store import BEFORE_RESTORE, StorageError, Store
from mqtt_bridge.simulated import button, light
from tests.support.waiting import until

BELL = "{name: Bell, when: {device: Button, is: single}, then: {device: Lamp, value: on}}\n"


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def read(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


async def edged(folder, *arguments, settings=""):
    folder.mkdir(exist_ok=True)
    (folder / "edged.toml").write_text(f'box.name = "box"\nstorage.dir = "{folder}"\n{settings}')
    words = [*map(str, arguments), "--config", str(folder / "edged.toml")]
    result = await asyncio.to_thread(CliRunner().invoke, main, words)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture
def rules(tmp_path):
    Store(tmp_path, "box").close()
    return tmp_path / "rules"


async def test_a_new_card_gets_the_files_byte_for_byte_in_its_own_folder(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    files = {
        "hall.yaml": b"# Mine\r\n" + BELL.encode(),
        "Küche 2.YML": "broken: [".encode("utf-16"),
    }
    write(tmp_path / "dotfiles", {"linked": BELL.encode()})
    write(old / "mine", files)
    (old / "mine" / "linked.yaml").symlink_to(tmp_path / "dotfiles" / "linked")
    Store(old, "box").close()

    await edged(old, "backup", tmp_path / "a.db", settings=f'rules.dir = "{old}/mine"')
    await edged(new, "restore", tmp_path / "a.db", settings=f'rules.dir = "{new}/a/b"')

    assert read(new / "a" / "b") == files | {"linked.yaml": BELL.encode()}


async def test_a_running_box_runs_a_file_that_was_put_back(house, tmp_path):
    write(tmp_path / "rules", {"bell.yaml": BELL.encode()})
    await house.start(light("Lamp"), button("Button"))
    automation = house.daemon.automation
    await edged(tmp_path, "backup", tmp_path / "a.db")
    (tmp_path / "rules" / "bell.yaml").unlink()
    await automation.reload()
    assert not automation.rules.records

    assert "bell.yaml" in await edged(tmp_path, "restore", tmp_path / "a.db")
    await automation.reload()
    house.home.report("Button", action="single")

    assert await until(lambda: house.published) == [("Lamp", {"state": "ON"})]


def test_no_file_is_lost_however_often_it_is_restored_over(tmp_path, rules):
    write(rules, {"same.yaml": b"same", "edited.yaml": b"old"})
    image = back_up(tmp_path)

    for edit in (b"newer", b"newest"):
        write(rules, {"edited.yaml": edit, "added.yaml": b"added"})
        restore(tmp_path, "box", image)

    assert read(rules) == {
        "same.yaml": b"same",
        "added.yaml": b"added",
        "edited.yaml": b"old",
        "edited.yaml.before-restore-1": b"newer",
        "edited.yaml.before-restore-2": b"newest",
    }


def test_undoing_a_restore_runs_just_the_files_that_ran_before(tmp_path, rules):
    write(rules, {"deleted.yaml": b"deleted", "edited.yaml": b"old"})
    image = back_up(tmp_path)
    (rules / "deleted.yaml").unlink()
    write(rules, {"edited.yaml": b"new"})
    restore(tmp_path, "box", image)

    restore(tmp_path, "box", (tmp_path / BEFORE_RESTORE).read_bytes())

    assert {path.name: path.read_bytes() for path in rules.glob("*.yaml")} == {
        "edited.yaml": b"new"
    }


async def test_a_backup_of_the_first_release_leaves_the_files_alone(tmp_path, rules):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(Path(__file__).with_name("first-release.sql").read_text())
    write(rules, {"bell.yaml": BELL.encode()})

    assert "holds no rule files" in await edged(tmp_path, "restore", tmp_path / "old.db")

    assert read(rules) == {"bell.yaml": BELL.encode()}
    with closing(Store(tmp_path, "box")) as store:
        assert "tea" in str(await store.records("list"))


async def test_a_file_that_cannot_be_written_leaves_everything_as_it_was(
    tmp_path, rules, monkeypatch
):
    def fill_up(path, content, mode):
        if path.name == "b.yaml":
            raise OSError(28, "No space left on device")
        path.write_bytes(content)

    write(rules, {"a.yaml": b"old", "b.yaml": b"old"})
    image = back_up(tmp_path)
    write(rules, now := {"a.yaml": b"new", "b.yaml": b"new"})
    monkeypatch.setattr(rule_files, "write_whole", fill_up)
    with closing(Store(tmp_path, "box")) as store:
        await store.save("note", {"a": {"text": "new"}})

        with pytest.raises(StorageError, match=r"Nothing was restored.*No space"):
            restore(tmp_path, "box", image)

        assert (read(rules), list(await store.records("note"))) == (now, ["a"])


@pytest.mark.parametrize("name", [b"../outside.yaml", b"notes.txt", b"", None])
def test_a_backup_with_a_garbled_file_name_is_refused(tmp_path, rules, name):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(back_up(tmp_path))
        with db:
            db.execute("INSERT INTO rule_files VALUES (?, ?)", [name, b"x"])
        image = db.serialize()

    with pytest.raises(StorageError, match="not a whole backup"):
        restore(tmp_path, "box", image)

    assert not list(tmp_path.rglob("*.yaml"))
