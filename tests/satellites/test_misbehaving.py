"""A satellite that goes wrong harms no other, and is used again once it is right."""

import asyncio
import json
from contextlib import suppress

import numpy as np
import pytest
from aioesphomeapi import APIClient

from bench.rig.esphome_peer import pb
from edged.audio.sound import silence
from edged.satellites.pcm import Decoder, encoded
from edged.voice.loop import TOO_LONG
from tests.support.waiting import until

models = pytest.mark.models
LIGHTS_OFF = "turn off the lights => off=lights"
TIME = "what time is it => talk=time"


def frame(kind, payload=b"", **data):
    header = {"type": kind, "data": data, "payload_length": len(payload)}
    return json.dumps(header).encode() + b"\n" + payload


INFO = frame("info", satellite={"name": "Liar"})
WOKE = frame("run-pipeline", start_stage="asr", end_stage="tts")
JUNK = {
    "HTTP": (b"HTTP/1.1 400 Bad Request\r\n\r\nNo.", "other than Wyoming"),
    "a list": (INFO + b"[1]\n", "other than Wyoming"),
    "no type": (INFO + b'{"type": 3, "data": null}\n', "other than Wyoming"),
    "deep": (INFO + b"[" * 50_000 + b"\n", "other than Wyoming"),
    "an endless line": (INFO + b"x" * 200_000 + b"\n.", "other than Wyoming"),
    "a huge frame": (INFO + b'{"type":"x","payload_length":9999999999}\n.', "other than Wyoming"),
    "no format": (INFO + WOKE + frame("audio-chunk", b"ab", rate="x"), "other than Wyoming"),
    "no rate": (INFO + WOKE + frame("audio-chunk", b"ab", rate=0, width=2, channels=1), "0 Hz"),
    "a speech service": (frame("info", asr=[]), "not a satellite"),
    "wakings": (INFO + WOKE * 500, "far more than a microphone"),
    "a flood": (
        INFO + WOKE + frame("audio-chunk", bytes(320_000), rate=16000, width=2, channels=1) * 60,
        "far more than a microphone",
    ),
}


class Liar:
    subscribed = True

    def __init__(self, data):
        self.data = data

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._talk, "127.0.0.1", 0)
        self.address = f"wyoming://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _talk(self, reader, writer):
        writer.write(self.data)
        with suppress(OSError):
            await reader.read()
        writer.close()


@models
async def test_junk_is_named_and_harms_no_other(start, house, esphome, tell, state, caplog):
    liars = {name: await Liar(data).__aenter__() for name, (data, _) in JUNK.items()}
    await start(bedroom=(good := await esphome()), **liars)

    for name, (_, fault) in JUNK.items():
        await until(lambda name=name, fault=fault: fault in state(name).get("fault", ""))
    assert await tell(good, TIME) == "It's 12:00 PM."

    assert not [record for record in caplog.records if record.exc_info]
    assert caplog.text.count('"HTTP"') == 1
    for liar in liars.values():
        await liar.__aexit__()


@models
@pytest.mark.parametrize("fault", ["junk", "flood", "power cut"])
async def test_an_esphome_device_is_dropped_in_mid_command_and_picked_up_again(
    start, house, esphome, tell, speak, state, monkeypatch, fault
):
    monkeypatch.setattr("edged.satellites.connections.AFTER_FLOOD_SECONDS", 0.1)
    await start(bedroom=(peer := await esphome()))
    await peer.wake(await speak(LIGHTS_OFF))
    peer.close_microphone()

    if fault == "junk":
        peer.send_raw(b"\1\0\x20" + bytes(range(200)))
    elif fault == "flood":
        loud = encoded(np.random.default_rng(0).uniform(-1, 1, 16_000))
        for _ in range(300):
            peer.send(pb.VoiceAssistantAudio(data=loud))
    else:
        await peer.__aexit__()
        await peer.__aenter__()
    await until(lambda: peer.connections == 2 and peer.subscribed)

    assert await tell(peer, TIME) == "It's 12:00 PM."
    assert fault == "flood" or house.published == []


@models
async def test_a_command_whose_sound_stalls_is_dropped(
    start, house, esphome, tell, speak, monkeypatch
):
    await start(bedroom=(peer := await esphome()))
    with monkeypatch.context() as patch:
        patch.setattr("edged.voice.satellite.STALL_SECONDS", 0.5)
        await peer.wake(await speak(LIGHTS_OFF))
        peer.close_microphone()
        await until(lambda: "RUN_END" in peer.events)

    assert await tell(peer, TIME) == "It's 12:00 PM."
    assert house.published == []


@models
async def test_endless_talk_holds_up_no_other_and_is_refused(
    start, house, esphome, tell, speak, monkeypatch
):
    monkeypatch.setattr("edged.boxes.wake_arbiter.TOGETHER_S", 0)
    bedroom, study = await esphome(), await esphome()
    await start(bedroom=bedroom, study=study)
    talk = await speak(LIGHTS_OFF)
    study.room.background = talk[np.flatnonzero(np.abs(talk) > 0.02)]
    study.wake(silence(0.1))
    await until(lambda: "STT_VAD_START" in study.events)

    assert await tell(bedroom, TIME) == "It's 12:00 PM."

    monkeypatch.setattr("edged.hearing.utterance.LONGEST_MS", 800)
    assert await until(lambda: study.said, 60) == [TOO_LONG]
    assert house.published == []


@models
async def test_the_box_starts_without_a_satellite_and_a_mended_key_needs_no_restart(
    start, esphome, key_file, state
):
    peer, key = await esphome(), key_file.read_text()
    key_file.write_text("A" * 42 + "Q=")
    await start(wait=False, bedroom=peer)
    await until(lambda: "refuses the key" in state("bedroom").get("fault", ""))

    key_file.write_text(key)

    await until(lambda: state("bedroom") == {"address": peer.address, "state": "online"})


@models
@pytest.mark.parametrize("lists_wake_words", [True, False])
async def test_one_that_serves_another_is_named_and_is_picked_up_when_free(
    start, esphome, tell, state, monkeypatch, lists_wake_words
):
    monkeypatch.setattr("edged.satellites.esphome_link.ANSWER_SECONDS", 0.5)
    peer = await esphome()
    peer.lists_wake_words = lists_wake_words
    other = APIClient("127.0.0.1", peer.port, noise_psk=peer.key)
    await other.connect(login=True)
    other.subscribe_voice_assistant(handle_start=None, handle_stop=None)
    await until(lambda: peer.subscribed)

    await start(wait=False, bedroom=peer)
    await until(lambda: "serving something else" in state("bedroom").get("fault", ""))
    other.force_disconnect()

    await until(lambda: state("bedroom").get("state") == "online", 60)
    assert await tell(peer, TIME) == "It's 12:00 PM."


@pytest.mark.parametrize(("rate", "width", "channels"), [(48_000, 2, 2), (16_000, 4, 1)])
def test_other_formats_are_converted_however_they_are_cut_up(rate, width, channels):
    tone = np.sin(np.arange(rate) * 2 * np.pi * 440 / rate) * 256**width / 4
    data, decoder = (
        np.repeat(tone, channels).astype(f"<i{width}").tobytes(),
        Decoder(rate, width, channels),
    )

    heard = np.concatenate([decoder.decode(data[at : at + 999]) for at in range(0, len(data), 999)])

    assert (len(heard) / 16_000, heard.std()) == pytest.approx((1, 0.35), abs=0.05)
