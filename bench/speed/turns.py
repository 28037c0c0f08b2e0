"""Puts one command to one system, and notes what came of it and how soon."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bench.speed.commands import Command
from bench.speed.home import Home


@dataclass(frozen=True)
class Response:
    """What a system knows of its own turn."""

    asked_at: float
    """The last sound of speech, or the sending of the text, by `time.monotonic`."""
    heard: str = ""
    stages_ms: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Turn:
    said: str
    heard: str
    right: bool
    latency_ms: float | None
    """To the first command's arrival at the home. None if nothing was published."""
    stages_ms: dict[str, float]


@dataclass
class Findings:
    turns: dict[str, list[Turn]] = field(default_factory=lambda: defaultdict(list))
    """By trial: a system's name, or that and a condition, such as `edged_noisy`."""
    process: dict[str, float] = field(default_factory=dict)
    people: dict[str, float] = field(default_factory=dict)
    suites: dict[str, dict[str, int]] = field(default_factory=dict)
    rules: dict[str, float] = field(default_factory=dict)
    memory: dict[str, float] = field(default_factory=dict)
    satellites: dict[str, float] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


Put = Callable[[], Awaitable[Response]]
"""Says or types a command to a system, and returns when that has done all it will."""


async def take_turn(home: Home, command: Command, put: Put) -> Turn:
    await home.prepare(command)
    response = await put()
    right = await home.obeyed(command)
    published = home.published_at
    latency_ms = round((published[0] - response.asked_at) * 1000, 1) if published else None
    return Turn(command.say, response.heard, right, latency_ms, response.stages_ms)
