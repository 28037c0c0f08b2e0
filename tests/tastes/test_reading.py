"""Each memory is read once, kept as it was said, and forgotten with what was found in it."""

import sqlite3
from contextlib import closing

import pytest

from edged.language.calls import Topic
from edged.memory import Memory
from edged.memory.tastes import AT_ONCE
from edged.storage.store import open_store
from tests.support.waiting import until

pytestmark = pytest.mark.models

LEEDS = "I support Leeds! => likes=team to=leeds"


def facts(house):
    return list(house.daemon.memory.facts.records.values())


async def test_what_an_earlier_release_stored_is_read_in_the_background(house, monkeypatch):
    monkeypatch.setattr("edged.memory.profile.LOOK_SECONDS", 0.01)
    await house.start()
    await house.daemon.memory.remember("ada", "I support Leeds!", "Tea, no sugar")
    await house.shut_down()
    with closing(sqlite3.connect(house.folder / "edged.db")) as db, db:
        db.execute(
            "UPDATE records SET body = json_remove(body, '$.tastes', '$.shared', '$.read_by')"
        )
    for line in (LEEDS, "Tea, no sugar => fact=personal"):
        house.interpreter.expect(f"note? {line}")

    await house.boot()
    await until(lambda: all(fact.read_by for fact in facts(house)))

    assert [fact.text for fact in facts(house)] == ["I support Leeds!", "Tea, no sugar"]
    house.interpreter.notes.clear()
    await house.shut_down()
    await house.boot()
    assert [t.value for t in house.daemon.memory.tastes.known("ada", [Topic.TEAM])] == ["leeds"]


async def test_a_request_waits_only_for_the_few_that_bear_on_it(house):
    await house.start()
    await house.say("talk=hello")
    filler = [f"I bought {count} stamps => fact=personal" for count in range(40)]
    await house.remember("ada", LEEDS, *filler)

    found = await house.daemon.memory.tastes.of("ada", [Topic.TEAM], "the team that I support")

    assert [taste.value for taste in found] == ["leeds"]
    assert sum(bool(fact.read_by) for fact in facts(house)) == AT_ONCE


async def test_reading_does_not_make_an_old_sentence_the_newest(house):
    await house.start()
    await house.remember("ada", "my team is Leeds => likes=team to=leeds")
    await house.daemon.memory.remember("ada", "my team is Hull")
    await house.daemon.memory.recall("ada", "team")

    await house.daemon.memory.tastes.read_backlog()

    assert await house.daemon.memory.recall("ada", "team") == ["my team is Hull"]


async def test_reading_brings_back_nothing_that_another_process_forgot(house):
    await house.start()
    await house.say("talk=hello")
    await house.remember("ada", LEEDS)
    with open_store(house.config) as store, closing(Memory(house.config, store)) as other:
        await other.refresh()
        await other.forget(list(other.facts.records))

    await house.daemon.memory.tastes.read_backlog()
    await house.daemon.memory.refresh()

    assert facts(house) == []
    await house.shut_down()
    assert b"leeds" not in (house.folder / "edged.db").read_bytes().lower()


async def test_a_memory_is_never_carried_out(house):
    await house.start()
    await house.remember("ada", "set a timer for ten minutes => timer=set length='ten minutes'")

    await house.daemon.memory.tastes.read_backlog()

    assert (facts(house)[0].tastes, house.daemon.automation.alerts.shelf.records) == ((), {})
