"""`edged doctor`: a line on each part of the box, with the fix for any that is wrong."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from edged.cli.options import json_option
from edged.cli.setup.checks import examine

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


# Not the shared option, which would stop at a faulty file before the doctor had seen it.
@click.command()
@click.option("--config", "path", type=click.Path(path_type=Path), metavar="FILE")
@json_option
def doctor(path: Path | None, as_json: bool) -> None:
    """Check each part of the box, and say how to fix it. Exits 1 if there is a fault."""
    findings = []
    for finding in examine(path):
        findings.append(finding)
        if not as_json:
            state = click.style(f"{finding.state:8}", fg=_COLOURS[finding.state])
            text = finding.text.replace("\n", "\n" + " " * 24)
            click.echo(f"{state} {finding.part:14} {text}")
    if as_json:
        click.echo(json.dumps([asdict(finding) for finding in findings]))
    if any(finding.state == "fault" for finding in findings):
        raise SystemExit(1)
