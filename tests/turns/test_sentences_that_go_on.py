"""The box has acted on half a sentence, and then hears more."""

import pytest

from edged.turns.messages import Request
from mqtt_bridge.simulated import (
    cover,
    fan,
    group,
    light,
    lock,
    music_player,
    switch,
    thermostat,
    tv,
)

OFF, ON = {"state": "OFF"}, {"state": "ON"}
SORRY = "Sorry, I was too quick."


class Speaker:
    def __init__(self, house):
        self._house = house
        self._text = ""

    async def says(self, line):
        self._text = self._house.interpreter.expect(line)
        return await self._turn()

    async def goes_on(self, rest, whole, alone="none=unclear", confidence=1.0):
        """The reply, or None if the box takes no notice."""
        house, text = self._house, f"{self._text} {rest}"
        house.interpreter.expect(f"{rest} => {alone}")
        house.interpreter.expect(f"{text} => {whole}", confidence)
        house.home.received.clear()
        if not await house.daemon.assistant.goes_on(rest, "voice"):
            return None
        self._text = text
        return await self._turn(goes_on=True)

    async def _turn(self, goes_on=False):
        request = Request(self._text, "voice", conversation="voice", goes_on=goes_on)
        reply = await self._house.daemon.assistant.take_turn(request)
        await self._house.settle()
        return reply.text


@pytest.fixture
def ada(house):
    return Speaker(house)


def den():
    return light("Ceiling light", "Den", state="ON"), light("Lamp", "Den", state="ON")


async def test_an_exception_puts_back_only_that_device(start, house, ada):
    await start(*den(), room="Den")
    await ada.says("turn off the lights => off=lights")

    reply = await ada.goes_on("except the lamp", "off=lights but=lamp")

    assert house.published == [("Lamp", ON)]
    assert reply == f"{SORRY} Turned off the ceiling light. Put the lamp back."


async def test_one_member_of_a_group_is_put_back(start, house, ada):
    lights = den()
    await start(*lights, groups=[group(1, "Den lights", lights)], room="Den")
    await ada.says("turn off the den lights => off='den lights'")
    assert house.published == [("Den lights", OFF)]

    await ada.goes_on("except the lamp", "off=lights room=den but=lamp")

    assert house.published == [("Lamp", ON)]


async def test_a_delay_puts_it_back_until_then(start, house, ada):
    await start(*den(), light("Spot", "Den"), room="Den")
    await ada.says("turn off the lights => off=lights")

    reply = await ada.goes_on("in ten minutes", "off=lights after='ten minutes'")

    assert reply.startswith(f"{SORRY} Put the ceiling light and the lamp back. ")
    assert house.published == [("Ceiling light", ON), ("Lamp", ON)]
    await house.clock.advance(600)
    await house.settle()
    assert ("Lamp", OFF) in house.published


async def test_a_length_sends_nothing_again_and_still_ends(start, house, ada):
    await start(switch("Heater"))
    await ada.says("turn on the heater => on=heater")

    reply = await ada.goes_on("for an hour", "on=heater length='an hour'")

    assert (house.published, SORRY in reply) == ([], False)
    await house.clock.advance(3600)
    await house.settle()
    assert house.published == [("Heater", OFF)]


async def test_a_step_is_taken_from_where_the_sentence_found_it(start, house, ada):
    await start(thermostat("Thermostat"))
    await ada.says("turn the thermostat up => raise=thermostat")

    await ada.goes_on("by three degrees", "raise=thermostat by='three degrees'")

    assert [[*payload.values()] for _, payload in house.published] == [[23]]


@pytest.mark.parametrize(
    ("first", "label"),
    [
        ("toggle the lamp", "toggle=lamp"),
        ("dim the lamp", "lower=lamp"),
        ("next track on the hifi", "next=hifi"),
        ("set a timer for ten minutes", "timer=set length='ten minutes'"),
        ("add tea to the shopping list", "list=add name=shopping items=tea"),
        ("turn off the lamp in an hour", "off=lamp after='an hour'"),
        ("announce dinner", "tell=dinner"),
    ],
)
async def test_a_second_request_does_not_double_the_first(start, house, ada, first, label):
    await start(*den(), fan("Fan"), music_player("Hifi"))
    said = await ada.says(f"{first} => {label}")
    stored = [dict(shelf.records) for shelf in house.daemon.automation.shelves]
    announced = len(house.announced)

    reply = await ada.goes_on("and turn on the fan", f"{label}; on=fan", alone="on=fan")

    assert [name for name, _ in house.published] == ["Fan"]
    assert [shelf.records for shelf in house.daemon.automation.shelves] == stored
    assert len(house.announced) == announced
    assert sorted(reply.rstrip(".").split(". ")) == sorted([said.rstrip("."), "Turned on the fan"])


async def test_a_timer_is_replaced_at_each_pause(start, house, ada):
    await start()
    await ada.says("set a timer for thirty => timer=set length=thirty")
    await ada.goes_on("seconds", "timer=set length='thirty seconds'", alone="timer=set")

    await ada.goes_on("for the eggs", "timer=set name=eggs length='thirty seconds'")

    alerts = house.daemon.automation.alerts.shelf.records.values()
    assert [(each.label, each.length_s) for each in alerts] == [("eggs", 30)]


async def test_a_number_that_the_pause_split_is_one_number(start, house, ada):
    await start(thermostat("Thermostat"))
    await ada.says("set the thermostat to 20 => set=thermostat to=20")
    house.interpreter.expect("set the thermostat to 22 degrees => set=thermostat to='22 degrees'")

    assert await ada.goes_on("2 degrees", "none=unclear") == "Set the thermostat to 22 degrees."


async def test_thanks_do_not_make_the_rest_other_talk(start, house, ada):
    await start(*den())
    await ada.says("turn off the lamp => off=lamp")

    await ada.goes_on("in an hour thank you", "off=lamp after='an hour'")

    assert house.published == [("Lamp", ON)]


async def test_an_item_moves_to_the_list_that_was_meant(start, house, ada):
    await start()
    lists = house.daemon.automation.lists
    await lists.create("camping", [])
    await ada.says("add rope to the shopping list => list=add name=shopping items=rope")

    await ada.goes_on("no the camping list", "list=add name=camping items=rope")

    assert (lists.open_items("shopping"), lists.open_items("camping")) == ([], ["rope"])


async def test_a_rule_gains_a_step_and_is_not_doubled(start, house, ada):
    await start(*den())
    rule = "when=lamp state=on; off='ceiling light'"
    await ada.says(f"when the lamp goes on turn off the ceiling light => {rule}")

    reply = await ada.goes_on("and announce hello", f"{rule}; tell=hello")

    assert (len(house.daemon.automation.rules.records), house.announced) == (1, [])
    assert "hello" in reply


async def test_undo_goes_back_to_before_the_whole_sentence(start, house, ada):
    await start(*den(), fan("Fan"))
    await ada.says("turn off the lamp => off=lamp")
    await ada.goes_on("and turn on the fan", "off=lamp; on=fan")
    house.home.received.clear()

    await ada.says("undo that => talk=undo")

    assert [(name, *payload.values()) for name, payload in house.published] == [
        ("Lamp", "ON"),
        ("Fan", "OFF"),
    ]


async def test_never_mind_takes_it_all_back(start, house, ada):
    await start(*den())
    await ada.says("turn off the lamp => off=lamp")

    await ada.goes_on("never mind", "none=remark", alone="talk=cancel")

    assert house.published == [("Lamp", ON)]


async def test_an_unknown_room_takes_back_what_was_done_here(start, house, ada):
    await start(*den(), room="Den")
    await ada.says("turn off the lights => off=lights")

    reply = await ada.goes_on("in the pantry", "off=lights room=pantry")

    assert house.published == [("Ceiling light", ON), ("Lamp", ON)]
    assert "pantry" in reply


async def test_a_blind_is_sent_on_and_not_back(start, house, ada):
    await start(cover("Blind", state="OPEN", position=100))
    await ada.says("close the blind => close=blind")

    await ada.goes_on("to 40 percent", "set=blind to='40 percent'")

    assert house.published == [("Blind", {"position": 40})]


async def test_no_door_is_opened_to_put_things_right(start, house, ada):
    await start(lock("Front door", state="UNLOCK"), guard={"unlock": True})
    await ada.says("lock the front door => lock='front door'")

    reply = await ada.goes_on("in an hour", "lock='front door' after='an hour'")

    assert house.published == []
    assert "I've left the front door shut" in reply


async def test_a_door_in_the_second_half_still_needs_its_yes(start, house, ada):
    await start(*den(), lock("Front door"), guard={"unlock": True})
    await ada.says("turn off the lamp => off=lamp")

    reply = await ada.goes_on("and unlock the front door", "off=lamp; unlock='front door'")

    assert (reply, house.published) == ("Turned off the lamp. Shall I unlock the front door?", [])
    whole = "off=lamp; unlock='front door'; talk=yes"
    assert await ada.goes_on("yes", whole, alone="talk=yes") is None
    await ada.says("yes => talk=yes")
    assert house.published == [("Front door", {"state": "UNLOCK"})]
    assert await ada.goes_on("and the lamp", "on=lamp") is None


async def test_what_cannot_be_taken_back_is_named(start, ada):
    await start(tv("TV"))
    await ada.says("announce dinner => tell=dinner")

    reply = await ada.goes_on("in ten minutes", "tell=dinner after='ten minutes'")

    assert "I can't take that back." in reply


async def test_the_whole_sentence_replaces_a_question(start, house, ada):
    await start(light("Desk lamp", "Study"), light("Floor lamp", "Den"))
    assert (await ada.says("turn on the lamp => on=lamp")).endswith("?")

    assert await ada.goes_on("in the study", "on=lamp room=study") == "Turned on the desk lamp."
    assert house.daemon.assistant.open_question("voice") is None


async def test_an_answer_can_go_on_too(start, house, ada):
    await start()
    await ada.says("set a timer => timer=set")
    await ada.says("forty => answer=forty")

    await ada.goes_on("seconds", "answer='forty seconds'")

    alerts = house.daemon.automation.alerts.shelf.records.values()
    assert [each.length_s for each in alerts] == [40]


@pytest.mark.parametrize(
    ("rest", "whole", "alone", "confidence"),
    [
        ("thanks", "off=lamp; talk=thanks", "talk=thanks", 1.0),
        ("for goodness sake", "off=lamp extra='goodness sake'", "none=unclear", 1.0),
        ("right where were we", "off=lamp room=here", "none=unclear", 0.64),
        ("tomorrow will be wet", "off=lamp day=tomorrow", "weather=general day=tomorrow", 1.0),
        ("tom switch off the fan", "off=lamp; off=fan", "off=fan", 1.0),
        ("fan off", "off=lamp; off=fan", "off=fan", 1.0),
        ("at five he left", "off=lamp at=five", "none=remark", 1.0),
        ("in an hour we're leaving", "off=lamp after='an hour'", "none=unclear", 1.0),
        ("sorry what did you say", "on=lamp", "talk=repeat", 1.0),
        ("and so it goes", "none=remark", "none=unclear", 1.0),
    ],
)
async def test_other_talk_is_left_alone(start, house, ada, rest, whole, alone, confidence):
    await start(*den(), fan("Fan"))
    await ada.says("turn off the lamp => off=lamp")

    assert await ada.goes_on(rest, whole, alone, confidence) is None
    assert not any(rest in str(event) for event in house.emitted)
