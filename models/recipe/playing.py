"""`python -m models.recipe.playing FOLDER...`: check conversations' labels by their effect.

Each label is given to the real daemon, as if the model had written it, in the household's home.
"""

import argparse
import asyncio
import sys
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

from bench.rig.mosquitto import Mosquitto
from bench.rig.scripted import ScriptedInterpreter
from bench.scoring.cases import FIXTURES, Case
from bench.scoring.inventory import read_inventory
from bench.scoring.stage import Stage, staged
from edged.language.calls import Awaiting, Verb
from edged.language.interpreter import Reading
from models.recipe.conversations import Conversation, conversations
from models.recipe.labels import Example
from mqtt_bridge.mqtt.broker import Broker

SHARING_A_HOME = 8
"""Conversations. A fresh home for each would take most of the time."""
_NEED_NO_HOME = (Verb.NONE, Verb.WEATHER, Verb.MAIL, Verb.GUIDE, Verb.WATCH, Verb.VOICE)
"""Declined by design, or for want of a service that these homes do not set up."""


async def on_stage(
    talks: Sequence[Conversation], broker: Broker, script: ScriptedInterpreter
) -> AsyncIterator[tuple[Stage, Conversation]]:
    """Each of one household's conversations, with a running home to play it in."""
    case = Case("talk", (), read_inventory(talks[0].folder / FIXTURES), ())
    for start in range(0, len(talks), SHARING_A_HOME):
        async with staged(case, broker, script) as stage:
            for talk in talks[start : start + SHARING_A_HOME]:
                yield stage, talk


async def play(
    turn: Example, talk: Conversation, stage: Stage, script: ScriptedInterpreter
) -> dict[str, Any]:
    """The reply."""
    script.readings[turn.sentence] = Reading(turn.calls, 1.0)
    place = {"room": talk.room} if talk.room else {}
    return await stage.remote.ask(turn.written, conversation=talk.name, **place)


async def faults_of(talks: Sequence[Conversation], broker: Broker) -> AsyncIterator[str]:
    script = ScriptedInterpreter()
    async for stage, talk in on_stage(talks, broker, script):
        reply: dict[str, Any] = {"outcome": "done", "text": ""}
        is_in_step = True
        for turn in talk.turns:
            unasked = isinstance(turn.cue, Awaiting) and reply["outcome"] != "question"
            before, reply = reply, await play(turn, talk, stage, script)
            is_served = reply["outcome"] not in ("refused", "failed")
            is_excused = any(call.verb in _NEED_NO_HOME or call.extra for call in turn.calls)
            if is_in_step and turn.source not in talk.unserved and not is_excused:
                if unasked:
                    yield f"{turn.source}: no question was open, after: {before['text']}"
                elif not is_served:
                    yield f"{turn.source}: {turn.written} -> {reply['text']}"
            is_in_step &= not unasked and (is_served or turn.calls[0].verb == Verb.NONE)


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--quick", action="store_true", help="check only the notation")
    options = parser.parse_args()
    faults: list[str] = []
    for folder in options.folders:
        read_inventory(folder / FIXTURES)
        talks = conversations(folder, faults)
        if not options.quick:
            with Mosquitto() as server:
                faults += [fault async for fault in faults_of(talks, server.broker)]
        said = [turn.sentence for talk in talks for turn in talk.turns]
        print(f"{folder.name}: {len(said)} turns, {len(set(said))} of them different.")
    print("\n".join(faults) or "No faults.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
