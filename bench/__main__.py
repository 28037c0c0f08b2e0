"""`python -m bench`: the scorer and the benchmarks."""

from typing import Any

import click

from bench.scoring.cli import clinc, score, slurp
from bench.speed.cli import speed
from edged.runtime.errors import EdgedError
from mqtt_bridge.errors import BridgeError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (EdgedError, BridgeError) as error:
            raise click.ClickException(str(error)) from error


main = Commands(commands=[score, slurp, clinc, speed], help="Measure edged.")

if __name__ == "__main__":
    main(prog_name="python -m bench")
