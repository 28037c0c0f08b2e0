"""Carries out a rule's steps: commands, speech and messages."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from edged.config import Config
from edged.grounding.results import Answer
from edged.language import Message, say
from edged.runtime.errors import EdgedError
from edged.runtime.events import Announce, Announcement
from edged.skills.devices.actor import Actor
from edged.skills.rules import model, ntfy
from edged.skills.rules.binding import Action, Slowly, Toggle
from edged.skills.rules.causes import Causes, Chain
from edged.skills.rules.manual_changes import ManualChanges
from edged.skills.rules.outside import Outside
from mqtt_bridge.devices import Command, Delivery, Result
from mqtt_bridge.home.sending import STALLED


@dataclass(frozen=True)
class StepRunner:
    config: Config
    actor: Actor
    causes: Causes
    announce: Announce
    manual_changes: ManualChanges
    outside: Outside

    def tell(self, text: Message, urgent: bool = False) -> None:
        self.announce(Announcement(say.text_of(text), urgent=urgent))

    def decide(self, action: Action | str | None) -> Action | str | None:
        """A toggle becomes one of its two commands."""
        if not isinstance(action, Toggle):
            return action
        is_on = self.actor.home.value(action.on.device, action.on.prop.name) == action.on.value
        return action.off if is_on else action.on

    async def act(
        self, actions: Sequence[Action | str | None], chain: Chain
    ) -> tuple[list[Result], list[str]]:
        """Start everything at once, so that no silent device holds up a warning.

        Returns the commands' results, in order, and the faults of the other steps.
        """
        commands, notices, publishes = [], [], []
        for action in actions:
            match action:
                case Command():
                    commands.append(action)
                case model.Say(say=text, room=room, urgent=urgent):
                    self.announce(Announcement(text, room, urgent, travels=True))
                case model.Notify() | model.Report():
                    notices.append(action)
                case model.Publish():
                    publishes.append(action)
        if not notices:
            return await self._to_the_broker(publishes, commands, chain)
        (results, faults), unsent = await asyncio.gather(
            self._to_the_broker(publishes, commands, chain),
            asyncio.gather(*(self._pass_on(each) for each in notices)),
        )
        return results, faults + list(filter(None, unsent))

    async def _to_the_broker(
        self, publishes: Sequence[model.Publish], commands: Sequence[Command], chain: Chain
    ) -> tuple[list[Result], list[str]]:
        if publishes and await self.actor.client.is_stalled():
            faults = [STALLED]
        else:
            faults = [fault for step in publishes if (fault := self._publish(step, chain))]
        return await self.send(commands, chain), faults

    async def send(self, commands: Sequence[Command], chain: Chain = ()) -> list[Result]:
        self.manual_changes.expect(commands)
        for command in commands:
            self.expect(command, chain)
        results = await self.actor.send(commands, rule=chain[-1].name if chain else "")
        for result in results:
            if result.delivery is not Delivery.UNDER_WAY and not result.later:
                for source in self._sources_of(result.command):
                    self.causes.forget(source, chain)
        return results

    def expect(self, step: object, chain: Chain) -> None:
        self.causes.expect(self._sources_of(step), chain)

    def _publish(self, step: model.Publish, chain: Chain) -> str:
        self.expect(step, chain)
        sent = self.actor.client.publish(step.publish, step.payload)
        return "" if sent else str(say.rules.NO_BROKER)

    def _sources_of(self, step: object) -> list[str]:
        """The device ids and topics from which a step's effects will be heard."""
        match step:
            case (
                Command(device=device)
                | Toggle(Command(device=device))
                | Slowly(Command(device=device))
            ):
                return [device.id, device.topic, *device.members]
            case model.Publish(publish=topic):
                under = [
                    d for d in self.actor.home.devices.values() if topic.startswith(f"{d.topic}/")
                ]
                return [topic, *(each for d in under for each in (d.id, d.topic, *d.members))]
        return []

    async def _pass_on(self, step: model.Notify | model.Report) -> str:
        if isinstance(step, model.Report):
            told, private = await self.outside.report(step), step.report == "calendar"
            text = say.text_of(told.text)
            self.announce(Announcement(text, step.room, travels=not private, private=private))
            return "" if isinstance(told, Answer) else text
        try:
            await ntfy.notify(self.config.ntfy, step.notify, step.urgent)
        except EdgedError as error:
            return str(error)
        return ""


def fault_of(result: Result) -> str:
    """Empty if the command was obeyed, or is under way."""
    if result.delivery not in (Delivery.FAILED, Delivery.SILENT):
        return ""
    return str(say.rules.fault(result.command.device.name, result.reason))
