"""How much longer a light command takes on a laden box than on a plain one.

The two boxes take turns, each stopped while the other is timed, so that both meet the same machine
and neither meets the other's work. The real model reads the light commands. The other requests
are labels, as waiting for the model to read any earlier sentence is not what is measured.
"""

import asyncio
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from statistics import fmean
from typing import Any

from bench.soak import bulk
from bench.soak.box import Box
from bench.soak.rig import Figure, Rig, seconds_until
from edged.api.remote import Remote
from mqtt_bridge.mqtt.embedded import LOOPBACK

MARK = 1.2
GUIDE_BYTES = 18_000_000
EVENTS = 20_000
MEMORIES = 100_000
INDEX_SECONDS = 600
_THINGS = "kayak banjo easel tripod canoe anvil kite sledge ladder tent oboe loom".split()
_GUIDE_QUESTIONS = ("guide=films", 'guide="bakomi turensol"', "guide=football day=tomorrow")
_CALENDAR_QUESTIONS = (
    "calendar=read",
    "calendar=when text=bakomi",
    'calendar=read day="next month"',
)


@dataclass
class _Pair:
    plain: tuple[Box, Remote]
    laden: tuple[Box, Remote]
    count: int
    failed_lights: int = 0
    asked: list[asyncio.Task[dict[str, Any]]] = field(default_factory=list)

    def ask(self, label: str) -> None:
        """Of the laden box, without waiting for the reply."""
        self.asked.append(asyncio.create_task(self.laden[1].ask(label, user=bulk.USER)))

    async def outcomes(self) -> list[str]:
        asked, self.asked = self.asked, []
        return [reply["outcome"] for reply in await asyncio.gather(*asked)]

    async def compare(
        self,
        name: str,
        beside: Callable[[int], object] = lambda _: None,
        lasts: Callable[[], object] = lambda: True,
        settle: bool = False,
    ) -> Figure:
        """The ratio of the means, in which even one long stall shows.

        `beside` runs just before each command. With `settle`, what it asked is answered each time.
        """
        plain, laden = list[float](), list[float]()
        while len(laden) < self.count and (lasts() or not laden):
            text = f"turn {'off' if len(laden) % 2 else 'on'} the kitchen light"
            with self.laden[0].stopped():
                plain.append(await self._timed(self.plain[1], text))
            beside(len(laden))
            laden.append(await self._timed(self.laden[1], text))
            if settle:
                await asyncio.gather(*self.asked)
        times = f"{len(laden)} x {fmean(laden) * 1000:.0f} ms"
        return Figure(f"{name} ({times})", fmean(laden) / fmean(plain), MARK)

    async def _timed(self, remote: Remote, text: str) -> float:
        await asyncio.sleep(0.01)  # What was asked beside it is then under way.
        began = time.monotonic()
        self.failed_lights += (await remote.ask(text))["outcome"] != "done"
        return time.monotonic() - began


async def lights(rig: Rig, count: int = len(_THINGS)) -> list[Figure]:
    """A light command's time beside slow work, as a ratio to its time on a plain box."""
    now, folder = datetime.now().astimezone(), rig.folder / "laden"
    things = [f"{_THINGS[n % len(_THINGS)]} {n + 100}" for n in range(count)]
    await bulk.fill_database(folder, MEMORIES, things, now)
    guide, calendar = folder / "guide.xml", folder / "calendar.ics"
    guide.write_text(bulk.guide(1, now))
    calendar.write_text(bulk.calendar(1, now))
    with socket.create_server((LOOPBACK, 0)) as silent:
        port = silent.getsockname()[1]
        sections = {
            "box": {"name": "laden", "room": "", "latitude": 51, "longitude": 0},
            "storage": {"dir": folder},
            "guide": {"xmltv": str(guide)},
            "calendar": {"ics": str(calendar)},
            "weather": {"open_meteo": True, "forecast_url": f"http://{LOOPBACK}:{port}/"},
            "mail": {"address": "a@b.org", "imap_host": LOOPBACK, "imap_port": port, "tls": False},
        }
        plain, laden = await rig.start_box(None), await rig.start_box(None, **sections)
        await (remote := Remote(rig.client, "laden")).start()
        pair = _Pair((plain, rig.remote), (laden, remote), 2)
        await pair.compare("warming up")
        pair.count = count

        figures = [await pair.compare("100,000 turns and memories")]
        figures.append(
            await pair.compare(
                "during a forget", lambda n: pair.ask(f'forget="{things[n]}"'), settle=True
            )
        )
        wrong = sum(outcome != "done" for outcome in await pair.outcomes())

        for name, path, text, questions in (
            ("the guide", guide, bulk.guide(GUIDE_BYTES, now), _GUIDE_QUESTIONS),
            ("the calendar", calendar, bulk.calendar(EVENTS, now), _CALENDAR_QUESTIONS),
        ):
            pair.ask(questions[0])
            await pair.outcomes()  # The small one is then indexed.
            path.write_text(text)
            figures += await _indexed(pair, name, questions)
            wrong += sum(outcome != "answered" for outcome in await pair.outcomes())

        def hang(_: int) -> None:
            if sum(not each.done() for each in pair.asked) < 4:
                pair.ask("mail=read")
                pair.ask("weather=general")

        figures.append(await pair.compare("two servers hang", hang))
        wrong += sum(outcome != "failed" for outcome in await pair.outcomes())
    return [
        *figures,
        Figure("light commands not carried out", pair.failed_lights, 0),
        Figure("other requests with a wrong outcome", wrong, 0),
    ]


async def _indexed(pair: _Pair, name: str, questions: tuple[str, ...]) -> list[Figure]:
    """The file has just changed, so a question sets off its indexing."""
    box = pair.laden[0]
    pair.ask(questions[0])
    await seconds_until(box.children, 30)
    began, was_indexing = time.monotonic(), bool(box.children())
    during = await pair.compare(f"indexing {name}", lasts=box.children)
    await seconds_until(lambda: not box.children(), INDEX_SECONDS)
    took = time.monotonic() - began
    await pair.outcomes()
    replies = [(await pair.laden[1].ask(each))["text"] for each in questions]
    after = await pair.compare(
        f"during questions to {name}",
        lambda n: pair.ask(questions[n % len(questions)]),
        settle=True,
    )
    faults = (not was_indexing) + any("the copy that I made" in each for each in replies)
    return [during, Figure("  indexed in, s", took), Figure("  not indexed", faults, 0), after]
