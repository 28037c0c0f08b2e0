"""`python -m models.recipe.grading OUT`: grade the model's likeliest readings by their effect.

It plays the training conversations. `make train ARGS="--graded OUT"` then learns from the grades.
"""

import argparse
import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path

from bench.rig.mosquitto import Mosquitto
from bench.rig.scripted import ScriptedInterpreter
from edged.config import load_config
from edged.language.calls import Call
from edged.language.interpreter import load_interpreter
from edged.turns.messages import Request
from edged.turns.trials import Trial
from models.recipe.conversations import Conversation, sample
from models.recipe.labels import Example, write_label
from models.recipe.playing import on_stage, play

WRONG_ACTION = -2.0
ASKS = 0.2
"""For a question where none was needed."""

TryOut = Callable[[tuple[Call, ...]], Awaitable[Trial]]


def grade(got: Trial, wanted: Trial) -> float:
    """1 for what the label does; a third each for the right device, property and value."""
    if got.calls == wanted.calls:
        return 1
    if got.effect == wanted.effect:
        is_a_refusal = not (got.fits or wanted.fits or got.answers or wanted.answers)
        return float(
            got.acts or is_a_refusal or bool(got.answers and got.answers == wanted.answers)
        )
    if is_wrong_action(got, wanted):
        return WRONG_ACTION + _share(got, wanted)
    return _share(got, wanted) or ASKS * bool(got.question)


def is_wrong_action(got: Trial, wanted: Trial) -> bool:
    """Whether it would change something that the label does not, or to another value."""
    changes = {*map(str, got.changes)} - {*map(str, wanted.changes)}
    return bool(changes or _moves(got, 3) - _moves(wanted, 3))


def _share(got: Trial, wanted: Trial) -> float:
    if not wanted.commands:
        return 0
    pairs = [(_moves(got, depth), _moves(wanted, depth)) for depth in (1, 2, 3)]
    return sum(len(made & meant) / len(meant) for made, meant in pairs) / 3


def _moves(trial: Trial, depth: int) -> set[tuple[str, ...]]:
    return {(c.device.id, c.prop.name, str(c.value))[:depth] for c in trial.commands}


async def turns_at_home(talks: Sequence[Conversation]) -> AsyncIterator[tuple[Example, TryOut]]:
    """Each turn, with a way to try any reading of it. Its label is then played, to move on."""
    script = ScriptedInterpreter()
    with Mosquitto() as server:
        for _, own in groupby(talks, lambda talk: talk.folder):
            async for stage, talk in on_stage(list(own), server.broker, script):
                for turn in talk.turns:
                    request = Request(turn.written, "mqtt", room=talk.room, conversation=talk.name)
                    yield turn, partial(stage.daemon.assistant.try_out, request)
                    await play(turn, talk, stage, script)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--each", type=int, default=24, help="conversations of each household")
    options = parser.parse_args()
    talks = sample(options.each, set_aside=False)
    with closing(load_interpreter(load_config().models)) as model, options.out.open("w") as out:
        async for turn, try_out in turns_at_home(talks):
            first = await model.read(turn.written, turn.cue)
            readings = [first, *await model.runners_up(turn.written, turn.cue)]
            wanted = await try_out(turn.calls)
            grades = {
                write_label(each.calls, turn.sentence): grade(await try_out(each.calls), wanted)
                for each in readings
                if each.calls and each.calls != turn.calls
            }
            if min(grades.values(), default=1) < 1:
                print(json.dumps({"source": turn.source, "grades": grades}), file=out, flush=True)


if __name__ == "__main__":
    asyncio.run(main())
