"""`edged demo`: the real pipeline on a simulated home."""

import asyncio
import sys
from contextlib import ExitStack, closing, suppress

import click

from edged import weights
from edged.audio.sound_cards import Direction, cards
from edged.cli.demo_show import play_tour, point_to_page, set_stage, take_typed_commands
from edged.cli.options import config_option
from edged.config import Config
from edged.config.settings import WakeConfig
from edged.hearing import Microphone
from edged.language.interpreter import Interpreter, load_interpreter
from edged.model_checks.inventory import models_of
from edged.model_checks.proof import refuse_faulty
from edged.runtime.errors import EdgedError
from edged.speaking import Voice
from edged.voice.models import VoiceModels, is_none, load_voice_models


@click.command()
@click.option("--once", is_flag=True, help="Play the tour and exit.")
@config_option
def demo(once: bool, config: Config) -> None:
    """Play a spoken tour of a simulated home, then take your own commands.

    It needs no broker, device or sound card, and uses only the configuration's models and audio.
    """
    interactive = not once and sys.stdin.isatty()
    output = config.audio.output if interactive and _has(config.audio.output, "output") else "none"
    audio = config.audio.model_copy(update={"output": output})
    config = config.model_copy(update={"audio": audio, "wake": WakeConfig()})
    refuse_faulty(models_of(config), config)
    with ExitStack() as models:
        interpreter = models.enter_context(closing(load_interpreter(config.models)))
        voice_models = models.enter_context(load_voice_models(config, hearing=True, remote=True))
        visitor = models.enter_context(closing(Voice(weights.voice_model(config.models), True)))
        with suppress(KeyboardInterrupt):
            asyncio.run(_show(config, interpreter, voice_models, visitor, interactive))


async def _show(
    config: Config,
    interpreter: Interpreter,
    voice_models: VoiceModels,
    visitor: Voice,
    interactive: bool,
) -> None:
    async with set_stage(config, interpreter, voice_models) as stage:
        await play_tour(stage, visitor, may_join_in=interactive)
        if not interactive:
            return
        click.echo(f"The home has: {', '.join(stage.home.devices)}.")
        point_to_page(stage.daemon)
        if _has(config.audio.input, "input"):
            stage.daemon.listen(Microphone(config.audio.input))
            click.echo('Say "Hey Jarvis" and a command, or type one. Ctrl-D ends the demo.')
        else:
            click.echo("There is no microphone here, so use the page's, or type a command.")
            click.echo("Ctrl-D ends the demo.")
        await take_typed_commands(stage)


def _has(card: str, direction: Direction) -> bool:
    with suppress(EdgedError):
        if not is_none(card):
            cards.check(card, direction)
            return True
    return False
