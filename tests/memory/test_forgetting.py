import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from edged.memory import past_turns
from mqtt_bridge.simulated import light
from tests.memory.test_memory_command import command_on
from tests.memory.test_remembering import on_disk

pytestmark = pytest.mark.models

PASSWORD = "the wifi password is Tr0ub4dor&3!"
TELL = f'remember {PASSWORD} => remember="the wifi password is tr 0 ub 4 dor and 3"'


def forget(about):
    return f'forget {about} => forget="{about}"'


def known(house):
    return [fact.text for fact in house.daemon.memory.facts.records.values()]


@contextmanager
def being_read(house):
    path = house.config.storage.dir / "edged.db"
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM records").fetchone()
        yield


async def erased(house, words):
    async with asyncio.timeout(30):
        while words in on_disk(house):
            await asyncio.sleep(0.05)


async def test_a_password_is_kept_as_typed_and_leaves_no_trace(house):
    await house.start()

    assert await house.say(TELL) == f'I\'ll remember: "{PASSWORD}".'
    assert PASSWORD in await house.say('the wifi password? => recall="wifi password"')
    await house.say(forget("wifi password"))
    await house.say("say that again => talk=repeat")

    assert b"Tr0ub" not in on_disk(house)
    assert b"ub 4 dor" not in on_disk(house)


@pytest.mark.parametrize(
    ("about", "sentences"),
    [
        ("i like tea", ["I like green tea"]),
        ("i like tea", ["I like tea cakes"]),
        ("i like tea", ["I don't like tea"]),
        ("wifi password", ["the guest wifi password is sesame"]),
        ("universe", ["my university is in Leeds"]),
        ("birthday", ["Anna's birthday is in June"]),
        ("pet", ["my cat is called Biscuit"]),
        ("leeds", ["my mum lives in Leeds", "I studied in Leeds"]),
    ],
)
async def test_a_near_match_is_forgotten_only_after_a_yes(house, about, sentences):
    await house.start()
    await house.daemon.memory.remember("", *sentences)

    reply = await house.ask(forget(about))
    assert (reply["outcome"], known(house)) == ("question", sentences)
    await house.daemon.memory.remember("", later := f"I said more on {about} since")
    await house.say("yes => talk=yes")

    assert known(house) == [later]
    assert sentences[0].encode() not in on_disk(house)


@pytest.mark.parametrize(
    ("about", "gone", "kept"),
    [
        ("i like tea", "I like tea", "I like green tea"),
        ("wifi password", "the wifi password is x", "the guest wifi password is y"),
        ("moths", "I am afraid of moths", "I like wasps"),
        ("team", "my team is Leeds", "I manage a team of six"),
        ("birthday", "my birthday is in May", "Anna's birthday is in June"),
    ],
)
async def test_what_is_plainly_meant_goes_and_nothing_else(house, about, gone, kept):
    await house.start()
    await house.daemon.memory.remember("", gone, kept)

    assert await house.say(forget(about)) == f'I\'ve forgotten "{gone}".'
    assert known(house) == [kept]


async def test_that_memory_is_one_from_just_now_or_else_it_asks(house):
    await house.start()
    await house.daemon.memory.remember("", "I like tea")
    await house.say(TELL)

    await house.say("delete that memory => forget")

    assert await house.say("delete that memory") == 'Shall I forget "I like tea"?'
    assert known(house) == ["I like tea"]


async def test_undoing_a_repeat_keeps_what_was_known(house):
    await house.start()
    await house.say(TELL)
    await house.say(TELL)

    await house.say("undo => talk=undo")

    assert known(house) == [PASSWORD]


async def test_while_a_program_reads_it_is_not_claimed_and_is_finished_later(house):
    await house.start(light("Lamp"))
    await house.say(TELL)

    with being_read(house):
        reply = await house.say(forget("wifi password"))
        assert ("forgotten" in reply, "stays on disk" in reply) == (False, True)
        assert (await house.ask("lamp on => on=lamp"))["outcome"] == "done"

    await erased(house, b"Tr0ub")


async def test_nor_does_the_command_claim_it(house, tmp_path, monkeypatch):
    monkeypatch.setattr("edged.cli.memory._PATIENCE_SECONDS", 0.1)
    await house.start()
    await house.say(TELL)

    with being_read(house):
        result = await asyncio.to_thread(command_on(tmp_path), "forget", PASSWORD)
        assert (result.exit_code, "still on disk" in result.stderr) == (1, True)

    await erased(house, b"Tr0ub")


@pytest.mark.parametrize("sifted_texts", [0, 50])
async def test_every_quoting_turn_goes_however_the_work_is_split(house, monkeypatch, sifted_texts):
    for name, value in (("_SIFTED_TEXTS", sifted_texts), ("_SIFTED_ROWS", 3), ("_READ_ROWS", 2)):
        monkeypatch.setattr(past_turns, name, value)
    await house.start()
    await house.say("note Zoë's PIN is 4,417 => remember=\"zoe's pin is 4417\"")
    for text in ("ZOE'S PIN IS 4417!", "so zoe\u2019s pin is 4417", "zoe's pin is 44170") * 2:
        await house.say(f"{text} => none=remark")

    await house.say(forget("zoe's pin"))

    with closing(sqlite3.connect(house.config.storage.dir / "edged.db")) as db:
        heard = [text for (text,) in db.execute("SELECT heard FROM turns")]
    assert heard == ["zoe's pin is 44170"] * 2 + ["(a request to forget)"]


@pytest.mark.parametrize("name", ["edged.db.damaged-1", "before-restore.db"])
async def test_an_old_copy_that_cannot_be_changed_is_owned_up_to(house, tmp_path, name):
    await house.start()
    await house.say(TELL)
    (tmp_path / name).write_text(PASSWORD * 100)

    reply = await house.say(forget("wifi password"))

    assert ("forgotten" in reply, "may still hold it" in reply) == (False, True)
