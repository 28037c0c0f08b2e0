"""Counts false and true wakes, by the wake models alone and with Whisper checking doubtful ones.

Whisper is measured only on sound that its adapter was not trained on.
"""

import asyncio
import itertools
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import click
import numpy as np
from pymicro_wakeword import Model
from tqdm import tqdm

from bench.rig.speech import speech_in, without_a_gap
from edged.audio.sound import RATE, Audio, Samples, read_recording, silence
from edged.cli.options import config_option
from edged.config.settings import Config
from edged.hearing import Listener, Transcriber
from edged.hearing.activity import chunks
from edged.hearing.intake import Chunk
from edged.hearing.recordings import hear_recording
from edged.hearing.wake import WakeWord
from edged.hearing.wake_watch import WakeWatch
from edged.runtime.errors import EdgedError
from edged.weights import speech_model
from models.recipe.spoiling import UNTAUGHT_NOISE, mixed

PARTS = ("false", "true")
WORDS = tuple(model.value for model in Model)
NOISE_DB = 5


class CountingTranscriber(Transcriber):
    glances = 0

    async def glance(self, samples: Samples) -> str:
        self.glances += 1
        return await super().glance(samples)


class Bench:
    def __init__(self, folder: Path, whisper: CountingTranscriber, config: Config) -> None:
        self._folder = folder
        self._whisper = whisper
        self._config = config

    async def false(self, word: str) -> None:
        wake_word = WakeWord(word, self._config.wake.sensitivity)
        taught, untaught = self._other_sound()
        alone = [
            sum(_wakes_alone(wake_word, clip) for clip in tqdm(clips, disable=None))
            for clips in (taught, untaught)
        ]
        watch, self._whisper.glances = WakeWatch(wake_word, self._whisper), 0
        checked = sum([await _wakes(watch, clip) for clip in tqdm(untaught, disable=None)])
        click.echo(
            f"{word}: alone, {sum(alone)} false wakes in {_minutes([*taught, *untaught])}. "
            f"In the untaught {_minutes(untaught)}: alone, {alone[1]}; "
            f"with Whisper, {checked}, after {self._whisper.glances} checks"
        )

    async def true(self, word: str) -> None:
        wake = self._config.wake.model_copy(update={"word": (word,)})
        wake_word = WakeWord(word, wake.sensitivity)
        listener = Listener(wake, self._whisper, self._config.audio)
        clips = self._clips(f"wake/{word}/*")
        for name, has_words, sounds in self._conditions(clips) if clips else ():
            alone = [_wakes_alone(wake_word, each) > 0 for each in tqdm(sounds, disable=None)]
            untaught = [n for n in range(len(sounds)) if n < 20 or n % 4 == 0]
            heard = [await hear_recording(listener, Audio(sounds[n], RATE)) for n in untaught]
            invented = [each.text for each in heard if each.text]
            click.echo(
                f"{word} {name}: alone, woke for {sum(alone)} of {len(alone)}. "
                f"Of the untaught {len(untaught)}: alone, {sum(alone[n] for n in untaught)}; "
                f"with Whisper, {sum(each.woke for each in heard)}"
                + ("" if has_words else f"; text after it: {invented}")
            )

    def _conditions(self, clips: Sequence[Samples]) -> Iterator[tuple[str, bool, list[Samples]]]:
        """Each with whether other words are said in it."""
        yield "by itself", False, list(clips)
        if commands := self._clips("commands/*.flac"):
            joined = map(without_a_gap, clips, itertools.cycle(commands))
            yield "with no gap before a command", True, list(joined)
        for dishes in self._clips("background/noise_dishes*"):
            noise = _split(dishes)[1]
            noisy = [_under(np.roll(noise, n * RATE), clip) for n, clip in enumerate(clips)]
            yield f"under dishes at {NOISE_DB} dB", False, noisy

    def _other_sound(self) -> tuple[list[Samples], list[Samples]]:
        """What Whisper was taught with, and what it was not."""
        read = self._clips("read-speech/*.opus")
        noises = [_split(each) for each in self._clips("background/noise*")]
        taught = [clip for n, clip in enumerate(read) if n % 4] + [first for first, _ in noises]
        talk = self._clips("background/speech*") + self._clips("orders/*.flac")
        return taught, read[::4] + talk + [last for _, last in noises]

    def _clips(self, pattern: str) -> list[Samples]:
        paths = sorted(self._folder.glob(pattern))
        return [read_recording(path).resampled().samples for path in paths]


def _split(noise: Samples) -> list[Samples]:
    return np.split(noise, [len(noise) - int(len(noise) * UNTAUGHT_NOISE)])


def _under(noise: Samples, clip: Samples) -> Samples:
    """The ratio is to the speech itself, however much quiet surrounds it."""
    sound = np.pad(clip, RATE // 2)
    quiet_db = 20 * np.log10(speech_in(clip).std() / sound.std())
    return mixed(sound, np.resize(noise, len(sound)), NOISE_DB - quiet_db)


def _minutes(clips: Sequence[Samples]) -> str:
    return f"{sum(map(len, clips)) / RATE / 60:.1f} minutes"


def _with_quiet(clip: Samples) -> Iterator[Samples]:
    return chunks(np.concatenate([clip, silence(1)]))


def _wakes_alone(wake_word: WakeWord, clip: Samples) -> int:
    wake_word.reset()
    wakes = 0
    for chunk in _with_quiet(clip):
        if wake_word.heard_in(chunk):
            wakes += 1
            wake_word.reset()
    return wakes


async def _wakes(watch: WakeWatch, clip: Samples) -> int:
    """A listener would be deaf to more while it took the rest of the clip for a command."""
    watch.reset()
    wakes = 0
    for chunk in _with_quiet(clip):
        if await watch.command_after(Chunk(chunk)):
            wakes += 1
            watch.reset()
    return wakes


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="One part; may be repeated.")
@click.option("--word", "words", multiple=True, type=click.Choice(WORDS), help="May be repeated.")
@config_option
def main(folder: Path, only: tuple[str, ...], words: tuple[str, ...], config: Config) -> None:
    """Measure waking on the recordings in FOLDER, which bench/README.md describes."""
    if not (folder / "wake").is_dir():
        raise click.ClickException(f"{folder} has no wake/ folder: see bench/README.md.")
    try:
        models = config.models
        with closing(CountingTranscriber(speech_model(models), models.threads)) as whisper:
            bench = Bench(folder, whisper, config)
            for part, word in itertools.product(only or PARTS, words or WORDS):
                asyncio.run(getattr(bench, part)(word))
    except EdgedError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
