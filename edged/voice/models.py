"""Loads those models for hearing and speaking that the `[audio]` settings call for."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field

from edged import weights
from edged.config import Config
from edged.english.phrasing import spoken
from edged.hearing import Listener, Transcriber
from edged.hearing.wake_only import WakeOnly
from edged.runtime import heap
from edged.speaking import Speaker, Voice
from edged.weights.faults import ModelError
from mqtt_bridge.devices import Device, Kind


@dataclass
class VoiceModels:
    transcriber: Transcriber | None = None
    listener: Listener | None = None
    speaker: Speaker | None = None
    pings: list[Callable[[], Awaitable[None]]] = field(default_factory=list)

    def expect(self, devices: Iterable[Device], room: str) -> None:
        """Hint the transcriber with the names likeliest to be said here; only the first fit."""
        if self.transcriber:
            shown = [device for device in devices if not device.hidden]
            shown.sort(key=lambda d: (d.kind is Kind.SENSOR, d.room.casefold() != room.casefold()))
            self.transcriber.set_hint(dict.fromkeys(spoken(device.name) for device in shown))


def is_none(card: str) -> bool:
    return card.casefold() == "none"


@contextmanager
def load_voice_models(
    config: Config, hearing: bool, faults: Sequence[ModelError] = ()
) -> Iterator[VoiceModels]:
    """The models that have `faults` are left out."""
    broken = {fault.part: fault for fault in faults}
    deafness = broken.get("speech") or broken.get("voice activity")
    models, voice_models = config.models, VoiceModels()
    heap.map_large_blocks()
    with ExitStack() as stack:
        if hearing and deafness:
            voice_models.listener = WakeOnly(config.wake, deafness.spoken)
        elif hearing:
            transcriber = Transcriber(
                weights.speech_model(models), models.threads, models.gpu_layers != 0
            )
            voice_models.transcriber = stack.enter_context(closing(transcriber))
            voice_models.listener = Listener(config.wake, transcriber, config.audio)
            voice_models.pings.append(transcriber.ping)
        if not is_none(config.audio.output):
            voice = None
            if "voice" not in broken:
                voice = stack.enter_context(closing(Voice(weights.voice_model(models))))
                voice_models.pings.append(voice.ping)
            voice_models.speaker = stack.enter_context(closing(Speaker(config.audio.output, voice)))
        yield voice_models
