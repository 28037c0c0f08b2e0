"""`edged run`: the daemon."""

import asyncio
import logging
import os
import signal
from collections.abc import Mapping
from contextlib import ExitStack

import click

from edged.cli.options import config_option
from edged.config import Config
from edged.config.broker import broker_of
from edged.daemon import Daemon
from edged.hearing import Microphone
from edged.model_checks.inventory import Model
from edged.model_checks.loading import load_what_works
from edged.model_checks.watching import until_one_works
from edged.runtime import heap, watchdog
from edged.weights.faults import ModelError

log = logging.getLogger(__name__)


@click.command()
@config_option
def run(config: Config) -> None:
    """Listen, act and answer until stopped."""
    heap.share_between_threads()
    stamp = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "
    logging.basicConfig(format=f"{stamp}%(levelname)s %(message)s")
    for package in ("edged", "mqtt_bridge"):
        logging.getLogger(package).setLevel(logging.INFO)
    broker_of(config)  # An unreadable password is better found before the models are loaded.

    while _run_until_repaired(config):
        log.info("Starting again, to load it")


def _run_until_repaired(config: Config) -> bool:
    with ExitStack() as stack:
        with watchdog.starting():
            loaded = stack.enter_context(load_what_works(config))
        faults = list(loaded.faults.values())
        daemon = Daemon(
            loaded.config, loaded.interpreter, voice_models=loaded.voice_models, faults=faults
        )
        hearing = loaded.voice_models.listener is not None
        return asyncio.run(serve(daemon, config, hearing, loaded.faults))


async def serve(
    daemon: Daemon, config: Config, hearing: bool, faults: Mapping[Model, ModelError] | None = None
) -> bool:
    """Returns False at a signal to stop, or True once a model that had a fault works."""
    stopped, faults = asyncio.Event(), faults or {}
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)

    async with daemon:
        heap.settle()
        if hearing:
            daemon.listen(Microphone(config.audio.input))
        log.info("%s is ready, with %d devices", config.box.name, len(daemon.home.devices))
        usual = "Listening" if hearing else "Taking commands over MQTT"
        watchdog.ready(" ".join(map(str, faults.values())) or usual)
        repaired = until_one_works(faults, config)
        work = (stopped.wait(), daemon.wait_for_fault(), watchdog.feed(daemon.pings), repaired)
        tasks = [asyncio.ensure_future(each) for each in work]
        finished, unfinished = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if finished != {tasks[-1]}:
            watchdog.stopping()
        for task in unfinished:
            task.cancel()
        for task in finished:
            task.result()  # A fault ends the process, and systemd starts a new one.
    return not stopped.is_set()
