"""Calls about the box itself in: its volume, its microphone, and "stop" while it talks."""

from collections.abc import Sequence

from edged.grounding.results import Answer, Done, Outcome, Refusal
from edged.grounding.situation import Situation
from edged.hearing.mute import MuteSwitch
from edged.language import fraction, number
from edged.language.calls import Call
from edged.skills.automation import Automation
from edged.speaking.output import SpeechOutput
from edged.speaking.volume import LOUDEST, SOFTEST, Volume
from edged.turns.dispatcher import HUSH
from mqtt_bridge.home.home import Home

_POINTS = {"max": LOUDEST, "full": LOUDEST, "high": 80, "medium": 50, "low": 25, "min": SOFTEST}
_STEPS = {"little": 10, "": 20, "lot": 40}
_MULTIPLES = {"double": 2.0, "twice": 2.0}


class OwnControls:
    def __init__(
        self,
        speech: SpeechOutput,
        mute: MuteSwitch,
        volume: Volume | None,
        automation: Automation,
        home: Home,
    ) -> None:
        """Without `volume`, a request about it goes to the speaker that the box is or is beside."""
        self._speech = speech
        self._mute = mute
        self._volume = volume
        self._automation = automation
        self._home = home

    def takes(self, calls: Sequence[Call]) -> int:
        call = calls[0]
        if call in HUSH:  # Otherwise it would go on to stop the music or the vacuum.
            return int(self._speech.talking and not self._automation.ringing)
        if call.what != "box" and not self._can_only_mean_the_box(call):
            return 0
        if call.verb in ("mute", "unmute"):
            return int(call.prop != "volume")
        about_volume = call.verb in ("set", "raise", "lower", "ask") and call.prop in ("", "volume")
        return int(about_volume and self._volume is not None)

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Outcome:
        call = calls[0]
        if call in HUSH:
            self._speech.hush()
            return Done("Okay.")
        if call.verb in ("mute", "unmute"):
            return self._switch_microphone(call.verb == "mute")
        assert self._volume
        return _turn(self._volume, call)

    def _can_only_mean_the_box(self, call: Call) -> bool:
        """As "louder" does in a home where nothing else has a volume."""
        if call.what or call.room or call.prop != "volume":
            return False
        return not any("volume" in device.properties for device in self._home.devices.values())

    def _switch_microphone(self, off: bool) -> Done:
        self._mute.set(off)
        if off:
            return Done("My microphone is off. Use my mute switch to turn it back on.")
        return Done("My microphone is on.")


def _turn(volume: Volume, call: Call) -> Outcome:
    before = volume.percent
    wanted = _wanted(call, before)
    if call.verb in ("ask", "set") and not (call.to or call.times):
        return Answer(f"My volume is {before}%.")
    if wanted is None or (call.to and not 0 <= wanted <= LOUDEST):
        return Refusal(f"My volume goes from {SOFTEST}% to {LOUDEST}%.")
    volume.percent = round(wanted)
    if volume.percent == before and call.verb != "set":
        return Answer(f"That's as {'loud' if call.verb == 'raise' else 'quiet'} as I go.")

    async def undo() -> Outcome:
        return _turn(volume, Call("set", "box", to=f"{before} percent"))

    return Done(f"My volume is now {volume.percent}%.", undo)


def _wanted(call: Call, now: int) -> float | None:
    if call.to:
        return _POINTS.get(call.to) or _percent(call.to)
    if call.times:
        factor = _MULTIPLES.get(call.times) or number(call.times)
        return factor and now * factor
    step = _STEPS.get(call.by) or _percent(call.by) or _STEPS[""]
    return now + step if call.verb == "raise" else now - step


def _percent(said: str) -> float | None:
    """A bare number up to ten is out of ten, as on other assistants."""
    if share := fraction(said):
        return share * 100
    amount = number(said)
    return amount * 10 if amount and amount <= 10 and "percent" not in said else amount
