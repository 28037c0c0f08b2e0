"""How often each way of judging picks the right option. The cases are model-written.

The same model wrote the glossary, so the score with it is an upper bound.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from edged.config import Config
from edged.judgement.judge import FITS, Judge
from edged.judgement.likelihood import Likelihoods

Pick = Callable[[str, Sequence[str]], Awaitable[int | None]]

# For each list of options, some goals and the right answer, which is None where nothing fits.
CASES: dict[tuple[str, ...], dict[str, str | None]] = {
    ("normal", "eco", "quick", "intensive", "glass"): {
        "the lasagne dish is caked in cheese": "intensive",
        "the roasting tin is really oily": "intensive",
        "guests arrive in half an hour": "quick",
        "champagne flutes": "glass",
        "keep the power consumption down": "eco",
        "my bicycle has a puncture": None,
    },
    ("cotton", "wool", "delicates", "sportswear", "rinse"): {
        "a merino cardigan": "wool",
        "my satin blouse": "delicates",
        "pillowcases": "cotton",
        "jogging shorts": "sportswear",
        "what the neighbours said": None,
    },
    ("cool", "heat", "dry", "fan only"): {
        "the air is clammy": "dry",
        "i'm shivering": "heat",
        "it's boiling in here": "cool",
        "make it purple": None,
    },
    ("colder", "warmer"): {
        "the ice lollies have gone runny": "colder",
        "the cucumbers have ice in them": "warmer",
        "the yoghurt keeps going bad": "colder",
        "the peas are freezer burned": "warmer",
        "the door squeaks": None,
    },
    (
        "Evening Report, news",
        "Pip the Penguin, animation",
        "Flatmates, sitcom",
        "Life on the Reef, nature",
        "Canadiens at Bruins, hockey",
    ): {
        "something my toddler would like": "Pip the Penguin, animation",
        "cheer me up with some jokes": "Flatmates, sitcom",
        "sea creatures": "Life on the Reef, nature",
        "today's headlines": "Evening Report, news",
        "the nhl game": "Canadiens at Bruins, hockey",
        "an opera": None,
    },
    ("fern", "bookcase", "recliner", "fireplace"): {
        "pot plant": "fern",
        "novels": "bookcase",
        "comfy chair": "recliner",
        "treadmill": None,
    },
}


async def score(pick: Pick) -> dict[str, int]:
    """Declining when there was a right answer costs a question; a wrong pick is a wrong action."""
    tally = dict.fromkeys(("right", "declined", "wrong"), 0)
    for options, goals in CASES.items():
        for goal, right in goals.items():
            index = await pick(goal, options)
            picked = None if index is None else options[index]
            tally["right" if picked == right else "wrong" if picked else "declined"] += 1
    return tally


async def measure(gguf: Path | None) -> dict[str, dict[str, int]]:
    judge = Judge(Config())

    async def unglossed(goal: str, options: Sequence[str]) -> int | None:
        scores = await judge.scores(goal, [[option] for option in options])
        return scores.index(max(scores)) if max(scores) >= FITS else None

    figures = {
        "embeddings": await score(unglossed),
        "with_glossary": await score(judge.pick),
        "with_glossary_and_lead": await score(partial(judge.pick, clearly=True)),
    }
    if gguf:
        settings = {"judgement": {"model": gguf, "deadline_seconds": 60}}
        with closing(Likelihoods(Config.model_validate(settings))) as likelihoods:
            figures["likelihoods"] = await score(likelihoods.pick)
    return figures


@click.command()
@click.argument("gguf", required=False, type=click.Path(exists=True, path_type=Path))
def main(gguf: Path | None) -> None:
    """Print the tallies as JSON, with those of a language model if one is given."""
    click.echo(json.dumps(asyncio.run(measure(gguf))))


if __name__ == "__main__":
    main()
