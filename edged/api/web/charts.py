"""Gives the page a device's last day, cut down to what a small chart can show."""

import asyncio
from collections.abc import Sequence
from typing import Any

from edged.api.web.box import Box
from edged.english import say
from edged.english.phrasing import capital
from edged.english.times.texts import clock_text
from edged.grounding import properties
from edged.runtime.errors import EdgedError
from edged.skills.past.inquiry import Inquiry, Subject
from edged.skills.past.kept import NO_PRESS, is_kept
from edged.skills.past.tracks import Stretch
from edged.turns.messages import Request
from mqtt_bridge.devices import Device, Kind, Property

DAY_SECONDS = 86400
COLUMNS = 288
"""A chart's width: each column is five minutes."""
MAX_CHARTS = 3

# As on the tiles, a lock's or a keypad's other properties are never shown.
_CHARTED = (
    "state status contact occupancy presence water_leak smoke gas temperature target power "
    "humidity co2 pm25 illuminance soil_moisture position action"
).split()
_BUSY = ("running", "playing", "returning")


async def last_day(device_id: str, box: Box) -> dict[str, Any]:
    if (device := box.home.devices.get(device_id)) is None:
        raise EdgedError("That device is no longer in the home.")
    props = _charted(device) if box.recorder.days else []
    if not props:
        return {"columns": COLUMNS, "ticks": [], "charts": []}
    situation = box.situations.situation(Request("", "web"))
    start = situation.now.timestamp() - DAY_SECONDS
    tracks = await box.recorder.read([(device.id, prop.name) for prop in props], start)
    ask = Inquiry([Subject(device, p, tracks[device.id, p.name]) for p in props], None, situation)
    charts = await asyncio.to_thread(lambda: [_chart(ask, each, start) for each in ask.subjects])
    return {"columns": COLUMNS, "ticks": _ticks(ask, start), "charts": list(filter(None, charts))}


def _charted(device: Device) -> list[Property]:
    main = properties.main_reading(device) if device.kind is Kind.SENSOR else None
    found = dict.fromkeys([main, *map(device.properties.get, _CHARTED)])
    return [prop for prop in found if prop and is_kept(device, prop)][:MAX_CHARTS]


def _chart(ask: Inquiry, subject: Subject, start: float) -> dict[str, Any] | None:
    stretches = subject.track.between(start, start + DAY_SECONDS + 1)
    known = [each for each in stretches if each.value is not None]
    if not known:
        return None
    gaps = subject.track.gaps(start, start + DAY_SECONDS)
    chart: dict[str, Any] = {"gaps": _bands(gaps, start)}
    if subject.prop.type == "numeric":
        return chart | _of_amounts(ask, subject, known, start)
    active = [each for each in known if _is_active(subject, each)]
    label = say.past.chart_of(subject.prop, ask.reading(subject, _active_value(subject)))
    if subject.prop.name == "action":
        summary = say.past.how_often(len(active))
    else:
        summary = say.past.how_long(sum(each.seconds for each in active) if active else None)
    return chart | {
        "label": capital(label),
        "summary": str(summary),
        "bands": _bands(active, start),
    }


def _of_amounts(
    ask: Inquiry, subject: Subject, known: Sequence[Stretch], start: float
) -> dict[str, Any]:
    """Each column's lowest and highest value, from 0 for the day's lowest to 1 for its highest."""
    low, high = min(each.value for each in known), max(each.value for each in known)
    columns: list[list[float] | None] = [None] * COLUMNS
    for each in known:
        height = round((each.value - low) / (high - low), 3) if high > low else 0.5
        for column in _columns(each, start):
            before = columns[column] or [height]
            columns[column] = [min(*before, height), max(*before, height)]
    ends = ask.reading(subject, low), ask.reading(subject, high)
    return {
        "label": capital(say.values.name(subject.prop.name, subject.device)),
        "summary": str(say.values.between(*ends) if high > low else ends[0]),
        "ranges": columns,
    }


def _active_value(subject: Subject) -> Any:
    """A lock is worth a mark while it is unlocked."""
    is_bolt = subject.device.kind is Kind.LOCK and subject.prop.name == "state"
    return subject.prop.off if is_bolt else subject.prop.on


def _is_active(subject: Subject, stretch: Stretch) -> bool:
    if subject.prop.type == "binary":
        return bool(stretch.value == _active_value(subject))
    return stretch.value in _BUSY if subject.prop.name == "status" else stretch.value != NO_PRESS


def _columns(stretch: Stretch, start: float) -> range:
    """At least one, so that a door that was open for a second still shows."""
    first, last = (
        min(int((at - start) * COLUMNS / DAY_SECONDS), COLUMNS - 1)
        for at in (stretch.start, max(stretch.start, stretch.end - 0.001))
    )
    return range(first, last + 1)


def _bands(stretches: Sequence[Stretch], start: float) -> list[list[int]]:
    """Each as its first column and the one after its last."""
    bands: list[list[int]] = []
    for columns in (_columns(each, start) for each in stretches):
        if bands and columns.start <= bands[-1][1]:
            bands[-1][1] = columns.stop
        else:
            bands.append([columns.start, columns.stop])
    return bands


def _ticks(ask: Inquiry, start: float) -> list[list[Any]]:
    """Every six hours by the home's clock, which may not be the browser's."""
    quarters = range(int(start // 900 + 1) * 900, int(start + DAY_SECONDS), 900)
    return [
        [round((at - start) * COLUMNS / DAY_SECONDS, 1), clock_text(time.hour * 60)]
        for at in quarters
        if (time := ask.time(at)).minute == 0 and time.hour % 6 == 0
    ]
