"""The canceller in made-up rooms, where what it leaves of the echo can be measured."""

import numpy as np
import pytest

from bench.rig.playing import Card, Play, convolved, echo_of, frames_during, made_up_music
from edged.audio.echo.canceller import EchoCanceller
from edged.audio.echo.playback import Playback
from edged.audio.sound import CHUNK, RATE, silence
from edged.hearing.microphone import GAP, without_echo
from edged.speaking.tones import ALARM, CHIME


def room(seed):
    """The direct sound, and reflections that fall by 60 dB in 0.4 s."""
    response = np.random.default_rng(seed).normal(size=6400) * np.logspace(-2.3, -5.3, 6400)
    response[:40], response[20] = 0, 0.2
    return response.astype(np.float32)


def talk(seconds, seed):
    """Syllables of a gliding, breathy buzz, each with its own resonances."""
    random, syllables = np.random.default_rng(seed), []
    time = np.arange(RATE // 5) / RATE
    for _ in range(round(seconds * 5)):
        pitch = np.linspace(*random.uniform(100, 220, 2), len(time))
        buzz = np.diff(np.cumsum(pitch / RATE) // 1, prepend=0) + random.normal(0, 0.01, len(time))
        formants = random.uniform([300, 1000, 2400], [800, 2200, 3600])
        mouth = np.sin(2 * np.pi * np.outer(formants, time[:200])) * np.exp(-400 * time[:200])
        syllables.append(convolved(buzz, mouth.sum(axis=0)) * np.hanning(len(time)) ** 0.5)
    sound = np.concatenate(syllables)
    return (0.1 * sound / sound.std()).astype(np.float32)


def reply(seconds, at=0, delay=0.1, seed=1):
    return Play(talk(seconds, seed)[np.newaxis], at, delay)


def hiss(seconds):
    return np.random.default_rng(0).normal(0, 1e-4, round(seconds * RATE)).astype(np.float32)


def cancel(sound, *sources):
    cards = [Card(plays) for plays in sources]
    canceller = EchoCanceller([lambda card=card: card.playback for card in cards])
    frames = frames_during(np.concatenate([sound, silence(0.5)]), *cards)
    return np.concatenate([c for frame in frames for c in canceller.process(frame)])[: len(sound)]


def decibels_below(sound, other, start, end):
    span = slice(round(start * RATE), round(end * RATE))
    return 20 * np.log10(other[span].std() / sound[span].std())


@pytest.mark.parametrize(("delay", "drift_ppm"), [(0.02, 0), (0.1503, 150), (0.45, -150)])
def test_the_first_reply_is_cancelled_whatever_the_cards(delay, drift_ppm):
    plays = [reply(5, delay=delay)]
    heard = echo_of(plays, [room(1)], 5, drift_ppm, overdrive=1) + hiss(5)

    clean = cancel(heard, plays)

    assert decibels_below(clean, heard, delay + 0.5, delay + 1.5) > 15
    assert decibels_below(clean, heard, 3, 5) > 25


def test_someone_who_talks_over_it_comes_through_and_spoils_nothing():
    plays = [reply(8)]
    echo = echo_of(plays, [room(1)], 8, drift_ppm=80) + hiss(8)
    person = np.pad(talk(3, seed=2), (4 * RATE, RATE)) * (echo.std() / 0.1)

    clean = cancel(echo + person, plays)

    assert decibels_below(clean - person, person, 4, 7) > 12
    assert decibels_below(clean, echo, 7.1, 8) > 30


def test_the_next_sentence_has_another_delay_and_the_same_room():
    plays = [reply(4), reply(2, at=4.3, delay=0.17031, seed=3)]
    echo = echo_of(plays, [room(1)], 6.5) + hiss(6.5)
    person = np.pad(talk(2, seed=2), (round(4.5 * RATE), 0)) * (echo.std() / 0.1)

    clean = cancel(echo + person, plays)

    assert decibels_below(clean - person, person, 4.7, 5.5) > 12


@pytest.mark.parametrize("change", ["underrun", "moved", "louder", "ducked"])
def test_it_recovers_from_a_change_while_playing(change):
    plays = [reply(8)]
    before = echo_of(plays, [room(1)], 8)
    after = {
        "underrun": np.roll(before, 1234),
        "moved": np.roll(echo_of(plays, [-room(2)], 8), 31),
        "louder": before * 4,
        "ducked": before / 8,
    }[change]
    heard = np.concatenate([before[: 4 * RATE], after[4 * RATE :]]) + hiss(8) / 10

    clean = cancel(heard, plays)

    assert decibels_below(clean, heard, 4, 4.5) > -1
    assert decibels_below(clean, heard, 6, 8) > 20


def test_a_reply_over_stereo_music_is_cancelled_with_it():
    music, plays = [Play(made_up_music(10, seed=1), 0, 0.2)], [reply(5, at=5, delay=0.07)]
    heard = echo_of(music, [room(1), room(2)], 10, 50) + echo_of(plays, [room(3)], 10) + hiss(10)

    clean = cancel(heard, music, plays)

    assert decibels_below(clean, heard, 3, 5) > 20
    assert decibels_below(clean, heard, 8, 10) > 20


def test_the_microphone_waits_for_a_copy_that_runs_behind_the_sound():
    late = [Play(made_up_music(6, seed=2)[:1], 0.5, -0.15)]
    heard = echo_of(late, [room(1)], 6) + hiss(6)

    assert decibels_below(cancel(heard, late), heard, 4, 6) > 20


@pytest.mark.parametrize("seed", range(3))
def test_with_headphones_not_a_sample_is_changed(seed):
    tones = [Play(t.resampled().samples[np.newaxis], at, 0) for at, t in enumerate([CHIME, ALARM])]
    heard = talk(6, seed=10 + seed) + hiss(6)
    music = [Play(made_up_music(6, seed), 0, 0)]

    assert np.array_equal(cancel(heard, music, [*tones, reply(4, at=2, seed=seed)]), heard)


def test_headphones_plugged_in_midway_leave_the_person_whole():
    plays = [reply(7)]
    echo = np.pad(echo_of(plays, [room(1)], 4), (0, 3 * RATE))
    person = np.pad(talk(3, seed=2), (4 * RATE, 0)) / 4 + hiss(7)

    clean = cancel(echo + person, plays)

    assert decibels_below(clean - person, person, 4.3, 7) > 20


def test_a_speakerphone_that_leaves_a_faint_echo_costs_the_person_nothing():
    plays = [reply(6)]
    person = np.pad(talk(3, seed=2), (3 * RATE, 0))

    clean = cancel(echo_of(plays, [room(1) / 30], 6) + person + hiss(6), plays)

    assert decibels_below(clean - person, person, 3, 6) > 30


def test_once_the_echo_has_died_the_sound_is_untouched_and_on_time():
    card = Card([reply(2)])
    canceller = EchoCanceller([lambda: card.playback])
    heard = (echo_of([reply(2)], [room(1)], 4) + hiss(4))[: 120 * CHUNK]

    clean = np.concatenate([c for f in frames_during(heard, card) for c in canceller.process(f)])

    assert decibels_below(clean, heard, 1, 2) > 15
    assert np.array_equal(clean[3 * RATE :], heard[3 * RATE :])


def test_a_dead_microphone_and_a_silent_track_do_no_harm():
    plays = [Play(np.concatenate([talk(2, 1), silence(2), talk(2, 2)])[np.newaxis], 0, 0.1)]
    heard = np.pad(echo_of(plays, [room(1)], 3), (0, 3 * RATE))

    with np.errstate(over="raise", invalid="raise", divide="raise"):
        assert np.abs(cancel(heard, plays)[5 * RATE :]).max() < 1e-4
        assert not cancel(silence(3), plays).any()


async def test_after_a_gap_in_the_recording_it_finds_its_place_again():
    card = Card([reply(6)])
    heard = echo_of([reply(6)], [room(1)], 6) + hiss(6)

    async def frames():
        for number, frame in enumerate(frames_during(heard, card)):
            if number not in range(100, 110):
                yield frame
            elif number == 100:
                yield GAP

    out = [f async for f in without_echo(frames(), EchoCanceller([lambda: card.playback]))]

    [gap] = [number for number, frame in enumerate(out) if frame is GAP]
    assert decibels_below(np.concatenate(out[gap:]), heard[110 * CHUNK :], 0.3, 1.3) > 25


def test_a_long_playback_keeps_its_last_seconds_and_has_silence_around_them():
    playback, count = Playback(), np.arange(1, 20 * RATE + 1, dtype=np.float32)
    for part in np.split(count, 400):
        playback.add(part[np.newaxis])

    assert playback.before(20 * RATE + 2, 4).tolist() == [[20 * RATE - 1, 20 * RATE, 0, 0]]
    assert playback.before(17 * RATE, 1).tolist() == [[17 * RATE]]
    assert not playback.before(RATE, 100).any()
    assert not playback.before(30 * RATE, 100).any()
