"""`python -m models.recipe.calibrate`: how well does confidence tell right readings from wrong?

It reads the public rows that training sets aside, and judges each reading by its effect: the
commands that it comes to in the demo's home, against those that the label comes to.
"""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime

from tqdm import tqdm

from edged.cli import demo_house
from edged.config import load_config
from edged.grounding.actions import plan
from edged.grounding.directory import Directory
from edged.grounding.results import Plan
from edged.grounding.situation import Situation
from edged.language.calls import DEVICE_VERBS, Call
from edged.language.interpreter import load_interpreter
from models.recipe import public
from mqtt_bridge import simulated
from mqtt_bridge.dialect.entries import parse_devices

THRESHOLDS = (0.0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


def home() -> Situation:
    extras = [
        simulated.speaker("Speaker", demo_house.ROOM),
        simulated.switch("Plug", demo_house.ROOM),
    ]
    made = {device.entry["ieee_address"]: device for device in (*demo_house.devices(), *extras)}
    return Situation(
        Directory(parse_devices("z", [device.entry for device in made.values()])),
        lambda device, name: made[device.id].state.get(device.properties[name].key),
        datetime.now(UTC),
        room=demo_house.ROOM,
    )


def effect(calls: Sequence[Call], situation: Situation) -> set[str]:
    """Which property of which device moves, and to what."""
    results = [plan(call, situation) for call in calls if call.verb in DEVICE_VERBS]
    commands = [c for result in results if isinstance(result, Plan) for c in result.commands]
    return {f"{command.device.name} {command.prop.name} {command.value}" for command in commands}


async def main() -> None:
    situation = home()
    rows = list(filter(public.is_set_aside, [*public.labelled(), *public.out_of_scope()]))
    if not rows:
        print(f"Skipped: no public sentences in {public.DATA}. Set DATA_DIR.")
        return
    right: list[float] = []
    wrong: list[float] = []
    with closing(load_interpreter(load_config().models)) as interpreter:
        for row in tqdm(rows, mininterval=10):
            reading = await interpreter.read(row.sentence)
            if done := effect(reading.calls, situation):
                (right if done == effect(row.calls, situation) else wrong).append(
                    reading.confidence
                )

    print(
        f"Of {len(rows)} rows, {len(right)} move the right things and {len(wrong)} the wrong ones."
    )
    print("threshold  right ones asked about  wrong ones stopped")
    for threshold in THRESHOLDS:
        asked, stopped = (sum(each < threshold for each in group) for group in (right, wrong))
        print(f"{threshold:9}  {asked:22}  {stopped:18}")


if __name__ == "__main__":
    asyncio.run(main())
