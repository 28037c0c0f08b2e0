"""Turns a tap on a tile into the call that a sentence would have made, so every guard applies."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from edged.grounding import properties
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.switching import switch
from edged.language.calls import Call, Verb
from edged.runtime.errors import EdgedError
from edged.turns.agenda import Agenda
from mqtt_bridge.devices import Device, Kind
from mqtt_bridge.dialect import units

HEARD = "(a tap)"


class Tap(BaseModel):
    """It names the state that is wanted, so that a tile which is out of date does no harm."""

    model_config = ConfigDict(extra="forbid")

    device: str
    verb: Literal["on", "off", "open", "close", "lock", "unlock", "start", "set"]
    brightness_pct: StrictInt | None = Field(default=None, ge=0, le=100, title="Brightness")
    conversation: str = Field(default="", max_length=200)


def verb_for(device: Device, situation: Situation) -> Verb | None:
    """What a tap would do now. A door whose state is unknown is shut."""
    if device.hidden or device.kind in (Kind.SENSOR, Kind.WEATHER):
        return None
    if device.kind is Kind.SCENE:
        verb = Verb.START
    elif device.kind is Kind.LOCK:
        verb = Verb.UNLOCK if is_in_state(device, "locked", situation) else Verb.LOCK
    elif device.kind in units.OPENING_KINDS:
        verb = Verb.OPEN if is_in_state(device, "closed", situation) else Verb.CLOSE
    else:
        verb = Verb.OFF if is_in_state(device, "on", situation) else Verb.ON
    return verb if switch(Call(verb), device, situation) else None


def brightness_pct(device: Device, situation: Situation) -> int | None:
    """None unless it is a light that dims."""
    if device.hidden or device.kind is not Kind.LIGHT or not (prop := properties.level(device)):
        return None
    if not is_in_state(device, "on", situation):
        return 0
    value = situation.value(device, prop.name)
    return max(round(units.percent_of(prop, value)), 1) if isinstance(value, int | float) else 100


def agenda_for(tap: Tap, situation: Situation) -> Agenda:
    if (device := situation.directory.by_id.get(tap.device)) is None:
        raise EdgedError("That device is hidden, or no longer in the home.")
    if (tap.verb == "set") != (tap.brightness_pct is not None):
        raise EdgedError('Give brightness_pct with the verb "set", and with no other.')
    # Not by its name, which could also be that of a noise to be stopped, or of another device.
    call = Call(Verb(tap.verb), "them")
    if tap.verb == "set":
        call = Call(Verb.SET, "them", prop="brightness", to=f"{tap.brightness_pct} percent")
    return Agenda((call,), chosen={call: (device,)})
