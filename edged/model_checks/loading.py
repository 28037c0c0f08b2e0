"""Loads whichever of a box's models work, so that it starts whatever is wrong with the rest."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from edged.config import Config
from edged.language.interpreter import Interpreter, Reading, load_interpreter
from edged.language.threads import Cue
from edged.model_checks.inventory import Model, models_of
from edged.model_checks.proof import fault_of
from edged.voice.models import VoiceModels, is_none, load_voice_models
from edged.weights.faults import ModelError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Loaded:
    config: Config
    """Without any wake word or judgement model that is at fault."""
    interpreter: Interpreter
    voice_models: VoiceModels
    faults: dict[Model, ModelError]


class NoInterpreter(Interpreter):
    """Answers every sentence with what is wrong."""

    def __init__(self, fault: ModelError) -> None:
        self._fault = fault

    async def read(self, text: str, cue: Cue = None) -> Reading:
        raise self._fault.with_traceback(None)  # Or it would keep every turn's frames.

    async def ping(self) -> None:
        pass

    def close(self) -> None:
        pass


@contextmanager
def load_what_works(config: Config) -> Iterator[Loaded]:
    """Only a proven model is loaded, as a damaged one may kill the process or give nonsense."""
    hearing, speaking = not is_none(config.audio.input), not is_none(config.audio.output)
    faults = {}
    remote = bool(config.satellites) or (hearing and config.web.enabled)
    for model in models_of(config, hearing or remote, speaking or remote):
        if fault := asyncio.run(fault_of(model, config, trust_checksums=True)):
            log.error("%s", fault)
            faults[model] = fault

    words = tuple(word for word in config.wake.word if Model("wake word", word) not in faults)
    changes: dict[str, object] = {"wake": config.wake.model_copy(update={"word": words})}
    if Model("judgement") in faults:
        changes["judgement"] = config.judgement.model_copy(update={"model": None})
    config = config.model_copy(update=changes)

    with ExitStack() as stack:
        # First, as they take more memory to load than they keep, and the interpreter does not.
        loading = load_voice_models(config, hearing and bool(words), [*faults.values()], remote)
        voice_models = stack.enter_context(loading)
        fault = faults.get(Model("language"))
        interpreter = NoInterpreter(fault) if fault else load_interpreter(config.models)
        stack.enter_context(closing(interpreter))
        yield Loaded(config, interpreter, voice_models, faults)
