"""The commands that put an end to others, as after "on for half an hour"."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding.situation import Situation
from edged.grounding.switching import switch
from edged.language.calls import Call, Verb
from mqtt_bridge.devices import Command


def reverse(commands: Sequence[Command], situation: Situation) -> tuple[Command, ...]:
    """What ends these commands: the opposite of a switch, or else the value that there is now."""
    ends: list[Command | None] = []
    for command in commands:
        device, prop = command.device, command.prop
        was = situation.value(device, prop.name)
        if prop.name == "operation":
            verb = {"START": Verb.STOP, "PAUSE": Verb.PLAY, "STOP": Verb.PLAY}.get(command.value)
            ends.append(switch(Call(verb), device, situation) if verb else None)
        elif prop.name == "search":
            ends.append(switch(Call(Verb.STOP), device, situation))
        elif prop.type == "binary" and prop.reported and command.value in (prop.on, prop.off):
            ends.append(replace(command, value=prop.off if command.value == prop.on else prop.on))
        elif (prop.name == "mode" or prop.forced) and was in (None, command.value):
            ends.append(
                switch(Call(Verb.ON if command.value == "off" else Verb.OFF), device, situation)
            )
        elif was is not None:
            ends.append(replace(command, value=was))
    return without_relighting([end for end in ends if end])


def without_relighting(commands: Sequence[Command]) -> tuple[Command, ...]:
    """Drop the levels of whatever is being switched off, since a level switches it on again."""
    offs = [c for c in commands if c.prop.name == "state" and c.value == c.prop.off]
    going_off = {command.device for command in offs}
    return tuple(c for c in commands if c in offs or c.device not in going_off)
