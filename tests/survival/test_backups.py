import asyncio
import itertools
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from edged.cli.main import main
from edged.storage.backups import back_up, restore
from edged.storage.records import MEMBERSHIP
from edged.storage.store import BEFORE_RESTORE, FILE_NAME, Store
from mqtt_bridge.simulated import light, motion_sensor
from tests.support.waiting import until

OLD, NEW = {"text": "old"}, {"text": "new"}


@pytest.fixture
def edged(tmp_path):
    config = tmp_path / "edged.toml"
    config.write_text(f'[storage]\ndir = "{tmp_path}"\n')

    async def run(*arguments, **options):
        words = [*map(str, arguments), "--config", str(config)]
        return await asyncio.to_thread(CliRunner().invoke, main, words, **options)

    return run


async def test_a_running_box_is_backed_up_and_restored(house, edged, tmp_path):
    await house.start(light("Lamp"), motion_sensor("Motion"))
    await house.say("add tea to shopping => list=add name=shopping items=tea")
    await house.say('timer for 2 hours => timer=set length="2 hours"')
    await house.say("on motion lamp on => when=motion state=detected; on=lamp")
    await house.say("when i say gloom lamp off => phrase=gloom; off=lamp")
    assert (await edged("backup", tmp_path / "kept.db")).exit_code == 0
    await house.say("remove tea => list=remove items=tea")
    await house.say("add rice to shopping => list=add name=shopping items=rice")
    await house.say("cancel the timer => timer=cancel")
    await house.say("delete the motion rule => rule=cancel name=motion")
    await house.say("forget gloom => forget=gloom")
    automation = house.daemon.automation
    assert not (automation.rules.records or house.daemon.memory.phrases.records)

    assert (await edged("restore", tmp_path / "kept.db")).exit_code == 0
    await until(lambda: automation.lists.open_items("shopping") == ["tea"])

    assert "hour" in await house.say("how long is left => timer=ask")
    house.home.report("Motion", occupancy=True)
    await until(lambda: house.published)
    assert await house.say("gloom") == "Turned off the lamp."
    assert "rice" not in (await edged("history")).output
    assert (tmp_path / "kept.db").stat().st_mode & 0o077 == 0

    await edged("restore", tmp_path / BEFORE_RESTORE)
    await until(lambda: automation.lists.open_items("shopping") == ["rice"])


async def test_a_backup_amid_writes_is_of_one_moment(tmp_path):
    async def write():
        for number in itertools.count():
            await store.save("pair", {f"{number}{side}": {"text": "x" * 2000} for side in "ab"})

    with closing(Store(tmp_path, "box")) as store:
        writing = asyncio.create_task(write())
        images = [await asyncio.to_thread(back_up, tmp_path) for _ in range(10)]
        writing.cancel()

    counts = [restore(tmp_path / "new", "box", image) for image in images]
    assert counts == sorted(counts) and all(count % 2 == 0 for count in counts)


async def test_what_a_restore_changes_gets_a_new_version(tmp_path):
    def versions(db):
        return dict(db.execute("SELECT id, version FROM records"))

    with closing(Store(tmp_path, "box")) as store:
        await store.save("note", {"same": OLD, "edited": OLD})
        image = back_up(tmp_path)
        await store.save("note", {"edited": NEW, "added": NEW})
        before = await store.run(versions)

        restore(tmp_path, "box", image)

        assert await store.records("note") == {"same": OLD, "edited": OLD}
        after = await store.run(versions)
        assert {key for key in before if after[key] > before[key]} == {"edited", "added"}


async def test_a_backup_goes_through_pipes_and_over_no_file(edged, tmp_path):
    assert "There is no" in (await edged("backup", "-")).output
    Store(tmp_path, "box").close()

    image = (await edged("backup", "-")).stdout_bytes

    assert "Restored" in (await edged("restore", "-", input=image)).output
    assert "already exists" in (await edged("backup", tmp_path / FILE_NAME)).output
    assert "Cannot write" in (await edged("backup", tmp_path / "absent" / "a.db")).output


def foreign(sql):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(sql)
        return db.serialize()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda image: b"", "not a whole backup"),
        (lambda image: b"a holiday photo" * 100, "not a whole backup"),
        (lambda image: image[:-4096], "not a whole backup"),
        (lambda image: foreign("CREATE TABLE recipes (name)"), "not a whole backup"),
        (lambda image: foreign("PRAGMA user_version = 1"), "not a whole backup"),
        (lambda image: foreign("PRAGMA user_version = 0"), "not a whole backup"),
        (lambda image: foreign("PRAGMA user_version = 999"), "newer edged"),
    ],
)
async def test_a_bad_backup_changes_nothing(edged, tmp_path, spoil, cause):
    with closing(Store(tmp_path, "box")) as store:
        await store.save("note", {"a": OLD})

        result = await edged("restore", "-", input=spoil(back_up(tmp_path)))

        assert (result.exit_code, cause in result.output) == (1, True)
        assert await store.records("note") == {"a": OLD}


async def test_a_backup_from_before_it_met_the_others_leaves_a_box_in_its_household(tmp_path):
    with closing(Store(tmp_path, "box")) as store:
        image = back_up(tmp_path)
        await store.save(MEMBERSHIP, {"home": {"name": "home"}})
        await store.save("list", {"later": NEW})

        restore(tmp_path, "box", image)

        assert (list(await store.records(MEMBERSHIP)), await store.records("list")) == (
            ["home"],
            {},
        )
