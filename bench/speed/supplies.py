"""Fetches and builds, once, every model that a run needs."""

import tomllib
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from edged import weights
from edged.config.settings import ModelsConfig
from edged.weights.catalogue import Role, Source, source_of
from edged.weights.models import DEFAULT, build, place_of
from edged.weights.store import provide

CATALOGUE = Path(__file__).with_name("catalogue.toml")
STOCK_QUANTIZATION = "Q8_0"
"""The only one that SmolLM2's makers publish."""


@dataclass(frozen=True)
class Supplies:
    voices: list[Path]
    whisper_tiny: Path
    whisper_base: Path
    stock_language: Path
    names: dict[str, str]
    """The models that each system runs, for the report."""


def fetch(models: ModelsConfig) -> Supplies:
    """The box's own are pulled too, so that no download counts as start-up."""
    weights.language_model(models)
    weights.speech_model(models)
    weights.voice_model(models)
    weights.meaning_model(models)

    catalogue = tomllib.loads(CATALOGUE.read_text(encoding="utf-8"))
    tiny, base = Source(**catalogue["template_speech"]), Source(**catalogue["stock_speech"])
    stock = replace(source_of("language"), quantization=STOCK_QUANTIZATION)
    defaults = models.model_copy(update={"voice": DEFAULT})
    voices = [Source(**each) for each in catalogue["voices"]]
    roles: tuple[Role, ...] = ("speech", "language", "voice")
    return Supplies(
        voices=[
            weights.voice_model(defaults),
            *(_built("voice", voice, models) / f"{voice.name}.onnx" for voice in voices),
        ],
        whisper_tiny=_built("speech", tiny, models),
        whisper_base=_built("speech", base, models),
        stock_language=_built("language", stock, models),
        names={
            "edged": ", ".join(place_of(role, models).path.name for role in roles),
            "template": f"{tiny.name} {tiny.quantization}, hassil",
            "stock_llm": f"{base.name} {base.quantization}, {stock.name} {stock.quantization}",
        },
    )


def _built(role: Role, source: Source, models: ModelsConfig) -> Path:
    target = models.dir / "bench" / source.name / source.build_name()
    return provide(target, partial(build, role, source, models, None))
