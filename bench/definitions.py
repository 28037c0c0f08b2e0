"""Counts the definitions known to Zigbee2MQTT that give something to control or read.

npm install --prefix /tmp/converters zigbee-herdsman-converters
python -m bench.definitions /tmp/converters
"""

import json
import subprocess
from collections import Counter
from pathlib import Path

import click

from mqtt_bridge.devices import Device, Kind, Value
from mqtt_bridge.dialect.entries import parse_devices

_HOUSEKEEPING = ("linkquality", "battery", "battery_low", "voltage")


def load_entries(folder: Path) -> list[Value]:
    script = Path(__file__).with_suffix(".mjs")
    try:
        node = subprocess.run(["node", script, folder], capture_output=True, text=True, check=True)
    except FileNotFoundError as error:
        raise click.ClickException("This needs Node.js. Run: sudo apt install nodejs") from error
    except subprocess.CalledProcessError as error:
        raise click.ClickException(
            f"{error.stderr.strip()}\nNode.js could not load the definitions. "
            f"Run: npm install --prefix {folder} zigbee-herdsman-converters"
        ) from error
    return list(json.loads(node.stdout))


def use_of(devices: list[Device]) -> str:
    properties = [(device, prop) for device in devices for prop in device.properties.values()]
    if any(prop.settable and device.kind is not Kind.SENSOR for device, prop in properties):
        return "something to control"
    if any(prop.reported and prop.name not in _HOUSEKEEPING for _, prop in properties):
        return "only something to read"
    return "neither"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    # Nothing is caught: a definition that crashes the parser ends the run with its traceback.
    parsed = [parse_devices("zigbee2mqtt", [entry]) for entry in load_entries(folder)]
    click.echo(f"{len(parsed)} definitions")
    for use, count in Counter(map(use_of, parsed)).most_common():
        click.echo(f"{count:6} {use}")
    kinds = Counter(device.kind for devices in parsed for device in devices)
    click.echo(f"{kinds.total()} devices, counting each gang")
    for kind, count in kinds.most_common():
        click.echo(f"{count:6} {kind}")


if __name__ == "__main__":
    main()
