"""`edged bridge`: present another system's devices on the broker."""

import asyncio
import contextlib
import json
import logging
import os
import re
import signal
from collections.abc import Coroutine
from dataclasses import replace
from pathlib import Path

import click

from edged.cli.options import config_option
from edged.cli.setup import music
from edged.config import Config, load_config
from edged.config.broker import broker_of
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret
from mqtt_bridge.bridges.homeassistant import bridge as homeassistant_bridge
from mqtt_bridge.bridges.mpd import bridge as mpd_bridge
from mqtt_bridge.bridges.smartthings import bridge as smartthings_bridge
from mqtt_bridge.bridges.smartthings.login import REDIRECT_URI, Login, check_writable, describe_app
from mqtt_bridge.bridges.smartthings.tokens import Grant

ANSWER_SHARE = 0.75
"""How much of the box's wait a bridge may spend, so that its answer still arrives in time."""

_CREATE_AN_APP = """\
SmartThings needs an OAuth app of your own. Unless you have made one already, save this as
edged-app.json on any computer that has the SmartThings CLI:

{app}

Then run:

  smartthings smartapps:create -i edged-app.json

An older CLI calls that `apps:create`. It prints an OAuth client ID and a secret, only once.
"""
_VISIT = """
Open this in a browser, choose your location and allow access:

  {address}

The browser will then fail to load {redirect_uri}. That is expected: copy its address bar.
"""


@click.group()
def bridge() -> None:
    """Bring another system's devices to the broker."""


@bridge.command()
@config_option
def homeassistant(config: Config) -> None:
    """Bridge the entities that Home Assistant exposes to Assist."""
    token = read_secret("EDGED_HOMEASSISTANT_TOKEN", config.homeassistant.token_file).strip()
    if not token:
        raise EdgedError(
            "There is no Home Assistant token. Create a long-lived access token on your profile's "
            "Security tab, and give it in homeassistant.token_file or EDGED_HOMEASSISTANT_TOKEN."
        )
    settings = homeassistant_bridge.Settings(
        config.homeassistant.url,
        token,
        first_hand=(*config.mqtt.base_topics, smartthings_bridge.BASE_TOPIC),
        confirm_seconds=config.mqtt.confirm_seconds * ANSWER_SHARE,
        duck_file=config.storage.dir / "homeassistant-ducked.json",
    )
    _serve(homeassistant_bridge.run(broker_of(config), settings))


@bridge.command()
@config_option
@click.option(
    "--base-topic",
    default=mpd_bridge.BASE_TOPIC,
    envvar="EDGED_MPD_BASE_TOPIC",
    help="A second MPD needs its own, which must be in mqtt.base_topics.",
)
def mpd(config: Config, base_topic: str) -> None:
    """Bridge a Music Player Daemon, as a player that takes a search."""
    if not re.fullmatch(r"[\w-]+", base_topic):
        raise EdgedError("--base-topic takes letters, digits and hyphens, such as mpd-den.")
    settings = replace(
        music.bridge_settings(config, base_topic),
        confirm_seconds=config.mqtt.confirm_seconds * ANSWER_SHARE,
    )
    _serve(mpd_bridge.run(broker_of(config), settings))


# The file is loaded late here, because it may be named before or after `login`.
_config_path_option = click.option(
    "--config", "path", type=Path, metavar="FILE", help="The configuration file."
)


@bridge.group(invoke_without_command=True)
@_config_path_option
@click.pass_context
def smartthings(context: click.Context, path: Path | None) -> None:
    """Bridge a SmartThings account, through Samsung's paid cloud API."""
    context.obj = path
    if context.invoked_subcommand:
        return
    config = load_config(path)
    settings = smartthings_bridge.Settings(
        config.smartthings.api_url,
        _token_file(config),
        read_secret("EDGED_SMARTTHINGS_TOKEN", None),
        config.smartthings.location,
        config.smartthings.poll_seconds,
        config.mqtt.confirm_seconds * ANSWER_SHARE,
    )
    _serve(smartthings_bridge.run(broker_of(config), settings))


@smartthings.command()
@_config_path_option
@click.option("--redirect-uri", default=REDIRECT_URI, show_default=True, help="The app's.")
@click.option("--events/--no-events", default=True, help="Whether to ask for the event stream.")
@click.pass_obj
def login(earlier_path: Path | None, path: Path | None, redirect_uri: str, events: bool) -> None:
    """Log in once, for tokens that renew themselves."""
    config = load_config(path or earlier_path)
    check_writable(file := _token_file(config))
    click.echo(_CREATE_AN_APP.format(app=json.dumps(describe_app(redirect_uri, events), indent=2)))
    client_id = click.prompt("Client ID").strip()
    secret = click.prompt("Client secret", hide_input=True).strip()

    flow = Login(config.smartthings.api_url, Grant(client_id, secret), redirect_uri, events)
    click.echo(_VISIT.format(address=flow.address, redirect_uri=redirect_uri))
    asyncio.run(flow.finish(click.prompt("Address"), file))
    click.echo(f"Logged in, and saved the tokens in {file}. Now start or restart the bridge.")


def _token_file(config: Config) -> Path:
    return config.storage.dir / "smartthings-tokens.json"


def _serve(work: Coroutine[None, None, None]) -> None:
    async def until_stopped() -> None:
        task = asyncio.create_task(work)
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await task

    stamp = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "
    logging.basicConfig(format=f"{stamp}%(levelname)s %(message)s")
    logging.getLogger("mqtt_bridge").setLevel(logging.INFO)
    asyncio.run(until_stopped())
