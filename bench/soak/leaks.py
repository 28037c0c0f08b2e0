"""Compares what the process holds before and after thousands of turns amid device chatter."""

import asyncio
import os

from bench.soak.box import Box
from bench.soak.rig import Figure, Rig
from edged.api.inbox import REMEMBERED_IDS

WARM_UP_TURNS = REMEMBERED_IDS
"""The longest that anything bounded takes to fill."""
TURNS_BETWEEN_LISTS = 250

# Model-written. Each {} is a number that changes, so that no cache hides a leak.
_ROUND = (
    ("turn on the kitchen light", 'on="kitchen light"'),
    ("set the floor lamp to {} percent", 'set="floor lamp" to="{} percent"'),
    ("undo that", "talk=undo"),
    ("turn off all the lights", "off=lights scope=all"),
    ("how warm is the bedroom", "ask room=bedroom prop=temperature"),
    ("turn on the pantry {} lights", 'on="pantry {} lights"'),
    ("add {} eggs to the shopping list", 'list=add name=shopping items="{} eggs"'),
    ("clear the shopping list", "list=clear name=shopping"),
    ("set a timer for {} hours", 'timer=set length="{} hours"'),
    ("cancel all timers", "timer=cancel scope=all"),
    ("turn off the fan in {} hours", 'off=fan after="{} hours"'),
    ("undo that", "talk=undo"),
    ("remember that my locker is number {}", 'remember="my locker is number {}"'),
    ("what is my locker", "recall=locker"),
    ("undo that", "talk=undo"),
    ("make the living room cosy", 'mood=cosy room="living room"'),
    ("how tall is everest", "none=request"),
)
_RULES = """
- {name: Motion, when: {device: Hall motion, is: detected}, then: {device: Hall light, value: on}}
- {name: Warm, when: {device: Sensor 1, property: temperature, above: 20}, then: {say: It is warm}}
"""


async def leaks(
    rig: Rig, count: int = 5000, real_model: bool = False, warm_up: int = WARM_UP_TURNS
) -> list[Figure]:
    """Turns of every kind, with rules firing and 50 device messages a second."""
    (rig.folder / "rules").mkdir()
    (rig.folder / "rules" / "soak.yaml").write_text(_RULES)
    box = await rig.start_box(None if real_model else 0)
    chatter = asyncio.create_task(rig.chatter(50))
    failed = 0

    async def take_turns(numbers: range) -> tuple[int, int, int]:
        nonlocal failed
        for number in numbers:
            lap, step = divmod(number, len(_ROUND))
            text = _ROUND[step][not real_model].format(lap % 97 + 2)
            reply = await rig.remote.ask(text, conversation=f"lap {lap}", user="ada")
            failed += reply["outcome"] == "failed"
            rig.home.report("Hall motion", occupancy=step == 0)
            if number % TURNS_BETWEEN_LISTS == 0:
                rig.home.replace(list(rig.home.devices.values()))
        return await _held(box)

    before = await take_turns(range(warm_up))
    after = await take_turns(range(warm_up, warm_up + count))
    chatter.cancel()
    return [
        Figure("turns after the warm-up", count),
        Figure("failed turns", failed, 0),
        Figure("errors logged", sum(line.startswith("ERROR") for line in box.log), 0),
        Figure("memory after the warm-up, MB", before[0] / 1024),
        Figure("memory growth, %", 100 * (after[0] / before[0] - 1), 5),
        Figure("threads gained", after[1] - before[1], 0),
        Figure("file handles gained", after[2] - before[2], 0),
    ]


async def _held(box: Box) -> tuple[int, int, int]:
    """Resident kB, threads and handles. A look at the rule folder takes a handle for a moment."""
    handles = []
    for _ in range(5):
        handles.append(len(os.listdir(f"/proc/{box.pid}/fd")))
        await asyncio.sleep(0.02)
    return box.figure("status", "VmRSS"), box.figure("status", "Threads"), min(handles)
