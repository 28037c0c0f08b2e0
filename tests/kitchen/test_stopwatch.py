from edged.storage.box_state import FILE_NAME
from edged.turns.messages import Request


async def test_runs_stops_and_goes_on(start, clock):
    house = await start()

    assert await house.say("stopwatch=ask") == "The stopwatch isn't running."
    assert await house.say("stopwatch=start") == "Stopwatch started."
    await clock.advance(12.5)
    assert await house.say("stopwatch=start") == (
        "The stopwatch is already running, at 12.5 seconds."
    )
    assert await house.say("stopwatch=stop") == "The stopwatch is stopped at 12.5 seconds."
    await clock.advance(600)
    assert await house.say("stopwatch=resume") == "The stopwatch is going on from 12.5 seconds."
    await clock.advance(60)
    assert await house.say("stopwatch=ask") == "The stopwatch is at 1 minute and 12 seconds."
    assert await house.say("stopwatch=restart") == "Stopwatch started again from zero."
    await clock.advance(1)
    assert await house.say("stopwatch=cancel") == "Cleared the stopwatch, which was at 1 second."
    assert await house.say("stopwatch=stop") == "The stopwatch isn't running."


async def test_runs_on_through_a_restart(start, clock):
    house = await start()
    await house.say("stopwatch=start")

    await house.shut_down()
    await clock.advance(3700)
    await house.boot()

    assert (
        await house.say("stopwatch=ask") == "The stopwatch is at 1 hour, 1 minute and 40 seconds."
    )


async def test_undo_brings_back_a_cleared_stopwatch_unless_it_has_been_used_since(start, clock):
    house = await start()
    await house.say("stopwatch=start")
    await clock.advance(30)
    await house.say("stopwatch=cancel")
    await clock.advance(10)

    assert await house.say("talk=undo") == "I put the stopwatch back as it was."
    assert await house.say("stopwatch=stop") == "The stopwatch is stopped at 40 seconds."

    await house.say("stopwatch=restart", conversation="another")
    assert "changed or removed since" in await house.say("talk=undo")


async def test_a_dry_run_starts_nothing(start):
    house = await start()
    text = house.interpreter.expect("stopwatch=start")

    trial = await house.daemon.assistant.dry_run(Request(text, "web"), lambda: None)

    assert trial["reply"] == "Stopwatch started."
    assert await house.say("stopwatch=ask") == "The stopwatch isn't running."


async def test_says_so_if_a_restart_would_lose_it(start):
    house = await start()
    (house.folder / FILE_NAME).mkdir()

    assert await house.say("stopwatch=start") == (
        "Stopwatch started. I couldn't save that, so a restart would lose it."
    )
