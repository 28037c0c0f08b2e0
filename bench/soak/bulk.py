"""A large guide, calendar, history and memory, made up from a seed."""

import random
from contextlib import closing
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np

from edged.language.meanings import DIMENSIONS
from edged.memory.records import Fact
from edged.memory.search import packed
from edged.storage.store import Store, new_id

USER = "ada"
_SYLLABLES = "ba ko mi tu ren sol da vi pon lu ger an tis mo fa ne".split()
_CATEGORIES = ("Drama", "News", "Film", "Football", "Children", "Comedy")


def words(chance: random.Random, count: int) -> str:
    return " ".join("".join(chance.choices(_SYLLABLES, k=3)) for _ in range(count))


def guide(size: int, now: datetime) -> str:
    """Channels of a week's half-hour programmes, until it has `size` bytes."""
    chance, channels, programmes, length = random.Random(1), list[str](), list[str](), 0
    slots = [now.astimezone(UTC) + timedelta(minutes=30 * n - 10) for n in range(7 * 48)]
    while length < size:
        key = len(channels) + 1
        channels.append(
            f'<channel id="{key}"><display-name>{key} {words(chance, 1)}</display-name>'
        )
        for start in slots:
            programmes.append(
                f'<programme start="{start:%Y%m%d%H%M%S} +0000" channel="{key}" '
                f'stop="{start + timedelta(minutes=30):%Y%m%d%H%M%S} +0000">'
                f"<title>{words(chance, 2)}</title><desc>{words(chance, 15)}</desc>"
                f"<category>{chance.choice(_CATEGORIES)}</category></programme>\n"
            )
            length += len(programmes[-1])
    return f"<tv>{'</channel>'.join(channels)}</channel>{''.join(programmes)}</tv>"


def calendar(count: int, now: datetime) -> str:
    """All in the coming year, so that none can be passed over. One in fifty repeats weekly."""
    chance, events = random.Random(2), []
    for number in range(count):
        start = now + timedelta(minutes=chance.randrange(365 * 1440))
        rule = "RRULE:FREQ=WEEKLY\r\n" * (number % 50 == 0)
        events.append(
            f"BEGIN:VEVENT\r\nUID:{number}\r\nSUMMARY:{words(chance, 2)}\r\n"
            f"LOCATION:{words(chance, 1)}\r\nDESCRIPTION:{words(chance, 12)}\r\n{rule}"
            f"DTSTART;TZID=Europe/London:{start:%Y%m%dT%H%M00}\r\nDURATION:PT1H\r\nEND:VEVENT\r\n"
        )
    return f"BEGIN:VCALENDAR\r\n{''.join(events)}END:VCALENDAR\r\n"


async def fill_database(folder: Path, count: int, to_forget: list[str], now: datetime) -> None:
    """`count` memories of one person, and as many turns, each of which quotes one."""
    chance, vectors = random.Random(3), np.random.default_rng(3)
    texts = [f"my {words(chance, 2)} is {words(chance, 2)}" for _ in range(count)]
    for number, word in enumerate(to_forget):
        texts[number * (count // len(to_forget))] = f"my {word} is in the shed"
    meanings = vectors.normal(0, DIMENSIONS**-0.5, (count, DIMENSIONS)).astype(np.float32)
    at = now.astimezone(UTC).isoformat(timespec="seconds")
    turns = [(at, USER, f"remember that {text}", f'I\'ll remember: "{text}".') for text in texts]
    insert = (
        "INSERT INTO turns (at, user, heard, reply, source, room, outcome, calls, commands, "
        "timings_ms) VALUES (?, ?, ?, ?, 'voice', '', 'done', '[]', '[]', '{}')"
    )
    with closing(Store(folder, "laden")) as store:
        await store.run(lambda db: db.conn.executemany(insert, turns).rowcount)
        for first in range(0, count, 5000):
            pairs = zip(texts[first : first + 5000], meanings[first:], strict=False)
            facts = {new_id(): asdict(Fact(USER, text, packed(each))) for text, each in pairs}
            await store.save("fact", facts)
