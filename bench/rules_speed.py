"""How soon a rule acts in a busy home: 1,000 rules and 200 device messages a second.

Every message fires a rule. The time runs from a sensor's publish to the command's arrival at the
lamp, so it includes two trips through a real Mosquitto. The simulated home shares the process.
"""

import asyncio
import json
import statistics
import tempfile
import time
from pathlib import Path

import click

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from edged.runtime import heap
from mqtt_bridge import simulated
from mqtt_bridge.mqtt.connection import Message

RULES = 1000
MESSAGES_PER_S = 200
MARK_P99_MS = 20
_PAIRS = RULES // 2


async def measure(seconds: float = 20) -> dict[str, float]:
    with Mosquitto() as mosquitto, tempfile.TemporaryDirectory() as folder:
        _write_rules(Path(folder, "rules"))
        async with House(mosquitto.broker, Path(folder)) as house:
            took_ms = await _run(house, round(seconds * MESSAGES_PER_S))
    return {
        "rules": RULES,
        "firings": len(took_ms),
        "median_ms": round(statistics.median(took_ms), 2),
        "p99_ms": round(statistics.quantiles(took_ms, n=100, method="inclusive")[98], 2),
    }


def _write_rules(folder: Path) -> None:
    rules = [
        {
            "name": f"Lamp {number} {state}",
            "when": {"device": f"Sensor {number}", "is": occupied},
            "then": {"device": f"Lamp {number}", "value": state},
        }
        for number in range(_PAIRS)
        for occupied, state in ((True, "ON"), (False, "OFF"))
    ]
    folder.mkdir()
    (folder / "rules.yaml").write_text(json.dumps(rules, indent=1))


async def _run(house: House, count: int) -> list[float]:
    sent_at: dict[str, list[float]] = {f"Lamp {number}": [] for number in range(_PAIRS)}
    took_ms: list[float] = []
    finished = asyncio.Event()

    def arrived(message: Message) -> None:
        took_ms.append((time.perf_counter() - sent_at[message.topic.split("/")[1]].pop(0)) * 1000)
        if len(took_ms) == count:
            finished.set()

    sensors = [simulated.motion_sensor(f"Sensor {number}") for number in range(_PAIRS)]
    await house.start(*sensors, *map(simulated.switch, sent_at), web={"enabled": False})
    house.home_client.subscribe("zigbee2mqtt/+/set", arrived)
    await house.settle()
    heap.settle()  # As `edged run` does.
    start = time.perf_counter()
    for index in range(count):
        # Timed from when it was due, so that a stall counts against every message in it.
        due = start + index / MESSAGES_PER_S
        await asyncio.sleep(due - time.perf_counter())
        lap, number = divmod(index, _PAIRS)
        sent_at[f"Lamp {number}"].append(due)
        house.home.report(f"Sensor {number}", occupancy=lap % 2 == 0)
    await asyncio.wait_for(finished.wait(), 60)
    return took_ms


@click.command()
@click.option("--seconds", default=20.0, type=click.FloatRange(0.1, 600), show_default=True)
def main(seconds: float) -> None:
    """Print the figures as JSON, and fail if the 99th percentile is over the mark."""
    figures = asyncio.run(measure(seconds))
    click.echo(json.dumps(figures))
    if figures["p99_ms"] > MARK_P99_MS:
        raise click.ClickException(f"The 99th percentile is over {MARK_P99_MS} ms.")


if __name__ == "__main__":
    main()
