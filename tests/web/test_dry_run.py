import sqlite3
from contextlib import closing

import pytest

from edged.feeds.fetching import request
from edged.storage import box_state
from mqtt_bridge.simulated import garage, light, lock
from tests.calendar.test_calendar import LOGIN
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


async def test_it_shows_what_a_yes_and_the_pin_would_send(site, house, monkeypatch):
    monkeypatch.setenv("EDGED_PIN", "730419")
    await site.start(lock("Door"), garage("Garage"), light("Lamp"), guard={"unlock": True})
    line = "lamp on unlock door open garage => on=lamp; unlock=door; open=garage"

    turn = await site.type(line, dry_run=True)

    assert [each["device"] for each in turn["commands"]] == ["Lamp"]
    later = [(each["device"], each["value"]) for each in turn["after_yes"]]
    assert later == [("Door", "UNLOCK"), ("Garage", "OPEN")]
    assert turn["reply"].endswith("Shall I unlock the door?")
    await house.settle()
    assert house.published == []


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
    await until(lambda: house.daemon.automation.alerts.ringing)

    await site.type("stop => stop", dry_run=True)
    await site.type("cancel the timer => timer=cancel", dry_run=True)

    assert house.daemon.automation.alerts.ringing


async def test_it_reads_the_calendar_and_changes_nothing_there(site, radicale, clock):
    await site.start(clock=clock, box={"timezone": clock.zone}, calendar=radicale)
    add = "add golf tomorrow => calendar=add text=golf day=tomorrow"

    async def on_the_server():
        return (await request(f"{radicale['caldav_url']}/ada/family/", 30, headers=LOGIN)).body

    before = await on_the_server()
    for line, words in {
        "what's on today => calendar=read day=today": "Chemistry class at 11 am",
        add: "Added golf tomorrow.",
        "remove dinner => calendar=remove text=dinner": "Shall I remove Dinner",
    }.items():
        assert words in (await site.type(line, dry_run=True))["reply"], line
    await site.type("yes => talk=yes")
    assert await on_the_server() == before

    await site.type(add)
    assert await on_the_server() != before


async def test_it_reads_the_mailbox_and_neither_drafts_nor_sends(site, post):
    await site.start(mail=post.settings, guard={"mail": True})
    draft = "draft hi to sam => mail=draft who=sam text=hi"
    send = "email sam hi => mail=send who=sam text=hi"

    for line, words in {
        "any mail => mail=read": "You have 2 unread messages.",
        draft: "Saved a draft to Sam René: Hi.",
        send: 'Shall I send "Hi." to Sam René at sam@example.org?',
    }.items():
        assert words in (await site.type(line, dry_run=True))["reply"], line
    for dry_run in (True, False):
        await site.type("yes => talk=yes", dry_run=dry_run)
    assert "Shall I send" not in (await site.type("send it => mail=send"))["reply"]
    await site.type(send)
    await site.type("yes => talk=yes", dry_run=True)
    assert (post.count("INBOX", "UNSEEN"), post.count("Not yet sent"), post.sent) == (2, 0, [])

    await site.type("yes => talk=yes")
    await site.type(draft)
    assert (post.count("Not yet sent"), len(post.sent)) == (1, 1)


async def test_it_previews_a_mute_and_goes_on_listening(site, house):
    await site.start(light("Lamp"))
    mute, states = "stop listening => mute=box", []
    house.client.subscribe("edged/box/mute", lambda message: states.append(message.payload))

    async def muted():
        await house.daemon.client.sync()
        await house.client.sync()
        return states[-1] == b"ON", (house.folder / box_state.FILE_NAME).exists()

    preview = (await site.type(mute, dry_run=True))["reply"]
    assert await muted() == (False, False)

    assert (await site.type(mute))["reply"] == preview
    assert await muted() == (True, True)
