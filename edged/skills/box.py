"""The box's own microphone, and its volume and "stop" wherever it was spoken to."""

from collections.abc import Sequence
from functools import partial

from edged.grounding.results import Answer, Done, Effect, Planned, Refusal, quietly
from edged.grounding.situation import Situation
from edged.hearing.mute import MuteSwitch
from edged.language import POINTS, multiple, percent_out_of_ten, say
from edged.language.calls import Call, Verb
from edged.speaking.outputs import Outputs
from edged.speaking.volume import LOUDEST, SOFTEST, Volume
from mqtt_bridge.home.home import Home

_STEPS = {"little": 10, "": 20, "lot": 40}


class BoxSkill:
    VERBS = (Verb.SET, Verb.RAISE, Verb.LOWER, Verb.MUTE, Verb.UNMUTE, Verb.ASK)

    def __init__(self, outputs: Outputs, mute: MuteSwitch, home: Home) -> None:
        self._outputs = outputs
        self._mute = mute
        self._home = home

    def is_meant(self, call: Call, satellite: str) -> bool:
        """By name, or by "louder" in a home where nothing else has a volume."""
        if call.what != "box":
            is_bare = call.prop == "volume" and not (call.what or call.room)
            if not is_bare or any("volume" in d.properties for d in self._home.devices.values()):
                return False
        if call.verb in (Verb.MUTE, Verb.UNMUTE):
            return call.prop != "volume"
        return call.prop in ("", "volume") and self._outputs.volume(satellite) is not None

    async def hush(self, calls: Sequence[Call], situation: Situation) -> Planned:
        return Done(say.OKAY), quietly(self._outputs.hush, situation.satellite)

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        if call.verb in (Verb.MUTE, Verb.UNMUTE):
            text = say.box.MICROPHONE_OFF if call.verb == Verb.MUTE else say.box.MICROPHONE_ON
            return Done(text), quietly(self._mute.set, call.verb == Verb.MUTE)
        volume = self._outputs.volume(situation.satellite)
        assert volume
        now = volume.percent
        if call.verb in (Verb.ASK, Verb.SET) and not (call.to or call.times):
            return Answer(say.box.volume_is(now))
        wanted = _wanted(call, now)
        if wanted is None or (call.to and not 0 <= wanted <= LOUDEST):
            return Refusal(say.box.volume_range(SOFTEST, LOUDEST))
        percent = min(max(round(wanted), SOFTEST), LOUDEST)
        if percent == now and call.verb != Verb.SET:
            return Answer(say.box.LOUDEST if call.verb == Verb.RAISE else say.box.SOFTEST)
        return Effect(partial(_turn, volume, percent), say.box.volume_is_now(percent))


async def _turn(volume: Volume, percent: int) -> Done:
    before, volume.percent = volume.percent, percent
    return Done(say.box.volume_is_now(percent), partial(_turn, volume, before))


def _wanted(call: Call, now: int) -> float | None:
    if call.to:
        return POINTS[call.to] * LOUDEST if call.to in POINTS else percent_out_of_ten(call.to)
    if call.times:
        factor = multiple(call.times)
        return factor and now * factor
    step = _STEPS.get(call.by) or percent_out_of_ten(call.by) or _STEPS[""]
    return now + step if call.verb == Verb.RAISE else now - step
