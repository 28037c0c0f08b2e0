"""Measures what the devices' history writes to disk in a day, in a chatty home of 100 devices.

    python -m bench.history_bytes

The real daemon hears the day's reports through Mosquitto, on a clock that is moved, and writes a
batch each quarter of an hour. Every report has new values, and there is no lull at night:

    20 metering plugs     power, voltage, current and energy every 10 s
     1 house meter        the same every 2 s
    20 climate sensors    temperature, humidity and battery every minute
    15 motion sensors     a change every 2 minutes, with the light level
    14 doors and windows  a change every 15 minutes
    25 lights             a change of state or brightness every 10 minutes
     5 thermostats        a temperature every minute

Before that, the file is filled with a day that expires meanwhile, so deleting is counted too. The
bytes are the kernel's count for this process (`write_bytes` in /proc/self/io), which is in whole
pages and includes SQLite's journal, but not the file system's own. `states.json` goes by real time,
so its figure is one measured write times the most writes that a day allows.
"""

import asyncio
import json
import random
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import click

from bench.rig.clock import ManualClock
from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from edged.skills.past.recorder import BATCH_SECONDS
from edged.storage import past_file, saved_states
from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated as sim
from mqtt_bridge.devices import Value
from mqtt_bridge.files import write_whole
from mqtt_bridge.mqtt.payloads import encode

MARK_MB = 20
DAY_SECONDS = 86400

_STEP_SECONDS = 10
_UNITS = {"power": "W", "voltage": "V", "current": "A", "energy": "kWh"}
_METERING = [ex.numeric(name, unit=unit, access=ex.EVENT) for name, unit in _UNITS.items()]
_LIGHT_LEVEL = ex.numeric("illuminance", unit="lx", access=ex.EVENT)
_OCCUPANCY = ex.binary("occupancy", True, False, access=ex.EVENT)
# Each sort's maker, how many there are, and the seconds between one's reports.
_SORTS: dict[str, tuple[sim.Maker, int, int]] = {
    "Plug": (sim.maker([ex.switch(), *_METERING], state="ON"), 20, 10),
    "Meter": (sim.maker(_METERING), 1, 2),
    "Climate": (sim.climate_sensor, 20, 60),
    "Motion": (sim.maker([_OCCUPANCY, _LIGHT_LEVEL]), 15, 120),
    "Door": (sim.contact_sensor, 14, 900),
    "Light": (lambda name, *_, **__: sim.light(name), 25, 600),
    "Thermostat": (sim.thermostat, 5, 60),
}


def _report(sort: str, turn: int, chance: random.Random) -> dict[str, Value]:
    def about(middle: float, spread: float) -> float:
        return round(chance.gauss(middle, spread), 2)

    match sort:
        case "Plug" | "Meter":
            drawn = {"power": about(400, 90), "voltage": about(230, 2), "current": about(2, 0.4)}
            return drawn | {"energy": round(turn / 100, 2)}
        case "Climate":
            return {"temperature": about(20, 2), "humidity": about(50, 5), "battery": 80 + turn % 3}
        case "Motion":
            return {"occupancy": turn % 2 == 0, "illuminance": round(about(300, 80))}
        case "Door":
            return {"contact": turn % 2 == 0}
        case "Light":
            return {"state": "ON" if turn % 3 else "OFF", "brightness": chance.randint(1, 254)}
    return {"local_temperature": about(20, 1)}


def _due(second: int) -> Iterator[tuple[str, str, int]]:
    """The sort, name and turn of each report in the step that starts then."""
    for sort, (_, count, every) in _SORTS.items():
        for number in range(count):
            first = second + (number * 7 - second) % every
            for at in range(first, second + _STEP_SECONDS, every):
                yield sort, f"{sort} {number}", at // every


def _written() -> int:
    fields = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(fields["write_bytes"])


async def _live(house: House, clock: ManualClock, start: int, seconds: int) -> tuple[int, int]:
    """The reports that were sent, and the bytes that their batches wrote."""
    chance, reports, written = random.Random(start), 0, 0
    for second in range(start, start + seconds, _STEP_SECONDS):
        for sort, name, turn in _due(second):
            house.client.publish(f"zigbee2mqtt/{name}", _report(sort, turn, chance))
            reports += 1
        await house.client.sync()
        await house.daemon.client.sync()
        await clock.advance(_STEP_SECONDS)
        if (second + _STEP_SECONDS) % BATCH_SECONDS == 0:
            before = _written()
            await house.daemon.recorder.flush()
            written += _written() - before
    return reports, written


async def measure(folder: Path, hours: int) -> dict[str, float]:
    clock, seconds = ManualClock(datetime(2026, 3, 11, tzinfo=UTC)), hours * 3600
    devices = [
        make(f"{sort} {n}") for sort, (make, count, _) in _SORTS.items() for n in range(count)
    ]
    with Mosquitto() as mosquitto:
        async with House(mosquitto.broker, folder) as house:
            settings = {"storage": {"history_days": 1}, "web": {"enabled": False}}
            house.configure("", clock, None, box={"timezone": "UTC"}, **settings)
            await house.furnish(devices)
            await house.visit()
            await house.boot()
            await _live(house, clock, 0, seconds)
            await clock.advance(DAY_SECONDS - seconds)
            reports, written = await _live(house, clock, DAY_SECONDS, seconds)

            started = time.perf_counter()
            await house.say("past prop=energy wants=total day='the last 24 hours'")
            answer_ms = (time.perf_counter() - started) * 1000
            before = _written()
            write_whole(folder / "probe.json", encode(house.daemon.home.snapshot()), 0o600)
            per_save = _written() - before
            size = (folder / past_file.FILE_NAME).stat().st_size
    scale = 24 / hours
    return {
        "devices": len(devices),
        "reports_a_day": round(reports * scale),
        "history_mb_a_day": round(written * scale / 1e6, 2),
        "states_mb_a_day_at_most": round(
            per_save * DAY_SECONDS / saved_states.SECONDS_PER_WRITE / 1e6, 2
        ),
        "file_mb_a_day": round(size * scale / 1e6, 2),
        "energy_answer_ms": round(answer_ms),
    }


@click.command()
@click.option("--hours", default=24, type=click.IntRange(3, 24), show_default=True)
@click.option(
    "--dir",
    "parent",
    default="/var/tmp",
    type=click.Path(exists=True, file_okay=False),
    show_default=True,
    help="A folder on a real disk.",
)
def main(hours: int, parent: str) -> None:
    """Print the figures as JSON, and fail if the two files together are over the mark."""
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        figures = asyncio.run(measure(Path(folder), hours))
    click.echo(json.dumps(figures))
    if not figures["history_mb_a_day"]:
        raise click.ClickException(f"The kernel counts no writes in {parent}. Give another --dir.")
    if figures["history_mb_a_day"] + figures["states_mb_a_day_at_most"] > MARK_MB:
        raise click.ClickException(f"That is over {MARK_MB} MB a day.")


if __name__ == "__main__":
    main()
