"""Sends the `call` topic's commands without the model, and replies as for any turn."""

from edged.api.payloads import CallPayload
from edged.english import say
from edged.grounding.guards import doors_opened
from edged.grounding.naming import names_of
from edged.grounding.results import Plan, devices_of
from edged.grounding.situation import Situation
from edged.language.calls import Verb
from edged.skills.devices.actor import Actor
from edged.turns.messages import Reply, sum_up
from edged.turns.stopwatch import Stopwatch
from mqtt_bridge.devices import Kind
from mqtt_bridge.dialect.commands import command_for
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.home.home import Home


async def run_call(call: CallPayload, home: Home, actor: Actor, situation: Situation) -> Reply:
    """All or nothing: one command that is wrong stops the rest from being sent."""
    commands = []
    for each in call.commands:
        if not (devices := home.find(each.device)):
            text = f"There is no device {each.device!r}. `edged devices` lists them."
            return Reply(text, "refused", call.id)
        try:
            commands.append(command_for(devices, each.property, each.value))
        except BridgeError as error:
            return Reply(str(error), "refused", call.id)

    # A scene's doors are not counted, as it may only be shutting them.
    if len(doors_opened(each for each in commands if each.device.kind is not Kind.SCENE)) > 1:
        return Reply("Only one door is unlocked or opened at a time.", "refused", call.id)
    if doors_opened(commands) and not call.confirm:
        return Reply('That may open a door, so it needs "confirm": true.', "refused", call.id)

    plan = Plan.to(say.devices.act(Verb.SET, names_of(devices_of(commands), situation)), commands)
    stopwatch = Stopwatch({})
    with stopwatch.stage("confirm"):
        outcomes, results = await actor.perform([plan], situation)
    text, outcome = sum_up(outcomes)
    return Reply(text, outcome, call.id, (), commands, stopwatch.timings_ms, results=results)
