"""Measures how often the wake word is heard over the box's own reply, and over its music.

The folder holds `wake/alexa/*` and `background/noise_room_*`. The rooms and the sound cards are
simulated; from the microphone's frames on, it is the box's own code.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from contextlib import ExitStack, aclosing, closing
from dataclasses import dataclass
from pathlib import Path

import av
import click
import numpy as np
import pyroomacoustics
from tqdm import tqdm

from bench.hearing import _speech_in
from bench.rig.playing import Card, Play, convolved, echo_of, frames_during, made_up_music
from edged.audio.echo.canceller import EchoCanceller
from edged.audio.echo.playback import Channels
from edged.audio.sound import RATE, Samples, read_recording
from edged.cli.options import config_option
from edged.config.settings import Config
from edged.hearing import Listener, Transcriber, Unheard, Woke
from edged.hearing.microphone import without_echo
from edged.hearing.wake_only import WakeOnly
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
_ROOMS = 10
_VOICE_LEVEL = 0.03
_NOISE_DB = -30
_TAIL = RATE // 5  # As the speaker adds.


@dataclass(frozen=True, eq=False)
class Scene:
    """The echo is as loud as the person, at the microphone."""

    plays: list[Play]
    echo: Samples
    person: Samples
    noise: Samples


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
        return Scene(plays, echo * (_VOICE_LEVEL / echo.std()), person, noise)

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
                    if isinstance(event, Woke | Unheard):
                        return True
        return False

    async def both_ways(self, sound: Samples, scene: Scene, kind: str) -> Counter[str]:
        clean = await self.cancelled(sound, scene.plays)
        return Counter(before=await self.wakes(sound, kind), after=await self.wakes(clean, kind))


async def _frames(sound: Samples, *cards: Card) -> AsyncGenerator[Samples, None]:
    for frame in frames_during(sound, *cards):
        yield frame


async def measure(
    trials: Trials, stage: Stage, wakes: list[Samples], levels: Sequence[int]
) -> bool:
    """Whether the mark was met, wherever it was tried."""

    def report(name: str, woke: Counter[str]) -> None:
        click.echo(f"{name:44}{woke['before']:8}{woke['after']:11}")

    click.echo(f"{f'Wakes in {len(wakes)}':44}{'as heard':>8}{'cancelled':>11}")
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
            report(f"{kind} {name}", woke)
        met &= 0 not in levels or rows["at 0 dB"]["after"] >= MARK * len(wakes)
    woke = Counter()
    for number, wake in enumerate(tqdm(wakes, "radio", leave=False, disable=None)):
        scene = stage.scene("music", number, wake, on_air=True)
        woke.update(await trials.both_ways(scene.echo + scene.noise, scene, "music"))
    report(f'"{WORD}" in the music itself: false wakes', woke)
    cpu_percent = 100 * trials.cpu_seconds / trials.sound_seconds
    click.echo(f"Cancelling took {cpu_percent:.1f} % of a core while something played.")
    return met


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
@click.option("--no-whisper", is_flag=True, help="Leave doubtful wakes to the wake model alone.")
@config_option
def main(
    folder: Path, levels: tuple[int, ...], music: Path | None, no_whisper: bool, config: Config
) -> None:
    """Measure echo cancelling with the recordings in FOLDER."""
    clips = sorted(folder.glob(f"wake/{WORD}/*"))[::4]
    noises = sorted(folder.glob("background/noise_room_*"))
    if not (clips and noises):
        raise click.ClickException(f"{folder} needs wake/{WORD}/* and background/noise_room_*.")
    wake = config.wake.model_copy(update={"word": (WORD,)})
    try:
        with ExitStack() as stack:
            if no_whisper:
                listener: Listener = WakeOnly(wake, "")
            else:
                whisper = Transcriber(speech_model(config.models), config.models.threads)
                listener = Listener(wake, stack.enter_context(closing(whisper)), config.audio)
            noise = read_recording(noises[-1]).samples
            stage = Stage(noise, asyncio.run(_sentences(config)), _stereo(music) if music else None)
            wakes = [_speech_in(read_recording(clip).samples) for clip in clips]
            met = asyncio.run(measure(Trials(listener), stage, wakes, levels))
    except (EdgedError, av.FFmpegError) as error:
        raise click.ClickException(str(error)) from error
    if not met:
        raise click.ClickException(f"Missed the mark: {MARK:.0%} heard at equal loudness.")


if __name__ == "__main__":
    main()
