"""A folder of recordings in; wake rate, false wakes and word error rate out.

The folder holds `wake/WORD/*`, `background/*` and `commands/transcripts.tsv` (columns `file` and
`transcript`) beside its recordings. Everything goes through the box's own listener.
"""

import asyncio
import csv
import itertools
from contextlib import closing
from pathlib import Path

import click
import numpy as np
from pymicro_wakeword import Model
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from edged.cli.options import config_option
from edged.config.settings import Config
from edged.errors import EdgedError
from edged.hearing import Listener, Transcriber, Woke
from edged.hearing.activity import CHUNK, VoiceActivity, chunks
from edged.hearing.recordings import frames_of, hear_recording
from edged.language.words import words
from edged.sound import RATE, Audio, Samples, read_recording
from edged.weights import speech_model


class Bench:
    def __init__(self, folder: Path, transcriber: Transcriber, silence_ms: int) -> None:
        self._folder = folder
        self._transcriber = transcriber
        self._listeners = {w.value: Listener(w.value, transcriber, silence_ms) for w in Model}
        self._bare_wakes: dict[str, list[Audio]] = {}

    async def run(self) -> None:
        await self._wake_rates()
        await self._false_wakes()
        await self._word_errors()

    async def _wake_rates(self) -> None:
        for word, listener in self._listeners.items():
            clips = [read_recording(path) for path in sorted(self._folder.glob(f"wake/{word}/*"))]
            heard = [await hear_recording(listener, clip) for clip in tqdm(clips, disable=None)]
            self._bare_wakes[word] = [
                clip for clip, got in zip(clips, heard, strict=True) if got.woke and not got.text
            ]
            texts = [got.text for got in heard if got.text]
            woke = sum(got.woke for got in heard)
            click.echo(f"{word}: woke for {woke} of {len(clips)}; text after it: {texts}")

    async def _false_wakes(self) -> None:
        clips = [read_recording(path) for path in sorted(self._folder.glob("background/*"))]
        minutes = sum(clip.seconds for clip in clips) / 60
        for word, listener in self._listeners.items():
            wakes = 0
            for clip in tqdm(clips, disable=None):
                wakes += sum([event == Woke() async for event in listener.listen(frames_of(clip))])
            click.echo(f"{word}: {wakes} false wakes in {minutes:.1f} minutes of background")

    async def _word_errors(self) -> None:
        with (self._folder / "commands/transcripts.tsv").open(encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        said = [row["transcript"] for row in rows]
        clips = [read_recording(self._folder / "commands" / row["file"]).samples for row in rows]
        _report("alone", said, [await self._transcriber.transcribe(clip) for clip in clips])

        word, wakes = max(self._bare_wakes.items(), key=lambda item: len(item[1]))
        if wakes:
            heard = []
            for wake, clip in zip(itertools.cycle(wakes), clips, strict=False):
                joined = Audio(_without_a_gap(wake.samples, clip), RATE)
                heard.append((await hear_recording(self._listeners[word], joined)).text)
            _report(f"straight after {word}", said, heard)


def _without_a_gap(first: Samples, second: Samples) -> Samples:
    activity = VoiceActivity()
    ends = np.flatnonzero([activity.is_speech(chunk) for chunk in chunks(first)])
    activity.reset()
    starts = np.flatnonzero([activity.is_speech(chunk) for chunk in chunks(second)])
    end = (ends[-1] + 1) * CHUNK if len(ends) else len(first)
    # Speech is noticed a chunk or two after it starts.
    start = max(starts[0] - 2, 0) * CHUNK if len(starts) else 0
    return np.concatenate([first[:end], second[start:]])


def _report(how: str, said: list[str], heard: list[str]) -> None:
    errors = [Levenshtein.distance(words(a), words(b)) for a, b in zip(said, heard, strict=True)]
    total = sum(len(words(sentence)) for sentence in said)
    click.echo(
        f"commands {how}: {sum(errors)} word errors in {total} ({sum(errors) / max(total, 1):.1%});"
        f" {errors.count(0)} of {len(said)} exact"
    )
    for right, wrong, count in zip(said, heard, errors, strict=True):
        if count:
            click.echo(f"  {right!r} heard as {wrong!r}")


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@config_option
def main(folder: Path, config: Config) -> None:
    """Measure hearing on the recordings in FOLDER."""
    if not (folder / "commands/transcripts.tsv").is_file():
        raise click.ClickException(
            f"{folder} has no commands/transcripts.tsv: see docs/hearing.md."
        )
    try:
        with closing(Transcriber(speech_model(config.models), config.models.threads)) as whisper:
            whisper.set_hint([*config.devices, *config.rooms])
            asyncio.run(Bench(folder, whisper, config.audio.silence_ms).run())
    except EdgedError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
