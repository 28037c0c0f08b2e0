"""`edged models`: fetch the models ahead of time, and see what is in use."""

import json
from typing import get_args

import click

from edged.cli.options import config_option, json_option
from edged.config.settings import Config, ModelsConfig
from edged.model_checks.inventory import VOICEPRINT, models_of
from edged.model_checks.repair import mend
from edged.runtime.errors import EdgedError
from edged.weights.catalogue import Role, source_of
from edged.weights.models import DEFAULT, choice_of, place_of


@click.group()
def models() -> None:
    """Download and inspect the models."""


@models.command()
@config_option
def pull(config: Config) -> None:
    """Fetch missing models, replace damaged ones, and try each. After this no network is needed."""
    faults = []
    for model in (*models_of(config), VOICEPRINT):
        try:
            mend(model, config)
        except EdgedError as error:
            if model == VOICEPRINT:
                click.echo(f"Voices will not be told apart. {error}", err=True)
            else:
                faults.append(str(error))
        else:
            if model.role:
                click.echo(f"{model.role}: {place_of(model.role, config.models).path}")
    if faults:
        raise EdgedError("\n".join(faults))


@models.command("list")
@config_option
@json_option
def list_(config: Config, as_json: bool) -> None:
    """Show each model's source, licence and place on disk."""
    rows = [_describe(role, config.models) for role in get_args(Role)]
    if as_json:
        click.echo(json.dumps(rows))
        return
    for row in rows:
        click.echo(f"{row['role']}: {row['model']}")
        click.echo(f"  licence: {row['licence'] or 'see its publisher'}")
        click.echo(f"  {row['path'] or 'not here yet: run `edged models pull`'}")


def _describe(role: Role, config: ModelsConfig) -> dict[str, str | None]:
    model, licence = choice_of(role, config), None
    if model == DEFAULT:
        source = source_of(role)
        model, licence = f"{source.name} from {source.origin}", source.licence
    path = place_of(role, config).path
    present = str(path) if path.exists() else None
    return {"role": role, "model": model, "licence": licence, "path": present}
