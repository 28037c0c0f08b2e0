"""How well voices are told apart, in households of four, from 2.5 s of speech.

The speakers are LibriSpeech readers that `models.recipe.voices` did not use. Those with one
recording are enrolled on its start and tested on its last five seconds, so both share a microphone,
a room and a mood. Those with several are enrolled on some and tested on others, from one sitting.
"""

import itertools
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import click
import numpy as np

from edged.audio.sound import RATE, Samples, read_recording
from edged.config import load_config
from edged.hearing.voice_encoder import VoiceEncoder
from edged.hearing.voice_matching import Vector, VoiceSample, matcher, print_of
from edged.weights import voiceprint_model
from models.recipe.public import DATA
from models.recipe.spoiling import in_a_room, mixed
from models.recipe.voices import PART, readers

MARKS = {"clean": 0.95, "dishes at 15 dB": 0.85}
"""For the share that is right. The two below hold in the same conditions."""
MOST_CONFUSED, MOST_GUESTS = 0.01, 0.05
HOUSEHOLDS = 500

Speaker = tuple[Samples, Sequence[Samples]]
"""The speech to enrol on, and the clips to test."""


def _from_one_recording(encoder: VoiceEncoder) -> list[Speaker]:
    talk = (encoder.speech_in(read_recording(file).samples) for file in readers(held_out=True))
    long = [speech for speech in talk if len(speech) >= 4 * PART]
    return [(speech[: -2 * PART], np.split(speech[-2 * PART :], 2)) for speech in long]


def _from_several(encoder: VoiceEncoder) -> list[Speaker]:
    def reader(file: Path) -> str:
        return file.name.partition("-")[0]

    speakers: list[Speaker] = []
    for _, files in itertools.groupby(sorted(DATA.glob("audio/background/speech_*")), reader):
        talk = [encoder.speech_in(read_recording(file).samples) for file in files]
        enrolled = np.concatenate([speech[: 3 * RATE] for speech in talk[:4]])
        clips = [s[end - PART : end] for s in talk[4:] for end in range(PART, len(s) + 1, PART)]
        speakers.append((enrolled, clips))
    return speakers


def _conditions() -> dict[str, Callable[[Samples], Samples]]:
    dishes = read_recording(DATA / "audio/background/noise_dishes.flac").samples
    random = np.random.default_rng(1)

    def with_dishes(clip: Samples) -> Samples:
        start = random.integers(len(dishes) - len(clip))
        return mixed(clip, dishes[start : start + len(clip)], 15)

    return {
        "clean": lambda clip: clip,
        "dishes at 15 dB": with_dishes,
        "another room": lambda clip: in_a_room(clip, random),
        "another room, dishes": lambda clip: with_dishes(in_a_room(clip, random)),
        "clean, only 1.5 s": lambda clip: clip[: RATE * 3 // 2],
    }


def _rates(prints: Sequence[Vector], tests: Sequence[Sequence[VoiceSample | None]]) -> list[float]:
    """Right, taken for another member, and guests taken for a member."""
    random, counts = np.random.default_rng(2), Counter[str]()
    for _ in range(HOUSEHOLDS):
        *members, guest = random.choice(len(prints), 5, replace=False)
        enrolled = {str(member): prints[member] for member in members}
        for speaker in (*members, guest):
            for sample in tests[speaker]:
                name = matcher().best(sample.features, enrolled) if sample else ""
                if speaker == guest:
                    counts.update(guests=1, let_in=int(bool(name)))
                else:
                    right = name == str(speaker)
                    counts.update(members=1, right=int(right), wrong=int(bool(name) and not right))
    of_members = [counts[each] / counts["members"] for each in ("right", "wrong")]
    return [*of_members, counts["let_in"] / counts["guests"]]


def _report(title: str, speakers: Sequence[Speaker], encoder: VoiceEncoder) -> None:
    enrolments = [encoder.samples(each) for each, _ in speakers]
    refused = sum(not matcher().is_one_voice([s.features for s in each]) for each in enrolments)
    count = sum(len(clips) for _, clips in speakers)
    click.echo(f"{title}: {len(speakers)} speakers, {count} clips, {refused} enrolments in doubt")
    for name, spoil in _conditions().items():
        spoiled = [[*map(spoil, clips)] for _, clips in speakers]
        started = time.process_time()
        tests = [[*map(encoder.sample, clips)] for clips in spoiled]
        each_ms = (time.process_time() - started) / count * 1000
        right, wrong, guests = _rates([*map(print_of, enrolments)], tests)
        met = right >= MARKS.get(name, 0) and wrong <= MOST_CONFUSED and guests <= MOST_GUESTS
        verdict = "" if name not in MARKS else "meets the marks" if met else "MISSES a mark"
        click.echo(
            f"  {name:21} {right:6.1%} right {wrong:5.1%} another member {guests:5.1%} of guests "
            f"{each_ms:3.0f} ms  {verdict}"
        )


@click.command(help=__doc__)
def main() -> None:
    encoder = VoiceEncoder(voiceprint_model(load_config().models))
    _report("One recording", _from_one_recording(encoder), encoder)
    _report("Several recordings", _from_several(encoder), encoder)


if __name__ == "__main__":
    main()
