"""Sets an ESPHome satellite's light ring and timers, and plays sound on it."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto

from aioesphomeapi import (
    APIClient,
    APIConnectionError,
    EntityInfo,
    MediaPlayerCommand,
    MediaPlayerFormatPurpose,
    MediaPlayerInfo,
    VoiceAssistantAnnounceFinished,
    VoiceAssistantEventType,
    VoiceAssistantFeature,
    VoiceAssistantTimerEventType,
)

from edged.audio.sound import RATE, Audio, silence
from edged.satellites.pcm import FILE_TYPES, Pacer, as_file
from edged.satellites.reply_server import Offer, ReplyServer
from edged.turns.messages import Reply
from edged.voice.link import SOUND_RATE, Link, SatelliteError, Sound, Timer, TimerChange
from mqtt_bridge.waiting import cancel_all, wait_at_most

ANSWER_SECONDS = 5
MICROPHONE_STOPS_SECONDS = 0.1
"""The firmware takes a few of its loops over that, and an event that comes sooner derails it."""
RINGS_FOR_SECONDS = 900
"""How long the firmware rings if nobody stops it."""
_RING_GAP_SECONDS = 1.5
_STRAY_SOUND_SECONDS = 1
_RATES = (16_000, 22_050, 24_000, 44_100, 48_000)


class _Run(Enum):
    """The firmware's word for one stretch from opening its microphone to the reply."""

    NONE = auto()
    AWAITING_WAKE_WORD = auto()
    LISTENING = auto()
    THINKING = auto()


class EsphomeLink(Link):
    def __init__(
        self,
        client: APIClient,
        features: VoiceAssistantFeature,
        entities: Sequence[EntityInfo],
        server: ReplyServer,
    ) -> None:
        self.on_stream_end: Callable[[], object] = lambda: None
        self._client = client
        self._features = features
        self._server = server
        self._player = next((each for each in entities if isinstance(each, MediaPlayerInfo)), None)
        self._run, self._since = _Run.NONE, time.monotonic()
        self._runs = 0
        self._transcript: str | None = None
        self._asked = self._playing = False
        self._finished = asyncio.Event()
        self._rung: set[str] = set()
        """Those that it has taken off its display."""
        self._may_be_ringing = False
        self._silenced_at = self._woke_at = -math.inf

    async def check_is_heeded(self, has_started: asyncio.Event) -> None:
        """The firmware serves its first subscriber, and ignores later ones without a word.

        The first may be Home Assistant, or a connection of ours whose end it has yet to notice.
        """
        if VoiceAssistantFeature.ANNOUNCE not in self._features:
            return  # There is no way to tell.
        settings = await self._client.get_voice_assistant_configuration(ANSWER_SECONDS)
        if settings.max_active_wake_words:  # To the others it says that it has none.
            return
        await wait_at_most(ANSWER_SECONDS, has_started)
        if has_started.is_set():
            return
        offer = self._offer_silence(0.2)
        with suppress(APIConnectionError):
            await self._client.send_voice_assistant_announcement_await_response(
                offer.url, ANSWER_SECONDS
            )
        if not (offer.fetched.is_set() or self._finished.is_set() or has_started.is_set()):
            raise SatelliteError(
                "is serving something else. Disable it in Home Assistant, or in any other box."
            )

    def begin(self, woke: bool) -> None:
        """Its microphone has opened, after its own wake word or for the box to listen for one."""
        self._runs += 1
        if woke:  # That ends its ringing.
            self._may_be_ringing, self._woke_at = False, time.monotonic()
        self._enter(_Run.NONE)
        self._enter(_Run.LISTENING if woke else _Run.AWAITING_WAKE_WORD)
        self._send("RUN_START")
        self._send("STT_START" if woke else "WAKE_WORD_START")

    def abandon(self) -> bool:
        """It has stopped the run. False if nobody was talking with it."""
        in_turn = self._run in (_Run.LISTENING, _Run.THINKING)
        if self._run is not _Run.NONE:
            self._end_run()
        return in_turn

    def wants_sound(self) -> bool:
        if self._run is _Run.NONE and time.monotonic() - self._since > _STRAY_SOUND_SECONDS:
            self._end_run()  # It has missed the first.
        return self._run in (_Run.AWAITING_WAKE_WORD, _Run.LISTENING)

    async def announcement_finished(self, _: VoiceAssistantAnnounceFinished) -> None:
        self._finished.set()

    def listening(self) -> None:
        if self._run is _Run.AWAITING_WAKE_WORD:
            self._enter(_Run.LISTENING)
            self._send("WAKE_WORD_END")
            self._send("STT_START")

    def speech_began(self) -> None:
        if self._run is _Run.LISTENING:
            self._send("STT_VAD_START")

    def heard(self, text: str) -> None:
        """To tell it so would close its microphone, and the speaker may only have paused."""
        if self._run is _Run.LISTENING:
            self._transcript = text

    def heard_all(self) -> None:
        if (text := self._transcript) is not None:
            self._enter(_Run.THINKING)
            self._send("STT_VAD_END")
            self._send("STT_END", text=text)
            self._send("INTENT_START")

    def replying(self, reply: Reply) -> None:
        self.heard_all()

    def idle(self) -> None:
        if self._run is _Run.LISTENING:
            self._end_run()
        elif self._run is _Run.THINKING:
            later = asyncio.get_running_loop().call_later
            later(5 * MICROPHONE_STOPS_SECONDS, self._end_if_still_thinking, self._runs)

    async def play(self, sound: Sound) -> None:
        audio = await sound.whole()
        if not audio.seconds:
            return
        offer = self._server.offer(
            await asyncio.to_thread(as_file, audio, *self._form), self._form[0]
        )
        announces = VoiceAssistantFeature.ANNOUNCE in self._features
        if self._run is _Run.NONE and not announces:
            raise SatelliteError("can only reply. For announcements it needs a media player.")
        runs, self._playing = self._runs, True
        self._finished.clear()
        try:
            if announces and self._run in (_Run.NONE, _Run.AWAITING_WAKE_WORD):
                await self._announce(sound, audio, offer)
            else:
                await self._reply(sound, audio, offer)
        except asyncio.CancelledError:
            if runs == self._runs:  # Else it has woken, which has stopped the sound.
                self._tell_player(MediaPlayerCommand.STOP)
            raise
        finally:
            self._playing = False

    async def ring(self, timer: Timer, sound: Sound) -> bool:
        """Its own ringing is all that its own stop word ends, but that has no words."""
        if VoiceAssistantFeature.TIMERS not in self._features:
            return await super().ring(timer, sound)
        if self._thinks_it_rings:
            if timer.id not in self._rung:
                self._rung.add(timer.id)
                self._send_timer("CANCELLED", timer)
            return await super().ring(timer, sound)
        if timer.name:
            with suppress(SatelliteError):
                await self.play(sound)
        self._rung.add(timer.id)
        self._send_timer("FINISHED", timer)
        self._may_be_ringing = True
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._client.device_info()  # Its answer shows that it has had the event.
        except (APIConnectionError, TimeoutError) as error:
            raise SatelliteError("does not answer. Check its power and its network.") from error
        return True

    def stop_ringing(self) -> None:
        """The protocol has no word for it, so the player that repeats the ring is stopped."""
        if not self._may_be_ringing:
            return
        self._may_be_ringing, self._silenced_at = False, time.monotonic()
        self._tell_player(MediaPlayerCommand.REPEAT_OFF)  # Or the next announcement would repeat.
        self._tell_player(MediaPlayerCommand.STOP)
        self._displace_ring(self._runs)
        asyncio.get_running_loop().call_later(_RING_GAP_SECONDS, self._displace_ring, self._runs)

    def show_timer(self, change: TimerChange, timer: Timer) -> None:
        if not (change is TimerChange.CANCELLED and timer.id in self._rung):
            self._send_timer(change.name, timer)
        self._rung.discard(timer.id)  # It is gone, or was snoozed and is on display again.

    async def _reply(self, sound: Sound, audio: Audio, offer: Offer) -> None:
        if self._run is not _Run.THINKING:
            self._enter(_Run.THINKING)
            self._send("STT_VAD_END")
        await asyncio.sleep(self._since + MICROPHONE_STOPS_SECONDS - time.monotonic())
        self._asked, runs = sound.asks, self._runs
        self._send("INTENT_END", conversation_id="edged", continue_conversation=f"{sound.asks:d}")
        self._send("TTS_START", text=sound.text)
        self._send("TTS_END", url=offer.url)
        self._enter(_Run.NONE)
        if VoiceAssistantFeature.SPEAKER not in self._features:
            self._send("RUN_END")
            await self._played(audio, offer)
            return
        self._send("TTS_STREAM_START")
        pacer = Pacer(RATE)
        try:
            async for packet in pacer.packets(audio.resampled().samples):
                with suppress(APIConnectionError):
                    self._client.send_voice_assistant_audio(packet)
        finally:
            if runs == self._runs:
                self._send("TTS_STREAM_END")
                self._send("RUN_END")
        await asyncio.sleep(pacer.seconds_left)

    async def _announce(self, sound: Sound, audio: Audio, offer: Offer) -> None:
        async def request() -> None:
            with suppress(APIConnectionError):
                await self._client.send_voice_assistant_announcement_await_response(
                    offer.url,
                    audio.seconds + 2 * ANSWER_SECONDS,
                    sound.text,
                    start_conversation=sound.asks,
                )

        self._asked = sound.asks
        requesting = asyncio.create_task(request())
        try:
            await self._played(audio, offer)
        finally:
            await cancel_all(requesting)

    async def _played(self, audio: Audio, offer: Offer) -> None:
        await wait_at_most(ANSWER_SECONDS, offer.fetched)
        if not offer.fetched.is_set():
            raise SatelliteError(
                f"did not fetch its sound from {self._server.address.host}. "
                "Let it through this box's firewall."
            )
        await wait_at_most(audio.seconds + ANSWER_SECONDS, self._finished)

    @property
    def _thinks_it_rings(self) -> bool:
        """It does after `stop_ringing`, and so would not ring for another timer."""
        is_recent = time.monotonic() - self._silenced_at < RINGS_FOR_SECONDS
        return is_recent or self._woke_at < self._silenced_at

    def _displace_ring(self, runs: int) -> None:
        """linux-voice-assistant stops only music. A new sound ends its ring, but not in a gap."""
        if runs == self._runs and self._run is _Run.NONE and not self._playing:
            self._tell_player(url=self._offer_silence(_RING_GAP_SECONDS).url)

    def _offer_silence(self, seconds: float) -> Offer:
        data = as_file(Audio(silence(seconds), RATE), *self._form)
        return self._server.offer(data, self._form[0])

    @property
    def _form(self) -> tuple[str, int, int]:
        """The kind of file, rate and channels that its player prefers for announcements."""
        formats = self._player.supported_formats if self._player else []
        known = [each for each in formats if each.format.lower() in FILE_TYPES]
        known.sort(key=lambda each: each.purpose != MediaPlayerFormatPurpose.ANNOUNCEMENT)
        if not known:
            return "wav", RATE if VoiceAssistantFeature.SPEAKER in self._features else SOUND_RATE, 1
        kind, rate = known[0].format.lower(), known[0].sample_rate
        rate = rate if rate in _RATES and kind != "opus" else 48_000
        return kind, rate, 2 if known[0].num_channels == 2 else 1

    def _enter(self, run: _Run) -> None:
        self._run, self._since, self._transcript = run, time.monotonic(), None
        if run in (_Run.NONE, _Run.THINKING):
            self.on_stream_end()

    def _end_if_still_thinking(self, runs: int) -> None:
        if runs == self._runs and self._run is _Run.THINKING and not self._playing:
            self._end_run()

    def _end_run(self) -> None:
        if self._asked:  # Or it would go on opening its microphone for the answer.
            self._send("INTENT_END", conversation_id="edged", continue_conversation="0")
        self._asked = False
        self._enter(_Run.NONE)
        self._send("RUN_END")

    def _tell_player(
        self, command: MediaPlayerCommand | None = None, url: str | None = None
    ) -> None:
        if player := self._player:
            with suppress(APIConnectionError):
                self._client.media_player_command(
                    player.key,
                    command=command,
                    media_url=url,
                    announcement=True,
                    device_id=player.device_id,
                )

    def _send(self, event: str, **data: str) -> None:
        with suppress(APIConnectionError):  # The connection's own task reports that it is lost.
            kind = VoiceAssistantEventType[f"VOICE_ASSISTANT_{event}"]
            self._client.send_voice_assistant_event(kind, data)

    def _send_timer(self, event: str, timer: Timer) -> None:
        if VoiceAssistantFeature.TIMERS in self._features:
            kind = VoiceAssistantTimerEventType[f"VOICE_ASSISTANT_TIMER_{event}"]
            with suppress(APIConnectionError):
                self._client.send_voice_assistant_timer_event(
                    kind, timer.id, timer.name, timer.total_s, timer.left_s, timer.running
                )
