"""Loads those models for hearing and speaking that the `[audio]` settings call for."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field

from edged import weights
from edged.audio.echo.canceller import EchoCanceller
from edged.audio.echo.mpd_fifo import MpdFifo
from edged.audio.echo.path import Source
from edged.config import Config
from edged.english.phrasing import spoken
from edged.hearing import Listener, Transcriber
from edged.hearing.wake_only import WakeOnly
from edged.runtime import heap
from edged.speaking import Speaker, Voice
from edged.speaking.kept_voice import KeptVoice
from edged.weights.faults import ModelError
from mqtt_bridge.devices import Device, Kind


@dataclass
class VoiceModels:
    transcriber: Transcriber | None = None
    listener: Listener | None = None
    speaker: Speaker | None = None
    pings: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    voice: KeptVoice | None = None
    """For satellites, which share it with `speaker`."""
    deafness: str = ""
    """Why there is no transcriber, in words to be said."""
    canceller: EchoCanceller = field(default_factory=EchoCanceller)
    """For the box's own microphone."""

    def new_listener(self, config: Config, for_wake_word: bool) -> Listener:
        """For one more microphone. It holds only that stream's state, and any wake model."""
        wake = config.wake if for_wake_word else config.wake.model_copy(update={"word": ()})
        if self.transcriber:
            return Listener(wake, self.transcriber, config.audio)
        return WakeOnly(wake, self.deafness)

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
    config: Config, hearing: bool, faults: Sequence[ModelError] = (), remote: bool = False
) -> Iterator[VoiceModels]:
    """The models that have `faults` are left out.

    `hearing` is by the box's own microphone. With `remote`, or with satellites, it can hear and
    speak through those even if it has no sound card.
    """
    remote = remote or bool(config.satellites)
    broken = {fault.part: fault for fault in faults}
    deafness = broken.get("speech") or broken.get("voice activity")
    models, voice_models = config.models, VoiceModels()
    heap.map_large_blocks()
    with ExitStack() as stack:
        # First, as loading it takes several times what it then holds.
        voice, speaking = None, not is_none(config.audio.output)
        if (speaking or remote) and "voice" not in broken:
            voice = stack.enter_context(closing(Voice(weights.voice_model(models))))
            voice_models.voice = KeptVoice(voice)
            voice_models.pings.append(voice.ping)
        if (hearing or remote) and deafness:
            voice_models.deafness = deafness.spoken
        elif hearing or remote:
            transcriber = Transcriber(
                weights.speech_model(models), models.threads, models.gpu_layers != 0
            )
            voice_models.transcriber = stack.enter_context(closing(transcriber))
            voice_models.pings.append(transcriber.ping)
        if hearing:
            voice_models.listener = voice_models.new_listener(config, for_wake_word=True)
        played: list[Source] = [stack.enter_context(closing(MpdFifo(config.mpd.fifo))).read]
        if speaking:
            speaker = stack.enter_context(closing(Speaker(config.audio.output, voice)))
            voice_models.speaker, voice_models.voice = speaker, speaker.voice
            played.append(speaker.playback)
        voice_models.canceller = EchoCanceller(played)
        yield voice_models
