"""Measures how often the wake word is heard over the box's own reply, and over its music.

It also counts the commands transcribed exactly over music. The folder holds `wake/alexa/*`,
`background/noise_room_*` and `commands/transcripts.tsv`. The rooms and the sound cards are
simulated; from the microphone's frames on, it is the box's own code.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from contextlib import ExitStack, aclosing, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import av
import click
import numpy as np
import pyroomacoustics
from tqdm import tqdm

from bench.rig.playing import Card, Play, convolved, echo_of, frames_during, made_up_music
from bench.rig.speech import speech_in
from bench.transcripts import listed
from edged.audio.echo.canceller import EchoCanceller
from edged.audio.echo.playback import Channels
from edged.audio.sound import RATE, Samples, read_recording, silence
from edged.cli.options import config_option
from edged.config.settings import Config
from edged.english.words import words
from edged.hearing import Heard, Listener, Transcriber, Woke
from edged.hearing.microphone import without_echo
from edged.runtime.errors import EdgedError
from edged.speaking import Voice
from edged.weights import speech_model, voice_model

WORD = "alexa"
MARK = 0.75
REPLY = (
    "Turned off the kitchen light.",
    "The front door is unlocked, and the heater is on.",
    "Your timer has eleven minutes left.",
    "There are two new messages, from the school and from the garage.",
)
ONSETS = {"first reply": (0.6, 2.5), "later reply": (6.0, 9.0), "music": (4.0, 7.0)}
"""Seconds of playing, since the box started, after which the wake word may begin."""
PARTS = ("wakes", "radio", "commands")
_ROOMS = 10
_VOICE_LEVEL = 0.03
_NOISE_DB = -30
_TAIL = RATE // 5  # As the speaker adds.
_GAP_SECONDS = 0.3
_DUCKS_AFTER_SECONDS = 0.4

Command = tuple[list[str], Samples]
"""The words, and their sound."""


@dataclass(frozen=True, eq=False)
class Scene:
    """The echo is as loud as the person, at the microphone."""

    plays: list[Play]
    echo: Samples
    person: Samples
    noise: Samples
    onset: int
    """The sample at which the person begins."""


def simulated_room(random: np.random.Generator) -> list[Samples]:
    """The responses from two loudspeakers within a metre of the microphone, and from a person."""
    size = random.uniform([3, 3, 2.4], [7, 5, 3])
    absorption, order = pyroomacoustics.inverse_sabine(random.uniform(0.3, 0.6), size)
    material = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, RATE, materials=material, max_order=order)
    microphone = random.uniform([1.1, 1.1, 0.8], [size[0] / 2, size[1] / 2, 1.2])
    room.add_microphone(microphone)
    for direction in np.array([[0.8, -0.6, 0.1], [-0.6, -0.8, 0.1]]):
        room.add_source(microphone + direction * random.uniform(0.1, 1))
    room.add_source(random.uniform([size[0] * 0.7, 0.5, 1.2], [size[0] - 0.4, size[1] - 0.5, 1.7]))
    room.compute_rir()
    return [response.astype(np.float32) for response in room.rir[0]]


class Stage:
    def __init__(self, noise: Samples, sentences: list[Samples], music: Channels | None) -> None:
        self._random = np.random.default_rng(18)
        self._rooms = [simulated_room(self._random) for _ in range(_ROOMS)]
        self._noise = noise * (_VOICE_LEVEL * 10 ** (_NOISE_DB / 20) / noise.std())
        self._sentences = sentences
        self._music = music

    def scene(self, kind: str, number: int, wake: Samples, on_air: bool = False) -> Scene:
        """With `on_air`, the wake word is in the music, as from a radio, and nobody says it."""
        random, (*speakers, voice) = self._random, self._rooms[number % _ROOMS]
        onset = round(random.uniform(*ONSETS[kind]) * RATE)
        length = onset + len(wake) + RATE
        seconds, delay = length / RATE, random.uniform(0.04, 0.25)
        if kind == "music":
            sound = self._some_music(length, number)
            if on_air:
                sound[:, onset - _TAIL : onset + len(wake) + _TAIL] /= 10
                sound[:, onset : onset + len(wake)] += wake * (0.7 / np.abs(wake).max())
            plays = [Play(sound, 0, delay)]
        else:
            plays, at = [], 0.0
            while at < seconds:
                sentence = self._sentences[(number + len(plays)) % len(self._sentences)]
                sound = np.pad(0.8 * sentence, (0, _TAIL))[np.newaxis]
                plays.append(Play(sound, at, delay + random.uniform(0, 0.05)))
                at += sound.shape[1] / RATE + 0.1
        echo = echo_of(plays, speakers, seconds, random.uniform(-100, 100), overdrive=1)
        person = convolved(np.pad(wake, (onset, RATE)), voice)
        person *= _VOICE_LEVEL / person[onset:-RATE].std()
        noise = np.resize(np.roll(self._noise, number * RATE), length)
        return Scene(plays, echo * (_VOICE_LEVEL / echo.std()), person, noise, onset)

    def _some_music(self, length: int, number: int) -> Channels:
        if self._music is None:
            return made_up_music(length / RATE, number)
        start = self._random.integers(self._music.shape[1])
        return self._music.take(range(start, start + length), axis=1, mode="wrap")


class Trials:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self.cpu_seconds = self.sound_seconds = 0.0

    async def cancelled(self, sound: Samples, plays: Sequence[Play]) -> Samples:
        """By a box that has just started."""
        card, began = Card(plays), time.thread_time()
        frames = without_echo(_frames(sound, card), EchoCanceller([lambda: card.playback]))
        clean = np.concatenate([frame async for frame in frames])
        self.cpu_seconds += time.thread_time() - began
        self.sound_seconds += len(sound) / RATE
        return clean

    async def wakes(self, sound: Samples, kind: str) -> bool:
        with ExitStack() as stack:
            if kind != "music":
                stack.enter_context(self._listener.talking(" ".join(REPLY)))
            async with aclosing(self._listener.listen(_frames(sound))) as events:
                async for event in events:
                    if isinstance(event, Woke):
                        return True
        return False

    async def words_in(self, sound: Samples) -> list[str]:
        async with aclosing(self._listener.listen(_frames(sound))) as events:
            async for event in events:
                if isinstance(event, Heard):
                    return words(event.text)
        return []

    async def both_ways(self, sound: Samples, scene: Scene, kind: str) -> Counter[str]:
        clean = await self.cancelled(sound, scene.plays)
        return Counter(before=await self.wakes(sound, kind), after=await self.wakes(clean, kind))


async def _frames(sound: Samples, *cards: Card) -> AsyncGenerator[Samples, None]:
    for frame in frames_during(sound, *cards):
        yield frame


def _report(name: str, counts: Counter[str]) -> None:
    click.echo(f"{name:44}{counts['before']:8}{counts['after']:11}")


def _heading(name: str) -> None:
    click.echo(f"{name:44}{'as heard':>8}{'cancelled':>11}")


async def measure_wakes(
    trials: Trials, stage: Stage, wakes: list[Samples], levels: Sequence[int]
) -> bool:
    """Whether the mark was met, wherever it was tried."""
    _heading(f"Wakes in {len(wakes)}")
    met, loudest = True, 10 ** (max(levels) / 20)
    for kind in ONSETS:
        rows: dict[str, Counter[str]] = {}
        for number, wake in enumerate(tqdm(wakes, kind, leave=False, disable=None)):
            scene = stage.scene(kind, number, wake)
            sounds = {f"at {db} dB": scene.person + scene.echo * 10 ** (db / 20) for db in levels}
            sounds["on headphones"] = scene.person
            sounds[f"alone at {max(levels)} dB: false wakes"] = scene.echo * loudest
            for name, sound in sounds.items():
                woke = await trials.both_ways(sound + scene.noise, scene, kind)
                rows.setdefault(name, Counter()).update(woke)
        for name, woke in rows.items():
            _report(f"{kind} {name}", woke)
        met &= 0 not in levels or rows["at 0 dB"]["after"] >= MARK * len(wakes)
    return met


async def measure_radio(trials: Trials, stage: Stage, wakes: list[Samples]) -> None:
    _heading(f"False wakes in {len(wakes)}")
    woke: Counter[str] = Counter()
    for number, wake in enumerate(tqdm(wakes, "radio", leave=False, disable=None)):
        scene = stage.scene("music", number, wake, on_air=True)
        woke.update(await trials.both_ways(scene.echo + scene.noise, scene, "music"))
    _report(f'"{WORD}" in the music itself', woke)


async def measure_commands(
    trials: Trials, stage: Stage, wakes: list[Samples], commands: list[Command], duck_percent: int
) -> None:
    """Each follows a wake word. MPD's copy of the music stays as loud when its card is ducked."""
    _heading(f"Woke, and transcribed exactly, in {len(commands)}")
    rows: dict[str, Counter[str]] = {}
    for number, (said, command) in enumerate(tqdm(commands, leave=False, disable=None)):
        wake = wakes[number % len(wakes)]
        speech = [wake / wake.std(), silence(_GAP_SECONDS), command / command.std()]
        scene = stage.scene("music", number, np.concatenate(speech))
        ducked = scene.echo.copy()
        ducked[scene.onset + len(wake) + round(_DUCKS_AFTER_SECONDS * RATE) :] *= duck_percent / 100
        echoes = {"no music": 0 * ducked, "music at 0 dB": scene.echo, "ducked": ducked}
        for name, echo in echoes.items():
            sound = scene.person + scene.noise + echo
            ways = {"before": sound, "after": await trials.cancelled(sound, scene.plays)}
            for way, each in ways.items():
                rows.setdefault(name, Counter())[way] += await trials.words_in(each) == said
    for name, exact in rows.items():
        _report(name, exact)


def _commands(folder: Path) -> list[Command]:
    """Less any that holds a wake word of its own."""
    rows = listed(folder / "commands/transcripts.tsv", "transcript")
    return [(words(text), speech_in(sound)) for sound, text in rows if text[:4] != "hey "]


def _stereo(path: Path) -> Channels:
    resampler = av.AudioResampler("fltp", "stereo", RATE)
    with av.open(path) as container:
        parts = (part for frame in container.decode(audio=0) for part in resampler.resample(frame))
        return np.hstack([part.to_ndarray() for part in parts], dtype=np.float32)


async def _sentences(config: Config) -> list[Samples]:
    with closing(Voice(voice_model(config.models), steady=True)) as voice:
        return [(await voice.synthesize(each)).resampled().samples for each in REPLY]


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--db",
    "levels",
    multiple=True,
    default=(-10, 0, 10),
    help="The echo's loudness against the person's; may be repeated.",
)
@click.option(
    "--music",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A recording to play in place of the made-up music.",
)
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="One part; may be repeated.")
@config_option
def main(
    folder: Path,
    levels: tuple[int, ...],
    music: Path | None,
    only: tuple[str, ...],
    config: Config,
) -> None:
    """Measure echo cancelling with the recordings in FOLDER."""
    clips = sorted(folder.glob(f"wake/{WORD}/*"))[::4]  # Whisper was trained on most of the rest.
    noises = sorted(folder.glob("background/noise_room_*"))
    if not (clips and noises and (folder / "commands/transcripts.tsv").is_file()):
        raise click.ClickException(
            f"{folder} needs wake/{WORD}/*, background/noise_room_* and commands/transcripts.tsv."
        )
    wake, parts, met = config.wake.model_copy(update={"word": (WORD,)}), only or PARTS, True
    try:
        with closing(Transcriber(speech_model(config.models), config.models.threads)) as whisper:
            trials = Trials(Listener(wake, whisper, config.audio))
            noise = read_recording(noises[-1]).samples
            wakes = [speech_in(read_recording(clip).samples) for clip in clips]
            sounds = noise, asyncio.run(_sentences(config)), _stereo(music) if music else None
            stage = partial(Stage, *sounds)  # So that a part is the same alone.
            if "wakes" in parts:
                met = asyncio.run(measure_wakes(trials, stage(), wakes, levels))
            if "radio" in parts:
                asyncio.run(measure_radio(trials, stage(), wakes))
            if "commands" in parts:
                commands, duck_percent = _commands(folder), config.audio.duck_percent
                asyncio.run(measure_commands(trials, stage(), wakes, commands, duck_percent))
    except (EdgedError, av.FFmpegError) as error:
        raise click.ClickException(str(error)) from error
    cpu_percent = 100 * trials.cpu_seconds / trials.sound_seconds
    click.echo(f"Cancelling took {cpu_percent:.1f} % of a core while something played.")
    if not met:
        raise click.ClickException(f"Missed the mark: {MARK:.0%} heard at equal loudness.")


if __name__ == "__main__":
    main()
