"""Timers and alarms ring where they were set, or else somewhere."""

import pytest

from bench.rig.esphome_peer import BARE_SPEAKER, VOICE_PE, Feature
from edged.turns.messages import Request
from tests.support.cards import Cards
from tests.support.waiting import until

pytestmark = pytest.mark.models

NO_TIMERS = VOICE_PE & ~Feature.TIMERS
EGG = 'timer=set name=egg length="a minute"'
ALARM = 'alarm=set at="12:01 pm"'


@pytest.fixture
def at(house):
    """A turn as if a satellite had heard it, which spares Whisper."""

    async def at(name, line):
        text = house.interpreter.expect(line)
        request = Request(text, "voice", room=name.title(), conversation=name, satellite=name)
        return (await house.daemon.assistant.take_turn(request)).text

    return at


@pytest.fixture
def ringing(house):
    return lambda: sorted(each.kind for each in house.daemon.automation.alerts.ringing.values())


async def test_its_display_follows_its_own_timers(start, esphome, at, clock):
    bedroom, study = await esphome(), await esphome()
    await start(bedroom=bedroom, study=study)

    await at("bedroom", EGG)
    await at("study", 'timer=set length="an hour"')
    await clock.advance(20)
    await at("bedroom", 'timer=extend by="a minute"')
    await at("bedroom", "timer=cancel")

    await until(lambda: len(bedroom.timers) == 3)
    assert [(event, left) for event, _, left in bedroom.timers] == [
        *(("STARTED", 60), ("UPDATED", 100), ("CANCELLED", 100))
    ]
    assert study.timers == [("STARTED", "", 3600)]


async def test_a_timer_outlasts_a_restart_is_named_and_is_left_to_ring(
    start, house, esphome, at, clock, ringing
):
    bedroom, study, cards = await esphome(), await esphome(), Cards()
    await start(cards, study=study, bedroom=bedroom)
    await at("bedroom", EGG)
    await house.shut_down()
    await clock.advance(61)

    await house.boot()

    await until(lambda: ("FINISHED", "egg", 0) in bedroom.timers)
    output = house.daemon._outputs.by_name["bedroom"].speech
    for _ in range(3):
        await until(lambda: not output.talking and output._queue.empty())
        assert ringing() == ["timer"]
        await clock.advance(10)
    await until(lambda: not ringing())
    assert (bedroom.said, study.said, cards.said) == (["Your egg timer is done."], [], [])
    assert [event for event, *_ in bedroom.timers].count("FINISHED") == 1
    assert bedroom.player_commands == []


async def test_a_device_that_was_silenced_from_afar_is_then_rung_by_the_box(
    start, house, esphome, at, clock, ringing
):
    """Its firmware takes itself to be ringing still, and would ignore another timer's end."""
    await start(bedroom=(bedroom := await esphome()))
    await at("bedroom", ALARM)
    await at("bedroom", 'timer=set length="5 minutes"')
    await clock.advance(60)
    await until(lambda: len(bedroom.timers) == 2 and not house.daemon._outputs.busy)

    await house.say("stop => stop")
    await until(lambda: bedroom.player_commands == ["REPEAT_OFF", "STOP", "URL", "URL"])
    await clock.advance(240)

    assert "timer is done" in (await until(lambda: bedroom.said))[0]
    assert [event for event, *_ in bedroom.timers] == ["STARTED", "FINISHED", "CANCELLED"]
    assert ringing() == ["timer"]


async def test_stop_ends_what_rings_in_that_room_first(start, esphome, at, clock, ringing):
    bedroom, study = await esphome(features=NO_TIMERS), await esphome(features=NO_TIMERS)
    await start(bedroom=bedroom, study=study)
    await at("bedroom", ALARM)
    await at("study", EGG)
    await clock.advance(60)
    await until(lambda: bedroom.played and study.played)

    assert await at("study", "stop => stop") == "Stopped the egg timer."
    assert ringing() == ["alarm"]
    await at("study", "stop => stop")
    assert ringing() == []


async def test_a_command_elsewhere_leaves_an_alarm_ringing(
    start, esphome, at, tell, clock, ringing
):
    bedroom, study = await esphome(features=NO_TIMERS), await esphome()
    await start(bedroom=bedroom, study=study)
    await at("bedroom", ALARM)
    await clock.advance(60)
    await until(lambda: bedroom.played)

    await tell(study, "what time is it => talk=time")
    assert ringing() == ["alarm"]

    await tell(bedroom, "turn off the lights => off=lights")
    await until(lambda: not ringing())


@pytest.mark.parametrize("has_card", [True, False])
async def test_an_alarm_whose_satellite_is_gone_is_heard_elsewhere(
    start, esphome, at, clock, state, has_card
):
    bedroom, study, cards = await esphome(), await esphome(features=NO_TIMERS), Cards()
    await start(cards if has_card else None, bedroom=bedroom, study=study)
    await at("bedroom", ALARM)
    await bedroom.__aexit__()
    await until(lambda: state("bedroom").get("state") == "offline")

    await clock.advance(60)

    await until(lambda: cards.said or study.said)
    assert (bool(cards.said), bool(study.said)) == (has_card, not has_card)


@pytest.mark.parametrize("fault", ["hung", "firewalled", "cannot announce"])
async def test_so_is_one_whose_satellite_does_not_play_it(
    start, esphome, at, clock, monkeypatch, fault
):
    monkeypatch.setattr("edged.satellites.esphome_link.ANSWER_SECONDS", 0.2)
    features = {"hung": VOICE_PE, "firewalled": NO_TIMERS, "cannot announce": BARE_SPEAKER}[fault]
    bedroom, cards = await esphome(features=features), Cards()
    await start(cards, bedroom=bedroom)
    await at("bedroom", ALARM)
    bedroom.answers, bedroom.fetches = fault != "hung", False

    await clock.advance(60)

    assert "alarm" in (await until(lambda: cards.said))[0]


async def test_with_no_speaker_at_all_it_waits_for_one(start, house, esphome, at, clock, state):
    await start(bedroom=(bedroom := await esphome(features=NO_TIMERS)))
    await at("bedroom", ALARM)
    await bedroom.__aexit__()
    await until(lambda: state("bedroom").get("state") == "offline")
    await clock.advance(60)
    await until(lambda: house.announced)

    await bedroom.__aenter__()

    assert "alarm" in (await until(lambda: bedroom.said))[0]
