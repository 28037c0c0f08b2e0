"""Measures wake rate, false wakes, safe pauses and accuracy on a folder of recordings.

The folder holds `wake/WORD/*`, `background/*` and `commands/transcripts.tsv` (columns `file` and
`transcript`) beside its recordings. Everything goes through the box's own listener.
"""

import asyncio
import csv
import itertools
from collections.abc import AsyncIterator
from contextlib import ExitStack, closing
from pathlib import Path

import click
import numpy as np
from faster_whisper import WhisperModel
from pymicro_wakeword import Model
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from edged.audio.sound import CHUNK, CHUNK_MS, RATE, Audio, Samples, read_recording, silence
from edged.cli.options import config_option
from edged.config.settings import Config
from edged.english.words import words
from edged.hearing import Heard, Listener, Transcriber, Woke
from edged.hearing.activity import VoiceActivity, chunks
from edged.hearing.pause import Pause
from edged.hearing.recordings import frames_of, hear_recording
from edged.language.interpreter import load_interpreter
from edged.runtime.errors import EdgedError
from edged.speaking import Voice
from edged.weights import speech_model, voice_model

PARTS = ("wakes", "background", "interruptions", "pauses", "commands")
REPLY = "Turned off the kitchen light. The front door is unlocked, and the heater is on."


class Bench:
    def __init__(self, folder: Path, transcriber: Transcriber, config: Config) -> None:
        self._folder = folder
        self._transcriber = transcriber
        self._config = config
        wakes = (config.wake.model_copy(update={"word": (model.value,)}) for model in Model)
        self._listeners = {w.word[0]: Listener(w, transcriber, config.audio) for w in wakes}
        self._commonest = max(self._listeners, key=lambda w: len(list(folder.glob(f"wake/{w}/*"))))
        with (folder / "commands/transcripts.tsv").open(encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        self._said = [row["transcript"] for row in rows]
        self._commands = [read_recording(folder / "commands" / row["file"]).samples for row in rows]

    async def wakes(self) -> None:
        for word, listener in self._listeners.items():
            clips = self._clips(f"wake/{word}")
            heard = [await hear_recording(listener, clip) for clip in tqdm(clips, disable=None)]
            woke, texts = sum(got.woke for got in heard), [got.text for got in heard if got.text]
            click.echo(f"{word}: woke for {woke} of {len(clips)}; text after it: {texts}")

    async def background(self) -> None:
        clips = self._clips("background")
        minutes = sum(clip.seconds for clip in clips) / 60
        for word, listener in self._listeners.items():
            wakes = 0
            for clip in tqdm(clips, disable=None):
                wakes += sum([event == Woke() async for event in listener.listen(frames_of(clip))])
            click.echo(f"{word}: {wakes} false wakes in {minutes:.1f} minutes of background")

    async def interruptions(self) -> None:
        with closing(Voice(voice_model(self._config.models), steady=True)) as voice:
            reply = (await voice.synthesize(REPLY)).resampled().samples
        listener = self._listeners[self._commonest]
        wakes = [_speech_in(clip.samples) for clip in self._clips(f"wake/{self._commonest}")[::4]]
        for decibels in (-20, -10, 0):
            heard = []
            for number, wake in enumerate(tqdm(wakes, disable=None)):
                echo = np.roll(reply, number * 2000) * wake.std() / reply.std()
                heard += await _interrupt(listener, wake, echo * 10 ** (decibels / 20))
            click.echo(
                f"{self._commonest} over a reply at {decibels} dB: woke for {len(heard)} of "
                f"{len(wakes)}; text after it: {list(filter(None, heard))}"
            )

    async def pauses(self) -> None:
        """Each command is said twice, with a pause of its own room's noise between."""
        silence_ms = self._config.audio.silence_ms
        for seconds in (0.5, 0.6, 0.7, 0.8):
            cut = 0
            for clip in self._commands:
                noise, speech = clip[: RATE // 3], _speech_in(clip)
                first = np.concatenate([noise, speech])
                sound = np.concatenate([first, np.resize(noise, round(seconds * RATE)), speech])
                cut += _ends_within(sound, len(first), silence_ms)
            click.echo(f"a pause of {seconds} s cut {cut} of {len(self._commands)} commands")

    async def commands(self) -> None:
        models, listener = self._config.models, self._listeners[self._commonest]
        stock = WhisperModel(str(speech_model(models)), "cpu", cpu_threads=models.threads)
        heard = {
            "edged": [await self._transcriber.transcribe(clip) for clip in self._commands],
            "stock Whisper": [
                "".join(part.text for part in stock.transcribe(clip, language="en")[0])
                for clip in tqdm(self._commands, disable=None)
            ],
        }
        if wakes := self._clips(f"wake/{self._commonest}")[: len(self._commands)]:
            joined = map(_without_a_gap, itertools.cycle(wakes), self._commands)
            texts = [(await hear_recording(listener, each)).text for each in joined]
            heard[f"edged, straight after {self._commonest}"] = texts
        with closing(load_interpreter(models)) as interpreter:
            sentences = set(itertools.chain(self._said, *heard.values()))
            calls = {text: (await interpreter.read(text)).calls for text in sentences}
        for how, texts in heard.items():
            pairs = list(zip(self._said, texts, strict=True))
            errors = [Levenshtein.distance(words(said), words(text)) for said, text in pairs]
            total = sum(len(words(said)) for said in self._said)
            click.echo(
                f"{how}: {sum(errors)} word errors in {total} ({sum(errors) / max(total, 1):.1%}); "
                f"of {len(pairs)} commands, {errors.count(0)} exact and "
                f"{sum(calls[said] == calls[text] for said, text in pairs)} read as when typed"
            )
            for said, text in itertools.compress(pairs, errors):
                click.echo(f"  {said!r} heard as {text!r}")

    def _clips(self, folder: str) -> list[Audio]:
        return [read_recording(path) for path in sorted(self._folder.glob(f"{folder}/*"))]


async def _interrupt(listener: Listener, wake: Samples, echo: Samples) -> list[str]:
    """What is heard after each waking. The echo lasts for 0.2 s after the reply is cut off."""
    sound = np.concatenate([silence(0.6), wake, silence(1)])

    async def frames(talking: ExitStack) -> AsyncIterator[Samples]:
        echo_left = 200 // CHUNK_MS
        for voice, own in zip(chunks(sound), chunks(np.resize(echo, len(sound))), strict=True):
            echo_left -= woke
            yield voice + own * (echo_left > 0)
        talking.close()

    heard, woke = [], False
    with ExitStack() as talking:
        talking.enter_context(listener.talking(REPLY))
        async for event in listener.listen(frames(talking)):
            if isinstance(event, Woke):
                woke = True
                talking.close()
            elif isinstance(event, Heard):
                heard.append(event.text)
    return heard


def _ends_within(sound: Samples, after: int, silence_ms: int) -> bool:
    activity, pause = VoiceActivity(), Pause()
    for number, chunk in enumerate(chunks(sound)):
        pause.add(chunk, activity.is_speech(chunk))
        if after < number * CHUNK < after + 1.2 * RATE and pause.has_lasted(silence_ms):
            return True
    return False


def _span(sound: Samples) -> tuple[int, int]:
    """Where the speech is: what Silero finds, less its ends that are no louder than the room."""
    activity = VoiceActivity()
    found = np.flatnonzero([activity.is_speech(chunk) for chunk in chunks(sound)])
    levels = np.array([chunk.std() for chunk in chunks(sound)])
    loud = np.flatnonzero(levels > max(levels.max() / 30, 2 * np.percentile(levels, 10)))
    if len(found):
        loud = loud[(found[0] - 2 <= loud) & (loud <= found[-1])]
    return (loud[0] * CHUNK, (loud[-1] + 1) * CHUNK) if len(loud) else (0, len(sound))


def _speech_in(sound: Samples) -> Samples:
    return sound[slice(*_span(sound))]


def _without_a_gap(first: Audio, second: Samples) -> Audio:
    parts = first.samples[: _span(first.samples)[1]], second[_span(second)[0] :]
    return Audio(np.concatenate(parts), RATE)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="One part; may be repeated.")
@config_option
def main(folder: Path, only: tuple[str, ...], config: Config) -> None:
    """Measure hearing on the recordings in FOLDER."""
    if not (folder / "commands/transcripts.tsv").is_file():
        raise click.ClickException(
            f"{folder} has no commands/transcripts.tsv: see bench/README.md."
        )
    try:
        with closing(Transcriber(speech_model(config.models), config.models.threads)) as whisper:
            whisper.set_hint([*config.devices, *config.rooms])
            bench = Bench(folder, whisper, config)
            for part in only or PARTS:
                asyncio.run(getattr(bench, part)())
    except EdgedError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
