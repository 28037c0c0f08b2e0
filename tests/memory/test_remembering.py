from datetime import UTC, datetime

import pytest

from bench.rig.clock import ManualClock
from mqtt_bridge.simulated import light

pytestmark = pytest.mark.models


async def tell(house, *sentences, **fields):
    for text in sentences:
        await house.say(f'{text} => remember="{text}"', **fields)


def on_disk(house):
    return b"".join(path.read_bytes() for path in house.config.storage.dir.glob("edged.db*"))


async def test_reads_back_what_it_overhears_and_can_take_it_back(house):
    await house.start()

    reply = await house.say('my dog is called biscuit => remember="my dog is called biscuit"')
    await house.say("undo that => talk=undo")

    assert reply == 'I\'ll remember: "my dog is called biscuit".'
    assert b"biscuit" not in on_disk(house)


async def test_recalls_by_meaning_and_by_words_and_only_what_bears_on_it(house):
    await house.start()
    memory = house.daemon.memory
    facts = {
        "where my mom lives": "my mum lives in Quebec City",
        "sport": "i love watching hockey",
        "favorite color": "my favourite colour is teal",
        "allergies": "i'm allergic to peanuts",
        "team": "my team is the canadiens",
    }
    await memory.remember("Ada", *facts.values(), "my sister's favourite colour is pink")

    assert {about: (await memory.recall("ada", about))[0] for about in facts} == facts
    assert await memory.recall("ada", "shoe size") == []
    assert await memory.recall("ada", "favourite book") == []
    assert await memory.recall("ada", 'mum" OR NEAR(') == ["my mum lives in Quebec City"]
    assert await memory.recall("bob", "team") == await memory.recall("", "team") == []


async def test_the_newer_overrides_the_older_and_the_whole_question_counts(house):
    await house.start()
    await tell(house, "my team is the canadiens", "my mum lives in leeds")
    await tell(house, "my team is arsenal", "my mum is a nurse", "my sister's team is celtic")

    assert await house.say("what's my team => recall=team") == 'You told me: "my team is arsenal".'
    assert await house.say("where does my mum live => recall=mum") == (
        'You told me: "my mum lives in leeds".'
    )


async def test_an_introduction_holds_for_one_conversation_and_a_few_minutes(house):
    clock = ManualClock(datetime(2026, 3, 2, 12, tzinfo=UTC))
    await house.start(clock=clock)
    await tell(house, "my team is arsenal", user="Ada")
    question = "what's my team => recall=team"

    assert "arsenal" in await house.say("this is ada what's my team => speaker=ada; recall=team")
    assert "arsenal" not in await house.say(question, conversation="another")
    assert "arsenal" not in await house.say(question, user="Bob")
    await clock.advance(200)
    assert "arsenal" in await house.say(question)
    await clock.advance(200)
    assert "arsenal" not in await house.say(question)


async def test_forgetting_leaves_no_trace_in_the_file(house):
    await house.start()
    await tell(house, "my team is the canadiens", "my team is arsenal", "i like teal", user="ada")
    await tell(house, "my team is celtic", user="bob")
    await house.say("what do you know about me => recall scope=all", user="ada")
    assert b"canadiens" in on_disk(house)

    await house.say("forget my team => forget=team", user="ada")

    assert b"canadiens" not in on_disk(house)
    assert b"arsenal" not in on_disk(house)
    assert [fact.text for fact in house.daemon.memory.facts.records.values()] == [
        "i like teal",
        "my team is celtic",
    ]
    await house.say("undo => talk=undo", user="ada")
    assert await house.daemon.memory.recall("ada", "team") == ["my team is arsenal"]


async def test_forgets_nothing_that_was_not_meant(house):
    await house.start()
    await tell(house, "my favourite colour is teal", "my favourite sport is golf")

    reply = await house.ask('forget my favourite band => forget="favourite band"')

    assert reply["outcome"] == "refused"
    assert len(house.daemon.memory.facts.records) == 2


async def test_forgetting_a_person_needs_a_yes_and_takes_their_history(house):
    await house.start(light("Lamp"))
    await tell(house, "my mum lives in leeds", user="Ada")
    await tell(house, "my team is celtic", user="Bob")
    await house.say("kindly light the lamp => on=lamp", user="Ada")

    await house.say("forget all about me => forget scope=all", user="Ada")
    assert b"leeds" in on_disk(house)
    await house.say("yes => talk=yes", user="Ada")

    assert [word for word in (b"leeds", b"kindly", b"celtic") if word in on_disk(house)] == [
        b"celtic"
    ]


async def test_turned_off_it_keeps_nothing(house):
    await house.start(memory={"enabled": False})

    reply = await house.ask('my team is celtic => remember="my team is celtic"')

    assert reply["outcome"] == "refused"
    assert await house.daemon.memory.recall("", "team") == []
