"""`python -m models.recipe.calibrate`: how well does confidence tell right readings from wrong?

It plays the conversations that training sets aside, and judges each reading by its effect in that
household's home, against the label's.
"""

import argparse
import asyncio
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

from bench.scoring.cli import loader
from edged.config import load_config
from edged.language.calls import Call, Idle, Verb
from edged.language.interpreter import Reading
from edged.turns.second_thoughts import think_twice
from edged.turns.trials import Trial
from models.recipe.conversations import sample
from models.recipe.grading import grade, is_wrong_action, turns_at_home

THRESHOLDS = (0.2, 0.35, 0.5, 0.6, 0.7, 0.85, 0.95)
RIGHT, MISSED, WRONG = "right", "missed", "wrong action"


def verdict_on(got: Trial, wanted: Trial) -> str:
    return RIGHT if grade(got, wanted) == 1 else WRONG if is_wrong_action(got, wanted) else MISSED


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--readings", type=Path, help="keep the readings here, and reuse them")
    parser.add_argument("--list", action="store_true", help="print each turn that goes wrong")
    parser.add_argument("--each", type=int, default=30, help="conversations of each household")
    options = parser.parse_args()
    talks = sample(options.each, set_aside=True)
    once, twice = Counter[str](), Counter[str]()
    acting: list[tuple[str, float]] = []
    with closing(loader(load_config().models, options.readings)()) as model:
        async for turn, try_out in turns_at_home(talks):
            first = await model.read(turn.written, turn.cue)
            if not first.calls:
                first = Reading((Call(Verb.NONE, Idle.UNCLEAR),), 1)
            wanted, got = await try_out(turn.calls), await try_out(first.calls)
            once[verdict_on(got, wanted)] += 1
            if got.commands or got.changes:
                acting.append((verdict_on(got, wanted), first.confidence))

            others = partial(model.runners_up, turn.written, turn.cue)
            thought = await think_twice(first, others, try_out)
            result = verdict_on(await try_out(thought.reading.calls), wanted)
            result = f"asked, and was {result}" if thought.doubtful else result
            twice[result] += 1
            if options.list and result != RIGHT:
                read = [call.as_json() for call in thought.reading.calls]
                print(f"{result}: {turn.source} {turn.written} {first.confidence:.2f} {read}")

    print(f"{once.total()} turns.\nFirst readings: {dict(once)}\nThinking twice: {dict(twice)}")
    print("threshold  right ones asked about  wrong ones stopped")
    for threshold in (*THRESHOLDS, 1.01):
        below = Counter(verdict for verdict, confidence in acting if confidence < threshold)
        print(f"{min(threshold, 1):9}  {below[RIGHT]:22}  {below[WRONG]:18}")


if __name__ == "__main__":
    asyncio.run(main())
