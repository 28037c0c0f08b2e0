"""Measures safe pauses and the accuracy of transcripts on a folder of people's recordings.

The folder holds `wake/WORD/*`, and `commands/transcripts.tsv` (columns `file` and `transcript`)
beside its recordings.
"""

import asyncio
import itertools
from contextlib import closing
from pathlib import Path

import click
import numpy as np
from pymicro_wakeword import Model

from bench.rig.speech import speech_in, speech_span, without_a_gap
from bench.transcripts import listed, word_errors
from edged.audio.sound import CHUNK, RATE, Audio, Samples, read_recording
from edged.cli.options import config_option
from edged.config.settings import Config
from edged.english.words import words
from edged.hearing import Listener, Transcriber
from edged.hearing.activity import VoiceActivity, chunks
from edged.hearing.pause import Pause
from edged.hearing.recordings import hear_recording
from edged.language.interpreter import load_interpreter
from edged.runtime.errors import EdgedError
from edged.weights import speech_model

PARTS = ("pauses", "commands")


class Bench:
    def __init__(self, folder: Path, transcriber: Transcriber, config: Config) -> None:
        self._folder = folder
        self._transcriber = transcriber
        self._config = config
        wakes = (config.wake.model_copy(update={"word": (model.value,)}) for model in Model)
        self._listeners = {w.word[0]: Listener(w, transcriber, config.audio) for w in wakes}
        self._commonest = max(self._listeners, key=lambda w: len(list(folder.glob(f"wake/{w}/*"))))
        rows = listed(folder / "commands/transcripts.tsv", "transcript")
        self._commands, self._said = [clip for clip, _ in rows], [text for _, text in rows]

    async def pauses(self) -> None:
        """Each command is said twice, with a pause of its own room's noise between."""
        silence_ms = self._config.audio.silence_ms
        for seconds in (0.5, 0.6, 0.7, 0.8):
            cut = 0
            for clip in self._commands:
                noise, speech = clip[: RATE // 3], speech_in(clip)
                first = np.concatenate([noise, speech])
                sound = np.concatenate([first, np.resize(noise, round(seconds * RATE)), speech])
                cut += _ends_within(sound, len(first), silence_ms)
            click.echo(f"a pause of {seconds} s cut {cut} of {len(self._commands)} commands")

    async def commands(self) -> None:
        models, listener = self._config.models, self._listeners[self._commonest]
        heard = {"edged": [await self._transcriber.transcribe(clip) for clip in self._commands]}
        heard["edged, after a button"] = [await self._after_a_button(c) for c in self._commands]
        if wakes := self._clips(f"wake/{self._commonest}")[: len(self._commands)]:
            joined = map(without_a_gap, itertools.cycle(wakes), self._commands)
            texts = [(await hear_recording(listener, Audio(each, RATE))).text for each in joined]
            heard[f"edged, straight after {self._commonest}"] = texts
            # Joining can cut off a soft first consonant, which is no fault of the wake word's.
            cut = (np.pad(c[speech_span(c)[0] :], (RATE // 4, 0)) for c in self._commands)
            heard["edged, cut likewise but alone"] = [await self._after_a_button(c) for c in cut]
        with closing(load_interpreter(models)) as interpreter:
            sentences = set(itertools.chain(self._said, *heard.values()))
            calls = {text: (await interpreter.read(text)).calls for text in sentences}
        for how, texts in heard.items():
            pairs = list(zip(self._said, texts, strict=True))
            errors = [word_errors(said, text) for said, text in pairs]
            total = sum(len(words(said)) for said in self._said)
            click.echo(
                f"{how}: {sum(errors)} word errors in {total} ({sum(errors) / max(total, 1):.1%}); "
                f"of {len(pairs)} commands, {errors.count(0)} exact and "
                f"{sum(calls[said] == calls[text] for said, text in pairs)} read as when typed"
            )
            for said, text in itertools.compress(pairs, errors):
                click.echo(f"  {said!r} heard as {text!r}")

    async def _after_a_button(self, command: Samples) -> str:
        """With no wake word, but ended by the listener, which a pause may mislead."""
        listener = Listener(None, self._transcriber, self._config.audio)
        listener.wake()
        return (await hear_recording(listener, Audio(command, RATE))).text

    def _clips(self, folder: str) -> list[Samples]:
        paths = sorted(self._folder.glob(f"{folder}/*"))
        return [read_recording(path).resampled().samples for path in paths]


def _ends_within(sound: Samples, after: int, silence_ms: int) -> bool:
    activity, pause = VoiceActivity(), Pause()
    for number, chunk in enumerate(chunks(sound)):
        pause.add(chunk, activity.is_speech(chunk))
        if after < number * CHUNK < after + 1.2 * RATE and pause.has_lasted(silence_ms):
            return True
    return False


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
