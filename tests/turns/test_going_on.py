"""A fragment goes on from a list, a conversion or music as it does from a device."""

from mqtt_bridge.simulated import music_player


async def test_and_some_crackers(house):
    await house.start()
    await house.say("list=add name=shopping items=tea")

    await house.say("and some crackers and jam => same=crackers; same=jam")
    await house.say("and milk => same=milk")
    await house.say("no oat milk => instead='oat milk'")

    lists = house.daemon.automation.lists
    assert lists.open_items("shopping") == ["tea", "crackers", "jam", "oat milk"]


async def test_an_item_that_was_already_there_is_not_corrected(house):
    await house.start()
    await house.daemon.automation.lists.create("shopping", ["milk"])
    await house.say("list=add name=shopping items=milk")

    await house.say("no oat milk => instead='oat milk'")

    assert house.daemon.automation.lists.open_items("shopping") == ["milk"]


async def test_and_in_ounces(house):
    await house.start()
    await house.say("convert='a kilo' to=pounds")

    assert "35.3 ounces" in await house.say("and in ounces => same=ounces")


async def test_music_at_a_time_is_a_rule_that_can_be_changed(start):
    house = await start(music_player("Hifi", "Den"))

    reply = await house.say("music=jazz at='9 am' length='an hour'")
    assert reply == "Today at 9 am, I'll play jazz on the hifi for 1 hour."
    assert "play jazz on the hifi and stop the hifi after 10" in await house.say(
        "change=it length=10"
    )
    await house.clock.advance(40 * 60)

    assert house.published == [
        ("Hifi", {"search": {"name": "jazz", "kind": "any"}}),
        ("Hifi", {"operation": "STOP"}),
    ]


async def test_music_that_no_player_can_find_is_left_to_other_automations(house):
    await house.start()

    await house.say("play some jazz => music=jazz")

    assert [e["text"] for e in house.emitted if e["type"] == "unhandled"] == ["play some jazz"]
