"""`edged hear` shows whether each recording wakes the box, and what the box hears in it."""

import asyncio
import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from edged.audio.sound import read_recording
from edged.cli.options import config_option, json_option
from edged.config.settings import Config
from edged.hearing import Listener, Transcriber
from edged.hearing.recordings import Hearing, hear_recording
from edged.model_checks.inventory import hearing_models
from edged.model_checks.proof import refuse_faulty
from edged.runtime.errors import EdgedError
from edged.weights import speech_model


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@config_option
@click.option("--no-wake", is_flag=True, help="Transcribe each whole file, with no wake word.")
@json_option
def hear(files: tuple[str, ...], config: Config, no_wake: bool, as_json: bool) -> None:
    """Run recordings through the wake word and transcription.

    Exits with status 1 if any could not be read, having done the rest.
    """
    refuse_faulty(hearing_models(config), config)
    models = config.models
    transcriber = Transcriber(speech_model(models), models.threads, gpu=models.gpu_layers != 0)
    with closing(transcriber):
        transcriber.set_hint([*config.devices, *config.rooms])
        listener = Listener(config.wake, transcriber, config.audio)
        unread = 0
        for file in files:
            try:
                audio = read_recording(Path(file))
                if no_wake:
                    hearing = Hearing(False, asyncio.run(transcriber.transcribe(audio.samples)))
                else:
                    hearing = asyncio.run(hear_recording(listener, audio))
            except EdgedError as error:
                unread += 1
                report = json.dumps({"file": file, "error": str(error)})
                click.echo(report if as_json else f"Error: {error}", err=not as_json)
                continue
            report = json.dumps({"file": file, **asdict(hearing)})
            click.echo(report if as_json else _in_words(file, hearing, no_wake))
    if unread:
        raise SystemExit(1)


def _in_words(file: str, hearing: Hearing, no_wake: bool) -> str:
    said = hearing.text or "(nothing said)"
    return f"{click.format_filename(file)}: {said if hearing.woke or no_wake else '(did not wake)'}"
