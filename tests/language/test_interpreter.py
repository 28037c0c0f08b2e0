import asyncio

import pytest

from edged.config import Config
from edged.english.words import plain
from edged.language.calls import Awaiting, Call
from edged.language.interpreter import Interpreter, load_interpreter
from edged.language.threads import Thread
from edged.weights import LanguageWeights, language_model

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def interpreter():
    interpreter = load_interpreter(Config().models)
    yield interpreter
    interpreter.close()


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("Switch off the walnut lamp, please.", [Call("off", "walnut lamp")]),
        (
            "Open the blinds and lock the side door",
            [Call("open", "blinds"), Call("lock", "side door")],
        ),
        ("Is the shed door open?", [Call("ask", "shed door", state="open")]),
        ("What is the capital of Peru?", [Call("none", "request")]),
        ("...", [Call("none", "unclear")]),
    ],
)
async def test_reads_a_sentence(interpreter, text, calls):
    assert list((await interpreter.read(text)).calls) == calls


@pytest.mark.parametrize(
    "text", ["Set the old brass lamp to 40 percent", "Add oat milk and dog food to the list"]
)
async def test_drafting_changes_no_reading(interpreter, monkeypatch, text):
    readings = []
    for rows in (1, 4):
        monkeypatch.setattr(interpreter._llama, "rows_at_once", rows)
        readings.append(await interpreter.read(text))

    plainly, drafted = readings
    assert drafted.calls == plainly.calls != ()
    assert drafted.confidence == pytest.approx(plainly.confidence, abs=0.05)


async def test_trivia_that_sounds_like_a_home_is_no_command(interpreter):
    [call] = (await interpreter.read("Who painted the Night Watch?")).calls

    assert call.verb == "none"


async def test_is_told_of_an_open_question(interpreter):
    assert (await interpreter.read("yes", Awaiting.YES_OR_NO)).calls == (Call("talk", "yes"),)


async def test_two_requests_at_once_are_both_read(interpreter):
    readings = await asyncio.gather(interpreter.read("fan on"), interpreter.read("kettle off"))

    assert [reading.calls for reading in readings] == [
        (Call("on", "fan"),),
        (Call("off", "kettle"),),
    ]


async def test_nothing_partial_comes_of_hitting_a_limit(interpreter, monkeypatch):
    assert (await interpreter.read("lamp off and " * 70)).calls == ()

    monkeypatch.setattr("edged.language.interpreter.MAX_ANSWER_TOKENS", 6)
    assert (await interpreter.read("open the blinds and lock the side door")).calls == ()


async def test_more_clauses_than_the_grammar_allows_are_not_cut_short(interpreter, monkeypatch):
    monkeypatch.setattr("edged.language.interpreter.MAX_CALLS", 2)

    assert (await interpreter.read("open the blinds and lock the side door")).calls == ()


async def test_a_long_sentence_keeps_each_room_with_its_value(interpreter):
    rooms = {"porch": 10, "attic": 25, "pantry": 40, "gym": 55, "cellar": 70, "den": 85, "loft": 5}
    text = ", ".join(f"set the lamp in the {room} to {to}%" for room, to in rooms.items())

    calls = (await interpreter.read(text)).calls

    assert [(c.room, c.to) for c in calls] == [(r, f"{to} percent") for r, to in rooms.items()]


async def test_the_thread_says_what_it_is(interpreter):
    readings = [await interpreter.read("pause it", cue) for cue in (Thread.TIMER, Thread.MUSIC)]

    assert [reading.calls for reading in readings] == [
        (Call("timer", "pause", name="it"),),
        (Call("pause", "it"),),
    ]


async def test_runners_up_share_the_probability_and_do_not_depend_on_what_was_read_since(
    interpreter,
):
    text = "put it lamp the later off on"
    first = await interpreter.read(text)
    others = await interpreter.runners_up(text)
    await interpreter.read("fan on")

    assert others and sum(each.confidence for each in (first, *others)) <= 1
    assert (await interpreter.runners_up(text))[0].calls == others[0].calls


async def test_a_model_taken_as_untuned_gets_examples_and_the_same_grammar():
    models = Config().models
    untuned = Interpreter(LanguageWeights(language_model(models).path, tuned=False), models.threads)

    reading = await untuned.read("switch off the walnut lamp")
    untuned.close()

    assert reading.calls[0].verb == "off"


async def test_a_password_with_symbols_does_not_hide_a_request_to_remember(interpreter):
    fact = "the wifi password is p@ssW0rd_#42"

    reading = await interpreter.read(f"remember that {fact}")

    assert reading.calls == (Call("remember", plain(fact)),)
