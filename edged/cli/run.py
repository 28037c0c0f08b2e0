"""`edged run`: the daemon."""

import asyncio
import logging
import os
import signal
from contextlib import ExitStack, closing

import click

from edged import heap, watchdog
from edged.cli.options import config_option
from edged.config import Config
from edged.connection import broker_of
from edged.daemon import Daemon
from edged.hearing import Microphone
from edged.language.interpreter import load_interpreter
from edged.senses import is_none, load_senses

log = logging.getLogger(__name__)


@click.command()
@config_option
def run(config: Config) -> None:
    """Listen, act and answer until stopped."""
    stamp = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "
    logging.basicConfig(format=f"{stamp}%(levelname)s %(message)s")
    for package in ("edged", "mqtt_bridge"):
        logging.getLogger(package).setLevel(logging.INFO)
    broker_of(config)  # An unreadable password is better found before the models are loaded.

    hearing = not is_none(config.audio.input)
    with ExitStack() as models:
        with watchdog.starting():
            interpreter = models.enter_context(closing(load_interpreter(config.models)))
            senses = models.enter_context(load_senses(config, hearing))
        asyncio.run(serve(Daemon(config, interpreter, senses=senses), config, hearing))


async def serve(daemon: Daemon, config: Config, hearing: bool) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)

    async with daemon:
        heap.settle()
        if hearing:
            daemon.listen(Microphone(config.audio.input))
        log.info("%s is ready, with %d devices", config.box.name, len(daemon.home.devices))
        watchdog.ready("Listening" if hearing else "Taking commands over MQTT")
        work = (stopped.wait(), daemon.wait_for_fault(), watchdog.feed(daemon.pings))
        tasks = [asyncio.ensure_future(each) for each in work]
        finished, unfinished = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        watchdog.stopping()
        for task in unfinished:
            task.cancel()
        for task in finished:
            task.result()  # A fault ends the process, and systemd starts a new one.
