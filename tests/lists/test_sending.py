import pytest
from aiohttp import web

from edged.turns.messages import Request


@pytest.fixture
async def ntfy(box):
    """The messages that a stand-in for ntfy has taken. It fails at one that says "poison"."""
    messages = []

    async def take(request):
        if "poison" in (text := await request.text()):
            raise web.HTTPTooManyRequests
        messages.append(text)
        return web.Response()

    runner = web.ServerRunner(web.Server(take))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    box.settings["ntfy"] = {"url": f"http://127.0.0.1:{runner.addresses[0][1]}/home"}
    await box.restart()
    yield messages
    await runner.cleanup()


async def test_a_list_goes_an_item_a_line(box, ntfy):
    await box.automation.lists.create("shopping", ["milk", "crème\nfraîche"])
    request = Request(box.interpreter.expect("list=send"), "mqtt")
    await box.daemon.assistant.dry_run(request, lambda: None)
    assert ntfy == []
    reply = await box.say("list=send name=groceries")
    assert reply == "Sent the shopping list to your phone, with 2 items."
    assert ntfy == ["Shopping list:\nmilk\ncrème fraîche"]


async def test_which_list_is_sent(box, ntfy):
    await box.automation.lists.create("shopping", ["milk"])
    await box.automation.lists.create("camping")
    assert await box.say("list=send") == "The shopping list or the camping list?"
    assert await box.say("camping => answer=camping") == "The camping list is empty."
    assert await box.say("list=send name=party") == "You have no party list."
    await box.ask("list=add name=camping items=rope")
    await box.ask("list=send")
    await box.ask("list=send scope=all")
    assert ntfy == ["Camping list:\nrope", "Shopping list:\nmilk", "Camping list:\nrope"]


async def test_a_long_list_is_split_between_items(box, ntfy):
    items = [f"{number} crèmes brûlées" for number in range(500)]
    await box.automation.lists.create("shopping", items)
    assert "500 items" in await box.say("list=send")
    assert [line for message in ntfy for line in message.splitlines()[1:]] == items
    assert max(len(message.encode()) for message in ntfy) < 4096


async def test_it_says_how_much_did_not_go(box, ntfy):
    await box.automation.lists.create("shopping", [f"{n} {'é' * 3000}" for n in range(12)])
    assert (await box.say("list=send")).startswith("Only the first 10 of 12 items went")
    assert max(len(message.encode()) for message in ntfy) < 4096
    await box.automation.lists.create("shed", ["a" * 1990, "b" * 1990, "rat poison"])
    reply = await box.ask("list=send name=shed")
    assert reply["outcome"] == "failed" and reply["text"].startswith("Only the first 2 of 3")


async def test_with_no_phone_it_offers_to_read(box):
    assert "I can read it out" in await box.say("list=send")
