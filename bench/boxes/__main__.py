"""What several boxes gain and cost: one box and three, with sharing on and off.

The daemons and the broker are real. What is heard and how it is read are scripted, so a turn's time
runs from the end of speech to the reply, less the models.
"""

import asyncio
import json
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import click

from bench.boxes.household import ROOMS, Household, subject_of, until
from bench.boxes.tasks import TASKS, Visit
from bench.rig.mosquitto import Mosquitto
from mqtt_bridge.mqtt.broker import KEEPALIVE_SECONDS

MARKS = {
    "duplicate_actions": 0,
    "missed_actions": 0,
    "added_median_ms": 50,
    "added_p95_ms": 50,
    "take_over_closed_s": 5,
    "take_over_silent_s": KEEPALIVE_SECONDS,
    "slowest_share_s": 2,
}
RULE = "{name: Bell, when: {device: Button, is: single}, then: {device: Heater, value: on}}"
PRESS_EVERY_S = 0.05

Figures = dict[str, Any]


@asynccontextmanager
async def household(boxes: int, sharing: bool) -> AsyncIterator[Household]:
    with Mosquitto() as mosquitto, tempfile.TemporaryDirectory() as folder:
        async with Household(mosquitto, Path(folder), sharing={"enabled": sharing}) as home:
            home.hall.write_rules(RULE)
            await home.start(*home.boxes[:boxes])
            await until(lambda: all(box.stored("rule") for box in home.running) or not sharing)
            yield home


async def take_turns(home: Household, turns: int) -> Figures:
    """Every box hears every turn, and after each the button fires a rule."""
    visit, chance, wanted = Visit(home), random.Random(0), Counter[str]()
    before, took_ms = len(home.shared), []
    for _ in range(turns):
        room, target, verb = map(chance.choice, (ROOMS, ROOMS, ("on", "off")))
        await visit.say(room, f"turn {verb} the {target} light => {verb}='{target} light'")
        took_ms.append(visit.box_in(room).turn_ms[-1])
        home.home.report("Button", action="single")
        wanted.update([f"{target.title()} light {verb.upper()}", "Heater ON"])
    await asyncio.sleep(1)
    sent = Counter(f"{topic.split('/')[1]} {body['state']}" for topic, body in home.home.received)
    topics = [subject_of(message) for message in home.shared[before:]]
    return {
        "duplicate_actions": (sent - wanted).total(),
        "missed_actions": (wanted - sent).total(),
        "turn_median_ms": round(statistics.median(took_ms), 1),
        "turn_p95_ms": round(statistics.quantiles(took_ms, n=20, method="inclusive")[-1], 1),
        "messages_per_turn": round((len(topics) - topics.count("boxes")) / turns, 2),
        "heartbeats_per_turn": round(topics.count("boxes") / turns, 2),
    }


async def cross_rooms(boxes: int, sharing: bool) -> Figures:
    failed = []
    for task in TASKS:
        async with household(boxes, sharing) as home:
            if not await task(Visit(home)):
                failed.append(task.__name__)
    return {"cross_room_share": round(1 - len(failed) / len(TASKS), 2), "failed_tasks": failed}


async def take_over_s(silently: bool) -> float:
    """From the fault to the first press of the button that another box acts on."""
    async with household(len(ROOMS), sharing=True) as home:
        began = time.monotonic()
        home.hall.cable.cut(silently=True) if silently else await home.hall.stop(kill=True)
        while not home.sent("Heater") and time.monotonic() - began < 3 * KEEPALIVE_SECONDS:
            home.home.report("Button", action="single")
            await asyncio.sleep(PRESS_EVERY_S)
        return round(time.monotonic() - began, 2)


async def slowest_share_s(items: int) -> float:
    """From the end of speech until every box has stored the item."""
    async with household(len(ROOMS), sharing=True) as home:

        async def share(item: str) -> float:
            began = time.monotonic()
            await home.hall.hear(f"buy {item} => list=add name=buy items='{item}'")
            await until(lambda: all(f'"{item}"' in "".join(b.stored("list")) for b in home.boxes))
            return time.monotonic() - began

        return round(max([await share(f"thing {number}") for number in range(items)]), 3)


async def measure(turns: int) -> dict[str, Figures]:
    figures = {}
    for boxes, sharing in ((1, False), (1, True), (3, False), (3, True)):
        async with household(boxes, sharing) as home:
            row = await take_turns(home, turns)
        figures[f"{boxes} {'on' if sharing else 'off'}"] = row | await cross_rooms(boxes, sharing)
    for row in (figures["1 on"], figures["3 on"]):
        for statistic in ("median_ms", "p95_ms"):
            added = row[f"turn_{statistic}"] - figures["1 off"][f"turn_{statistic}"]
            row[f"added_{statistic}"] = round(added, 1)
    figures["3 on"] |= {
        "take_over_closed_s": await take_over_s(silently=False),
        "take_over_silent_s": await take_over_s(silently=True),
        "slowest_share_s": await slowest_share_s(min(turns, 50)),
    }
    return figures


def table(figures: dict[str, Figures]) -> str:
    names = [name for name in figures["3 on"] if name != "failed_tasks"]
    rows: list[list[object]] = [
        ["boxes, sharing", *figures, "mark"],
        *([n, *(row.get(n, "") for row in figures.values()), MARKS.get(n, "")] for n in names),
    ]
    lines = [f"{name:22}" + "".join(f"{cell!s:>8}" for cell in cells) for name, *cells in rows]
    failed = (
        f"{name}: {', '.join(row['failed_tasks']) or 'none'}" for name, row in figures.items()
    )
    return "\n".join([*lines, "", "Tasks that failed", *failed])


@click.command()
@click.option("--turns", default=200, type=click.IntRange(2, 10_000), show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON only.")
def main(turns: int, as_json: bool) -> None:
    """Print the figures, and fail if one with sharing on is over its mark."""
    figures = asyncio.run(measure(turns))
    click.echo(json.dumps(figures) if as_json else table(figures))
    shared = (figures["1 on"], figures["3 on"])
    if over := [name for name in MARKS if any(row.get(name, 0) > MARKS[name] for row in shared)]:
        raise click.ClickException(f"Over the mark: {', '.join(over)}.")


if __name__ == "__main__":
    main()
