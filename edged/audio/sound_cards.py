"""Finds a sound card by name, and opens a PortAudio stream in a format that it takes."""

import itertools
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from edged.audio.sound import CHUNK_MS
from edged.runtime.errors import EdgedError

Direction = Literal["input", "output"]

_USUAL_RATES = (48_000, 44_100, 16_000)
# A Pi's raw HDMI device takes only IEC 958 frames, which PortAudio cannot write. ALSA's `hdmi`,
# `sysdefault` and `default` convert to them.
_RAW_HDMI = re.compile(r"vc4-hdmi[-\d]*: (?!.*plughw)")


class Cards:
    """PortAudio lists the cards only as it starts, and restarting it kills every open stream.

    So microphone and speaker share this one owner, which restarts it when no stream is open.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._open_streams = 0
        self._listed = _plugged_in()
        self._needs_restart = False

    def changed(self) -> bool:
        """Whether a card has come or gone, which is noticed only once all streams have closed."""
        return _plugged_in() != self._listed

    def check(self, name: str, direction: Direction) -> None:
        with self._lock:
            _find(self._portaudio(), name, direction)

    @contextmanager
    def stream(self, name: str, direction: Direction, **options: Any) -> Iterator[Any]:
        """A stream that is open and not yet started. PortAudio's errors leave as ours."""
        with self._lock:
            portaudio = self._portaudio()
            self._open_streams += 1
        stream = None
        try:
            with self._lock:
                stream = _open(portaudio, _find(portaudio, name, direction), direction, options)
            yield stream
        except portaudio.PortAudioError as error:
            self._needs_restart = True
            raise EdgedError(
                f'The audio {direction} "{name}" failed: {error.args[0]}. '
                "Check that it is plugged in and that no other program holds it."
            ) from error
        except EdgedError:
            self._needs_restart = True
            raise
        finally:
            with self._lock:
                if stream is not None:
                    stream.close()
                self._open_streams -= 1

    def _portaudio(self) -> Any:
        try:
            import sounddevice  # Importing it starts PortAudio, which may not be installed.
        except OSError as error:
            raise EdgedError(
                "The PortAudio library is missing. Run: sudo apt install libportaudio2"
            ) from error
        except Exception as error:  # Its own error class is lost with the failed import.
            raise _not_started(error) from error
        if not self._open_streams and (self._needs_restart or self.changed()):
            self._listed = _plugged_in()
            with suppress(sounddevice.PortAudioError):  # The last restart may have failed.
                sounddevice._terminate()
            try:
                sounddevice._initialize()
            except sounddevice.PortAudioError as error:
                self._needs_restart = True
                raise _not_started(error) from error
            self._needs_restart = False
        return sounddevice


def _not_started(error: Exception) -> EdgedError:
    return EdgedError(f"PortAudio did not start: {error}. Check that the sound server is running.")


def _plugged_in() -> str:
    try:
        return Path("/proc/asound/cards").read_text(errors="replace")
    except OSError:
        return ""


def usable_cards(portaudio: Any, direction: Direction) -> list[Any]:
    listed = (card for card in portaudio.query_devices() if card[f"max_{direction}_channels"])
    return [card for card in listed if not _RAW_HDMI.match(card["name"])]


def _find(portaudio: Any, name: str, direction: Direction) -> Any:
    cards = usable_cards(portaudio, direction)
    wanted = name.casefold()
    if wanted == "default":
        with suppress(portaudio.PortAudioError):
            return portaudio.query_devices(kind=direction)
    elif matches := [card for card in cards if wanted in card["name"].casefold()]:
        return min(matches, key=lambda card: card["name"].casefold() != wanted)
    names = ", ".join(f'"{card["name"]}"' for card in cards)
    fix = (
        f"Set audio.{direction} to part of one of these names: {names}"
        if cards
        else "Plug one in and check that this user is in the audio group, "
        f'or set audio.{direction} to "none"'
    )
    if "vc4" in wanted:
        fix = f"PortAudio cannot open a Pi's raw HDMI device. {fix}"
    raise EdgedError(f'There is no audio {direction} "{name}". {fix}.')


def _open(portaudio: Any, card: Any, direction: Direction, options: dict[str, Any]) -> Any:
    """Try the card's own rate first, and as few channels as it allows."""
    kind = portaudio.InputStream if direction == "input" else portaudio.OutputStream
    most = card[f"max_{direction}_channels"]
    rates = dict.fromkeys((round(card["default_samplerate"]), *_USUAL_RATES))
    refusals = []
    for rate, channels in itertools.product(rates, sorted({1, min(2, most), most})):
        try:
            return kind(
                device=card["index"],
                samplerate=rate,
                channels=channels,
                blocksize=rate * CHUNK_MS // 1000,
                dtype="float32",
                **options,
            )
        except portaudio.PortAudioError as error:
            refusals.append(error)
    raise refusals[0]


cards = Cards()
