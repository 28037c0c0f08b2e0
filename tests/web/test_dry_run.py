import sqlite3
from contextlib import closing

import pytest

from mqtt_bridge.simulated import garage, light, lock
from tests.support.waiting import until


def dump(house):
    with closing(sqlite3.connect(house.config.storage.dir / "edged.db")) as db:
        return list(db.iterdump())


async def test_it_shows_what_would_be_sent_and_sends_nothing(site, house):
    await site.start(light("Lamp"))

    turn = await site.type("lamp on => on=lamp", dry_run=True)

    assert turn["commands"] == [{"device": "Lamp", "property": "state", "value": "ON"}]
    assert turn["timings_ms"].keys() == {"interpret", "ground"}
    await house.daemon.client.sync()
    assert house.published == []
    assert (await site.shown())["turns"] == []


@pytest.mark.models
async def test_it_stores_erases_and_announces_nothing(site, house):
    await site.start(light("Lamp"), light("Fan light"))
    await site.type("add milk to shopping => list=add name=shopping items=milk")
    await site.type("timer for 5 minutes => timer=set length='5 minutes'")
    await site.type("remember i like tea => remember='i like tea'")
    await site.type("lamp off in 2 hours => off=lamp after='2 hours'")
    await until(lambda: all(rule.known for rule in house.daemon.automation.rules.records.values()))
    await house.client.sync()
    before, saved, events = dump(house), (await site.shown())["kept"], len(house.events)

    for line, words in {
        "add eggs to shopping => list=add name=shopping items=eggs": "eggs",
        "clear shopping => list=clear name=shopping": "which had 1 item",
        "timer for 1 second => timer=set length='1 second'": "Timer set",
        "cancel the timer => timer=cancel": "Cancelled the 5 minute timer",
        "lamp on for 1 second => on=lamp length='1 second'": "lamp",
        "delete all rules => rule=cancel scope=all": "Deleted 1 rule",
        "remember i like jam => remember='i like jam'": "jam",
        "forget tea => forget=tea": "i like tea",
        "call the lamp bob => rename=lamp to=bob": "bob",
        "when i say hi lamp on => phrase=hi; on=lamp": "When you say",
        "announce dinner => tell=dinner": "Announced",
    }.items():
        assert words in (await site.type(line, dry_run=True))["reply"], line

    await house.daemon.client.sync()
    await house.client.sync()
    assert (dump(house), house.published, house.events[events:]) == (before, [], [])
    after = (await site.shown())["kept"]
    for kept in (saved, after):
        del kept["timers"]["rows"][0]["left_s"], kept["rules"]["rows"][0]["text"]
    assert after == saved
    assert all(not device.aliases for device in house.daemon.home.devices.values())


async def test_it_leaves_no_question_speaker_or_subject_behind(site, house):
    await site.start(garage("Garage door"), light("Lamp"))

    await site.type("this is ada lamp on => speaker=ada; on=lamp", dry_run=True)
    asked = await site.type("open the garage => open=garage", dry_run=True)
    assert asked["outcome"] == "question"

    assert (await site.type("yes => talk=yes"))["reply"] == "I have no question waiting."
    assert (await site.type("turn it on => on=it"))["outcome"] != "done"
    assert house.published == []
    assert {turn["user"] for turn in (await site.shown())["turns"]} == {""}


async def test_it_neither_answers_nor_closes_a_real_question(site, house):
    await site.start(lock("Front door"), guard={"unlock": True})
    await site.type("unlock the front door => unlock='front door'")

    await site.type("yes => talk=yes", dry_run=True)
    assert house.published == []

    await site.type("yes => talk=yes")
    assert house.published == [("Front door", {"state": "UNLOCK"})]


async def test_it_does_not_stop_a_ringing_timer(site, house):
    await site.start(light("Lamp"))
    await site.type("timer for 1 second => timer=set length='1 second'")
    await until(lambda: house.daemon.automation.ringing)

    await site.type("stop => stop", dry_run=True)
    await site.type("cancel the timer => timer=cancel", dry_run=True)

    assert house.daemon.automation.ringing


@pytest.mark.parametrize(
    "line",
    [
        "add golf tomorrow => calendar=add text=golf day=tomorrow",
        "draft hi to bo => mail=draft who=bo text=hi",
    ],
)
async def test_it_stops_short_of_the_calendar_and_mail(site, line):
    await site.start(light("Lamp"))

    assert "stops short" in (await site.type(line, dry_run=True))["reply"]


async def test_it_stops_short_of_a_service_that_it_has_no_copy_of(site, house):
    await site.start(light("Lamp"))

    turn = await site.type("stop listening => mute=box prop=listening", dry_run=True)

    assert "stops short" in turn["reply"]
    assert not (house.config.storage.dir / "knobs.json").exists()
